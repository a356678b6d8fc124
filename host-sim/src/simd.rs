//! Runs the core's portable loops on the widest vectors that this processor has.

use std::sync::LazyLock;

/// Set this variable to `baseline` to run the code that an older processor would.
const OVERRIDE: &str = "SHARKMINO_SIMD";

static VECTORS: LazyLock<pulp::Arch> = LazyLock::new(|| match std::env::var_os(OVERRIDE) {
    Some(choice) if choice == "baseline" => pulp::Arch::Scalar,
    _ => pulp::Arch::new(),
});

/// Calls a copy of `work` that was compiled for this processor.
///
/// Only inlined code is compiled again, so mark the closure `#[inline(always)]`, as the core's hot
/// loops are.
pub fn widest<T>(work: impl FnOnce() -> T) -> T {
    VECTORS.dispatch(work)
}
