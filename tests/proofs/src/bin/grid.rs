//! Every way to make a grid, parsing included, and its answer.

#![no_std]
#![no_main]

proofs::program!(proofs::solvers::grid, ());
