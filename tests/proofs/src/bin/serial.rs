//! The parsing of serial requests, whose state is part of the console.

#![no_std]
#![no_main]

proofs::program!(proofs::console::serial, ());
