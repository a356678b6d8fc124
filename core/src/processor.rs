//! What the hot loops assume of the processor. The answers are the same either way.

/// Whether there are vector instructions, which suit a fixed amount of work without branches. A
/// microcontroller has none, and gains more by skipping work.
pub(crate) const HAS_VECTORS: bool =
    cfg!(any(target_feature = "sse2", target_feature = "neon", target_feature = "simd128"));

/// The solvers' unit tests take the microcontroller's way, and the cross-crate tests the desktop's.
pub(crate) const SOLVE_WITH_VECTORS: bool = HAS_VECTORS && !cfg!(test);
