//! Fills a grid in place, and finds its best placement.

#![no_std]
#![no_main]

use proofs::{any, call};
use sharkmino_core::tetromino::Grid;

fn run() {
    let grid = any::<&mut Grid>();
    call(|| (grid.reset(any(), any()), grid.set_row(any(), any())));
    call(|| grid.best());
}

proofs::program!(run, Grid);
