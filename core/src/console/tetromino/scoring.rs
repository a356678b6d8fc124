//! What a submitted piece is worth.

use crate::tetromino::Grid;

const BEST_POINTS: u32 = 100;
const STREAK_BONUS: u32 = 50;

/// The points for a `sum` on a grid whose best is `best`, after `streak` best placements in a row.
///
/// They rise from none for an average four cells to 100 for the best, so that they mean the same
/// whatever the numbers are. The best also earns a bonus that grows with the streak.
pub(super) fn points(grid: &Grid, sum: i32, best: i32, streak: u8) -> u32 {
    if sum >= best {
        return points_for_best(streak);
    }
    let total: i32 = grid.values().map(i32::from).sum();
    let average = (4 * total).div_euclid((grid.rows() * grid.columns()) as i32);
    if sum <= average { 0 } else { BEST_POINTS * sum.abs_diff(average) / best.abs_diff(average) }
}

pub(super) fn points_for_best(streak: u8) -> u32 {
    BEST_POINTS + STREAK_BONUS * (u32::from(streak) + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_run_from_the_average_to_the_best_and_then_jump() {
        let grid = Grid::from_rows(&[[-9, -9, -9, -9, 1, 1, 1, 1]]).unwrap();
        let worth = |sum, streak| points(&grid, sum, 4, streak);
        assert_eq!([-36, -16, -6, 3, 4].map(|sum| worth(sum, 0)), [0, 0, 50, 95, 150]);
        assert_eq!([worth(3, 2), worth(4, 2)], [95, 250]);
    }
}
