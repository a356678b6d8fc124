//! Finds the highlights in a monochrome picture: lit areas with dark text or symbols in them.
//!
//! Braille dots are small, so a letter made of missing dots cannot be read. The terminal shows
//! these areas in reverse video, where the letter is made of dots again.

use std::collections::BTreeMap;

/// A highlight's top and bottom edges are at least this wide, and a letter's strokes are not.
const EDGE_WIDTH: usize = 6;

/// Anything with fewer pixels, such as a key's symbol, would cover too few whole cells.
const MIN_AREA: usize = 64;

/// For each pixel, in reading order, whether it is in a highlight.
pub fn find(lit: &[bool], width: usize) -> Vec<bool> {
    let runs = lit.chunks(width).flat_map(|row| row.chunk_by(bool::eq));
    let is_wide: Vec<_> = runs.flat_map(|run| vec![run.len() >= EDGE_WIDTH; run.len()]).collect();
    let mut unvisited = lit.to_vec();
    let mut found = vec![false; lit.len()];
    for start in 0..lit.len() {
        // Flood one lit region, and note its highest and lowest edge in each column.
        let mut stack = vec![start];
        let mut spans = BTreeMap::new();
        while let Some(at) = stack.pop() {
            if !unvisited.get_mut(at).is_some_and(std::mem::take) {
                continue;
            }
            let column = at % width;
            if is_wide[at] {
                let (top, bottom) = spans.entry(column).or_insert((at, at));
                *top = at.min(*top);
                *bottom = at.max(*bottom);
            }
            stack.extend([at.wrapping_sub(width), at + width]);
            stack.extend((column > 0).then(|| at - 1));
            stack.extend((column + 1 < width).then_some(at + 1));
        }
        let area = || spans.values().flat_map(|&(top, bottom)| (top..=bottom).step_by(width));
        // An outline is mostly dark inside.
        let size = area().count();
        let lit_size = area().filter(|&at| lit[at]).count();
        if size >= MIN_AREA && 5 * lit_size > 2 * size {
            area().for_each(|at| found[at] = true);
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_with_text_is_found_but_not_an_outline_or_a_letter_that_touches_the_bar() {
        let picture = [
            "############ ################",
            "###...###### #              #",
            "####.####### #              #",
            "####.####### #              #",
            "####.####### #              #",
            "############ #              #",
            "  +++        #              #",
            "   +         ################",
        ];
        let pixels = || picture.iter().flat_map(|row| row.chars().enumerate());
        let lit: Vec<_> = pixels().map(|(_, pixel)| "#+".contains(pixel)).collect();
        let bar: Vec<_> = pixels().map(|(x, pixel)| x < 12 && "#.".contains(pixel)).collect();
        assert_eq!(find(&lit, picture[0].len()), bar);
    }
}
