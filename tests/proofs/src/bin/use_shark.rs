//! Plays Shark, by hand and by autoplay.

#![no_std]
#![no_main]

use proofs::{any, call};
use sharkmino_core::shark::Board;

fn run() {
    let board = any::<&mut Board>();
    call(|| Board::from_rows(any::<&[[i16; 8]]>()));
    call(|| board.play(any()));
    call(|| board.autoplay());
}

proofs::program!(run, Board);
