//! Type.

use core::fmt::{self, Display, Write};

use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
use heapless::String;
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

use super::canvas::{Canvas, Panel};
use crate::console::layout::Area;

/// A typeface at one size.
pub struct Font {
    renderer: FontRenderer,
    /// The height of a capital or a digit.
    height: i32,
}

impl Font {
    const fn new<F: u8g2_fonts::Font>(height: i32) -> Self {
        Self { renderer: FontRenderer::new::<F>().with_ignore_unknown_chars(true), height }
    }

    pub fn width(&self, text: &str) -> i32 {
        let size =
            self.renderer.get_rendered_dimensions(text, Point::zero(), VerticalPosition::Baseline);
        size.map_or(0, |size| size.advance.x)
    }
}

pub static TINY: Font = Font::new::<fonts::u8g2_font_helvB08_tr>(8);
pub static SMALL: Font = Font::new::<fonts::u8g2_font_helvB10_tr>(11);
pub static MEDIUM: Font = Font::new::<fonts::u8g2_font_helvB12_tr>(12);
pub static LARGE: Font = Font::new::<fonts::u8g2_font_helvB14_tr>(14);
pub static HUGE: Font = Font::new::<fonts::u8g2_font_helvB24_tr>(25);

/// Where in its area a line goes. It is always half-way up.
#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// Text in the characters that the fonts have, cut off at `N` of them.
struct Printable<const N: usize>(String<N>);

impl<const N: usize> Printable<N> {
    fn new(text: &dyn Display) -> Self {
        let mut printable = Self(String::new());
        // The only error is a full buffer, and by then the display is full too.
        write!(printable, "{text}").ok();
        printable
    }
}

impl<const N: usize> Write for Printable<N> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let printable = |symbol: char| if symbol.is_ascii() { symbol } else { '?' };
        text.chars().try_for_each(|symbol| self.0.push(printable(symbol))).map_err(|_| fmt::Error)
    }
}

/// More of the narrowest letters than this would not fit across the display.
const LINE: usize = 64;
/// Ten lines of about thirty characters fill the display.
const PARAGRAPH: usize = 320;

impl<D: Panel> Canvas<'_, D> {
    /// Draws one line, and gives the area that it takes.
    pub fn text(
        &mut self,
        area: Area,
        align: Align,
        font: &Font,
        colour: Rgb565,
        text: &dyn Display,
    ) -> Area {
        self.line(area, align, font, colour, &Printable::<LINE>::new(text).0)
    }

    /// Draws text over as many lines as fit in `area`, in a smaller font if it must.
    pub fn paragraph(&mut self, area: Area, align: Align, colour: Rgb565, text: &dyn Display) {
        let text = Printable::<PARAGRAPH>::new(text).0;
        let pitch = |font: &Font| font.height + font.height / 2;
        let fits = |font: &&Font| {
            lines(&text, font, area.width).count() as i32 * pitch(font) <= area.height
        };
        let font = [&MEDIUM, &SMALL].into_iter().find(fits).unwrap_or(&TINY);
        let rows = (area.y..=area.bottom() - pitch(font)).step_by(pitch(font) as usize);
        for (line, y) in lines(&text, font, area.width).zip(rows) {
            self.line(Area { y, height: pitch(font), ..area }, align, font, colour, line);
        }
    }

    fn line(&mut self, area: Area, align: Align, font: &Font, colour: Rgb565, text: &str) -> Area {
        let mut x = match align {
            Align::Left => area.x,
            Align::Centre => area.x + (area.width - font.width(text) + 1) / 2,
            Align::Right => area.right() - font.width(text),
        };
        let baseline = Point::new(x, area.y + (area.height + font.height) / 2);
        self.with(|target| {
            let ink = FontColor::Transparent(colour);
            match font.renderer.render(text, baseline, VerticalPosition::Baseline, ink, target) {
                Ok(drawn) => x += drawn.advance.x,
                Err(u8g2_fonts::Error::DisplayError(error)) => return Err(error),
                // The others concern unknown characters and backgrounds, and neither is in use.
                Err(_) => {}
            }
            Ok(())
        });
        Area { x: baseline.x, width: x - baseline.x, ..area }
    }
}

/// Breaks `text` at spaces into lines no wider than `width`, and at every newline.
fn lines<'a>(text: &'a str, font: &'a Font, width: i32) -> impl Iterator<Item = &'a str> {
    let mut rest = text;
    core::iter::from_fn(move || {
        let (mut length, mut used) = (0, 0);
        for word in rest.split_inclusive([' ', '\n']) {
            used += font.width(word.trim_end());
            if length > 0 && used > width {
                break;
            }
            (length, used) = (length + word.len(), used + font.width(" "));
            if word.ends_with('\n') {
                break;
            }
        }
        let line;
        (line, rest) = rest.split_at(length);
        (length > 0).then(|| line.trim_end())
    })
}
