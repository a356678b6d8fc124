//! The Shark solver.

#![no_std]
#![no_main]

proofs::program!(proofs::solvers::shark, sharkmino_core::shark::Board);
