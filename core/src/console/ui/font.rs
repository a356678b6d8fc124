//! Fonts and line breaking.

use core::fmt::{self, Display, Write};

use heapless::String;

/// The sizes of text. Each display class has a font for each.
#[derive(Clone, Copy)]
pub enum FontSize {
    Tiny,
    Small,
    Medium,
    Large,
    Huge,
}

/// The printable ASCII characters of one typeface at one size.
pub struct Font {
    /// The height of a capital or a digit.
    pub height: i32,
    glyphs: [Glyph; 95],
    /// Each glyph's rows, in whole bytes, with the leftmost pixel in the lowest bit.
    bitmap: &'static [u8],
}

pub struct Glyph {
    start: u16,
    pub width: u8,
    pub height: u8,
    /// From the pen, which is on the baseline, to the top left pixel.
    pub left: i8,
    pub top: i8,
    pub advance: u8,
}

include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

/// From the widest. Text that does not fit takes the next.
pub static FONTS: [&Font; 8] =
    [&BOLD_25, &BOLD_14, &BOLD_12, &BOLD_11, &BOLD_8, &REGULAR_8, &SLIM_6, &MICRO_5];

impl Font {
    pub fn glyphs(&self, text: &str) -> impl Iterator<Item = &Glyph> {
        text.bytes().filter_map(|byte| self.glyphs.get(usize::from(byte.wrapping_sub(b' '))))
    }

    /// One row of `glyph`, with its leftmost pixel in the lowest bit.
    pub fn row(&self, glyph: &Glyph, row: i32) -> u32 {
        let stride = usize::from(glyph.width.div_ceil(8));
        let bytes = &self.bitmap[usize::from(glyph.start) + row as usize * stride..][..stride];
        bytes.iter().rfold(0, |bits, &byte| bits << 8 | u32::from(byte))
    }

    pub fn width(&self, text: &str) -> i32 {
        self.glyphs(text).map(|glyph| i32::from(glyph.advance)).sum()
    }

    /// From one line of a paragraph to the next.
    pub fn line_height(&self) -> i32 {
        self.height + if self.height > 6 { self.height / 2 } else { 2 }
    }

    /// Breaks `text` at spaces and slashes into lines no wider than `width`, and at every newline.
    pub fn lines<'a>(&'a self, text: &'a str, width: i32) -> impl Iterator<Item = &'a str> {
        let mut rest = text;
        core::iter::from_fn(move || {
            let mut length = 0;
            let mut used = 0;
            for word in rest.split_inclusive([' ', '\n', '/', '\\']) {
                used += self.width(word.trim_end());
                if length > 0 && used > width {
                    break;
                }
                length += word.len();
                used += self.width(" ");
                if word.ends_with('\n') {
                    break;
                }
            }
            let (line, after) = rest.split_at(length);
            rest = after;
            (length > 0).then(|| line.trim_end())
        })
    }
}

/// `text` in the characters that the fonts have, cut off at `N` of them.
pub fn printable<const N: usize>(text: &dyn Display) -> String<N> {
    let mut ascii = Ascii(String::new());
    // The only error is a full buffer, and by then the display is full too.
    write!(ascii, "{text}").ok();
    ascii.0
}

struct Ascii<const N: usize>(String<N>);

impl<const N: usize> Write for Ascii<N> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let printable = |symbol: char| if symbol.is_ascii() { symbol } else { '?' };
        text.chars().try_for_each(|symbol| self.0.push(printable(symbol))).map_err(|_| fmt::Error)
    }
}
