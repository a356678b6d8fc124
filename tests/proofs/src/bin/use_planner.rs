//! Plans a game of Shark, in two slots.

#![no_std]
#![no_main]

use proofs::{any, call};
use sharkmino_core::shark::{Planner, Slot};

fn run() {
    let planner = any::<&mut Planner<[Slot; 2]>>();
    call(|| planner.start(any()));
    call(|| planner.think(any()));
    call(|| planner.best().moves().next());
}

proofs::program!(run, Planner<[Slot; 2]>);
