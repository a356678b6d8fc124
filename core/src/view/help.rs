//! The help pages, and the illustrations that they share with the menus.

use super::blocks::{Shade, block_in};
use super::canvas::{Canvas, Corners, Panel};
use super::icons::Heading;
use super::text::{Align, LARGE};
use super::theme::{ACCENT, BLOCKS, MUTED, WHITE};
use crate::Position;
use crate::console::layout::{Area, Lattice};
use crate::console::screen::Page;
use crate::shark::{Board, Cell, Group, Phase, Turn};
use crate::tetromino::{Grid, Shape};

const PICTURE: Area = Area::new(12, 38, 216, 60);
const WORDS: Area = Area::new(12, 104, 220, 116);

/// The board that the pages play one turn on, and the group that they take.
fn example() -> Option<(Board, Group)> {
    let board = Board::from_rows(&[[3, 4, 2], [1, 0, -1], [2, 1, 1]]).ok()?;
    board.group_at(Position::new(1, 0)).map(|group| (board, group))
}

fn words(page: Page) -> (&'static str, &'static str) {
    match page {
        Page::Groups => (
            "Shark: groups",
            "Take two or more touching blocks of one colour for their number squared. A rainbow counts as any colour, and black as none.",
        ),
        Page::Turns => (
            "Shark: turns",
            "Blocks fall, the board turns anticlockwise, and they fall again. Black ones never fall, and hold up what lies on them.",
        ),
        Page::Par => (
            "Shark: par",
            "Always taking the largest group scores par. To beat it, save one colour for a huge group. A game with hints is scored apart.",
        ),
        Page::Pieces => (
            "Tetromino",
            "Cover the four numbers with the largest sum. Use any piece, turned or mirrored. Beware: the largest number is a decoy.",
        ),
        Page::Points => (
            "Tetromino: points",
            "A game has five rounds. The nearer the best sum, the nearer 100 points. Finding it adds 50 for each round of your streak.",
        ),
    }
}

impl<D: Panel> Canvas<'_, D> {
    pub fn help(&mut self, page: Page) {
        let (title, text) = words(page);
        self.title(&title, WHITE);
        self.subtitle(&format_args!("{}/{}", page as usize + 1, Page::ALL.len()));
        self.paragraph(WORDS, Align::Left, WHITE, &text);
        match page {
            Page::Groups => self.example_group(),
            Page::Turns => self.example_turn(),
            Page::Par => self.stars(PICTURE, 3),
            Page::Pieces => self.row_of_pieces(PICTURE),
            Page::Points => self.example_sum(),
        }
    }

    fn example_group(&mut self) {
        let Some((board, group)) = example() else { return };
        let cells = small_board(0);
        self.board(&cells, &board, None, Shade::NONE);
        self.lit_group(&cells, &board, &group);
        let sum = format_args!("{0} x {0} = {1}", group.size(), group.points());
        self.text(
            Area { x: cells.area.right() + 24, ..PICTURE },
            Align::Left,
            &LARGE,
            ACCENT,
            &sum,
        );
    }

    fn example_turn(&mut self) {
        let Some((mut board, group)) = example() else { return };
        let mut turn = Turn::new(group);
        turn.step(&mut board);
        for cells in [0, 1, 2].map(small_board) {
            if turn.step(&mut board) != Some(Phase::FallAgain) {
                self.arrowhead(
                    (cells.area.right() + 12, PICTURE.middle().1),
                    Heading::Right,
                    7,
                    MUTED,
                );
            }
            self.board(&cells, &board, None, Shade::NONE);
        }
    }

    // Inlined, its grid would take 4 KB of the stack while every other screen is drawn.
    #[inline(never)]
    fn example_sum(&mut self) {
        let grid = Grid::from_rows(&[[8, 7, 6], [1, 8, 2]]);
        let tee = grid.ok().and_then(|grid| grid.place(Shape::ALL[3], Position::new(0, 0)));
        let Some(tee) = tee else { return };
        self.enlarged(Area { width: 100, ..PICTURE }, tee);
        let beside = Area { x: PICTURE.x + 120, ..PICTURE };
        self.text(beside, Align::Left, &LARGE, ACCENT, &format_args!("Sum {}", tee.sum()));
    }

    /// Blocks side by side, given by their numbers in the puzzle's input.
    pub fn row_of_blocks(&mut self, area: Area, numbers: impl Iterator<Item = i16> + Clone) {
        let cells = Lattice::stretched(area, 1, numbers.clone().count(), 30, 30);
        for (position, cell) in cells.positions().zip(numbers.filter_map(Cell::from_number)) {
            self.single_block(block_in(cells.cell(position)), cell);
        }
    }

    /// The five pieces side by side.
    pub fn row_of_pieces(&mut self, area: Area) {
        const CELL: i32 = 11;
        let mut x = area.x + 1;
        let lying = Shape::ALL.chunk_by(|a, b| a.piece() == b.piece());
        let lying = lying.filter_map(|shapes| shapes.iter().find(|shape| shape.rows() <= 2));
        for (shape, colour) in lying.zip(BLOCKS) {
            let room = Area { x, width: shape.columns() as i32 * CELL, ..area };
            let cells = Lattice::stretched(room, shape.rows(), shape.columns(), CELL, CELL);
            for position in shape.cells() {
                self.rounded(block_in(cells.cell(position)), Corners::Slight, colour);
            }
            x = room.right() + 12;
        }
    }
}

/// The cells of the first, second or third small board across the picture.
fn small_board(place: i32) -> Lattice {
    Lattice::stretched(Area { x: PICTURE.x + place * 78, width: 60, ..PICTURE }, 3, 3, 20, 20)
}
