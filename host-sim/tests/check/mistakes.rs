//! Wrong answers are caught, shrunk and named, with default settings.

use std::fs;

use serde_json::{Value, json};

use crate::{FAULTY, check, failure, stdout};

/// Each fault of the example, with the id that it must be given.
const SHARK: &[(&str, &str)] = &[
    ("keep-marks", "rainbow-stays-visited"),
    ("keep-marks-by-colour", "rainbow-stays-visited"),
    ("any-anchor-first", "rainbow-as-anchor"),
    ("any-anchor-last", "rainbow-as-anchor"),
    ("anchor-lowest", "wrong-anchor"),
    ("anchor-leftmost", "wrong-anchor"),
    ("anchor-reached-last", "wrong-anchor"),
    ("first-largest", "tie-breaks-missing"),
    ("last-largest-by-colour", "tie-breaks-missing"),
    ("ignore-rainbows", "rainbow-tie-break-missing"),
    ("fewest-rainbows", "rainbow-tie-break-reversed"),
    ("first-found", "anchor-tie-break-reversed"),
    ("leftmost", "anchor-tie-break-reversed"),
    ("heavy-black", "black-falls"),
    ("lonely", "single-is-a-group"),
    ("no-pairs", "pair-is-not-a-group"),
    ("light-rainbow", "rainbow-does-not-fall"),
    ("turn-right", "rotates-clockwise"),
    ("skip-first-drop", "gravity-missing"),
    ("skip-second-drop", "gravity-missing"),
    ("codetree", "codetree-tie-rules"),
];

const TETROMINO: &[(&str, &str)] = &[
    ("walk-only", "missing-t"),
    ("turns-only", "missing-mirrors"),
    ("eighteen-shapes", "missing-shape"),
    ("depth-from-2", "walk-too-short"),
    ("depth-from-0", "walk-too-long"),
    ("no-marks", "walk-revisits"),
    ("start-unmarked", "walk-revisits"),
    ("fresh-marks", "walk-never-unmarks"),
    ("steps-stay", "walk-never-unmarks"),
    ("start-stays", "walk-never-unmarks"),
    ("marks-stay", "walk-never-unmarks"),
    ("read-m-n", "rows-and-columns-swapped"),
    ("loop-m-n", "rows-and-columns-swapped"),
    ("square-to-n", "one-bound-swapped"),
    ("short-rows", "last-row-or-column-skipped"),
    ("short-columns", "last-row-or-column-skipped"),
    ("short-loop", "last-row-or-column-skipped"),
    ("old-arms", "stale-t"),
    ("negative-index", "t-wraps-around"),
    ("negative-rows", "walk-wraps-around"),
    ("low-minimum", "t-minimum-too-low"),
];

/// The rows of the report's input, once the rest of the report has been held against it.
fn verified_rows(puzzle: &str, fault: &str, report: &Value) -> Vec<Vec<i32>> {
    let input = report["input"].as_str().unwrap();
    let answer = |fault| {
        let output =
            assert_cmd::Command::new(&*FAULTY).args([puzzle, fault]).write_stdin(input).unwrap();
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    };
    assert_eq!(report["verdict"], "wrong-answer");
    assert!(report["observations"][0].is_string(), "{fault}");
    assert_eq!(report["expected"].to_string(), answer("none"), "{fault}");
    assert_eq!(report["actual"], answer(fault), "{fault}");
    assert_ne!(answer("none"), answer(fault));
    let row = |line: &str| line.split(' ').map(|number| number.parse().unwrap()).collect();
    input.lines().skip(1).map(row).collect()
}

fn assert_diagnosed(puzzle: &str, faults: &[(&str, &str)], least_side: usize, values: [i32; 2]) {
    for (fault, id) in faults {
        let report = failure(puzzle, &[], fault);
        assert_eq!(report["mistakes"], json!([id]), "{fault}: {report}");
        let rows = verified_rows(puzzle, fault, &report);
        assert!(
            [rows.len(), rows[0].len()].iter().all(|side| (least_side..=5).contains(side)),
            "{report}"
        );
        assert!(
            rows.concat().iter().all(|value| (values[0]..=values[1]).contains(value)),
            "{report}"
        );
    }
}

#[test]
fn every_shark_mistake_is_diagnosed_on_a_small_board() {
    assert_diagnosed("shark", SHARK, 1, [-1, 5]);
}

#[test]
fn every_tetromino_mistake_is_diagnosed_on_a_small_grid() {
    assert_diagnosed("tetromino", TETROMINO, 4, [1, 1000]);
}

#[test]
fn a_crash_on_every_oblong_grid_is_put_down_to_swapped_sides() {
    let report = failure("tetromino", &[], "index-x-y");
    assert_eq!(report["verdict"], "crash");
    assert_eq!(report["mistakes"], json!(["rows-and-columns-swapped"]));
}

#[test]
fn a_right_solution_passes_even_with_odd_spacing_and_a_busy_stderr() {
    for puzzle in ["shark", "tetromino"] {
        assert!(stdout(&mut check(puzzle, &["--runs", "9"], "noisy"), 0).starts_with("Passed"));
    }
}

#[test]
fn a_command_of_no_known_language_gets_a_thousand_more_shark_boards() {
    let inputs = |flags| {
        let report: Value =
            serde_json::from_str(&stdout(&mut check("shark", flags, "none"), 0)).unwrap();
        report["inputs"].as_u64().unwrap()
    };
    assert!(inputs(&["--json"]) >= inputs(&["--json", "--runs", "0"]) + 60 + 1000);
}

#[test]
fn debugging_on_stdout_keeps_its_verdict_and_the_last_line_is_checked_too() {
    let report = failure("shark", &["--runs", "0"], "debugs-a-lot");
    assert_eq!(report["verdict"], "not-a-number");
    assert_eq!(report["by_last_line"]["verdict"], "passed", "{report}");
    assert!(
        report["hint"].as_str().unwrap().starts_with("Its last line, `0`, is the right answer")
    );

    let folder = tempfile::tempdir().unwrap();
    let report = failure("shark", &["--out", folder.path().to_str().unwrap()], "debugs-and-errs");
    assert_eq!(report["verdict"], "not-a-number");
    assert_eq!(report["mistakes"], json!(["rotates-clockwise"]));
    verified_rows("shark", "turn-right", &report["by_last_line"]);
    let saved = fs::read_to_string(folder.path().join("shark-1.in")).unwrap();
    assert_eq!(report["by_last_line"]["input"], saved);
    let text = stdout(&mut check("shark", &[], "debugs-and-errs"), 1);
    assert!(text.starts_with("Not a number") && text.contains("mistake: rotates-clockwise"));
}

#[test]
fn each_of_several_boards_in_one_file_keeps_its_own_number_of_colours() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "2 5\n1 2\n2 1\n2 5\n1 1\n1 1\n").unwrap();
    let flags = ["--input", file.path().to_str().unwrap()];
    assert_eq!(failure("shark", &flags, "wrong-if-m-is-too-high")["input"], "2 5\n1 1\n1 1\n");
}

#[test]
fn an_unknown_mistake_is_shrunk_as_far_as_it_goes_and_not_guessed_at() {
    for (puzzle, smallest) in [("shark", vec![vec![-1; 7]; 7]), ("tetromino", vec![vec![1; 4]; 7])]
    {
        let report = failure(puzzle, &[], "one-more-past-six");
        assert_eq!(report["mistakes"], json!([]));
        assert_eq!(verified_rows(puzzle, "one-more-past-six", &report), smallest);
    }
    assert!(stdout(&mut check("shark", &[], "one-more-past-six"), 1).contains("No known mistake"));
}

#[test]
fn the_text_shows_the_input_the_trace_and_the_fix() {
    let text = stdout(&mut check("shark", &[], "no-pairs"), 1);
    for part in [
        "Wrong answer: the solution printed 0, but the answer is 4.",
        "Input:\n2 1\n1 1\n-1 -1\n",
        "Turn 1: 2 blocks score 4",
        "- The first rule that fails is finding groups: ",
        "Likely mistake: pair-is-not-a-group\nTwo blocks",
    ] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn out_saves_the_case_and_replaces_no_earlier_one() {
    let folder = tempfile::tempdir().unwrap();
    let cases = folder.path().join("new/cases");
    let reports = ["no-pairs", "lonely"]
        .map(|fault| failure("shark", &["--out", cases.to_str().unwrap()], fault));
    for (name, report) in ["shark-1", "shark-2"].iter().zip(reports) {
        let read = |ending| fs::read_to_string(cases.join(name).with_extension(ending)).unwrap();
        assert_eq!(report["input"], read("in"));
        assert_eq!(format!("{}\n", report["expected"]), read("out"));
    }
}

#[test]
fn input_replays_the_users_cases_first_and_skips_the_other_puzzles() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    failure("tetromino", &["--out", path], "depth-from-0");
    failure("shark", &["--out", path], "lonely");
    let passed = |flags| {
        serde_json::from_str::<Value>(&stdout(&mut check("shark", flags, "wrong-if-m-is-4"), 0))
    };
    assert_eq!(passed(&["--json", "--runs", "0", "--input", path]).unwrap()["verdict"], "passed");

    fs::write(folder.path().join("mine.in"), "1 4\r\n3").unwrap();
    let report = failure("shark", &["--input", path], "wrong-if-m-is-4");
    assert_eq!(report["input"], "1 4\n3\n");
    assert!(report["notes"][0].as_str().unwrap().ends_with("mine.in."), "{report}");

    fs::write(folder.path().join("short.in"), "2 1\n1 1\n").unwrap();
    let output = check("shark", &["--input", path], "none").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("short.in"));
}

#[test]
fn the_guide_lists_every_id() {
    let guide = fs::read_to_string("../docs/wrong-answer.md").unwrap();
    for (_, id) in SHARK.iter().chain(TETROMINO) {
        assert!(guide.contains(&format!("| `{id}` |")), "{id}");
    }
}
