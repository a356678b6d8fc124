//! `cargo xtask test` and `cargo xtask lint`.

use std::process::Command;

use anyhow::Result;

use crate::firmware::Chip;
use crate::{budgets, cross, emulator, minimal, proofs, shell, web};

const DENY_WARNINGS: [&str; 3] = ["--", "-D", "warnings"];

/// Runs every test: the desktop's, the emulated board's, the page's, the proofs and the budgets.
pub fn test() -> Result<()> {
    shell::run(shell::cargo(".").args(["test", "--workspace", "--locked"]))?;
    // This one needs a compiler for each language that `check` takes.
    let languages = ["test", "--workspace", "--locked", "--test", "check", "--", "--ignored"];
    shell::run(shell::cargo(".").args(languages))?;
    web::test()?;
    proofs::run()?;
    budgets::run(None)
}

/// Checks the format, the lints and the documentation of everything, in every language.
pub fn lint() -> Result<()> {
    let on_desktop = |folder| {
        move |task: &str| {
            let mut cargo = shell::cargo(folder);
            cargo.arg(task);
            Ok(cargo)
        }
    };
    lint_workspace(".", &["--all-targets", "--all-features"], on_desktop("."))?;
    let bare_core = ["clippy", "--locked", "--package", "sharkmino-core", "--no-default-features"];
    shell::run(shell::cargo(".").args(bare_core).args(DENY_WARNINGS))?;
    lint_other_systems()?;
    lint_workspace("tests/fuzz", &[], on_desktop("tests/fuzz"))?;
    // The images' own profile, so that the slow macros and build scripts are compiled only once.
    let on_chip = |chip: Chip, task: &str| {
        let mut cargo = cross::cargo("firmware", task, chip.target())?;
        cargo.arg("--release");
        Ok(cargo)
    };
    lint_workspace("firmware", &[], |task| on_chip(Chip::Rp2040, task))?;
    shell::run(on_chip(Chip::Rp2350, "clippy")?.arg("--locked").args(DENY_WARNINGS))?;
    lint_workspace(minimal::FOLDER, &[], minimal::cargo)?;
    lint_workspace("tests/proofs", &[], |task| {
        cross::cargo("tests/proofs", task, cross::CORTEX_M0)
    })?;
    emulator::npm_run(web::SOURCES, "lint")?;
    emulator::npm_run(emulator::FOLDER, "lint")
}

/// Lints the crates that have code for Windows and macOS, and their tests. Nothing is linked.
fn lint_other_systems() -> Result<()> {
    for target in ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"] {
        let mut clippy = cross::cargo(".", "clippy", target)?;
        clippy.args(["--locked", "--package", "sharkmino", "--package", "sharkmino-check"]);
        // Building the standard library would invalidate the macros in the usual folder.
        clippy.arg("--target-dir").arg(shell::output_folder("other-systems")?);
        // minifb's Objective-C needs Apple's SDK, so its compiler and archiver do nothing here.
        clippy.env("CC_aarch64_apple_darwin", "true").env("AR_aarch64_apple_darwin", "true");
        shell::run(clippy.args(["--bins", "--tests", "--examples"]).args(DENY_WARNINGS))?;
    }
    Ok(())
}

fn lint_workspace(
    folder: &str,
    targets: &[&str],
    cargo: impl Fn(&str) -> Result<Command>,
) -> Result<()> {
    const ALL: [&str; 2] = ["--workspace", "--locked"];
    shell::run(shell::cargo(folder).args(["fmt", "--all", "--check"]))?;
    shell::run(cargo("clippy")?.args(ALL).args(targets).args(DENY_WARNINGS))?;
    shell::run(cargo("doc")?.args(ALL).arg("--no-deps").env("RUSTDOCFLAGS", "-D warnings"))
}
