//! The real `sharkmino` program, to hold the board against.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use anyhow::Result;
use sharkmino_handheld::Frame;
use sharkmino_tests::picture::load_png;
use xtask::firmware::Model;
use xtask::shell;

pub fn sharkmino() -> Command {
    static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
        shell::build(shell::cargo(".").args(["build", "--locked", "--package", "sharkmino"]))
            .unwrap()
    });
    Command::new(&*PROGRAM)
}

/// The simulator's last frame and its line of JSON.
pub fn simulate(script: &str, seed: u64) -> Result<(Frame, String)> {
    simulate_on(Model::Lcd13, script, seed)
}

pub fn simulate_on(model: Model, script: &str, seed: u64) -> Result<(Frame, String)> {
    run_script(script, &["--board", &model.name(), "--seed", &seed.to_string()])
}

/// The last frame of a simulator that starts with `save`.
pub fn resume(save: &[u8], script: &str) -> Result<Frame> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("save.bin");
    fs::write(&path, save)?;
    Ok(run_script(script, &["--save", &path.to_string_lossy()])?.0)
}

fn run_script(script: &str, options: &[&str]) -> Result<(Frame, String)> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("script"), script)?;
    let arguments = ["sim", "--script", "script", "--png", "last.png"];
    let line = shell::read(sharkmino().args(arguments).args(options).current_dir(&folder))?;
    Ok((load_png(&folder.path().join("last.png"))?, line.trim_end().to_owned()))
}
