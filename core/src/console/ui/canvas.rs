//! What screens and widgets draw on: shapes, icons and text.

use core::fmt::Display;
use core::hash::Hash;

use embedded_graphics::pixelcolor::Rgb565;

use super::area::{Area, Pixel};
use super::font::{Font, FontSize, printable};
use super::icons::Icon;
use super::layout::Layout;
use super::palette::{COLOUR, MONOCHROME, Palette};
use super::raster::{Corners, Raster};
use super::style::Style;
use super::tiles::Tiles;
use crate::console::fingerprint::fingerprint;
use crate::console::shell::Key;

/// More of the narrowest letters than this would not fit across the display.
const LONGEST_LINE: usize = 64;
/// Ten lines of about thirty characters fill the display.
const LONGEST_PARAGRAPH: usize = 320;

/// A screen is drawn once to find which tiles have changed, and then once for each band that holds
/// some. Every shape goes through [`raster_for`](Self::raster_for), which serves both passes.
pub struct Canvas<'a> {
    pub layout: Layout,
    pub palette: &'static Palette,
    pub(super) style: &'static Style,
    /// The part of the picture that is being drawn. A loop over many things may skip the rest.
    pub(super) visible: Area,
    pass: Pass<'a>,
}

pub enum Pass<'a> {
    Fingerprint(Tiles<'a>),
    Paint(Raster<'a>),
}

/// Where in its area a line of text goes. It is always half-way up.
#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl<'a> Canvas<'a> {
    pub fn new(layout: Layout, pass: Pass<'a>) -> Self {
        let visible = if let Pass::Paint(raster) = &pass { raster.area } else { layout.screen };
        let palette = if layout.is_monochrome() { &MONOCHROME } else { &COLOUR };
        Self { layout, palette, style: layout.style, visible, pass }
    }

    pub(super) fn shows(&self, area: Area) -> bool {
        area.overlap(self.visible).is_some()
    }

    /// The raster to paint a shape on, if there is any painting to do. The shape must stay inside
    /// `area`, and depend on nothing but that and its `appearance`.
    #[inline]
    pub(super) fn raster_for(
        &mut self,
        area: Area,
        appearance: impl Hash,
    ) -> Option<&mut Raster<'a>> {
        let part = area.overlap(self.visible)?;
        match &mut self.pass {
            Pass::Paint(raster) => return Some(raster),
            Pass::Fingerprint(tiles) => tiles.add(part, fingerprint(&(area.packed(), appearance))),
        }
        None
    }

    pub fn fill(&mut self, area: Area, colour: Rgb565) {
        self.rounded(area, Corners::Square, colour);
    }

    pub fn rounded(&mut self, area: Area, corners: Corners, colour: Rgb565) {
        if let Some(raster) = self.raster_for(area, (corners, colour)) {
            raster.rounded(area, corners, colour);
        }
    }

    pub(super) fn dither(&mut self, area: Area, share: u8) {
        if let Some(raster) = self.raster_for(area, share) {
            raster.dither(area, share);
        }
    }

    /// A scroll bar for `shown` of `all` items, from the `first`. With all in view there is none.
    pub(super) fn scroll_bar(&mut self, track: Area, first: usize, shown: usize, all: usize) {
        let along = |length: i32, count: usize| length * count as i32 / all as i32;
        let thumb = if track.width < track.height {
            track.below(track.y + along(track.height, first)).top(along(track.height, shown))
        } else {
            track.right_of(track.x + along(track.width, first)).left(along(track.width, shown))
        };
        if shown < all {
            self.fill(thumb, self.palette.muted);
        }
    }

    /// Paints the background over what is in `area`.
    pub(super) fn cover(&mut self, area: Area) {
        #[cfg(test)]
        super::audit::erase(area);
        self.fill(area, self.palette.background);
    }

    /// A border just inside `area`.
    pub fn frame(&mut self, area: Area, thickness: i32, colour: Rgb565) {
        self.fill(area.top(thickness), colour);
        self.fill(area.foot(thickness), colour);
        self.fill(area.left(thickness), colour);
        self.fill(area.right_of(area.right() - thickness), colour);
    }

    /// A bar that is `part` out of `whole` full.
    pub fn gauge(&mut self, area: Area, part: u32, whole: u32, colour: Rgb565) {
        // Neither a score nor a count of rows exceeds 2^20, so the product fits.
        let width = (area.width as u32 * part.min(whole)).checked_div(whole).unwrap_or(0) as i32;
        if self.layout.is_monochrome() {
            self.dither(area, 4);
        } else {
            self.rounded(area, Corners::Slight, self.palette.panel);
        }
        self.rounded(area.left(width), Corners::Slight, colour);
    }

    /// Draws `icon` in the middle of `area`.
    pub fn icon(&mut self, area: Area, icon: &'static Icon, colour: Rgb565) {
        let area = area.centred(icon.width(), icon.height());
        #[cfg(test)]
        super::audit::record(area, "an icon");
        if let Some(raster) = self.raster_for(area, (core::ptr::from_ref(icon), colour)) {
            stencil(raster, area, icon.0.iter().copied(), 1, colour);
        }
    }

    /// Draws `icon` on `line` from `x`, and gives the part of the line that it takes.
    pub(super) fn icon_at(
        &mut self,
        x: i32,
        line: Area,
        icon: &'static Icon,
        colour: Rgb565,
    ) -> Area {
        let area = line.right_of(x).left(icon.width());
        self.icon(area, icon, colour);
        area
    }

    /// Draws a triangle `length` long whose tip is the pixel at `tip`. It points as the `key` does.
    pub fn arrowhead(&mut self, tip: Pixel, key: Key, length: i32, colour: Rgb565) {
        let reach = Area::new(tip.0, tip.1, 1, 1).inset(-length);
        let Some(raster) = self.raster_for(reach, (key, colour)) else { return };
        for back in 0..length {
            let (x, y) = stepped(tip, key, -back);
            let square = Area::new(x, y, 1, 1).inset(-back);
            raster.fill(
                if x == tip.0 { square.below(y).top(1) } else { square.narrowed(back) },
                colour,
            );
        }
    }

    /// Draws one line, in a smaller font if it must, and gives the part of `area` that it takes. Text
    /// far from the band is not measured, so use that only to place things on the same line.
    pub fn text(
        &mut self,
        area: Area,
        align: Align,
        size: FontSize,
        colour: Rgb565,
        text: &dyn Display,
    ) -> Area {
        if !self.is_near(area) {
            return area.left(0);
        }
        let text = printable::<LONGEST_LINE>(text);
        let fits = |font: &Font| font.height < area.height && font.width(&text) <= area.width + 1;
        self.line(area, align, self.layout.fit_font(size, fits), colour, &text)
    }

    /// Draws text over as many lines as it needs, in a smaller font if it must, and gives the bottom
    /// of the last line. As with [`text`](Self::text), use that only to place things inside `area`.
    pub fn paragraph(
        &mut self,
        area: Area,
        align: Align,
        size: FontSize,
        colour: Rgb565,
        text: &dyn Display,
    ) -> i32 {
        if !self.is_near(area) {
            return area.y;
        }
        let text = printable::<LONGEST_PARAGRAPH>(text);
        let font = self.layout.fit_font(size, |font| {
            let rows = (area.height / font.line_height()) as usize;
            font.lines(&text, area.width)
                .enumerate()
                .all(|(row, line)| row < rows && font.width(line) <= area.width)
        });
        let mut row = area.top(font.line_height());
        let mut lines = font.lines(&text, area.width);
        for line in lines.by_ref().take((area.height / row.height) as usize) {
            self.line(row, align, font, colour, line);
            row.y += row.height;
        }
        #[cfg(test)]
        lines.for_each(|line| super::audit::record(Area::new(-1, -1, 1, 1), line));
        row.y
    }

    pub(super) fn line(
        &mut self,
        area: Area,
        align: Align,
        font: &Font,
        colour: Rgb565,
        text: &str,
    ) -> Area {
        let width = font.width(text);
        let x = match align {
            Align::Left => area.x,
            Align::Centre => area.x + (area.width - width + 1) / 2,
            Align::Right => area.right() - width,
        };
        let baseline = area.y + (area.height + font.height) / 2;
        #[cfg(test)]
        super::audit::record(Area::new(x, baseline - font.height, width - 1, font.height), text);
        // Brackets and tails reach past the capitals, and some letters past their advance.
        let ink = Area::new(x, baseline - font.height, width, font.line_height() - 2).inset(-2);
        if let Some(raster) = self.raster_for(ink, (core::ptr::from_ref(font), colour, text)) {
            raster.text((x, baseline), font, colour, text);
        }
        Area { x, width, ..area }
    }

    /// Whether text in `area` could reach the rows of the band.
    fn is_near(&self, area: Area) -> bool {
        area.y - 2 < self.visible.bottom() && self.visible.y < area.bottom() + 2
    }
}

/// The pixel that is `distance` away in the direction of `key`.
pub(super) fn stepped((x, y): Pixel, key: Key, distance: i32) -> Pixel {
    let (down, right) = key.direction().unwrap_or_default();
    (x + right as i32 * distance, y + down as i32 * distance)
}

/// Paints the `#` of `rows` in `area`, each as a square of `scale` pixels.
pub(super) fn stencil<'a>(
    raster: &mut Raster,
    area: Area,
    rows: impl Iterator<Item = &'a str>,
    scale: i32,
    colour: Rgb565,
) {
    for (row, y) in rows.zip(0..) {
        let mut x = area.x;
        for run in row.as_bytes().chunk_by(|a, b| a == b) {
            let span = Area::new(x, area.y + y * scale, run.len() as i32 * scale, scale);
            if run.starts_with(b"#") {
                raster.fill(span, colour);
            }
            x = span.right();
        }
    }
}
