//! The board that a game id stands for.

use crate::Position;
use crate::console::{GameId, dice::Dice};
use crate::shark::{Board, Cell};

/// The board of game `id`: about a tenth black, a tenth rainbow, and with at least one move.
///
/// Every Shark preset has a board, so `None` means that `id` is not a Shark game's.
pub(crate) fn deal(id: GameId) -> Option<Board> {
    let mut board =
        Board::new(id.preset.rows.into()).filter(|_| id.puzzle() == crate::Puzzle::Shark)?;
    let mut dice = Dice::for_game(id, 0);
    while board.groups().next().is_none() {
        for row in 0..board.side() {
            for column in 0..board.side() {
                let number = match dice.roll(10) {
                    0 => -1,
                    1 => 0,
                    _ => 1 + i16::from(dice.roll(id.preset.variety)),
                };
                board.set(Position::new(row, column), Cell::from_number(number)?).ok()?;
            }
        }
    }
    Some(board)
}
