//! The depth-first Tetromino solver.

#![no_std]
#![no_main]

use sharkmino_core::tetromino::{Grid, Search};

proofs::program!(proofs::solvers::search, (Grid, Search));
