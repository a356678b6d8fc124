//! The record of an autoplayed Shark game, and its JSON form.

use std::cmp::Reverse;
use std::io::Write;

use serde::Serialize;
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

#[derive(Serialize)]
struct TurnLine {
    turn: u32,
    candidates: Vec<Candidate>,
    rule: &'static str,
    cells: Vec<[usize; 2]>,
    points: u32,
    score: u32,
    phases: Vec<PhaseEntry>,
}

#[derive(Serialize)]
struct Candidate {
    colour: u8,
    size: usize,
    rainbows: usize,
    anchor: [usize; 2],
}

#[derive(Serialize)]
struct PhaseEntry {
    phase: &'static str,
    board: Vec<Vec<Option<i16>>>,
}

/// One line for each turn, then the line that `solve --json` prints.
pub fn write_game_json(out: &mut impl Write, board: &Board) -> anyhow::Result<()> {
    let mut answer = SharkAnswer { score: 0, turns: 0 };
    for record in autoplay(board) {
        answer = SharkAnswer { score: record.score, turns: record.number };
        writeln!(out, "{}", serde_json::to_string(&TurnLine::from(record))?)?;
    }
    Ok(writeln!(out, "{}", serde_json::to_string(&answer)?)?)
}

impl From<TurnRecord> for TurnLine {
    fn from(TurnRecord { number, candidates, choice, phases, score, .. }: TurnRecord) -> Self {
        let candidate = |group: &Group| Candidate {
            colour: group.colour().number(),
            size: group.size(),
            rainbows: group.rainbows(),
            anchor: group.anchor().counted_from_one(),
        };
        let entry = |(phase, board): &(Phase, Board)| PhaseEntry {
            phase: match phase {
                Phase::Remove => "remove",
                Phase::Fall => "fall",
                Phase::Rotate => "rotate",
                Phase::FallAgain => "fall-again",
            },
            board: rows(board, |_, cell| cell.number()),
        };
        Self {
            turn: number,
            candidates: candidates.iter().map(candidate).collect(),
            rule: match choice.rule {
                Rule::OnlyGroup => "only-group",
                Rule::Size => "size",
                Rule::Rainbows => "rainbows",
                Rule::AnchorRow => "anchor-row",
                Rule::AnchorColumn => "anchor-column",
            },
            cells: choice.group.cells().map(Position::counted_from_one).collect(),
            points: choice.group.points(),
            score,
            phases: phases.iter().map(entry).collect(),
        }
    }
}
