//! The decoding of saves.

#![no_std]
#![no_main]

proofs::program!(proofs::console::save, ());
