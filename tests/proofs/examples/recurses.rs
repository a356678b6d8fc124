//! Recurses in four ways, none of which is ever called.

#![no_std]
#![no_main]

use core::fmt;

/// The optimiser would turn this into a loop.
fn countdown(from: u32) -> u32 {
    if from == 0 { 0 } else { countdown(from - 1) }
}

fn ping(count: u32) -> bool {
    count == 0 || pong(count - 1)
}

fn pong(count: u32) -> bool {
    count != 0 && ping(count - 1)
}

#[expect(dead_code, reason = "as for `unused`")]
trait Node {
    fn visit(&self, next: &dyn Node);
}

impl Node for u8 {
    fn visit(&self, next: &dyn Node) {
        next.visit(next);
    }
}

struct Nested(u32);

impl fmt::Display for Nested {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.checked_sub(1).map_or(Ok(()), |inner| write!(f, "({})", Self(inner)))
    }
}

#[expect(dead_code, reason = "the check must see functions that the program does not use")]
fn unused() -> (u32, bool, &'static dyn Node, Nested) {
    (countdown(1), ping(1), &0, Nested(1))
}

proofs::program!(|| (), ());
