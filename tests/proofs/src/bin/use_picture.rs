//! Parses the picture of a board.

#![no_std]
#![no_main]

use proofs::{any, call};
use sharkmino_core::shark::Board;

fn run() {
    call(|| any::<&str>().parse::<Board>());
}

proofs::program!(run, ());
