//! Links the programs in `tests/proofs`.

use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use super::image::Image;
use crate::{cross, shell};

/// Relocations say which words are pointers.
const KEEP_POINTERS: &str = "-Clink-arg=--emit-relocs";
/// Functions are told apart by name, so the form of names must not depend on the toolchain.
const NAMES: &str = "-Csymbol-mangling-version=v0";
/// Gives the panic handler something to link to.
const ALLOW_PANICS: &str = "-Clink-arg=--defsym=a_panic_is_reachable=halt";

/// A program in `tests/proofs`.
#[derive(Clone, Copy)]
pub enum Program {
    /// A part of the core, in `src/bin`.
    Real(&'static str),
    /// A planted fault, in `examples`.
    Planted(&'static str),
}

impl Program {
    pub(super) fn name(self) -> &'static str {
        let (Self::Real(name) | Self::Planted(name)) = self;
        name
    }

    /// Optimised, with a panic handler that cannot be linked.
    pub(super) fn link_without_panics(self) -> Result<Image> {
        match self.link("release", &[]) {
            Err(failure)
                if failure.to_string().contains("undefined symbol: a_panic_is_reachable") =>
            {
                let places = self.link("release", &[ALLOW_PANICS])?.panic_places();
                bail!("a panic is reachable at:\n  {}", places.join("\n  "))
            }
            linked => linked,
        }
    }

    /// Optimised for size, as firmware is.
    pub(super) fn link_for_size(self) -> Result<Image> {
        self.link("small", &[ALLOW_PANICS])
    }

    /// Unoptimised, with every function that has code, whether it is used or not.
    pub(super) fn link_everything(self) -> Result<Image> {
        self.link("dev", &["-Clink-dead-code", ALLOW_PANICS])
    }

    fn link(self, profile: &str, link_flags: &[&str]) -> Result<Image> {
        let (kind, folder) = match self {
            Self::Real(_) => ("--bin", ""),
            Self::Planted(_) => ("--example", "examples"),
        };
        let profile_folder = if profile == "dev" { "debug" } else { profile };
        let target = shell::output_folder("proofs")?;
        let mut cargo = cross::cargo("tests/proofs", "rustc", cross::CORTEX_M0)?;
        cargo.args([
            kind,
            self.name(),
            "--profile",
            profile,
            "--locked",
            "--quiet",
            "--target-dir",
        ]);
        cargo.arg(&target).args(["--", KEEP_POINTERS]).args(link_flags);
        run_quietly(cargo.env("CARGO_ENCODED_RUSTFLAGS", NAMES))?;
        Image::read(
            &target.join(cross::CORTEX_M0).join(profile_folder).join(folder).join(self.name()),
        )
    }
}

/// Runs cargo. Its complaints come back as the error, since a failure may be what is expected.
pub fn run_quietly(cargo: &mut Command) -> Result<()> {
    let output = cargo.output().context("cannot run cargo")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}
