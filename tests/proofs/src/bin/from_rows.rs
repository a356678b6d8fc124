//! The constructors that return a board or a grid by value.

#![no_std]
#![no_main]

proofs::program!(proofs::solvers::from_rows, ());
