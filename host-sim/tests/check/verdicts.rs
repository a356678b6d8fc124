//! Every other way for a solution to fail gets its own verdict, and leaves nothing running.

use std::process::Command;

use crate::{check, failure, stdout};

#[test]
fn each_failure_has_its_own_verdict() {
    for (fault, verdict, said) in [
        ("crash-on-rainbow", "crash", "no colour for a rainbow"),
        ("babble", "endless-output", "Endless output: "),
        ("chatty", "not-a-number", r"\u{1b}[2Jthe answer is 0"),
        ("padded", "not-a-number", "padding"),
        ("numbered", "not-a-number", "many cases in one input"),
        ("logs", "wrong-answer", "Its stderr ended:\n  side 1\n"),
        ("huge", "wrong-answer", "printed 340282366920938463463374607431768211455, but"),
        ("silent", "not-a-number", "printed nothing"),
        ("silent", "not-a-number", "Hint:\nPrint the answer on stdout, not to a file, and flush"),
        ("debugs-last", "not-a-number", "Its last line, `done`, is not the answer"),
        ("deaf", "input-not-read", "without reading its input"),
        #[cfg(target_os = "linux")]
        ("twice", "not-a-number", "Its output began:\n  0\n  0\n"),
    ] {
        let report = failure("shark", &[], fault);
        assert_eq!(report["verdict"], verdict);
        assert_eq!(report["mistakes"], serde_json::json!([]));
        let text = stdout(&mut check("shark", &[], fault), 1);
        assert!(text.contains(said), "{text}");
    }
}

#[test]
fn memory_that_is_used_is_limited_and_memory_that_is_only_reserved_is_not() {
    let text = stdout(&mut check("tetromino", &[], "hog"), 1);
    assert!(text.starts_with("Memory limit: the solution took more than 512 MB."), "{text}");
    assert_eq!(failure("shark", &["--memory", "50"], "hog")["verdict"], "memory-limit");
    stdout(&mut check("shark", &["--memory", "50", "--runs", "0"], "reserves"), 0);
}

#[test]
fn the_judges_numbers_name_the_puzzles_in_every_command() {
    let run = |arguments: &[&str], input: &[u8]| {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_sharkmino"));
        command.args(arguments).write_stdin(input).output().unwrap()
    };
    for (number, name) in [("21609", "shark"), ("14500", "tetromino")] {
        let puzzle = run(&["gen", name, "7", "--size", "5"], b"").stdout;
        for (command, rest, status) in [
            ("gen", &["7"][..], 0),
            ("solve", &[], 0),
            ("trace", &[], 0),
            ("check", &["--", crate::FAULTY.to_str().unwrap(), name, "silent"], 1),
            ("sim", &["--help"], 0),
            ("device solve", &["--help"], 0),
            ("device load", &["--help"], 0),
        ] {
            let words: Vec<&str> = command.split(' ').collect();
            let [by_number, by_name] =
                [number, name].map(|word| run(&[&words, &[word][..], rest].concat(), &puzzle));
            assert_eq!(by_number.status.code(), Some(status), "{command}");
            assert_eq!(by_number, by_name);
        }
    }
}

#[test]
fn a_crash_is_shrunk_too() {
    assert_eq!(failure("shark", &[], "crash-on-rainbow")["input"], "1 1\n0\n");
}

#[test]
fn an_array_that_is_one_row_short_is_caught() {
    let report = failure("tetromino", &["--runs", "2"], "short-of-a-row");
    assert_eq!(report["verdict"], "wrong-answer");
    assert!(report["input"].as_str().unwrap().starts_with("500 4\n"));
}

#[test]
fn one_large_read_gets_the_whole_of_the_largest_input() {
    let report = stdout(&mut check("tetromino", &["--runs", "1"], "one-read"), 0);
    assert!(report.contains("The largest, 500x500, took "), "{report}");
    assert!(report.contains("The judge allows 2 s and 512 MB."), "{report}");
}

#[test]
fn a_right_solution_that_writes_to_a_fixed_file_passes() {
    let folder = tempfile::tempdir().unwrap();
    stdout(check("shark", &["--runs", "0"], "fixed-file").current_dir(&folder), 0);
}

#[test]
fn time_is_processor_time_with_the_clock_as_a_backstop() {
    stdout(&mut check("shark", &["--timeout", "1", "--runs", "0"], "naps"), 0);
    let text = stdout(&mut check("shark", &["--timeout", "0.1"], "hang"), 1);
    assert!(text.starts_with("Time-out: the solution was still running after 5.5 s by the clock."));
}

#[test]
fn a_time_out_on_the_largest_grid_alone_says_so_and_guesses_no_cause() {
    let report = failure("tetromino", &["--timeout", "2", "--runs", "1"], "slow-when-large");
    assert_eq!(report["verdict"], "time-out");
    let hint = report["hint"].as_str().unwrap();
    assert!(
        hint.contains("inputs, too slow on the largest") && !hint.contains("visited"),
        "{hint}"
    );
}

#[test]
fn a_command_that_cannot_start_and_bad_flags_are_usage_errors() {
    for (arguments, said) in [
        (&["--", "./no-such-program"][..], "\"./no-such-program\": command not found"),
        (&["--", "python3 mine.py"], "no shell is used"),
        (&["--", "./Cargo.toml"], "a script as `python3 mine.py`"),
        (&["--timeout", "0", "--", "true"], "seconds above 0"),
        (&["--timeout", "inf", "--", "true"], "seconds above 0"),
        #[cfg(unix)]
        (&["--", "sh", "no-such-script"], "stopped before it read any input"),
        (&["--memory", "0", "--", "true"], "--memory"),
        (&["no-such-file.py"], "cannot open no-such-file.py"),
        (&["Cargo.toml"], "is not a source file"),
        (&[], "<PATH>"),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sharkmino"));
        let output = command.args(["check", "shark"]).args(arguments).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(String::from_utf8(output.stderr).unwrap().contains(said), "{arguments:?}");
    }
}

#[cfg(target_os = "linux")]
mod processes {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};
    use std::time::Duration;
    use std::{fs, thread};

    use rustix::process::{Pid, Signal, kill_process, kill_process_group};
    use tempfile::NamedTempFile;

    use crate::{FAULTY, check, stdout};

    fn are_all_gone(pids: &NamedTempFile) -> bool {
        let pids = fs::read_to_string(pids).unwrap();
        assert!(!pids.is_empty());
        pids.split_whitespace().all(|pid| fs::metadata(format!("/proc/{pid}")).is_err())
    }

    /// Waits for something that should happen at once, and fails if it never does.
    fn wait_until(condition: impl Fn() -> bool) {
        let mut polls = (0..12_000).inspect(|_| thread::sleep(Duration::from_millis(10)));
        assert!(polls.any(|_| condition()));
    }

    /// Starts a check as a shell would, and waits until its first run has listed its processes.
    fn start(flags: &[&str], fault: &str) -> (Child, NamedTempFile) {
        let pids = NamedTempFile::new().unwrap();
        let mut command = check("shark", flags, fault);
        let checker = command.arg(pids.path()).process_group(0).stdout(Stdio::piped()).spawn();
        wait_until(|| pids.as_file().metadata().unwrap().len() > 0);
        (checker.unwrap(), pids)
    }

    #[test]
    fn printing_for_ever_into_a_file_is_stopped() {
        let folder = tempfile::tempdir().unwrap();
        let text = stdout(check("shark", &[], "babble-to-file").current_dir(&folder), 1);
        assert!(text.starts_with("Endless output"), "{text}");
        assert!(fs::metadata(folder.path().join("log.txt")).unwrap().len() < 1000 << 20);
    }

    #[test]
    fn a_childs_memory_counts_too() {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sharkmino"));
        command.args(["check", "shark", "--memory", "50", "--", "sh", "-c", "$0 shark hog; true"]);
        assert!(stdout(command.arg(&*FAULTY), 1).starts_with("Memory limit"));
    }

    #[test]
    fn limits_hold_while_the_check_is_suspended_and_a_right_solution_still_passes() {
        for (flags, fault, verdict) in [
            (["--timeout", "0.5"], "spin", "Time-out"),
            (["--memory", "400"], "hog", "Memory limit"),
            (["--runs", "0"], "naps", "Passed"),
        ] {
            let (checker, pids) = start(&flags, fault);
            let group = Pid::from_child(&checker);
            kill_process_group(group, Signal::STOP).unwrap();
            wait_until(|| are_all_gone(&pids));
            kill_process_group(group, Signal::CONT).unwrap();
            assert!(checker.wait_with_output().unwrap().stdout.starts_with(verdict.as_bytes()));
        }
    }

    #[test]
    fn no_descendant_outlives_a_check_that_is_killed() {
        let (mut checker, pids) = start(&["--timeout", "1000"], "hang");
        kill_process_group(Pid::from_child(&checker), Signal::KILL).unwrap();
        checker.wait().unwrap();
        wait_until(|| are_all_gone(&pids));
    }

    #[test]
    fn a_script_with_windows_line_ends_is_told_so() {
        let folder = tempfile::tempdir().unwrap();
        // Written by another process, so that no thread of this one holds it open while it runs.
        let write = r"printf '#!/bin/sh\r\necho 4\r\n' > mine && chmod +x mine";
        stdout(Command::new("sh").args(["-c", write]).current_dir(&folder), 0);
        let mut command = Command::new(env!("CARGO_BIN_EXE_sharkmino"));
        let output = command.args(["check", "shark", "--", "./mine"]).current_dir(&folder).output();
        assert!(String::from_utf8(output.unwrap().stderr).unwrap().contains("CRLF"));
    }

    #[test]
    fn no_descendant_outlives_a_run_however_it_ends() {
        for (fault, status) in [("none", 0), ("crash-on-rainbow", 1), ("babble", 1), ("spin", 1)] {
            let pids = NamedTempFile::new().unwrap();
            stdout(
                check("shark", &["--timeout", "1", "--runs", "0"], fault).arg(pids.path()),
                status,
            );
            assert!(are_all_gone(&pids));
        }
    }

    #[test]
    fn no_descendant_outlives_an_interrupted_check() {
        for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::QUIT] {
            let (mut checker, pids) = start(&[], "hang");
            kill_process(Pid::from_child(&checker), signal).unwrap();
            assert_eq!(checker.wait().unwrap().code(), Some(130));
            assert!(are_all_gone(&pids));
        }
    }
}
