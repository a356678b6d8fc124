//! A game as its first board and a list of moves, which gives undo, redo and saves.

use heapless::Vec;

use crate::Position;
use crate::shark::{Board, Group, MAX_MOVES};

/// Some or all of the moves of one game.
pub(super) type Moves = Vec<Move, MAX_MOVES>;

/// The row and column of a group's anchor, as they are saved. A `Position` takes far more room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Move(pub [u8; 2]);

impl Move {
    pub fn new(anchor: Position) -> Self {
        Self([anchor.row as u8, anchor.column as u8])
    }

    pub fn position(self) -> Position {
        let [row, column] = self.0;
        Position::new(row.into(), column.into())
    }
}

/// A position, kept so that undo need not replay the whole game.
#[derive(Clone)]
pub(crate) struct Checkpoint {
    board: Board,
    score: u32,
}

impl Checkpoint {
    pub const EMPTY: Self = Self { board: Board::EMPTY, score: 0 };
}

/// The calls that change the position take `checkpoints`, any number of them. The console lends the
/// same ones to each call. They are spread evenly over the longest game that the board allows.
pub(crate) struct History {
    first_board: Board,
    moves: Moves,
    played: usize,
    now: Checkpoint,
}

impl History {
    pub fn new(board: &Board) -> Self {
        let now = Checkpoint { board: board.clone(), score: 0 };
        Self { first_board: board.clone(), moves: Vec::new(), played: 0, now }
    }

    pub fn first_board(&self) -> &Board {
        &self.first_board
    }

    pub fn board(&self) -> &Board {
        &self.now.board
    }

    pub fn score(&self) -> u32 {
        self.now.score
    }

    pub fn played(&self) -> usize {
        self.played
    }

    /// Every move, undone ones included.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The undone move that would be redone next.
    pub fn next_move(&self) -> Option<Position> {
        self.moves.get(self.played).map(|next| next.position())
    }

    /// Plays a group of the current board. Undone moves are kept if this is the first of them.
    pub fn play(&mut self, group: &Group, checkpoints: &mut [Checkpoint]) {
        let anchor = group.anchor();
        if self.next_move() != Some(anchor) {
            self.moves.truncate(self.played);
            let pushed = self.moves.push(Move::new(anchor));
            debug_assert!(pushed.is_ok(), "more moves than the board has pairs");
        }
        self.now.board.take_turn(group);
        self.now.score += group.points();
        self.played += 1;
        let spacing = self.spacing(checkpoints);
        if self.played.is_multiple_of(spacing) {
            checkpoints[self.played / spacing - 1].clone_from(&self.now);
        }
    }

    /// Takes on the moves of a saved game. None of them is played yet.
    pub fn restore(&mut self, moves: impl Iterator<Item = Move>) {
        self.moves.extend(moves);
    }

    /// Goes to the position after `played` moves, keeping the later ones for redo.
    pub fn go_to(&mut self, played: usize, checkpoints: &mut [Checkpoint]) {
        let spacing = self.spacing(checkpoints);
        let passed = played.min(self.played) / spacing;
        match passed.checked_sub(1) {
            Some(last) => self.now.clone_from(&checkpoints[last]),
            None => self.now = Checkpoint { board: self.first_board.clone(), score: 0 },
        }
        self.played = passed * spacing;
        while self.played < played
            && let Some(group) = self.next_move().and_then(|next| self.now.board.group_at(next))
        {
            self.play(&group, checkpoints);
        }
    }

    /// The moves from one checkpoint to the next. A move removes at least two blocks.
    fn spacing(&self, checkpoints: &[Checkpoint]) -> usize {
        self.first_board.side().pow(2) / 2 / (checkpoints.len() + 1) + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_of_hundreds_of_moves_is_undone_through_every_position() {
        // Dominoes, none of which touches its own colour.
        let rows: std::vec::Vec<std::vec::Vec<i16>> = (0..32)
            .map(|row| (0..32).map(|column| 1 + (column / 2 + row % 2 * 3) % 6).collect())
            .collect();
        for count in [0, 1, 4, 16] {
            let checkpoints = &mut vec![Checkpoint::EMPTY; count];
            let mut history = History::new(&Board::from_rows(&rows).unwrap());
            let mut positions = vec![];
            while let Some(group) = history.board().groups().min_by_key(Group::size) {
                positions.push((history.board().clone(), history.score()));
                history.play(&group, checkpoints);
            }
            assert!(positions.len() > 320, "{}", positions.len());
            for (board, score) in positions.iter().rev() {
                history.go_to(history.played() - 1, checkpoints);
                assert_eq!((history.board(), history.score()), (board, *score));
            }
            assert_eq!((history.played(), history.moves().len()), (0, positions.len()));
        }
    }

    #[test]
    fn only_a_different_move_forgets_the_undone_ones() {
        let mut history = History::new(&Board::from_rows(&[[1, 1], [2, 2]]).unwrap());
        let play = |history: &mut History, row, column| {
            history.play(&history.board().group_at(Position::new(row, column)).unwrap(), &mut []);
        };
        play(&mut history, 0, 0);
        play(&mut history, 0, 1);
        history.go_to(0, &mut []);
        play(&mut history, 0, 1);
        assert_eq!(history.next_move(), Some(Position::new(0, 1)));
        history.go_to(0, &mut []);
        play(&mut history, 1, 0);
        assert_eq!(history.next_move(), None);
    }
}
