//! How good the planner's games are: against par, and on small boards against the optimum.

use std::ops::Range;
use std::time::Instant;

use sharkmino_core::shark::{Board, Planner, Progress, Slot};
use sharkmino_tests::shark as reference;
use sharkmino_tests::workload::{FIRST_SEED, Mix};

fn seeds(count: u64) -> Range<u64> {
    FIRST_SEED..FIRST_SEED + count
}

/// The score of one beam of this width.
fn planned(cells: &[Vec<i16>], width: usize) -> u32 {
    let mut planner = Planner::new(vec![Slot::EMPTY; width]);
    planner.start_strategy(&Board::from_rows(cells).unwrap(), 0);
    while planner.think(u32::MAX) == Progress::Thinking {}
    planner.best().score()
}

fn against_par(mix: Mix, boards: u64, widths: &[usize]) {
    let boards: Vec<_> = seeds(boards).map(|seed| mix.board(seed)).collect();
    let par: u32 = boards.iter().map(|cells| reference::Board(cells.clone()).par()).sum();
    for &width in widths {
        let began = Instant::now();
        let total: u32 = boards.iter().map(|cells| planned(cells, width)).sum();
        let (ratio, each) =
            (f64::from(total) / f64::from(par), began.elapsed() / boards.len() as u32);
        println!("{0}x{0}, width {width:>4}: {ratio:.2} times par, {each:.1?} a board", mix.side);
    }
}

/// The console's hints: this many slices, each of 480 moves divided by the side.
fn hints(mix: Mix, boards: u64, slices: u32) {
    for slots in [2, 8] {
        let (mut total, mut par) = (0, 0);
        for seed in seeds(boards) {
            let mut board = Board::from_rows(&mix.board(seed)).unwrap();
            let mut planner = Planner::new(vec![Slot::EMPTY; slots]);
            planner.start(&board);
            (0..slices).for_each(|_| _ = planner.think(480 / mix.side as u32));
            total += planner.best().score();
            par += board.autoplay().score;
        }
        let ratio = f64::from(total) / f64::from(par);
        println!("{0}x{0}, a hint with {slots} slots: {ratio:.2} times par", mix.side);
    }
}

fn against_the_optimum(side: usize, boards: u64, widths: &[usize]) {
    let boards: Vec<_> =
        seeds(boards).map(|seed| Mix { side, ..Mix::CONSOLE }.board(seed)).collect();
    let optima: Vec<_> =
        boards.iter().map(|cells| reference::Board(cells.clone()).optimum()).collect();
    for &width in widths {
        let scores: Vec<_> = boards.iter().map(|cells| planned(cells, width)).collect();
        let share =
            100.0 * f64::from(scores.iter().sum::<u32>()) / f64::from(optima.iter().sum::<u32>());
        let reached =
            scores.iter().zip(&optima).filter(|(score, optimum)| score == optimum).count();
        println!(
            "{side}x{side}, width {width:>4}: {share:.1}% of the optimum, reached on {reached} of {} boards",
            boards.len()
        );
    }
}

fn main() {
    hints(Mix::CONSOLE, 1_000, 90);
    hints(Mix::JUDGE, 200, 270);
    against_par(Mix::CONSOLE, 200, &[8, 64]);
    against_par(Mix::JUDGE, 40, &[1, 8, 64]);
    against_the_optimum(5, 100, &[8, 64, 1_000]);
    against_the_optimum(6, 30, &[8, 64, 1_000]);
}
