//! Has two frames that each fit the stack budget, but not together.

#![no_std]
#![no_main]

use proofs::call;

fn with_buffer(then: impl FnOnce()) {
    let mut buffer = [0_u8; 2100];
    core::hint::black_box(&mut buffer);
    call(then);
    core::hint::black_box(&mut buffer);
}

proofs::program!(|| with_buffer(|| with_buffer(|| ())), [u8; 1234]);
