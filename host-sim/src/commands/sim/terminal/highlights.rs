//! Finds the highlights in a monochrome picture: lit rectangles with dark text or symbols in them.
//!
//! Braille dots are small, so a letter made of missing dots cannot be read. The terminal shows
//! these areas in reverse video, where the letter is made of dots again.

/// The side of the smallest selected block.
const MIN_SIDE: usize = 7;

/// The area of the smallest cursor. A key's symbol or a bold digit is smaller.
const MIN_AREA: usize = 81;

/// For each pixel, in reading order, whether it is in a highlight.
pub fn find(lit: &[bool], width: usize) -> Vec<bool> {
    // How many pixels are lit in a line from each one, to the right and downwards.
    let mut right = vec![0; lit.len()];
    let mut down = vec![0; lit.len() + width];
    for at in (0..lit.len()).rev().filter(|&at| lit[at]) {
        right[at] = if (at + 1) % width == 0 { 1 } else { right[at + 1] + 1 };
        down[at] = down[at + width] + 1;
    }
    let mut found = vec![false; lit.len()];
    // A highlight's corner is next to something dark, outside it or inside it.
    let is_buried = |at: usize| lit[at - 1] && lit[at - width] && down[at + width + 1] > 0;
    for corner in
        (0..lit.len()).filter(|&at| down[at] >= MIN_SIDE && (at < width || !is_buried(at)))
    {
        for rows in (MIN_SIDE..=down[corner]).rev() {
            // The widest rectangle of this height with lit sides. Its top or its bottom may be
            // broken, by the cursor or by a letter's tail.
            let reach = right[corner].max(right[corner + (rows - 1) * width]);
            let widest = (MIN_SIDE..=reach).rfind(|columns| down[corner + columns - 1] >= rows);
            let Some(columns) = widest else { continue };
            let area = || (corner..).step_by(width).take(rows).flat_map(|at| at..at + columns);
            let size = rows * columns;
            let lit_size = area().filter(|&at| lit[at]).count();
            // A solid shape has nothing dark in it, and an outline is mostly dark.
            if size >= MIN_AREA && lit_size < size && 5 * lit_size > 2 * size {
                area().for_each(|at| found[at] = true);
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_with_text_is_found_but_not_an_outline_a_solid_or_a_shape_that_touches_the_bar() {
        let picture = [
            "############   +     ++++++++++++++++ +++++++++",
            "###...######+++++++  +              + +++++++++",
            "####.#######   +     +              + +++++++++",
            "####.#######         +              + +++++++++",
            "####.#######   +     +              + +++++++++",
            "####.#######+++++++  +              + +++++++++",
            "####.#######   +     +              + +++++++++",
            "  ++                 +              + +++++++++",
            "+++++++              ++++++++++++++++ +++++++++",
        ];
        let pixels = || picture.iter().flat_map(|row| row.chars());
        let lit: Vec<_> = pixels().map(|pixel| "#+".contains(pixel)).collect();
        let bar: Vec<_> = pixels().map(|pixel| "#.".contains(pixel)).collect();
        assert_eq!(find(&lit, picture[0].len()), bar);
    }
}
