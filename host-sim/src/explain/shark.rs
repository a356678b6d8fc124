//! A Shark game as text.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use sharkmino_core::Position;
use sharkmino_core::shark::{Board, Cell, Group, Phase, Rule};

use super::HEADING;
use super::text_grid::{Layout, TextGrid, Tile, write_side_by_side};
use super::turns::{self, TurnRecord};

/// A terminal lists this many groups, so that the boards stay in sight. A file gets them all.
const CANDIDATES_SHOWN: usize = 6;

/// Writes every turn that autoplay takes on `board`, then the score.
pub fn write_game(out: &mut impl Write, board: &Board, layout: Layout) -> io::Result<()> {
    if layout == Layout::Plain {
        write_numbers(out, "start", board)?;
        writeln!(out)?;
    }
    let mut score = 0;
    for record in turns::autoplay(board) {
        score = record.score;
        write_turn(out, &record, layout)?;
        writeln!(out)?;
    }
    writeln!(out, "{HEADING}No group is left. Score: {score}{HEADING:#}")
}

fn write_turn(out: &mut impl Write, record: &TurnRecord, layout: Layout) -> io::Result<()> {
    let TurnRecord { number, before, candidates, choice, phases, score } = record;
    let size = choice.group.size();
    let points = choice.group.points();
    writeln!(
        out,
        "{HEADING}Turn {number}: {size} blocks score {points}, total {score}{HEADING:#}"
    )?;
    let shown = if layout == Layout::Plain { candidates.len() } else { CANDIDATES_SHOWN };
    for group in candidates.iter().take(shown) {
        let pointer = if *group == choice.group { '>' } else { ' ' };
        let style = style(Cell::Colour(group.colour()));
        writeln!(
            out,
            "{pointer} {style}colour {}{style:#}: size {}, rainbows {}, anchor at {}",
            group.colour().number(),
            group.size(),
            group.rainbows(),
            group.anchor()
        )?;
    }
    if candidates.len() > shown {
        writeln!(out, "  and {} more", candidates.len() - shown)?;
    }
    writeln!(out, "{}", reason(choice.rule))?;

    let Layout::Terminal(width) = layout else {
        return phases
            .iter()
            .try_for_each(|(phase, board)| write_numbers(out, title(*phase), board));
    };
    let mut pictures = vec![picture("chosen", before, Some(&choice.group))];
    pictures.extend(phases.iter().map(|(phase, board)| picture(title(*phase), board, None)));
    write_side_by_side(out, &pictures, width)
}

fn reason(rule: Rule) -> &'static str {
    match rule {
        Rule::OnlyGroup => "It is the only group.",
        Rule::Size => "The largest group wins.",
        Rule::Rainbows => "Sizes tie, so the most rainbow blocks win.",
        Rule::AnchorRow => "Sizes and rainbows tie, so the largest anchor row wins.",
        Rule::AnchorColumn => {
            "Sizes, rainbows and anchor rows tie, so the largest anchor column wins."
        }
    }
}

fn title(phase: Phase) -> &'static str {
    match phase {
        Phase::Remove => "removal",
        Phase::Fall => "gravity",
        Phase::Rotate => "rotation",
        Phase::FallAgain => "gravity again",
    }
}

/// The board as a solution's own debugging would print it.
fn write_numbers(out: &mut impl Write, title: &str, board: &Board) -> io::Result<()> {
    writeln!(out, "{title}:")?;
    let rows = turns::rows(board, |_, cell| text(cell));
    rows.iter().try_for_each(|row| writeln!(out, "{}", row.join(" ")))
}

fn picture(title: &str, board: &Board, marked: Option<&Group>) -> TextGrid {
    let tile = |position, cell| Tile {
        text: text(cell),
        style: style(cell),
        is_marked: marked.is_some_and(|group| group.contains(position)),
    };
    TextGrid::new(title, Position::default(), &turns::rows(board, tile))
}

fn text(cell: Cell) -> String {
    cell.number().map_or_else(|| ".".to_owned(), |number| number.to_string())
}

fn style(cell: Cell) -> Style {
    use AnsiColor::{Blue, BrightBlack, Cyan, Green, Magenta, Red, White, Yellow};
    match cell {
        Cell::Empty => Style::new().dimmed(),
        Cell::Black => White.on(BrightBlack),
        Cell::Rainbow => Style::new().bold().underline(),
        Cell::Colour(colour) => [Red, Green, Yellow, Blue, Magenta, Cyan]
            [usize::from(colour.number() - 1)]
        .on_default()
        .bold(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on_terminal(width: usize) -> String {
        let board = Board::from_rows(&[[1, 0, 2], [-1, -1, 3], [4, 5, -1]]).unwrap();
        let mut text = Vec::new();
        write_game(&mut text, &board, Layout::Terminal(width)).unwrap();
        anstream::adapter::strip_str(str::from_utf8(&text).unwrap()).to_string()
    }

    #[test]
    fn a_terminal_gets_the_phases_side_by_side() {
        let expected = "\
Turn 1: 2 blocks score 4, total 4
> colour 2: size 2, rainbows 1, anchor at row 1, column 3
  colour 1: size 2, rainbows 1, anchor at row 1, column 1
Sizes, rainbows and anchor rows tie, so the largest anchor column wins.

chosen          removal      gravity      rotation     gravity again
   1   2   3       1  2  3      1  2  3      1  2  3      1  2  3
1  1 [ 0][ 2]   1  1  .  .   1  1  .  .   1  .  3 -1   1  .  3 -1
2 -1  -1   3    2 -1 -1  3   2 -1 -1  3   2  . -1  5   2  . -1  5
3  4   5  -1    3  4  5 -1   3  4  5 -1   3  1 -1  4   3  1 -1  4

No group is left. Score: 4
";
        assert_eq!(on_terminal(80), expected);
    }

    #[test]
    fn boards_that_do_not_fit_go_below() {
        let titles = |width| {
            on_terminal(width).lines().filter(|line| line.starts_with(char::is_lowercase)).count()
        };
        assert_eq!([68, 67, 30, 1].map(titles), [1, 2, 3, 5]);
    }
}
