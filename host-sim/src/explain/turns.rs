//! The record of an autoplayed Shark game, and its JSON form.

use std::cmp::Reverse;
use std::io::{self, Write};

use serde_json::{Value, json};
use sharkmino_core::Position;
use sharkmino_core::shark::{Board, Cell, Choice, Group, Phase, Rule, Turn};

use crate::answers::SharkAnswer;

/// Everything that happened in one turn.
pub struct TurnRecord {
    /// Counted from 1.
    pub number: u32,
    pub before: Board,
    /// Every group on the board, from the chosen one down.
    pub candidates: Vec<Group>,
    pub choice: Choice,
    /// The board after each phase.
    pub phases: Vec<(Phase, Board)>,
    /// The total, this turn included.
    pub score: u32,
}

pub fn autoplay(board: &Board) -> impl Iterator<Item = TurnRecord> {
    let mut board = board.clone();
    let mut score = 0;
    (1..).map_while(move |number| {
        let choice = board.choice()?;
        let before = board.clone();
        let mut candidates: Vec<Group> = board.groups().collect();
        candidates.sort_by_key(|group| Reverse((group.size(), group.rainbows(), group.anchor())));
        let mut turn = Turn::new(choice.group.clone());
        let phases = std::iter::from_fn(|| Some((turn.step(&mut board)?, board.clone()))).collect();
        score += choice.group.points();
        Some(TurnRecord { number, before, candidates, choice, phases, score })
    })
}

/// Turns each cell of `board` into whatever `convert` makes of it.
pub fn rows<T>(board: &Board, convert: impl Fn(Position, Cell) -> T) -> Vec<Vec<T>> {
    let cell = |at| board.get(at).map(|cell| convert(at, cell));
    let row = |row| (0..).map_while(|column| cell(Position::new(row, column))).collect();
    (0..board.side()).map(row).collect()
}

/// One line for each turn, then the line that `solve --json` prints.
pub fn write_game_json(out: &mut impl Write, board: &Board) -> io::Result<()> {
    let mut answer = SharkAnswer { score: 0, turns: 0 };
    for record in autoplay(board) {
        answer = SharkAnswer { score: record.score, turns: record.number };
        writeln!(out, "{}", turn_line(record))?;
    }
    writeln!(out, "{}", json!(answer))
}

fn turn_line(TurnRecord { number, candidates, choice, phases, score, .. }: TurnRecord) -> Value {
    let candidate = |group: &Group| {
        json!({
            "colour": group.colour().number(),
            "size": group.size(),
            "rainbows": group.rainbows(),
            "anchor": group.anchor().counted_from_one(),
        })
    };
    let entry = |(phase, board): &(Phase, Board)| {
        let phase = match phase {
            Phase::Remove => "remove",
            Phase::Fall => "fall",
            Phase::Rotate => "rotate",
            Phase::FallAgain => "fall-again",
        };
        json!({ "phase": phase, "board": rows(board, |_, cell| cell.number()) })
    };
    let rule = match choice.rule {
        Rule::OnlyGroup => "only-group",
        Rule::Size => "size",
        Rule::Rainbows => "rainbows",
        Rule::AnchorRow => "anchor-row",
        Rule::AnchorColumn => "anchor-column",
    };
    json!({
        "turn": number,
        "candidates": Value::from_iter(candidates.iter().map(candidate)),
        "rule": rule,
        "cells": Value::from_iter(choice.group.cells().map(Position::counted_from_one)),
        "points": choice.group.points(),
        "score": score,
        "phases": Value::from_iter(phases.iter().map(entry)),
    })
}
