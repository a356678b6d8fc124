//! Every way to make a grid, parsing included.

#![no_std]
#![no_main]

proofs::program!(proofs::solvers::grid, ());
