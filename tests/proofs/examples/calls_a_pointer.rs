//! Calls a function that could be any, so that its stack has no known bound.

#![no_std]
#![no_main]

proofs::program!(|| proofs::any::<fn()>()(), ());
