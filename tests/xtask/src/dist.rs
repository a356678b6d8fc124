//! `cargo xtask dist`: everything that a release hands out.

use std::collections::{BTreeMap, BTreeSet};
use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use clap::ValueEnum;
use serde::Deserialize;
use sha2::{Digest, Sha256};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::firmware::{Chip, Firmware, Model, Uf2Files};
use crate::{shell, web};

/// Build everything that a release hands out, and print its folder
#[derive(clap::Args)]
pub struct Args {
    /// Leave out the firmware and the page, which are the same on every platform
    #[arg(long)]
    program_only: bool,
}

const PREAMBLE: &str = "\
The Helvetica bitmap fonts are X11's, copyright Adobe Systems and Digital Equipment Corporation.
They come from u8g2-fonts, one of the crates below. The source of each is on crates.io.

";

/// The names and contents of files.
type Files = Vec<(String, Vec<u8>)>;

/// Runs the task.
pub fn run(args: &Args) -> Result<()> {
    fs::remove_dir_all(shell::output_folder("dist")?)?;
    let folder = shell::output_folder("dist")?;
    write_zip(&folder, &format!("{OS}-{ARCH}"), program()?)?;
    if !args.program_only {
        write_zip(&folder, "web", page()?)?;
        write_zip(&folder, "firmware-elf", firmware(&folder)?)?;
    }

    let mut sums = String::new();
    for (name, bytes) in read_folder(&folder)? {
        let digits: String =
            Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect();
        sums += &format!("{digits}  {name}\n");
    }
    fs::write(folder.join("SHA256SUMS"), sums)?;
    Ok(writeln!(io::stdout(), "{}", folder.display())?)
}

fn program() -> Result<Files> {
    let build = ["build", "--release", "--locked", "--package", "sharkmino"];
    let host = shell::read(Command::new("rustc").args(["--print", "host-tuple"]))?;
    let mut files = licences("host-sim", host.trim())?;
    files.push(read(&shell::build(shell::cargo(".").args(build))?)?);
    Ok(files)
}

fn page() -> Result<Files> {
    Ok([read_folder(&web::build()?)?, licences(web::SOURCES, "wasm32-unknown-unknown")?].concat())
}

/// Copies the UF2 files to `folder`. Returns the ELF files, which turn the address of a hard fault
/// into a line of source, and the firmware's licences.
fn firmware(folder: &Path) -> Result<Files> {
    let mut files = licences("firmware", Chip::Rp2040.target())?;
    for &model in Model::value_variants() {
        let (name, joined) = read(&Uf2Files::build(model)?.joined)?;
        fs::write(folder.join(name), joined)?;
        for &chip in Chip::value_variants() {
            let Firmware { uf2, elf, .. } = Firmware::build(model, chip)?;
            let (name, own) = read(&uf2)?;
            fs::write(folder.join(&name), own)?;
            files.push((name.replace(".uf2", ".elf"), elf));
        }
    }
    Ok(files)
}

/// Our licences, and those of the crates that the package in `folder` is built from for `target`.
fn licences(folder: &str, target: &str) -> Result<Files> {
    #[derive(Deserialize)]
    struct Metadata {
        packages: Vec<Package>,
    }
    #[derive(Deserialize)]
    struct Package {
        name: String,
        version: String,
        license: Option<String>,
        /// Our own crates have none.
        source: Option<String>,
        manifest_path: PathBuf,
    }

    let tree = ["tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none", "--target"];
    let tree = shell::read(shell::cargo(folder).args(tree).arg(target))?;
    let linked: BTreeSet<_> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata = ["metadata", "--locked", "--format-version=1", "--filter-platform", target];
    let metadata: Metadata =
        serde_json::from_str(&shell::read(shell::cargo(folder).args(metadata))?)?;

    let mut notices = String::from(PREAMBLE);
    let mut users_of_texts = BTreeMap::<String, Vec<String>>::new();
    for package in metadata.packages {
        let name = format!("{} v{}", package.name, package.version);
        if package.source.is_none() || !linked.contains(&*name) {
            continue;
        }
        let licence = package.license.with_context(|| format!("{name} names no licence"))?;
        notices += &format!("{name}: {licence}\n");
        for (file, text) in read_folder(&package.manifest_path.with_file_name(""))? {
            let file = file.to_uppercase();
            if ["LICEN", "COPYING", "NOTICE"].iter().any(|start| file.starts_with(start)) {
                let text = String::from_utf8_lossy(&text).into_owned();
                users_of_texts.entry(text).or_default().push(name.clone());
            }
        }
    }
    for (text, users) in users_of_texts {
        notices += &format!("\n======== {}\n\n{text}", users.join(", "));
    }
    Ok(vec![
        read(&shell::root().join("LICENSE-MIT"))?,
        read(&shell::root().join("LICENSE-APACHE"))?,
        ("THIRD-PARTY.txt".to_owned(), notices.into_bytes()),
    ])
}

/// Writes `sharkmino-VERSION-PART.zip`, which unpacks to a folder of that name.
fn write_zip(folder: &Path, part: &str, files: Files) -> Result<()> {
    let stem = format!("sharkmino-{}-{part}", env!("CARGO_PKG_VERSION"));
    let mut zip = ZipWriter::new(File::create(folder.join(format!("{stem}.zip")))?);
    for (name, bytes) in files {
        let mode = if name == format!("sharkmino{EXE_SUFFIX}") { 0o755 } else { 0o644 };
        zip.start_file(
            format!("{stem}/{name}"),
            SimpleFileOptions::default().unix_permissions(mode),
        )?;
        zip.write_all(&bytes)?;
    }
    zip.finish()?;
    Ok(())
}

fn read(path: &Path) -> Result<(String, Vec<u8>)> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok((path.file_name().unwrap_or_default().to_string_lossy().into_owned(), bytes))
}

/// The files directly in `folder`, in order of name.
fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_file() {
            files.push(read(&path)?);
        }
    }
    files.sort();
    Ok(files)
}
