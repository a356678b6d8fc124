//! Uses of the core on values that the compiler knows nothing about.
//!
//! Each program in `src/bin` links some of them, and `cargo xtask proofs` examines the result;
//! `cargo xtask costs` measures those named `use_*`. Each program in `examples` breaks one claim on
//! purpose, to show that the examination would notice.

#![no_std]

pub mod console;
pub mod graphics;
pub mod solvers;

use core::hint::black_box;
use core::panic::PanicInfo;

/// A program links only if the optimiser has removed every path that leads here.
#[panic_handler]
fn panic(info: &PanicInfo<'_>) -> ! {
    unsafe extern "Rust" {
        /// Defined nowhere. Its argument keeps each panic's place in the source, for the report.
        safe fn a_panic_is_reachable(place: Option<&core::panic::Location<'_>>) -> !;
    }
    a_panic_is_reachable(info.location())
}

/// Stands in for the missing function in programs that are allowed to panic.
#[unsafe(no_mangle)]
fn halt() -> ! {
    loop {
        core::hint::spin_loop();
    }
}

/// Any value of the type at all, whether or not the core's own calls could have produced it.
#[inline(always)]
pub fn any<T>() -> T {
    loop {
        if let Some(value) = black_box(None) {
            return value;
        }
    }
}

/// Makes one call in a stack frame of its own, and keeps the result from being optimised away.
#[inline(never)]
pub fn call<T>(work: impl FnOnce() -> T) {
    black_box(&work());
}

/// Makes `$work` the program, and records the size of the `$state` that its caller must hold.
#[macro_export]
macro_rules! program {
    ($work:expr, $state:ty) => {
        #[used]
        #[unsafe(no_mangle)]
        static STATE_SIZE: usize = size_of::<$state>();

        #[unsafe(no_mangle)]
        extern "C" fn _start() {
            $crate::call($work);
        }
    };
}
