//! `cargo xtask`.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use xtask::firmware::{Model, Uf2Files};
use xtask::minimal::{self, Board};
use xtask::{budgets, checks, dist, emulate, web};

/// The project's tasks. Each installs what it needs.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the firmware, and print the paths of its UF2 files
    Firmware {
        /// The board to build for
        #[arg(long, value_name = "NAME", default_value = "lcd-1.3", value_parser = Board::parser())]
        board: Board,
    },
    Emulate(emulate::Args),
    Web(web::Args),
    Dist(dist::Args),
    /// Check the core's promises: no panic, no recursion, bounded stack
    Proofs,
    /// Measure the flash, RAM and stack that each level of use of the core takes
    Costs,
    /// Measure speed, memory and flash wear on the emulated board, against their limits
    Budgets {
        /// Measure only this board
        #[arg(long, value_name = "NAME")]
        board: Option<Model>,
    },
    /// Run every test, the firmware's on the emulated board too
    Test,
    /// Check formatting, lints, types and documentation everywhere
    Lint,
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Firmware { board: Board::Pico(model) } => build_firmware(model),
        Task::Firmware { board: Board::Minimal } => {
            Ok(writeln!(io::stdout(), "{}", minimal::build()?.display())?)
        }
        Task::Emulate(args) => emulate::run(&args),
        Task::Web(args) => web::run(&args),
        Task::Dist(args) => dist::run(&args),
        Task::Proofs => xtask::proofs::run(),
        Task::Costs => xtask::proofs::print_costs(),
        Task::Budgets { board } => budgets::run(board),
        Task::Test => checks::test(),
        Task::Lint => checks::lint(),
    }
}

fn build_firmware(board: Model) -> Result<()> {
    let Uf2Files { pico, pico_2, joined } = Uf2Files::build(board)?;
    let mut stderr = io::stderr();
    writeln!(stderr, "Plug the board in with BOOTSEL held, and copy its file to the drive.")?;
    writeln!(stderr, "For a Pico:   {}", pico.display())?;
    writeln!(stderr, "For a Pico 2: {}", pico_2.display())?;
    writeln!(stderr, "Or, if you cannot tell which it is:")?;
    Ok(writeln!(io::stdout(), "{}", joined.display())?)
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
