//! The emulator in `tests/emulator`: installing it, and talking to it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Mutex;
use std::time::SystemTime;

use anyhow::{Context, Result, anyhow, ensure};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::shell;

/// Runs the script `name` of the emulator's package, first installing what that needs.
pub fn npm_run(name: &str) -> Result<()> {
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        npm(&["ci", "--no-audit", "--no-fund"])?;
    }
    npm(&["run", "--silent", name])
}

fn npm(arguments: &[&str]) -> Result<()> {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    shell::run(npm.args(arguments).current_dir(folder()).stdout(std::io::stderr()))
        .context("the emulator needs Node.js 20 or later, with npm")
}

fn folder() -> PathBuf {
    shell::root().join("tests/emulator")
}

fn modified(path: impl AsRef<Path>) -> Option<SystemTime> {
    fs::metadata(folder().join(path)).and_then(|file| file.modified()).ok()
}

/// Compiles the emulator, if it has changed since the last time that succeeded.
fn compile() -> Result<()> {
    const STAMP: &str = "target/compiled";
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    let mut newest = modified("package-lock.json");
    for source in fs::read_dir(folder().join("src"))? {
        newest = newest.max(modified(source?.path()));
    }
    if modified(STAMP) < newest || modified("node_modules").is_none() {
        npm_run("build")?;
        fs::write(folder().join(STAMP), "compiled")?;
    }
    Ok(())
}

/// A running emulator, which ends when this is dropped.
pub(crate) struct Emulator {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl Emulator {
    pub(crate) fn start(rtt_address: u32) -> Result<Self> {
        compile()?;
        let mut node = Command::new("node");
        node.arg(folder().join("target/main.js")).arg(rtt_address.to_string());
        let process = node.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = process.context("cannot run `node`")?;
        let answers = BufReader::new(process.stdout.take().context("no pipe from the emulator")?);
        Ok(Self { process, answers })
    }

    /// Makes one of the requests that `tests/emulator/src/main.ts` lists.
    pub(crate) fn ask<T: DeserializeOwned>(&mut self, request: Value) -> Result<T> {
        let requests = self.process.stdin.as_mut().context("no pipe to the emulator")?;
        requests.write_all(format!("{request}\n").as_bytes())?;
        let mut answer = String::new();
        ensure!(self.answers.read_line(&mut answer)? > 0, "the emulator has stopped");
        serde_json::from_str::<Result<T, String>>(&answer)?.map_err(|error| anyhow!(error))
    }
}

impl Drop for Emulator {
    fn drop(&mut self) {
        // This closes its input, which ends it.
        let _ = self.process.wait();
    }
}
