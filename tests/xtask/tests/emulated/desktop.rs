//! The real `sharkmino` program, to hold the board against.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use anyhow::Result;
use xtask::picture::Picture;
use xtask::shell;

pub fn sharkmino() -> Command {
    static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
        shell::build(shell::cargo(".").args(["build", "--locked", "--package", "sharkmino"]))
            .unwrap()
    });
    Command::new(&*PROGRAM)
}

/// The simulator's last frame and its line of JSON.
pub fn simulate(script: &str, seed: u64) -> Result<(Picture, String)> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("script"), script)?;
    let arguments = ["sim", "--script", "script", "--png", "last.png", "--seed", &seed.to_string()];
    let line = shell::read(sharkmino().args(arguments).current_dir(&folder))?;

    let mut decoder =
        png::Decoder::new(BufReader::new(File::open(folder.path().join("last.png"))?));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels)?;
    Ok((Picture(pixels), line.trim_end().to_owned()))
}
