//! `sharkmino sim`, as far as it goes without a display.

mod saves;
mod scripts;
#[cfg(unix)]
mod terminal;

use std::fs;
use std::process::{Command, Output};

use sharkmino_handheld::Frame;
use sharkmino_tests::picture::load_png;
use tempfile::TempDir;

/// Four squares: wherever the cursor starts, a move scores 16.
const BOARD: &str = "4 4\n1 1 2 2\n1 1 2 2\n3 3 4 4\n3 3 4 4\n";

/// A folder to run in, which is also the home folder. It holds `board.txt`.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        desk.write("board.txt", BOARD);
        desk
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn picture(&self, name: &str) -> Frame {
        load_png(&self.0.path().join(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("HOME", self.0.path());
        command.env_remove("XDG_DATA_HOME").env_remove("DISPLAY");
        command
    }

    /// `sharkmino sim ARGS --script keys.txt`, with `script` in that file.
    fn scripted(&self, args: &str, script: &str) -> Command {
        self.write("keys.txt", script);
        let mut command = self.command(env!("CARGO_BIN_EXE_sharkmino"));
        command.arg("sim").args(args.split_whitespace()).args(["--script", "keys.txt"]);
        command
    }

    fn run(&self, args: &str, script: &str) -> Output {
        self.scripted(args, script).output().unwrap()
    }

    /// The JSON line of a run that succeeds.
    fn play(&self, args: &str, script: &str) -> serde_json::Value {
        let output = self.run(args, script);
        assert!(output.status.success(), "{}", stderr(&output));
        serde_json::from_slice(&output.stdout).unwrap()
    }
}

fn stderr(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

/// Only X11 can be left without a display by unsetting a variable.
#[cfg(target_os = "linux")]
mod without_a_display {
    use super::*;

    #[test]
    fn the_bare_command_says_so_and_plays_a_game_as_text() {
        let desk = Desk::new();
        let output = desk.command(env!("CARGO_BIN_EXE_sharkmino")).output().unwrap();
        assert!(output.status.success());
        let note = stderr(&output);
        assert!(note.contains("no display") && note.lines().count() == 1, "{note}");
        assert!(String::from_utf8(output.stdout).unwrap().to_lowercase().contains("turn 3"));
        assert_eq!(desk.names(), ["board.txt"]);
    }

    #[test]
    fn a_game_that_was_asked_for_is_an_error() {
        let desk = Desk::new();
        let mut command = desk.command(env!("CARGO_BIN_EXE_sharkmino"));
        let output = command.args(["sim", "shark", "board.txt"]).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(stderr(&output).contains("--script"));
    }
}
