//! The commonest cells, in a loop small enough for the eight registers of a Cortex-M0+.

use super::{MOST_DIGITS, Taken, Wanted};

/// Goes on from `taken` through unsigned cells that have just `separator` on each side.
// Inlining would crowd those registers.
#[cfg_attr(target_os = "none", inline(never))]
pub(super) fn take(text: &[u8], separator: u8, wanted: &mut Wanted<'_>, taken: Taken) -> Taken {
    let Some([first, rest @ ..]) = text.get(taken.bytes..) else { return taken };
    let Some(room) = wanted.room.get_mut(taken.cells..wanted.cells) else { return taken };
    if *first != separator {
        return taken;
    }
    let (mut rest, mut cells, most) = (rest, taken.cells, *wanted.values.end() as u32);
    for cell in room {
        match rest.first_chunk().and_then(|bytes| number(bytes, digit(separator))) {
            Some((value, bytes)) if value <= most => {
                *cell = value as i16;
                rest = &rest[bytes..];
                cells += 1;
            }
            _ => break,
        }
    }
    Taken { bytes: text.len() - rest.len() - 1, cells }
}

/// The number that starts `bytes`, and its length with the separator, whose [`digit`] is `stop`.
// Unrolled by hand, since firmware is optimised for size.
#[inline(always)]
fn number(&[a, b, c, d, e]: &[u8; MOST_DIGITS + 1], stop: u32) -> Option<(u32, usize)> {
    let (mut value, mut next) = (digit(a), digit(b));
    if value > 9 {
        return None;
    }
    if next > 9 {
        return (next == stop).then_some((value, 2));
    }
    (value, next) = (value * 10 + next, digit(c));
    if next > 9 {
        return (next == stop).then_some((value, 3));
    }
    (value, next) = (value * 10 + next, digit(d));
    if next > 9 {
        return (next == stop).then_some((value, 4));
    }
    (digit(e) == stop).then_some((value * 10 + next, 5))
}

/// The value of a digit, or more than 9.
#[inline(always)]
fn digit(byte: u8) -> u32 {
    u32::from(byte).wrapping_sub(b'0'.into())
}
