//! Deals the board of a game id.

#![no_std]
#![no_main]

use proofs::{any, call};
use sharkmino_core::deals::GameId;

fn run() {
    call(|| any::<&str>().parse().map(GameId::board));
}

proofs::program!(run, ());
