//! The solvers, timed by the cycles for which the processor is awake during a request over USB.
//! That counts the USB driver and the progress frames too, so these figures are upper bounds.

use anyhow::{Result, ensure};
use sharkmino_tests::workload::{self, Mix};
use sharkmino_tests::{shark, tetromino};

use super::Budget;
use crate::board::{Board, CYCLES_PER_MS};

pub fn shark(board: &mut Board) -> Result<Vec<Budget>> {
    board.plug()?;
    let mut most = 0;
    for seed in 0..5 {
        let rows = Mix::JUDGE.board(seed);
        let input = workload::text(&rows, Mix::JUDGE.colours as usize);
        most = most.max(solve(board, "shark", &input, shark::Board(rows).par().into())?);
    }
    Ok(vec![budget("autoplay of 20x20, the slowest of five", most, 100.0)])
}

pub fn tetromino(board: &mut Board) -> Result<Vec<Budget>> {
    board.plug()?;
    // How much the scan can skip depends on the values, so one grid would prove little.
    let mut slowest = |grids: &[Vec<Vec<i16>>]| {
        grids.iter().try_fold(0, |most, rows| {
            let (sum, _) = tetromino::best(rows).expect("a tetromino fits");
            solve(board, "tetromino", &workload::text(rows, 500), sum.into())
                .map(|cycles| cycles.max(most))
        })
    };
    let random = [1, 2, 3].map(|seed| workload::grid(500, 500, 1..=1000, seed));
    let rising = workload::rows(500, 500, |row, column| 1 + (row + column) as i16);
    let equal = workload::rows(500, 500, |_, _| 1000);
    Ok(vec![
        budget("500x500 at random, the slowest of three", slowest(&random)?, 1000.0),
        budget("500x500 rising to a corner, or all equal", slowest(&[rising, equal])?, 1000.0),
    ])
}

fn solve(board: &mut Board, puzzle: &str, input: &str, expected: i64) -> Result<u64> {
    board.settle()?;
    let before = board.status.cycles;
    let reply = board.request(format!("solve {puzzle}\n{input}end\n"))?;
    ensure!(reply[0].starts_with(&format!("answer {expected} ")), "{reply:?} is not {expected}");
    Ok(board.status.cycles - before)
}

fn budget(what: &'static str, cycles: u64, limit: f64) -> Budget {
    Budget::millis(what, cycles as f64 / CYCLES_PER_MS, limit)
        .with_detail(format!("{cycles} cycles"))
}
