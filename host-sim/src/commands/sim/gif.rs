//! Records the display as an animated GIF.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use gif::{Encoder, Repeat};
use sharkmino_core::console::TICK_MS;
use sharkmino_handheld::{Frame, rgb};

/// How long the last frame stays before the animation starts again, in ticks.
const LAST_DELAY: u64 = 150;

pub struct Recorder {
    encoder: Encoder<BufWriter<File>>,
    shown: Option<Frame>,
    /// The newest frame and its time. Its delay is not known until the next one comes.
    pending: Option<(gif::Frame<'static>, u64)>,
}

impl Recorder {
    pub fn create(path: &Path, size: Size) -> Result<Self> {
        let out = BufWriter::new(File::create(path)?);
        let mut encoder = Encoder::new(out, size.width as u16, size.height as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, shown: None, pending: None })
    }

    /// Shows `frame` from `time` on, in ticks.
    pub fn show(&mut self, frame: &Frame, time: u64) -> Result<()> {
        if let Some(patch) = difference(self.shown.as_ref(), frame) {
            self.write_pending(time)?;
            self.shown = Some(frame.clone());
            self.pending = Some((patch, time));
        }
        Ok(())
    }

    pub fn finish(mut self, last: &Frame, time: u64) -> Result<()> {
        self.show(last, time)?;
        let shown_at = self.pending.as_ref().map_or(0, |(_, time)| *time);
        self.write_pending(time.max(shown_at + LAST_DELAY))?;
        Ok(self.encoder.into_inner()?.flush()?)
    }

    fn write_pending(&mut self, until: u64) -> Result<()> {
        if let Some((mut frame, since)) = self.pending.take() {
            let hundredths = (until - since) * u64::from(TICK_MS) / 10;
            // The format has no longer pause than eleven minutes.
            frame.delay = u16::try_from(hundredths).unwrap_or(u16::MAX);
            self.encoder.write_frame(&frame)?;
        }
        Ok(())
    }
}

/// The smallest frame that turns `old` into `new`, if they differ. Unchanged pixels are
/// transparent, which packs well.
fn difference(old: Option<&Frame>, new: &Frame) -> Option<gif::Frame<'static>> {
    let width = new.size().width as i32;
    let change = |at: Point| {
        let index = (at.y * width + at.x) as usize;
        let pixel = new.pixels()[index];
        old.is_none_or(|old| old.pixels()[index] != pixel).then(|| rgb(pixel))
    };
    let changed = new.bounding_box().points().filter(|&at| change(at).is_some());
    let area = Rectangle::with_corners(
        changed.clone().reduce(Point::component_min)?,
        changed.reduce(Point::component_max)?,
    );
    let rgba = |at| change(at).map_or([0; 4], |[red, green, blue]| [red, green, blue, u8::MAX]);
    let mut pixels: Vec<u8> = area.points().flat_map(rgba).collect();
    // Colours are exact unless a frame brings more than a palette holds.
    let frame = gif::Frame::from_rgba(area.size.width as u16, area.size.height as u16, &mut pixels);
    Some(gif::Frame { left: area.top_left.x as u16, top: area.top_left.y as u16, ..frame })
}

#[cfg(test)]
mod tests {
    use embedded_graphics::pixelcolor::Rgb565;

    use super::*;

    #[test]
    fn a_frame_covers_only_what_changed() {
        let old = Frame::new(Size::new(8, 8), Rgb565::BLACK);
        let mut new = old.clone();
        assert!(difference(Some(&old), &new).is_none());
        let Ok(()) = new.draw_iter([(5, 2), (3, 3)].map(|at| Pixel(at.into(), Rgb565::YELLOW)));
        let frame = difference(Some(&old), &new).unwrap();
        assert_eq!([frame.left, frame.top, frame.width, frame.height], [3, 2, 3, 2]);
        assert_eq!((&*frame.buffer, frame.transparent), (&[0, 0, 1, 1, 0, 0][..], Some(0)));
        assert_eq!(frame.palette.unwrap()[3..], [255, 255, 0]);
    }
}
