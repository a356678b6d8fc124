//! `firmware/minimal`, the smallest firmware. `tests/minimal.rs` plays it on QEMU.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::firmware::Model;
use crate::{cross, shell};

/// Its package, from the top of the checkout.
pub const FOLDER: &str = "firmware/minimal";

/// What `cargo xtask firmware --board` names.
#[derive(Clone, Copy)]
pub enum Board {
    /// The console on a Pico.
    Pico(Model),
    /// This firmware.
    Minimal,
}

impl Board {
    /// Takes the name of any Pico board, or `minimal`.
    pub fn parser() -> impl TypedValueParser<Value = Self> {
        let picos = Model::value_variants().iter().filter_map(Model::to_possible_value);
        let minimal =
            PossibleValue::new("minimal").help("The smallest firmware, for QEMU; an ELF file");
        PossibleValuesParser::new(picos.chain([minimal]))
            .map(|name| Model::from_str(&name, false).map_or(Self::Minimal, Self::Pico))
    }
}

/// `cargo SUBCOMMAND` for its chip.
pub fn cargo(subcommand: &str) -> Result<Command> {
    let mut cargo = cross::cargo(FOLDER, subcommand, "thumbv7m-none-eabi")?;
    cargo.arg("--release");
    Ok(cargo)
}

/// Builds it, and gives the path of its ELF file. The link fails if it outgrows its memory.
pub fn build() -> Result<PathBuf> {
    shell::build(cargo("build")?.arg("--locked"))
}
