//! The line being received, held back for as long as it might be a command or be corrected.

use heapless::Vec;

use super::command::Command;

/// Longer than any command, and than a hand-typed row of 32 Shark cells such as `-1 `.
const CAPACITY: usize = 100;

/// What has already left the line, which decides whether a command can still follow.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Forwarded {
    Nothing,
    Numbers,
    Words,
}

pub(super) struct LineBuffer {
    held: Vec<u8, CAPACITY>,
    forwarded: Forwarded,
}

impl LineBuffer {
    pub(super) const fn new() -> Self {
        Self { held: Vec::new(), forwarded: Forwarded::Nothing }
    }

    pub(super) fn held(&self) -> &[u8] {
        &self.held
    }

    /// Whether no byte of this line has arrived yet.
    pub(super) fn is_fresh(&self) -> bool {
        self.held.is_empty() && self.forwarded == Forwarded::Nothing
    }

    pub(super) fn is_full(&self) -> bool {
        self.held.is_full()
    }

    /// Whether this is a long row, whose further numbers need not be held.
    pub(super) fn is_streaming(&self) -> bool {
        self.held.is_empty() && self.forwarded == Forwarded::Numbers
    }

    /// As much of the start of `bytes` as there is room to hold.
    pub(super) fn fitting<'a>(&self, bytes: &'a [u8]) -> &'a [u8] {
        bytes.get(..CAPACITY.saturating_sub(self.held.len())).unwrap_or(bytes)
    }

    /// Holds what is [`fitting`](Self::fitting) of `bytes`.
    pub(super) fn hold(&mut self, bytes: &[u8]) {
        let _ = self.held.extend_from_slice(self.fitting(bytes));
    }

    /// Takes back the last character, if it is still held.
    pub(super) fn erase(&mut self) -> bool {
        let erased = !self.held.is_empty();
        while self.held.pop().is_some_and(continues_character) {}
        erased
    }

    /// The command that the line ends with, and how many held bytes come before it.
    ///
    /// Numbers may come first, because an input that stops half-way, or that lacks its last line
    /// break, leaves them in front of whatever is sent next.
    pub(super) fn command(&self) -> Option<(usize, Command<'_>)> {
        let numbers = match self.forwarded {
            Forwarded::Words => return None,
            Forwarded::Nothing | Forwarded::Numbers => {
                self.held.iter().take_while(|byte| b"0123456789+-., \t;[]".contains(byte)).count()
            }
        };
        Some((numbers, Command::parse(self.held.get(numbers..)?)?))
    }

    /// Makes room in a line that goes on. What might yet be a command stays behind.
    pub(super) fn spill(&mut self) -> PendingText {
        let numbers = numeric_prefix(&self.held).len();
        if numbers == 0 || self.forwarded == Forwarded::Words {
            self.forwarded = Forwarded::Words;
            return PendingText::new(&core::mem::take(&mut self.held));
        }
        self.forwarded = Forwarded::Numbers;
        let held = core::mem::take(&mut self.held);
        let mut text = PendingText::new(&held);
        text.bytes.truncate(numbers);
        self.hold(held.get(numbers..).unwrap_or(&[]));
        text
    }

    /// Hands over this line and starts the next.
    pub(super) fn take(&mut self) -> Self {
        core::mem::replace(self, Self::new())
    }

    /// The first `length` held bytes, with a line break after them.
    pub(super) fn text(&self, length: usize) -> PendingText {
        let mut text = PendingText::new(&self.held);
        text.bytes.truncate(length);
        // `PendingText` has room for one byte more than a line.
        let _ = text.bytes.push(b'\n');
        text
    }
}

/// Bytes on their way from a [`LineBuffer`] to the reader, which may pause half-way through them.
pub(super) struct PendingText {
    /// A full line and its line break.
    bytes: Vec<u8, { CAPACITY + 1 }>,
    read: usize,
}

impl PendingText {
    pub(super) const EMPTY: Self = Self { bytes: Vec::new(), read: 0 };

    fn new(held: &Vec<u8, CAPACITY>) -> Self {
        let mut text = Self::EMPTY;
        // `PendingText` has room for a whole line.
        let _ = text.bytes.extend_from_slice(held);
        text
    }

    pub(super) fn unread(&self) -> &[u8] {
        self.bytes.get(self.read..).unwrap_or(&[])
    }

    /// Marks all but the last `left` bytes as read.
    pub(super) fn leave(&mut self, left: usize) {
        self.read = self.bytes.len().saturating_sub(left);
    }
}

/// Whether `byte` is the second or a later byte of a UTF-8 character.
pub(super) fn continues_character(byte: u8) -> bool {
    byte & 0xC0 == 0x80
}

/// The longest start of `bytes` with no letter, control key, line break or comment in it.
///
/// It checks sixteen bytes at once, which the budget for a 500x500 grid needs.
pub(super) fn numeric_prefix(bytes: &[u8]) -> &[u8] {
    let is_numeric = |byte: &u8| matches!(byte, b' '..=b'"' | b'$'..=b'?' | b'\t' | b'[' | b']');
    // The Cortex-M0+ loads a whole word only from an aligned address.
    let (head, mut words, tail) = bytemuck::pod_align_to::<u8, u32>(bytes);
    let mut checked = 0;
    if head.iter().all(is_numeric) {
        let mask = non_numeric_mask;
        while let [a, b, c, d, rest @ ..] = words
            && (mask(*a) | mask(*b) | mask(*c) | mask(*d)) == 0
        {
            words = rest;
        }
        checked = bytes.len() - tail.len() - size_of_val(words);
    }
    let more = bytes.iter().skip(checked).take_while(|byte| is_numeric(byte)).count();
    bytes.get(..checked + more).unwrap_or(bytes)
}

/// Zero if all four bytes lie from space to `?`, and none is `#`.
#[inline(always)]
const fn non_numeric_mask(word: u32) -> u32 {
    const EACH: u32 = 0x0101_0101;
    // This maps that range to 0 to 31, and `#` to 0, which alone borrows when 1 is taken away.
    let low = word ^ (EACH * b'#' as u32);
    (low | low.wrapping_sub(EACH)) & (EACH * 0xE0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_is_judged_alike_at_every_place_and_alignment() {
        for byte in 0..=u8::MAX {
            let passes = b" \t!\"$%&'()*+,-./0123456789:;<=>?[]".contains(&byte);
            for (start, place) in (0..4).flat_map(|start| (4..40).map(move |place| (start, place)))
            {
                let mut text = *b"1 22 333 4444 -5,6.0 1 22 333 4444 -5,6.";
                text[place] = byte;
                let end = if passes { text.len() } else { place };
                assert_eq!(numeric_prefix(&text[start..]), &text[start..end]);
            }
        }
    }
}
