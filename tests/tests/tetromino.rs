//! Both Tetromino methods against the reference solver: the same sum and the same placement.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sharkmino_core::tetromino::{Grid, MAX_VALUE, Placement, Scan, Search, Shape};
use sharkmino_tests::tetromino::{self as reference, Cells};
use sharkmino_tests::workload::{grid, rows};

fn plain(placement: Placement) -> (i32, Cells) {
    (placement.sum(), placement.cells().map(|cell| (cell.row, cell.column)))
}

/// The answer, which the scan, the search (if the grid is small enough) and the reference share.
fn agreed(values: &[Vec<i16>]) -> Option<(i32, Cells)> {
    let mut scan = Box::new(Scan::<8_192>::new());
    scan.start(values[0].len()).unwrap();
    values.iter().for_each(|row| scan.push_row(row).unwrap());
    let scanned = scan.finish().ok();
    assert_eq!(scanned.map(plain), reference::best(values), "{values:?}");

    if values.len().max(values[0].len()) <= Grid::MAX_SIDE {
        let grid = Grid::from_rows(values).unwrap();
        let mut search = Search::new();
        while search.step(&grid).is_some() {}
        assert_eq!([search.best(), grid.best()], [scanned; 2], "{values:?}");
        assert_eq!(grid.to_string().parse(), Ok(grid));
    }
    scanned.map(plain)
}

#[test]
fn the_table_holds_exactly_the_19_shapes() {
    let mut table = Shape::ALL.map(|shape| shape.cells().map(|cell| (cell.row, cell.column)));
    table.sort();
    assert_eq!(table.to_vec(), reference::shapes());
}

#[test]
fn every_grid_of_zeros_and_ones_up_to_twelve_cells() {
    for height in 1..=12 {
        for width in 1..=12 / height {
            for bits in 0..1 << (height * width) {
                let answer = agreed(&rows(height, width, |r, c| bits >> (r * width + c) & 1));
                assert_eq!(answer.is_some(), height * width >= 4);
            }
        }
    }
}

#[test]
fn each_shape_in_each_corner() {
    for (height, width) in [(4, 4), (5, 7), (9, 32), (6, 67)] {
        for shape in Shape::ALL {
            let (bottom, right) = (height - shape.rows(), width - shape.columns());
            for (top, left) in [(0, 0), (0, right), (bottom, 0), (bottom, right)] {
                let cells = shape.cells().map(|cell| (top + cell.row, left + cell.column));
                let planted =
                    rows(height, width, |r, c| if cells.contains(&(r, c)) { 9 } else { 1 });
                assert_eq!(agreed(&planted), Some((36, cells)));
            }
        }
    }
}

#[test]
fn every_tie_between_two_shapes_goes_to_the_first_in_reading_order() {
    let offsets = (0..4).flat_map(|down| (0..6).map(move |right| (down, right)));
    for (down, right) in offsets {
        for first in reference::shapes() {
            for second in reference::shapes() {
                let first = first.map(|(row, column)| (row + 1, column + 2));
                let second = second.map(|(row, column)| (row + down, column + right));
                let covered = |cell| first.contains(&cell) || second.contains(&cell);
                let (sum, cells) = agreed(&rows(7, 9, |r, c| covered((r, c)).into())).unwrap();
                assert!(sum == 4 && cells <= first.min(second));
            }
        }
    }
}

#[test]
fn the_extreme_values_do_not_overflow() {
    let top_row = [(0, 0), (0, 1), (0, 2), (0, 3)];
    assert_eq!(agreed(&rows(5, 40, |_, _| MAX_VALUE)), Some((32_000, top_row)));
    assert_eq!(agreed(&rows(5, 40, |_, _| -MAX_VALUE)), Some((-32_000, top_row)));
}

#[test]
fn grids_that_improve_on_every_row() {
    agreed(&rows(60, 100, |row, column| (row * 100 + column) as i16));
    agreed(&rows(60, 100, |row, column| (row * 100) as i16 - column as i16));
    agreed(&rows(60, 100, |row, _| row as i16));
}

#[test]
fn the_widest_and_the_tallest_grids() {
    agreed(&grid(5, 8_192, -MAX_VALUE..=MAX_VALUE, 1));
    agreed(&grid(500, 500, 1..=1_000, 2));
    let rising_at_the_end = rows(1_000_000, 1, |row, _| (row == 999_999).into());
    let last_four = [999_996, 999_997, 999_998, 999_999].map(|row| (row, 0));
    assert_eq!(agreed(&rising_at_the_end), Some((1, last_four)));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_grids(
        height in prop_oneof![4 => 1..=8_usize, 1 => 9..=40_usize],
        width in prop_oneof![4 => 1..=12_usize, 1 => 13..=150_usize],
        values in prop::sample::select(&[0..=1, -2..=2, -9..=-1, 1..=1_000, -MAX_VALUE..=MAX_VALUE]),
        seed: u64,
    ) {
        agreed(&grid(height, width, values, seed));
    }
}
