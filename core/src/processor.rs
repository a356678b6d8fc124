//! Chooses between the two versions of the hot loops, which give the same answers.
//!
//! A module with such a loop implements it on both types, and calls it through [`Processor`].

/// Does a fixed amount of work without branches, which the compiler vectorises.
#[allow(dead_code)]
pub(crate) struct Vector;

/// Skips work where it can, which suits a microcontroller.
#[allow(dead_code)]
pub(crate) struct Scalar;

// Unit tests run the scalar code, so that a desktop tests both.
#[cfg(all(
    not(test),
    any(target_feature = "sse2", target_feature = "neon", target_feature = "simd128")
))]
pub(crate) type Processor = Vector;
#[cfg(any(
    test,
    not(any(target_feature = "sse2", target_feature = "neon", target_feature = "simd128"))
))]
pub(crate) type Processor = Scalar;
