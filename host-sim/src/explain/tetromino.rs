//! The winning tetromino on its grid, as text and as JSON.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use serde_json::json;
use sharkmino_core::Position;

use super::HEADING;
use super::excerpt::Excerpt;
use super::text_grid::{Layout, TextGrid, Tile};
use crate::answers::TetrominoAnswer;

const PIECE: Style = AnsiColor::Green.on_default().bold();

pub fn write_placement(
    out: &mut impl Write,
    mut excerpt: Excerpt,
    layout: Layout,
) -> io::Result<()> {
    if !picture(&excerpt).fits(layout) {
        excerpt.narrow();
    }
    let Excerpt { placement, grid_size: (height, width), rows, .. } = &excerpt;
    let piece = placement.shape().piece();
    let sum = placement.sum();
    let terms = placement.values().iter().join(" + ");
    writeln!(out, "{HEADING}Best piece: {piece}, with {terms} = {sum}{HEADING:#}")?;
    if rows.iter().map(Vec::len).sum::<usize>() < height * width {
        writeln!(out, "The grid has {height} rows and {width} columns. Around the piece:")?;
    }
    picture(&excerpt).write_grid(out)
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
pub fn write_placement_json(out: &mut impl Write, excerpt: Excerpt) -> io::Result<()> {
    let mut line = json!(TetrominoAnswer::from(excerpt.placement));
    line["values"] = json!(excerpt.placement.values());
    line["origin"] = json!(excerpt.origin.counted_from_one());
    line["grid"] = json!(excerpt.rows);
    writeln!(out, "{line}")
}
