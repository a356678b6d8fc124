//! Drawing in bands, without a frame buffer.

use core::fmt;

use embedded_graphics::pixelcolor::{Rgb565, raw::RawU16};
use embedded_graphics::{prelude::*, primitives::Rectangle};

use super::Console;
use crate::console::fingerprint::Fingerprint;
use crate::console::screens::Screen;
use crate::console::ui::legend::Legend;
use crate::console::ui::{Area, Canvas, Pass, Raster, SpriteCache, Tiles};

/// Keeps a display up to date with a few kilobytes, and sends it only what has changed.
///
/// The painter remembers a fingerprint of what was drawn on each tile of 16x16 pixels. It draws the
/// tiles whose fingerprint has changed, side by side, as [`Band`]s. Each pixel is sent once, so
/// nothing flickers. It takes about 5 KB, and like the console it starts as all zero bytes.
///
/// ```
/// use embedded_graphics::{mock_display::MockDisplay, pixelcolor::Rgb565};
/// use sharkmino_core::console::{Console, Painter};
///
/// # let mut display = MockDisplay::<Rgb565>::new();
/// # display.set_allow_out_of_bounds_drawing(true);
/// let console = Box::new(Console::new());
/// let mut painter = Painter::new();
/// let mut buffer = [0; 2048];
///
/// // On each `Request::Draw`, with a blocking driver:
/// painter.paint(&console, &mut buffer, &mut display)?;
///
/// // Or, to draw the next band while DMA sends the last, with two buffers in turn:
/// painter.update(&console);
/// while let Some(band) = painter.next_band(&console, &mut buffer) {
///     // Send `band.bytes()` to `band.area()`.
/// #   unreachable!("nothing has changed");
/// }
/// # Ok::<(), core::convert::Infallible>(())
/// ```
pub struct Painter {
    fingerprints: [Fingerprint; Tiles::COUNT],
    /// For each row of tiles, a bit for each that the display does not show yet.
    stale: [u32; Tiles::DOWN],
    /// The row of the last band. The next starts there, so that an animation starves no row.
    row: usize,
    sprites: SpriteCache,
}

impl Painter {
    /// A painter for a display that shows nothing yet.
    pub const fn new() -> Self {
        Self {
            fingerprints: [Fingerprint::NONE; _],
            stale: [0; _],
            row: 0,
            sprites: SpriteCache::new(),
        }
    }

    /// Brings a blocking display up to date. A monochrome one may take `BinaryColor`.
    ///
    /// # Errors
    ///
    /// The first that `display` gives. The next call then draws everything.
    ///
    /// # Panics
    ///
    /// If `buffer` is shorter than a tile's 256 pixels.
    pub fn paint<D, const H: usize, const U: usize, const C: usize>(
        &mut self,
        console: &Console<H, U, C>,
        buffer: &mut [u16],
        display: &mut D,
    ) -> Result<(), D::Error>
    where
        D: DrawTarget<Color: From<Rgb565>>,
    {
        self.update(console);
        while let Some(band) = self.next_band(console, buffer) {
            band.draw(display).inspect_err(|_| self.fingerprints.fill(Fingerprint::NONE))?;
        }
        Ok(())
    }

    /// Finds what has changed. Call it on every [`Request::Draw`](super::Request::Draw), before
    /// the next band. The last picture need not be finished: what was stale stays stale.
    pub fn update<const H: usize, const U: usize, const C: usize>(
        &mut self,
        console: &Console<H, U, C>,
    ) {
        let mut fingerprints = [Fingerprint::NONE; _];
        console.render(Pass::Fingerprint(Tiles(&mut fingerprints)));
        let rows =
            fingerprints.chunks(Tiles::ACROSS).zip(self.fingerprints.chunks_mut(Tiles::ACROSS));
        for (stale, (new, old)) in self.stale.iter_mut().zip(rows) {
            for (column, (&new, old)) in new.iter().zip(old).enumerate() {
                // Nothing is drawn on a tile that is off the display.
                *stale |= u32::from(core::mem::replace(old, new) != new) << column;
                *stale &= !(u32::from(new == Fingerprint::NONE) << column);
            }
        }
    }

    /// About how many pixels are waiting to be sent.
    pub fn stale_pixels(&self) -> u32 {
        self.stale.iter().map(|row| row.count_ones()).sum::<u32>() * Tiles::SIDE.pow(2) as u32
    }

    /// Draws the next changed part in `buffer`, or gives `None` if the display is up to date.
    ///
    /// A band is a rectangle of whole tiles, cut at the display's edge, as large as `buffer` allows.
    ///
    /// # Panics
    ///
    /// If `buffer` is shorter than a tile's 256 pixels.
    pub fn next_band<'a, const H: usize, const U: usize, const C: usize>(
        &mut self,
        console: &Console<H, U, C>,
        buffer: &'a mut [u16],
    ) -> Option<Band<'a>> {
        let area = self.take_stale(buffer.len())?.overlap(console.layout().screen)?;
        let pixels = &mut buffer[..(area.width * area.height) as usize];
        console.render(Pass::Paint(Raster { area, pixels, sprites: &mut self.sprites }));
        let size = Size::new(area.width as u32, area.height as u32);
        Some(Band { area: Rectangle::new(Point::new(area.x, area.y), size), pixels })
    }

    /// Takes the next run of stale tiles, and the same run in the rows below, as far as they fit in
    /// so many `pixels`. Each band costs a pass over the screen, so the fewer the better.
    fn take_stale(&mut self, pixels: usize) -> Option<Area> {
        const SIDE: i32 = Tiles::SIDE;
        let most = pixels / (SIDE * SIDE) as usize;
        assert!(most > 0, "the buffer is smaller than a tile");
        let start = core::mem::take(&mut self.row);
        self.row = (start..Tiles::DOWN).chain(0..start).find(|&row| self.stale[row] != 0)?;
        let first = self.stale[self.row].trailing_zeros();
        let across = (self.stale[self.row] >> first).trailing_ones().min(most as u32);
        let run = ((1 << across) - 1) << first;
        let rows = self.stale[self.row..].iter_mut().take(most / across as usize);
        let down = rows.take_while(|stale| **stale & run == run).fold(0, |down, stale| {
            *stale &= !run;
            down + 1
        });
        let [x, y, width, height] =
            [first, self.row as u32, across, down].map(|tiles| tiles as i32 * SIDE);
        Some(Area::new(x, y, width, height))
    }
}

impl Default for Painter {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Painter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Painter").finish_non_exhaustive()
    }
}

/// A rectangle of the picture, ready to send. For a monochrome display it is black and white.
#[derive(Clone, Copy, Debug)]
pub struct Band<'a> {
    area: Rectangle,
    pixels: &'a [u16],
}

impl<'a> Band<'a> {
    /// Where on the display it goes.
    pub fn area(&self) -> Rectangle {
        self.area
    }

    /// The pixels row by row, in RGB565 with the high byte first. They are at the start of the buffer.
    pub fn bytes(&self) -> &'a [u8] {
        bytemuck::cast_slice(self.pixels)
    }

    /// Draws it with one call of `fill_contiguous`.
    ///
    /// # Errors
    ///
    /// What `display` gives.
    pub fn draw<D: DrawTarget<Color: From<Rgb565>>>(
        &self,
        display: &mut D,
    ) -> Result<(), D::Error> {
        let colour = |&pixel| Rgb565::from(RawU16::new(u16::from_be(pixel))).into();
        display.fill_contiguous(&self.area, self.pixels.iter().map(colour))
    }
}

impl<const H: usize, const U: usize, const C: usize> Console<H, U, C> {
    pub(super) fn render(&self, pass: Pass) {
        let view = self.view();
        let canvas = &mut Canvas::new(view.layout, pass);
        canvas.fill(view.layout.screen, canvas.palette.background);
        if Legend::may_show(canvas) {
            self.keymap(&view).legend.draw(canvas);
        }
        self.stack.top().draw(canvas, &view);
    }
}
