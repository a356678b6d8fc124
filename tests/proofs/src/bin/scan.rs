//! The streaming Tetromino solver.

#![no_std]
#![no_main]

proofs::program!(proofs::solvers::scan, proofs::solvers::Scan);
