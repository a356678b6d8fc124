//! The whole core, for its call graph.

#![no_std]
#![no_main]

use proofs::{console, solvers};

fn whole() {
    solvers::shark();
    solvers::planner();
    solvers::search();
    solvers::scan();
    solvers::board();
    solvers::grid();
    solvers::reader();
    console::generics();
}

proofs::program!(whole, ());
