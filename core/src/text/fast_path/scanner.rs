//! Reads one plain cell a byte at a time, loading each byte once and keeping few values live.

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
