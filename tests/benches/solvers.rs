//! Each phase and the whole of each solver, beside the reference solvers.
//!
//! These run the portable code, built for the default target. The program picks wider vectors.

use divan::counter::BytesCount;
use divan::{Bencher, black_box};
use sharkmino_core::Puzzle;
use sharkmino_core::text::Reader;
use sharkmino_tests::workload::{self, Mix};

fn main() {
    divan::main();
}

fn bench_reading(bencher: Bencher, puzzle: Puzzle, text: &str) {
    let mut reader = Box::new(Reader::<8_192>::new(puzzle));
    bencher.counter(BytesCount::of_str(text)).bench_local(|| {
        reader.restart(puzzle);
        let mut input = black_box(text.as_bytes());
        while let Some(event) = reader.next(&mut input).unwrap() {
            black_box(event);
        }
    });
}

/// Each sample has a new 20x20 board, so that the branch predictor cannot learn it.
#[divan::bench_group(sample_count = 500)]
mod shark {
    use sharkmino_core::shark::Board;
    use sharkmino_tests::shark as reference;

    use super::*;

    fn boards<T>(make: impl Fn(Vec<Vec<i16>>) -> T) -> impl FnMut() -> T {
        let mut seeds = 0..;
        move || make(Mix::JUDGE.board(seeds.next().unwrap()))
    }

    /// Times `phase` on boards that are twenty turns into their games, and then `prepared`.
    fn mid_game<T>(bencher: Bencher, prepare: fn(&mut Board), phase: impl Fn(&mut Board) -> T) {
        let inputs = boards(|cells| {
            let mut board = Board::from_rows(&cells).unwrap();
            for _ in 0..20 {
                board.play(board.best_group().unwrap().anchor()).unwrap();
            }
            prepare(&mut board);
            board
        });
        bencher.with_inputs(inputs).bench_local_refs(phase);
    }

    #[divan::bench]
    fn read(bencher: Bencher) {
        bench_reading(bencher, Puzzle::Shark, &workload::text(&Mix::JUDGE.board(0), 5));
    }

    #[divan::bench]
    fn choose(bencher: Bencher) {
        mid_game(bencher, |_| (), |board| board.best_group());
    }

    #[divan::bench]
    fn fall_after_removal(bencher: Bencher) {
        mid_game(bencher, |board| board.remove(&board.best_group().unwrap()), Board::fall);
    }

    #[divan::bench]
    fn rotate(bencher: Bencher) {
        mid_game(bencher, |_| (), Board::rotate);
    }

    #[divan::bench]
    fn fall_after_rotation(bencher: Bencher) {
        mid_game(bencher, Board::rotate, Board::fall);
    }

    #[divan::bench]
    fn whole_game(bencher: Bencher) {
        let inputs = boards(|cells| Board::from_rows(&cells).unwrap());
        bencher.with_inputs(inputs).bench_local_refs(Board::autoplay);
    }

    #[divan::bench(sample_count = 100)]
    fn whole_game_by_reference(bencher: Bencher) {
        bencher.with_inputs(boards(reference::Board)).bench_local_values(reference::Board::par);
    }
}

mod tetromino {
    use sharkmino_core::tetromino::{Grid, Scan, Search};
    use sharkmino_tests::tetromino as reference;

    use super::*;

    fn grid(side: usize) -> Vec<Vec<i16>> {
        workload::grid(side, side, 1..=1_000, 0)
    }

    #[divan::bench]
    fn read_500(bencher: Bencher) {
        bench_reading(bencher, Puzzle::Tetromino, &workload::text(&grid(500), 500));
    }

    #[divan::bench(args = [32, 500])]
    fn scan(bencher: Bencher, side: usize) {
        let (rows, mut scan) = (grid(side), Scan::<500>::new());
        bencher.bench_local(|| {
            scan.start(side).unwrap();
            rows.iter().for_each(|row| scan.push_row(black_box(row)).unwrap());
            scan.finish()
        });
    }

    #[divan::bench(args = [32])]
    fn search(bencher: Bencher, side: usize) {
        let grid = Grid::from_rows(&grid(side)).unwrap();
        bencher.bench_local(|| {
            let mut search = Search::new();
            while search.step(black_box(&grid)).is_some() {}
            search.best()
        });
    }

    #[divan::bench(args = [32, 500], sample_count = 10)]
    fn by_reference(bencher: Bencher, side: usize) {
        let rows = grid(side);
        bencher.bench_local(|| reference::best(black_box(&rows)));
    }
}
