//! The whole core, for its call graph.

#![no_std]
#![no_main]

use proofs::{console, graphics, solvers};

fn whole() {
    solvers::shark();
    solvers::planner();
    solvers::search();
    solvers::scan();
    solvers::board();
    solvers::grid();
    solvers::reader();
    graphics::views();
    console::generics();
}

proofs::program!(whole, ());
