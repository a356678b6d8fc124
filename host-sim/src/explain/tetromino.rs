//! The winning tetromino on its grid, as text and as JSON.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use serde::Serialize;
use sharkmino_core::Position;

use super::excerpt::Excerpt;
use super::text_grid::{Layout, TextGrid, Tile};
use crate::answers::TetrominoAnswer;

const HEADING: Style = Style::new().bold();
const PIECE: Style = AnsiColor::Green.on_default().bold();

pub fn write_placement(out: &mut impl Write, excerpt: &Excerpt, layout: Layout) -> io::Result<()> {
    let whole = picture(excerpt);
    if !whole.fits(layout) {
        let narrowed = excerpt.narrowed();
        return write_picture(out, &narrowed, &picture(&narrowed));
    }
    write_picture(out, excerpt, &whole)
}

fn write_picture(out: &mut impl Write, excerpt: &Excerpt, picture: &TextGrid) -> io::Result<()> {
    let Excerpt { placement, grid_size: (height, width), rows, .. } = excerpt;
    let piece = placement.shape().piece();
    let sum = placement.sum();
    let terms = placement.values().map(|value| value.to_string()).join(" + ");
    writeln!(out, "{HEADING}Best piece: {piece}, with {terms} = {sum}{HEADING:#}")?;
    if rows.iter().map(Vec::len).sum::<usize>() < height * width {
        writeln!(out, "The grid has {height} rows and {width} columns. Around the piece:")?;
    }
    picture.write_grid(out)
}

fn picture(Excerpt { placement, origin, rows, .. }: &Excerpt) -> TextGrid {
    let tile = |row, (column, value): (usize, &i16)| {
        let is_marked = placement.cells().contains(&Position::new(row, column));
        Tile {
            text: value.to_string(),
            style: if is_marked { PIECE } else { Style::new() },
            is_marked,
        }
    };
    let tiles: Vec<Vec<Tile>> = (origin.row..)
        .zip(rows)
        .map(|(row, values)| (origin.column..).zip(values).map(|cell| tile(row, cell)).collect())
        .collect();
    TextGrid::new("", *origin, &tiles)
}

/// The fields of `solve --json`, and the excerpt.
#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    answer: TetrominoAnswer,
    values: [i16; 4],
    origin: [usize; 2],
    grid: &'a [Vec<i16>],
}

pub fn write_placement_json(out: &mut impl Write, excerpt: &Excerpt) -> anyhow::Result<()> {
    let Excerpt { placement, origin, rows, .. } = excerpt;
    let line = Line {
        answer: TetrominoAnswer::from(*placement),
        values: placement.values(),
        origin: origin.counted_from_one(),
        grid: rows,
    };
    Ok(writeln!(out, "{}", serde_json::to_string(&line)?)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain::Cropper;

    #[test]
    fn a_grid_that_would_wrap_is_narrowed_to_the_piece() {
        let mut row = [100; 20];
        row[16..].fill(1_000);
        let mut cropper = Cropper::new();
        cropper.start(1, row.len()).and_then(|()| cropper.push_row(&row)).unwrap();
        let excerpt = cropper.finish().unwrap();
        let last_line = |layout| {
            let mut out = anstream::StripStream::new(Vec::new());
            write_placement(&mut out, &excerpt, layout).unwrap();
            String::from_utf8(out.into_inner()).unwrap().lines().last().unwrap().to_owned()
        };
        let expected = |cells| format!("1{}{}", "  100 ".repeat(cells), "[1000]".repeat(4));
        assert_eq!(last_line(Layout::Terminal(80)), expected(6));
        assert_eq!(last_line(Layout::Terminal(121)), expected(16));
        assert_eq!(last_line(Layout::Plain), expected(16));
    }
}
