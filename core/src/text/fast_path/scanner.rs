//! Reads plain cells a byte at a time, loading each byte once and keeping few values live.

use core::slice;

use super::MAX_DIGITS;

/// A byte and those after it. Running out of them means that a cell may not be whole.
pub(super) struct CellScanner<'a> {
    pub byte: u8,
    pub rest: slice::Iter<'a, u8>,
}

impl CellScanner<'_> {
    /// Moves over a separator and a cell, and stops on the byte after them.
    #[inline(always)]
    pub fn cell(&mut self, delimiter: Option<u8>) -> Option<i32> {
        if let Some(delimiter) = delimiter {
            self.pass(delimiter)?;
        }
        while self.byte == b' ' {
            self.advance()?;
        }
        let value = if self.byte.is_ascii_digit() { self.digits()? } else { self.signed()? };
        (self.byte == b' ' || self.ends_cell()?).then_some(value)
    }

    #[inline(always)]
    fn signed(&mut self) -> Option<i32> {
        while matches!(self.byte, b' ' | b'\t') {
            self.advance()?;
        }
        let is_negative = self.byte == b'-';
        if is_negative || self.byte == b'+' {
            self.advance()?;
        }
        let magnitude = if self.byte.is_ascii_digit() { self.digits()? } else { return None };
        Some(if is_negative { -magnitude } else { magnitude })
    }

    /// Stops on a digit if there are too many.
    #[inline(always)]
    fn digits(&mut self) -> Option<i32> {
        let mut value = i32::from(self.byte - b'0');
        self.advance()?;
        for _ in 1..MAX_DIGITS {
            let digit = u32::from(self.byte).wrapping_sub(b'0'.into());
            if digit > 9 {
                break;
            }
            value = value * 10 + digit.cast_signed();
            self.advance()?;
        }
        Some(value)
    }

    #[inline(always)]
    fn ends_cell(&mut self) -> Option<bool> {
        if self.byte == b'.' {
            self.advance()?;
            self.pass(b'0')?;
        }
        Some(matches!(self.byte, b' ' | b'\t' | b'\n' | b'\r' | b',' | b';' | b']'))
    }

    #[inline(always)]
    fn pass(&mut self, expected: u8) -> Option<()> {
        if self.byte == expected { self.advance() } else { None }
    }

    #[inline(always)]
    fn advance(&mut self) -> Option<()> {
        self.byte = *self.rest.next()?;
        Some(())
    }
}

/// Reads unsigned cells that end in one space, and says how much of `text` and `buffer` is left.
///
/// The budget for a 500x500 grid needs a loop that fits the eight registers of a Cortex-M0+.
#[inline(never)]
pub(super) fn fill_bare(mut text: &[u8], buffer: &mut [i16], highest: u32) -> (usize, usize) {
    let mut cells = buffer.iter_mut();
    while let Some(cell) = cells.next() {
        match text.first_chunk().and_then(bare_number) {
            Some((value, length)) if value <= highest => {
                *cell = value as i16;
                text = &text[length..];
            }
            _ => return (text.len(), cells.len() + 1),
        }
    }
    (text.len(), 0)
}

/// A value, and its length with the space after it. A build for size would not unroll a loop.
#[inline(always)]
fn bare_number(&[a, b, c, d, e]: &[u8; MAX_DIGITS + 1]) -> Option<(u32, usize)> {
    let append = |value: u32, byte: u8| Some(value * 10 + char::from(byte).to_digit(10)?);
    let mut value = append(0, a)?;
    if b == b' ' {
        return Some((value, 2));
    }
    value = append(value, b)?;
    if c == b' ' {
        return Some((value, 3));
    }
    value = append(value, c)?;
    if d == b' ' {
        return Some((value, 4));
    }
    (e == b' ').then_some((append(value, d)?, 5))
}
