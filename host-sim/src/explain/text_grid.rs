//! Grids of numbers as text, with their rows and columns numbered.

use std::io::{self, IsTerminal, Write};

use anstyle::Style;
use itertools::Itertools;
use sharkmino_core::Position;

const GAP: usize = 3;
const LABEL: Style = Style::new().dimmed();

/// Who the text is for. Colour is always written: `anstream` strips it where it is not wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A person, at a terminal of this width.
    Terminal(usize),
    /// A file or another program, such as `diff`.
    Plain,
    Json,
}

impl Layout {
    pub fn of_stdout() -> Self {
        let stdout = io::stdout();
        if !stdout.is_terminal() {
            return Self::Plain;
        }
        Self::Terminal(
            terminal_size::terminal_size_of(stdout).map_or(80, |(width, _)| width.0.into()),
        )
    }
}

/// One cell of a picture.
pub struct Tile {
    pub text: String,
    pub style: Style,
    /// Marked tiles get brackets as well as inverse colours, so that they show without colour.
    pub is_marked: bool,
}

/// A titled grid, as lines that are all equally wide.
pub struct TextGrid {
    lines: Vec<String>,
    width: usize,
}

impl TextGrid {
    /// Draws `rows`, whose top left tile is at `origin` on the whole grid.
    pub fn new(title: &str, origin: Position, rows: &[Vec<Tile>]) -> Self {
        let [first_row, first_column] = origin.counted_from_one();
        let columns = first_column..first_column + rows.first().map_or(0, Vec::len);
        let tiles = || rows.iter().flatten();
        let digits = |number: usize| number.to_string().len();
        let margin = digits(first_row + rows.len() - 1);
        let inner =
            tiles().fold(digits(columns.end - 1).max(2), |most, tile| most.max(tile.text.len()));
        let closer = if tiles().any(|tile| tile.is_marked) { " " } else { "" };
        let grid_width = margin + columns.len() * (1 + inner + closer.len());
        let width = grid_width.max(title.len());
        let padding = " ".repeat(width - grid_width);

        let numbers: String = columns.map(|column| format!(" {column:inner$}{closer}")).collect();
        let numbers = format!("{:margin$}{}", "", numbers.trim_end());
        let numbers = format!("{LABEL}{numbers}{LABEL:#}{}", " ".repeat(width - numbers.len()));
        let mut lines = vec![format!("{title:width$}"), numbers];
        for (number, row) in (first_row..).zip(rows) {
            let draw = |Tile { text, style, is_marked }: &Tile| match is_marked {
                true => format!("{0}[{text:>inner$}]{0:#}", style.invert()),
                false => format!(" {style}{text:>inner$}{style:#}{closer}"),
            };
            let row: String = row.iter().map(draw).collect();
            lines.push(format!("{LABEL}{number:margin$}{LABEL:#}{row}{padding}"));
        }
        Self { lines, width }
    }

    /// Whether its lines would be shown without wrapping.
    pub fn fits(&self, layout: Layout) -> bool {
        !matches!(layout, Layout::Terminal(width) if self.width > width)
    }

    /// The lines below the title.
    pub fn write_grid(&self, out: &mut impl Write) -> io::Result<()> {
        self.lines.iter().skip(1).try_for_each(|line| writeln!(out, "{}", line.trim_end()))
    }
}

/// Writes pictures of equal height side by side, as many to a band as fit in `width`.
pub fn write_side_by_side(
    out: &mut impl Write,
    mut pictures: &[TextGrid],
    width: usize,
) -> io::Result<()> {
    while let Some(first) = pictures.first() {
        let mut used = 0;
        let fits = |picture: &&TextGrid| {
            used += picture.width + GAP;
            used - GAP <= width
        };
        let (band, rest) = pictures.split_at(pictures.iter().take_while(fits).count().max(1));
        pictures = rest;
        writeln!(out)?;
        for line in 0..first.lines.len() {
            let text = band.iter().map(|picture| &picture.lines[line]).join(&" ".repeat(GAP));
            writeln!(out, "{}", text.trim_end())?;
        }
    }
    Ok(())
}
