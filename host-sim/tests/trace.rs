//! `sharkmino trace`, as a pipe sees it.

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

fn sharkmino(arguments: &[&str], input: &str) -> Assert {
    cargo_bin_cmd!("sharkmino").args(arguments).write_stdin(input).assert()
}

fn json_lines(arguments: &[&str], input: &str) -> Vec<Value> {
    let stdout = sharkmino(arguments, input).success().get_output().stdout.clone();
    serde_json::Deserializer::from_slice(&stdout).into_iter().map(Result::unwrap).collect()
}

const BOARD: &str = "3 3\n3 -1 2\n1 1 -1\n-1 2 3\n";

#[test]
fn shark_is_plain_numbers_after_every_phase() {
    sharkmino(&["trace", "shark"], BOARD).success().stdout(
        "\
start:
3 -1 2
1 1 -1
-1 2 3

Turn 1: 2 blocks score 4, total 4
> colour 1: size 2, rainbows 0, anchor at row 2, column 1
It is the only group.
removal:
3 -1 2
. . -1
-1 2 3
gravity:
. -1 2
3 . -1
-1 2 3
rotation:
2 -1 3
-1 . 2
. 3 -1
gravity again:
2 -1 3
-1 . 2
. 3 -1

No group is left. Score: 4
",
    );
}

#[test]
fn shark_json_has_a_line_for_each_turn_and_ends_as_solve_does() {
    let turned = json!([[2, -1, 3], [-1, null, 2], [null, 3, -1]]);
    let turn = json!({
        "turn": 1,
        "candidates": [{"colour": 1, "size": 2, "rainbows": 0, "anchor": [2, 1]}],
        "rule": "only-group",
        "cells": [[2, 1], [2, 2]],
        "points": 4,
        "score": 4,
        "phases": [
            {"phase": "remove", "board": [[3, -1, 2], [null, null, -1], [-1, 2, 3]]},
            {"phase": "fall", "board": [[null, -1, 2], [3, null, -1], [-1, 2, 3]]},
            {"phase": "rotate", "board": turned},
            {"phase": "fall-again", "board": turned},
        ],
    });
    let answer = json_lines(&["solve", "shark", "--json"], BOARD).remove(0);
    assert_eq!(json_lines(&["trace", "shark", "--json"], BOARD), [turn, answer]);
}

#[test]
fn each_rule_is_named_and_its_winner_comes_first() {
    for (board, rule, anchor) in [
        ("3 2\n1 1 1\n-1 -1 -1\n2 2 -1", "size", [1, 1]),
        ("3 2\n1 0 -1\n-1 -1 -1\n2 2 -1", "rainbows", [1, 1]),
        ("2 2\n1 1\n2 2", "anchor-row", [2, 1]),
        ("2 2\n1 2\n1 2", "anchor-column", [1, 2]),
    ] {
        let turn = json_lines(&["trace", "shark", "--json"], board).remove(0);
        assert_eq!(
            (&turn["rule"], &turn["candidates"][0]["anchor"]),
            (&json!(rule), &json!(anchor))
        );
        assert_eq!(turn["candidates"].as_array().unwrap().len(), 2);
    }
}

#[test]
fn a_small_grid_is_shown_whole_with_the_piece_in_brackets() {
    sharkmino(&["trace", "tetromino"], "2 4\n1 50 -3 0\n7 8 900 1\n").success().stdout(
        "\
Best piece: T, with 50 + 7 + 8 + 900 = 965
    1    2    3    4
1   1 [ 50]  -3    0
2[  7][  8][900]   1
",
    );
}

#[test]
fn a_large_grid_is_cropped_around_the_piece() {
    let row = |row| {
        let high = |column| (300..302).contains(&row) && (58..60).contains(&column);
        (0..60).map(|column| if high(column) { "9 " } else { "1 " }).collect::<String>() + "\n"
    };
    let input = "2000 60\n".to_owned() + &(0..2000).map(row).collect::<String>();
    let line = json_lines(&["trace", "tetromino", "--json"], &input).remove(0);
    let answer = json_lines(&["solve", "tetromino", "--json"], &input).remove(0);
    assert!(answer.as_object().unwrap().iter().all(|(field, value)| line[field] == *value));
    assert_eq!(line["values"], json!([9, 9, 9, 9]));
    assert_eq!(line["origin"], json!([297, 51]));
    assert_eq!(line["grid"].as_array().unwrap().len(), 10);
    assert_eq!(line["grid"][4], json!([1, 1, 1, 1, 1, 1, 1, 1, 9, 9]));
}

#[test]
fn a_bad_puzzle_gets_no_trace_and_those_before_it_keep_theirs() {
    for (puzzle, good) in [("shark", BOARD), ("tetromino", "2 2\n1 2\n3 4\n")] {
        let alone = sharkmino(&["trace", puzzle], good).success().get_output().stdout.clone();
        sharkmino(&["trace", puzzle], &format!("{good}\n2 2\n1 1\n1\n")).code(2).stdout(alone);
    }
}
