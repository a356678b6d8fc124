//! A game as its first board and a list of moves, which gives undo, redo and saves.

use heapless::Vec;

use crate::Position;
use crate::shark::{Board, Group, MAX_SIDE};

/// A move removes at least two blocks, so the largest board allows no more moves than this.
pub(crate) const MAX_MOVES: usize = MAX_SIDE * MAX_SIDE / 2;

/// Some or all of the moves of one game.
pub(super) type Moves = Vec<Move, MAX_MOVES>;

/// The row and column of a group's anchor, as they are saved. A `Position` takes far more room.
#[derive(Clone, Copy)]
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

/// Undo replays from the last checkpoint. This spacing keeps that to a few milliseconds on a Pico.
const CHECKPOINT_MOVES: usize = 32;

const CHECKPOINTS: usize = MAX_MOVES / CHECKPOINT_MOVES + 1;

#[derive(Clone)]
struct Standing {
    board: Board,
    score: u32,
}

pub(crate) struct History {
    /// How the game stood after 0, 32, 64... moves. Those beyond `played` are stale.
    checkpoints: [Standing; CHECKPOINTS],
    moves: Moves,
    played: usize,
    now: Standing,
}

impl History {
    pub const fn new() -> Self {
        const NONE: Standing = Standing { board: Board::EMPTY, score: 0 };
        Self { checkpoints: [NONE; CHECKPOINTS], moves: Vec::new(), played: 0, now: NONE }
    }

    pub fn begin(&mut self, board: &Board) {
        self.checkpoints[0].board.clone_from(board);
        self.moves.clear();
        self.go_to(0);
    }

    pub fn first_board(&self) -> &Board {
        &self.checkpoints[0].board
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
    pub fn play(&mut self, group: &Group) {
        let anchor = group.anchor();
        if self.next_move() != Some(anchor) {
            self.moves.truncate(self.played);
            let pushed = self.moves.push(Move::new(anchor));
            debug_assert!(pushed.is_ok(), "more moves than the board has pairs");
        }
        self.now.board.take_turn(group);
        self.now.score += group.points();
        self.played += 1;
        if self.played.is_multiple_of(CHECKPOINT_MOVES)
            && let Some(checkpoint) = self.checkpoints.get_mut(self.played / CHECKPOINT_MOVES)
        {
            checkpoint.clone_from(&self.now);
        }
    }

    /// Takes on the moves of a saved game, the first `played` of them played.
    pub fn restore(&mut self, moves: impl Iterator<Item = Move>, played: usize) {
        self.moves.extend(moves);
        self.replay_to(played);
    }

    /// Goes back to the position after `played` moves, keeping the later ones for redo.
    pub fn go_to(&mut self, played: usize) {
        let checkpoint = played.min(self.played) / CHECKPOINT_MOVES;
        self.now.clone_from(&self.checkpoints[checkpoint]);
        self.played = checkpoint * CHECKPOINT_MOVES;
        self.replay_to(played);
    }

    fn replay_to(&mut self, played: usize) {
        while self.played < played
            && let Some(group) = self.next_move().and_then(|next| self.now.board.group_at(next))
        {
            self.play(&group);
        }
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
        let mut history = History::new();
        history.begin(&Board::from_rows(&rows).unwrap());
        let mut positions = vec![];
        while let Some(group) = history.board().groups().min_by_key(Group::size) {
            positions.push((history.board().clone(), history.score()));
            history.play(&group);
        }
        assert!(positions.len() > 10 * CHECKPOINT_MOVES, "{}", positions.len());
        for (board, score) in positions.iter().rev() {
            history.go_to(history.played() - 1);
            assert_eq!((history.board(), history.score()), (board, *score));
        }
        assert_eq!(history.played(), 0);
        assert_eq!(history.moves().len(), positions.len());
    }

    #[test]
    fn only_a_different_move_forgets_the_undone_ones() {
        let mut history = History::new();
        history.begin(&Board::from_rows(&[[1, 1], [2, 2]]).unwrap());
        let play = |history: &mut History, row, column| {
            history.play(&history.board().group_at(Position::new(row, column)).unwrap());
        };
        play(&mut history, 0, 0);
        play(&mut history, 0, 1);
        history.go_to(0);
        play(&mut history, 0, 1);
        assert_eq!(history.next_move(), Some(Position::new(0, 1)));
        history.go_to(0);
        play(&mut history, 1, 0);
        assert_eq!(history.next_move(), None);
    }
}
