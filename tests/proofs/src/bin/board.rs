//! Every way to make a board, parsing included.

#![no_std]
#![no_main]

proofs::program!(proofs::solvers::board, ());
