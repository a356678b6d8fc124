//! The grids that a game id stands for.

use crate::Position;
use crate::console::{GameId, dice::Dice};
use crate::tetromino::{Grid, GridError, Scan};

/// Fills `grid` for one round of game `id`.
///
/// The eye goes to the largest number, so that is a decoy: there is just one, and no best placement
/// covers it.
pub(crate) fn deal(id: GameId, round: u8, grid: &mut Grid) {
    let dealt = try_deal(id, round, grid);
    debug_assert!(dealt.is_ok(), "a preset does not fit a grid");
}

fn try_deal(id: GameId, round: u8, grid: &mut Grid) -> Result<(), GridError> {
    let preset = id.preset;
    let mut dice = Dice::for_game(id, round);
    grid.reset(preset.rows.into(), preset.columns.into())?;
    let mut values = [0; Grid::MAX_SIDE];
    let values = &mut values[..grid.columns()];
    let mut scan = Scan::<{ Grid::MAX_SIDE }>::new();
    // About one grid in two is kept.
    loop {
        let decoy = Position::new(dice.roll(preset.rows).into(), dice.roll(preset.columns).into());
        scan.start(grid.columns())?;
        for row in 0..grid.rows() {
            values.fill_with(|| 1 + i16::from(dice.roll(preset.variety - 1)));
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Puzzle;
    use crate::console::preset::Preset;
    use crate::tetromino::{Search, Step};

    #[test]
    fn an_id_is_this_grid_for_ever() {
        let mut grid = Grid::EMPTY;
        deal("T1-04217".parse().unwrap(), 0, &mut grid);
        let expected = [[6, 1, 4, 3, 1], [4, 7, 4, 7, 1], [8, 7, 5, 2, 6], [4, 7, 5, 7, 9]];
        assert_eq!(grid, Grid::from_rows(&expected).unwrap());
    }

    #[test]
    fn every_placement_on_the_largest_number_falls_short() {
        let mut grid = Grid::EMPTY;
        for preset in Preset::of(Puzzle::Tetromino) {
            for number in 0..50 {
                deal(GameId { preset, number }, (number % 5) as u8, &mut grid);
                let (best, mut search, mut decoys) =
                    (grid.best_placement().unwrap(), Search::new(), 0);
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
