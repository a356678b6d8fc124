//! The Shark planner.

#![no_std]
#![no_main]

proofs::program!(proofs::solvers::planner, proofs::solvers::Planner);
