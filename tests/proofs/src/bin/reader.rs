//! The text reader.

#![no_std]
#![no_main]

proofs::program!(proofs::solvers::reader, proofs::solvers::Reader);
