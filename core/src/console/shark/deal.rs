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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Puzzle;
    use crate::console::preset::Preset;

    #[test]
    fn an_id_is_this_board_for_ever() {
        let expected = "
 # 3 1 3 1 2
 3 # 1 # 3 2
 3 2 * 3 1 *
 1 1 1 1 3 3
 2 * 3 3 1 2
 # 1 1 # 3 *";
        assert_eq!(format!("{:?}", deal("S1-04217".parse().unwrap()).unwrap()), expected);
    }

    #[test]
    fn every_board_has_its_size_and_a_move() {
        for preset in Preset::of(Puzzle::Shark) {
            for number in (0..GameId::NUMBERS).step_by(199) {
                let board = deal(GameId { preset, number }).unwrap();
                assert_eq!(board.side(), preset.rows.into());
                assert!(board.best_group().is_some());
            }
        }
    }
}
