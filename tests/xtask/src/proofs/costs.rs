//! `cargo xtask costs`: what each level of use takes on a Cortex-M0+. See `docs/porting.md`.

use std::io::{self, Write};

use anyhow::Result;

use super::Program;
use super::graph::CallGraph;

const PROGRAMS: [&str; 8] = [
    "use_shark",
    "use_tetromino",
    "use_picture",
    "use_text",
    "use_planner",
    "use_deals",
    "use_graphics",
    "use_console",
];

/// Links a program for each level of use, and prints what it needs.
pub fn print_costs() -> Result<()> {
    let mut out = io::stdout();
    writeln!(out, "{:14}{:>8}{:>8}{:>8}", "In bytes", "flash", "state", "stack")?;
    for name in PROGRAMS {
        let image = Program::Real(name).link_for_size()?;
        let graph = CallGraph::new(&image, |function| function.addresses.start == image.entry)?;
        // Formatting calls through pointers, which leave the stack with no known bound.
        let stack = match graph.pointer_callers().next() {
            Some(_) => "-".to_owned(),
            None => graph.deepest_chain()?.iter().map(|(_, frame)| frame).sum::<u32>().to_string(),
        };
        writeln!(out, "{name:14}{:8}{:8}{stack:>8}", image.size(), image.state_size)?;
    }
    Ok(())
}
