//! Reads a board in any accepted form.

#![no_std]
#![no_main]

use proofs::{any, call};
use sharkmino_core::text;

fn run() {
    call(|| text::read_board(any()));
}

proofs::program!(run, ());
