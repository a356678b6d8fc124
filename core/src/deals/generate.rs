//! The boards and grids that game ids stand for. Any change here would change every id's game.

use oorandom::Rand32;

use super::GameId;
use crate::shark::{Board, Cell};
use crate::tetromino::{Grid, GridError, Scan};
use crate::{Position, Puzzle};

impl GameId {
    /// The board of a Shark game: about a tenth black, a tenth rainbow, and with at least one move.
    pub fn board(self) -> Option<Board> {
        let mut board =
            Board::new(self.preset.rows.into()).filter(|_| self.puzzle() == Puzzle::Shark)?;
        let mut rng = Rng::new(self, 0);
        while board.groups().next().is_none() {
            for row in 0..board.side() {
                for column in 0..board.side() {
                    let number = match rng.below(10) {
                        0 => -1,
                        1 => 0,
                        _ => 1 + i16::from(rng.below(self.preset.variety)),
                    };
                    board.set(Position::new(row, column), Cell::from_number(number)?).ok()?;
                }
            }
        }
        Some(board)
    }

    /// The grid of a Tetromino game's first round.
    pub fn grid(self) -> Option<Grid> {
        let mut grid = (self.puzzle() == Puzzle::Tetromino).then_some(Grid::EMPTY)?;
        deal_grid(self, 0, &mut grid);
        Some(grid)
    }
}

/// Fills `grid` for one round of game `id`.
///
/// The eye goes to the largest number, so that is a decoy: there is just one, and no best placement
/// covers it.
pub(crate) fn deal_grid(id: GameId, round: u8, grid: &mut Grid) {
    let dealt = try_deal_grid(id, round, grid);
    debug_assert!(dealt.is_ok(), "a preset does not fit a grid");
}

fn try_deal_grid(id: GameId, round: u8, grid: &mut Grid) -> Result<(), GridError> {
    let preset = id.preset;
    let mut rng = Rng::new(id, round);
    grid.reset(preset.rows.into(), preset.columns.into())?;
    let mut values = [0; Grid::MAX_SIDE];
    let values = &mut values[..grid.columns()];
    let mut scan = Scan::<{ Grid::MAX_SIDE }>::new();
    // About one grid in two is kept.
    loop {
        let decoy = Position::new(rng.below(preset.rows).into(), rng.below(preset.columns).into());
        scan.start(grid.columns())?;
        for row in 0..grid.rows() {
            values.fill_with(|| 1 + i16::from(rng.below(preset.variety - 1)));
            if row == decoy.row {
                values[decoy.column] = preset.variety.into();
            }
            grid.set_row(row, values)?;
            // With the decoy worth one more, a placement on it that only ties would win.
            values[decoy.column] += i16::from(row == decoy.row);
            scan.push_row(values)?;
        }
        if !scan.finish()?.cells().contains(&decoy) {
            return Ok(());
        }
    }
}

/// The PCG32 stream for one round of a game.
struct Rng(Rand32);

impl Rng {
    fn new(id: GameId, round: u8) -> Self {
        let [low, middle, high, _] = id.number.to_le_bytes();
        Self(Rand32::new(u64::from_le_bytes([low, middle, high, id.preset.code(), round, 0, 0, 0])))
    }

    /// A number from 0 up to but not including `limit`.
    fn below(&mut self, limit: u8) -> u8 {
        (((self.0.rand_u32() >> 8) * u32::from(limit)) >> 24) as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deals::Preset;
    use crate::tetromino::{Search, Step};

    #[test]
    fn an_id_is_this_board_for_ever() {
        let expected = "
            # 3 1 3 1 2
            3 # 1 # 3 2
            3 2 * 3 1 *
            1 1 1 1 3 3
            2 * 3 3 1 2
            # 1 1 # 3 *";
        assert_eq!("S1-04217".parse::<GameId>().unwrap().board(), Some(expected.parse().unwrap()));
    }

    #[test]
    fn every_board_has_its_size_and_a_move() {
        for preset in Preset::of(Puzzle::Shark) {
            for number in (0..GameId::NUMBERS).step_by(199) {
                let board = GameId { preset, number }.board().unwrap();
                assert_eq!(board.side(), preset.rows.into());
                assert!(board.best_group().is_some());
            }
        }
    }

    #[test]
    fn an_id_is_this_grid_for_ever() {
        let mut grid = Grid::EMPTY;
        deal_grid("T1-04217".parse().unwrap(), 0, &mut grid);
        let expected = [[6, 1, 4, 3, 1], [4, 7, 4, 7, 1], [8, 7, 5, 2, 6], [4, 7, 5, 7, 9]];
        assert_eq!(grid, Grid::from_rows(&expected).unwrap());
    }

    #[test]
    fn every_placement_on_the_largest_number_falls_short() {
        let mut grid = Grid::EMPTY;
        for preset in Preset::of(Puzzle::Tetromino) {
            for number in 0..50 {
                deal_grid(GameId { preset, number }, (number % 5) as u8, &mut grid);
                let (best, mut search, mut decoys) = (grid.best().unwrap(), Search::new(), 0);
                while let Some(step) = search.step(&grid) {
                    if let Step::Tried(placement) = step
                        && placement.values().contains(&preset.variety.into())
                    {
                        assert!(placement.sum() < best.sum(), "{grid:?}");
                        decoys += 1;
                    }
                }
                assert!(decoys > 0);
            }
        }
    }
}
