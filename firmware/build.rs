//! Hands the linker its scripts.

use std::path::PathBuf;
use std::{env, fs};

/// Each board's RAM in all, and the part of it that is the stack, in KiB.
const BOARDS: [(&str, u32, u32); 3] =
    [("lcd-1-3", 264, 48), ("lcd-1-14", 264, 48), ("ssd1306", 64, 14)];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let chip = if env::var("TARGET")?.starts_with("thumbv6m") { "rp2040" } else { "rp2350" };
    let (script, folder) = (format!("src/chip/{chip}.x"), PathBuf::from(env::var("OUT_DIR")?));
    fs::copy(&script, folder.join("chip.x"))?;
    println!("cargo::rerun-if-changed={script}");
    println!("cargo::rerun-if-changed=memory.x");
    println!("cargo::rustc-link-search={}", folder.display());
    println!("cargo::rustc-link-search={}", env!("CARGO_MANIFEST_DIR"));
    for (board, ram, stack) in BOARDS {
        println!("cargo::rustc-link-arg-bin={board}=--defsym=_ram_size={ram}K");
        println!("cargo::rustc-link-arg-bin={board}=--defsym=_stack_size={stack}K");
    }
    for argument in ["--nmagic", "-Tlink.x", "-Tdefmt.x"] {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
    Ok(())
}
