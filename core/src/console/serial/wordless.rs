//! Finds runs of input in which the protocol has no interest.
//!
//! Every byte of a large grid comes through here, so it looks at sixteen at once.

/// The longest start of `bytes` with no letter, control key, line break or comment in it.
pub(super) fn prefix(bytes: &[u8]) -> &[u8] {
    let is_wordless = |byte: &u8| matches!(byte, b' '..=b'"' | b'$'..=b'?' | b'\t' | b'[' | b']');
    // The Cortex-M0+ loads a word in one go only from an aligned address.
    let (head, mut quads, tail) = bytemuck::pod_align_to::<u8, u32>(bytes);
    let mut rest = bytes;
    if head.iter().all(is_wordless) {
        while let [a, b, c, d, after @ ..] = quads
            && (unusual(*a) | unusual(*b) | unusual(*c) | unusual(*d)) == 0
        {
            quads = after;
        }
        rest = bytes.get(bytes.len() - tail.len() - 4 * quads.len()..).unwrap_or(bytes);
    }
    let length =
        bytes.len() - rest.len() + rest.iter().take_while(|byte| is_wordless(byte)).count();
    bytes.get(..length).unwrap_or(bytes)
}

/// Zero if all four bytes lie from space to `?`, and none is `#`.
#[inline(always)]
const fn unusual(quad: u32) -> u32 {
    const EACH: u32 = 0x0101_0101;
    // This maps that range to 0 to 31, and `#` to 0, which alone borrows when 1 is taken away.
    let low = quad ^ (EACH * b'#' as u32);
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
                assert_eq!(prefix(&text[start..]), &text[start..end]);
            }
        }
    }
}
