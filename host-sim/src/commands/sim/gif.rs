//! Records the panel as an animated GIF.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::Write;

use anyhow::Result;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::canvas::{Canvas, channels};

/// Stands for every pixel that is the same as in the frame before. Long runs of it pack well.
const UNCHANGED: u8 = 0;

/// How long the last frame stays before the animation starts again, in hundredths of a second.
const LAST_DELAY: u64 = 150;

pub struct Recorder<W: Write> {
    encoder: Encoder<W>,
    shown: Option<Canvas>,
    /// The newest frame and its time. Its delay is not known until the next one comes.
    pending: Option<(Frame<'static>, u64)>,
}

impl<W: Write> Recorder<W> {
    pub fn new(out: W, side: u16) -> Result<Self> {
        let mut encoder = Encoder::new(out, side, side, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, shown: None, pending: None })
    }

    /// Shows `canvas` from `time` on. Times are in hundredths of a second.
    pub fn show(&mut self, canvas: &Canvas, time: u64) -> Result<()> {
        if let Some(frame) = difference(self.shown.as_ref(), canvas) {
            self.write_pending(time)?;
            (self.shown, self.pending) = (Some(canvas.clone()), Some((frame, time)));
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
fn difference(old: Option<&Canvas>, new: &Canvas) -> Option<Frame<'static>> {
    let changed = |x: usize, y: usize| {
        let index = y * new.width() + x;
        Some(new.pixels()[index])
            .filter(|&pixel| old.is_none_or(|old| old.pixels()[index] != pixel))
    };
    let mut rows = (0..new.height()).filter(|&y| (0..new.width()).any(|x| changed(x, y).is_some()));
    let top = rows.next()?;
    let rows = top..=rows.next_back().unwrap_or(top);
    let mut columns = (0..new.width()).filter(|&x| rows.clone().any(|y| changed(x, y).is_some()));
    let left = columns.next()?;
    let columns = left..=columns.next_back().unwrap_or(left);

    let pixels: Vec<_> =
        rows.clone().flat_map(|y| columns.clone().map(move |x| changed(x, y))).collect();
    // Colours are exact unless a frame brings more than a palette holds, as a heat map might.
    let (palette, indices) = (0..8).find_map(|coarseness| index(&pixels, coarseness))?;
    Some(Frame {
        left: left as u16,
        top: top as u16,
        width: columns.count() as u16,
        height: rows.count() as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        palette: Some(palette),
        buffer: Cow::Owned(indices),
        ..Frame::default()
    })
}

/// A palette, and each pixel's place in it, if the colours fit. Colours that differ only in the
/// lowest `coarseness` bits of each channel share a place.
fn index(pixels: &[Option<u32>], coarseness: u8) -> Option<(Vec<u8>, Vec<u8>)> {
    let mut palette = vec![0; 3];
    let mut places = HashMap::new();
    let mut place_of = |pixel: u32| {
        let place =
            places.entry(channels(pixel).map(|level| level >> coarseness)).or_insert_with(|| {
                palette.extend(channels(pixel));
                palette.len() / 3 - 1
            });
        u8::try_from(*place).ok()
    };
    let indices = pixels.iter().map(|pixel| pixel.map_or(Some(UNCHANGED), &mut place_of));
    let indices = indices.collect::<Option<_>>()?;
    Some((palette, indices))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_covers_only_what_changed() {
        let old = Canvas::new(8, 8);
        let mut new = old.clone();
        assert!(difference(Some(&old), &new).is_none());
        new.rows_mut().nth(2).unwrap()[5] = 0x112233;
        new.rows_mut().nth(3).unwrap()[3] = 0x112233;
        let frame = difference(Some(&old), &new).unwrap();
        assert_eq!([frame.left, frame.top, frame.width, frame.height], [3, 2, 3, 2]);
        assert_eq!(*frame.buffer, [0, 0, 1, 1, 0, 0]);
        assert_eq!(frame.palette.unwrap()[3..], [0x11, 0x22, 0x33]);
    }

    #[test]
    fn too_many_colours_become_near_ones() {
        let mut canvas = Canvas::new(256, 1);
        canvas.rows_mut().flatten().zip(0..).for_each(|(pixel, blue)| *pixel = blue);
        let frame = difference(None, &canvas).unwrap();
        let palette = frame.palette.unwrap();
        for (&place, blue) in frame.buffer.iter().zip(0..=255) {
            assert!(place != UNCHANGED && palette[usize::from(place) * 3 + 2].abs_diff(blue) <= 1);
        }
    }
}
