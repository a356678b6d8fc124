//! Records the display as an animated GIF.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::Write;

use anyhow::Result;
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use gif::{DisposalMethod, Encoder, Repeat};
use sharkmino_handheld::{Frame, rgb};

/// Stands for every pixel that is the same as in the frame before. Long runs of it pack well.
const UNCHANGED: u8 = 0;

/// How long the last frame stays before the animation starts again, in hundredths of a second.
const LAST_DELAY: u64 = 150;

pub struct Recorder<W: Write> {
    encoder: Encoder<W>,
    shown: Option<Frame>,
    /// The newest frame and its time. Its delay is not known until the next one comes.
    pending: Option<(gif::Frame<'static>, u64)>,
}

impl<W: Write> Recorder<W> {
    pub fn new(out: W, size: Size) -> Result<Self> {
        let mut encoder = Encoder::new(out, size.width as u16, size.height as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, shown: None, pending: None })
    }

    /// Shows `frame` from `time` on. Times are in hundredths of a second.
    pub fn show(&mut self, frame: &Frame, time: u64) -> Result<()> {
        if let Some(patch) = difference(self.shown.as_ref(), frame) {
            self.write_pending(time)?;
            self.shown = Some(frame.clone());
            self.pending = Some((patch, time));
        }
        Ok(())
    }

    pub fn finish(mut self, time: u64) -> Result<()> {
        let shown_at = self.pending.as_ref().map_or(0, |(_, time)| *time);
        self.write_pending(time.max(shown_at + LAST_DELAY))?;
        Ok(self.encoder.into_inner()?.flush()?)
    }

    fn write_pending(&mut self, until: u64) -> Result<()> {
        if let Some((mut frame, since)) = self.pending.take() {
            // The format has no longer pause than eleven minutes.
            frame.delay = u16::try_from(until - since).unwrap_or(u16::MAX);
            self.encoder.write_frame(&frame)?;
        }
        Ok(())
    }
}

/// The smallest frame that turns `old` into `new`, if they differ.
fn difference(old: Option<&Frame>, new: &Frame) -> Option<gif::Frame<'static>> {
    let width = new.size().width as usize;
    let height = new.size().height as usize;
    let changed = |x: usize, y: usize| {
        let index = y * width + x;
        Some(new.pixels()[index])
            .filter(|&pixel| old.is_none_or(|old| old.pixels()[index] != pixel))
    };
    let mut rows = (0..height).filter(|&y| (0..width).any(|x| changed(x, y).is_some()));
    let top = rows.next()?;
    let rows = top..=rows.next_back().unwrap_or(top);
    let mut columns = (0..width).filter(|&x| rows.clone().any(|y| changed(x, y).is_some()));
    let left = columns.next()?;
    let columns = left..=columns.next_back().unwrap_or(left);

    let pixels: Vec<_> =
        rows.clone().flat_map(|y| columns.clone().map(move |x| changed(x, y))).collect();
    // Colours are exact unless a frame brings more than a palette holds, as a heat map might.
    let (palette, indices) = (0..8).find_map(|dropped_bits| palettise(&pixels, dropped_bits))?;
    Some(gif::Frame {
        left: left as u16,
        top: top as u16,
        width: columns.count() as u16,
        height: rows.count() as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        palette: Some(palette),
        buffer: Cow::Owned(indices),
        ..gif::Frame::default()
    })
}

/// A palette, and each pixel's index in it, if the colours fit. Colours that differ only in the
/// lowest `dropped_bits` bits of each channel share an index.
fn palettise(pixels: &[Option<Rgb565>], dropped_bits: u8) -> Option<(Vec<u8>, Vec<u8>)> {
    let mut palette = vec![0; 3];
    let mut known = HashMap::new();
    let mut index_of = |pixel: Rgb565| {
        let index =
            known.entry(rgb(pixel).map(|level| level >> dropped_bits)).or_insert_with(|| {
                palette.extend(rgb(pixel));
                palette.len() / 3 - 1
            });
        u8::try_from(*index).ok()
    };
    let indices = pixels.iter().map(|pixel| pixel.map_or(Some(UNCHANGED), &mut index_of));
    let indices = indices.collect::<Option<_>>()?;
    Some((palette, indices))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_covers_only_what_changed() {
        let old = Frame::new(Size::new(8, 8), Rgb565::BLACK);
        let mut new = old.clone();
        assert!(difference(Some(&old), &new).is_none());
        let Ok(()) = new.draw_iter([(5, 2), (3, 3)].map(|at| Pixel(at.into(), Rgb565::YELLOW)));
        let frame = difference(Some(&old), &new).unwrap();
        assert_eq!([frame.left, frame.top, frame.width, frame.height], [3, 2, 3, 2]);
        assert_eq!(*frame.buffer, [0, 0, 1, 1, 0, 0]);
        assert_eq!(frame.palette.unwrap()[3..], [255, 255, 0]);
    }

    #[test]
    fn too_many_colours_become_near_ones() {
        let pixels: Vec<_> = (0..=255).map(|index| Rgb565::new(0, index / 4, index % 4)).collect();
        let frame = difference(None, &Frame::from_pixels(256, pixels.clone())).unwrap();
        let palette = frame.palette.unwrap();
        for (&place, pixel) in frame.buffer.iter().zip(pixels) {
            let mut levels = palette[usize::from(place) * 3..].iter().zip(rgb(pixel));
            assert!(place != UNCHANGED && levels.all(|(shown, level)| shown.abs_diff(level) < 8));
        }
    }
}
