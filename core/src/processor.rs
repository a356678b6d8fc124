//! What the solvers assume of the processor.

/// Whether loops are shaped for vector instructions, which do a fixed amount of work without
/// branches, or for a microcontroller, which has none and gains more by skipping work.
///
/// The answers are the same. Unit tests take the microcontroller's way, and the cross-crate tests
/// the desktop's.
pub(crate) const HAS_VECTORS: bool = !cfg!(any(target_os = "none", test));
