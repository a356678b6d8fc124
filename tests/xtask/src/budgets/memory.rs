//! Flash and RAM.

use anyhow::Result;

use super::{Budget, Limit};
use crate::firmware::Firmware;

pub fn budgets(firmware: &Firmware, lowest_stack_pointer: u32) -> Result<[Budget; 3]> {
    let kib = |what, bytes: usize, limit| {
        Budget::new(what, bytes as f64 / 1024.0, Limit::AtMost(limit), "KiB")
    };
    let stack = (firmware.address("_stack_start")? - lowest_stack_pointer) as usize;
    let parts = format!("{} bytes static, {stack} of stack", firmware.static_ram);
    let allocating = firmware.symbols.iter().filter(|symbol| is_allocator(&symbol.name)).count();
    Ok([
        kib("flash", firmware.flash_size, 256.0),
        kib("RAM with the peak stack", firmware.static_ram + stack, 200.0).with_detail(parts),
        Budget::new("allocator", allocating as f64, Limit::AtMost(0.0), "symbols"),
    ])
}

fn is_allocator(name: &str) -> bool {
    name.trim_start_matches('<').starts_with("alloc::")
        || ["__rust_alloc", "__rust_no_alloc_shim", "GlobalAlloc", "malloc"]
            .iter()
            .any(|part| name.contains(part))
}
