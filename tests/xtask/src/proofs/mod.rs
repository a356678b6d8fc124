//! `cargo xtask proofs`: the build checks what the core promises. See `docs/guarantees.md`.

mod costs;
mod features;
mod graph;
mod image;
mod link;
mod thumb;

use std::io::{self, Write};

use anyhow::{Context, Result, ensure};

pub use self::costs::print_costs;
use self::features::OTHER_TARGETS;
pub use self::features::{check_features, check_other_targets};
use self::graph::CallGraph;
pub use self::link::Program;
use crate::shell;

/// What a part of the core needs, or may need, in bytes.
#[derive(Clone, Copy, Debug)]
pub struct Footprint {
    /// The deepest chain of calls.
    pub stack: u32,
    /// What the caller holds between calls.
    pub state: u32,
    /// Instructions and constants.
    pub code: u32,
}

const KIB: u32 = 1024;

/// What each solver may need, so that it fits chips far smaller than the Pico.
pub const BUDGET: Footprint = Footprint { stack: 4 * KIB, state: 32 * KIB, code: 48 * KIB };

/// The programs that may not panic, and what each may need.
const PARTS: [(&str, Footprint); 9] = [
    ("shark", BUDGET),
    ("planner", BUDGET),
    ("search", BUDGET),
    ("scan", BUDGET),
    ("reader", BUDGET),
    ("board", Footprint { stack: 5 * KIB / 2, ..BUDGET }),
    // A grid that is returned by value is on the stack twice.
    ("grid", Footprint { stack: 6 * KIB, ..BUDGET }),
    ("serial", BUDGET),
    ("save", BUDGET),
];

/// Checks every claim, and prints the figures.
pub fn run() -> Result<()> {
    let mut out = io::stdout();
    let mut failures = Vec::new();
    writeln!(
        out,
        "Linked with no way to panic, in bytes:\n{:10}{:>8}{:>8}{:>8}",
        "", "stack", "state", "code"
    )?;
    for (name, budget) in PARTS {
        match check_part(Program::Real(name), budget).context(name) {
            Ok(Footprint { stack, state, code }) => {
                writeln!(out, "{name:10}{stack:8}{state:8}{code:8}")?
            }
            Err(failure) => failures.push(failure),
        }
    }
    match check_no_recursion(Program::Real("whole"), "Console>::tick") {
        Ok(summary) => writeln!(out, "No allocator, and no recursion in {summary}.")?,
        Err(failure) => failures.push(failure),
    }
    match check_features(&shell::root().join("core")) {
        Ok(sets) => writeln!(
            out,
            "Needs heapless alone, and builds with the features [{}].",
            sets.join("] [")
        )?,
        Err(failure) => failures.push(failure),
    }
    match check_other_targets(&shell::root().join("core")) {
        Ok(()) => writeln!(out, "Also builds for {}.", OTHER_TARGETS.join(" and "))?,
        Err(failure) => failures.push(failure),
    }
    let failures: Vec<String> = failures.iter().map(|failure| format!("{failure:#}")).collect();
    ensure!(failures.is_empty(), "some claims do not hold:\n\n{}", failures.join("\n\n"));
    Ok(())
}

/// Checks that `program` cannot panic and keeps within `budget`, and says what it needs.
pub fn check_part(program: Program, budget: Footprint) -> Result<Footprint> {
    let image = program.link_without_panics()?;
    let graph = CallGraph::new(&image, |function| function.addresses.start == image.entry)?;
    let chain = graph.deepest_chain()?;
    let stack = chain.iter().map(|(_, frame)| frame).sum();
    let (state, code) = (image.state_size, image.size());
    let frames: String = chain.iter().map(|(name, frame)| format!("\n{frame:6} {name}")).collect();
    ensure!(stack <= budget.stack, "{stack} bytes of stack, over {}:{frames}", budget.stack);
    ensure!(state <= budget.state, "{state} bytes of state, over {}", budget.state);
    ensure!(code <= budget.code, "{code} bytes of code, over {}", budget.code);
    Ok(Footprint { stack, state, code })
}

/// Checks that `program` links with no allocator and that none of it can call itself, and says how
/// much was examined. `unused` names a function that the program never calls, to make sure that
/// such functions are examined too.
pub fn check_no_recursion(program: Program, unused: &str) -> Result<String> {
    let image = program.link_everything()?;
    let crates = ["sharkmino_core", "proofs", program.name()].map(|name| format!("{name}::"));
    let is_ours = |name: &str| crates.iter().any(|prefix| name.contains(prefix));
    let graph = CallGraph::new(&image, |function| is_ours(&function.name))?;
    ensure!(graph.names().any(|name| name.ends_with(unused)), "{unused} was not linked");
    let cycles = graph.cycles();
    ensure!(cycles.is_empty(), "recursion:\n{}", cycles.join("\n"));
    let (all, ours) = (
        graph.pointer_callers().count(),
        graph.pointer_callers().filter(|name| is_ours(name)).count(),
    );
    Ok(format!(
        "{} functions; {all} call through a pointer, {ours} of them in the core",
        graph.names().count()
    ))
}
