//! Uses the heap.

#![no_std]
#![no_main]

extern crate alloc;

proofs::program!(|| alloc::boxed::Box::new(proofs::any::<u32>()), ());
