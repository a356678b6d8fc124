//! The best game of a small Shark board, by a memoised branch and bound.

use std::cmp::Reverse;
use std::collections::HashMap;

use sharkmino_core::Position;
use sharkmino_core::shark::{Board, Cell, Group, MAX_COLOURS};

/// The longest side of a level.
pub const MAX_SIDE: usize = 8;

/// What happens to a board after a group is removed.
pub type Settle = fn(&mut Board);

/// The real rules: fall, turn and fall again.
pub const FALL_AND_TURN: Settle = |board| {
    board.fall();
    board.rotate();
    board.fall();
};

/// A board whose best score is proven, and what the proof found out on the way.
pub struct Solved {
    start: Board,
    settle: Settle,
    best: i32,
    known: HashMap<Key, Known>,
    /// How many more positions may be searched.
    budget: usize,
}

/// A score that a position cannot beat, and whether it can reach it.
#[derive(Clone, Copy)]
struct Known {
    score: i32,
    exact: bool,
}

/// A board's cells, at four bits each. A whole `Board` is 16 times as large.
type Key = [u32; MAX_SIDE];

/// The number of rainbows, and then of the blocks of each colour.
#[derive(Clone, Copy, Default)]
struct Stock([i32; 1 + MAX_COLOURS]);

impl Stock {
    fn without(mut self, group: &Group) -> Self {
        self.0[0] -= group.rainbows() as i32;
        self.0[usize::from(group.colour().number())] -= (group.size() - group.rainbows()) as i32;
        self
    }

    /// No game scores more than one group of each colour, with every rainbow in the largest.
    fn ceiling(self) -> i32 {
        let [rainbows, colours @ ..] = self.0;
        let most = colours.into_iter().max().unwrap_or(0);
        colours.iter().map(|count| count * count).sum::<i32>() + rainbows * (2 * most + rainbows)
    }
}

fn summarise(board: &Board) -> (Key, Stock) {
    let (mut key, mut stock) = (Key::default(), Stock::default());
    for (row, packed) in key[..board.side()].iter_mut().enumerate() {
        for column in 0..board.side() {
            let number = board.get(Position::new(row, column)).and_then(Cell::number);
            *packed = *packed << 4 | number.map_or(0, |number| (number + 2) as u32);
            if let Some(kind @ 0..) = number {
                stock.0[kind as usize] += 1;
            }
        }
    }
    (key, stock)
}

fn points(group: &Group) -> i32 {
    group.points() as i32
}

/// The groups in reading order. The core promises no order, and results must not depend on it.
fn groups(board: &Board) -> Vec<Group> {
    let mut groups: Vec<_> = board.groups().collect();
    groups.sort_by_key(Group::anchor);
    groups
}

impl Solved {
    /// Proves the best score of the board with these rows, if `budget` positions are enough.
    pub fn within(budget: usize, rows: &[Vec<i16>], settle: Settle) -> Option<Self> {
        let start = Board::from_rows(rows).expect("a level is a valid board");
        let known = HashMap::new();
        let mut solved = Self { start: start.clone(), settle, best: 0, known, budget };
        solved.best = solved.search(&start, -1)?;
        solved.budget = usize::MAX;
        Some(solved)
    }

    /// Proves the best score, however long that takes.
    pub fn new(rows: &[Vec<i16>], settle: Settle) -> Self {
        Self::within(usize::MAX, rows, settle).expect("the budget has no end")
    }

    /// The best score from `board` if that is above `floor`, or else a bound that is not.
    fn search(&mut self, board: &Board, floor: i32) -> Option<i32> {
        let (key, stock) = summarise(board);
        if let Some(known) = self.known.get(&key).filter(|k| k.exact || k.score <= floor) {
            return Some(known.score);
        }
        self.budget = self.budget.checked_sub(1)?;
        let ceiling = |group: &Group| points(group) + stock.without(group).ceiling();
        let mut moves: Vec<_> = board.groups().map(|group| (ceiling(&group), group)).collect();
        moves.sort_by_key(|(ceiling, group)| (Reverse(*ceiling), group.anchor()));
        let mut score = 0;
        for (ceiling, group) in &moves {
            let bar = floor.max(score);
            if *ceiling <= bar {
                score = score.max(*ceiling);
                break;
            }
            let rest = self.search(&self.after(board, group), bar - points(group))?;
            score = score.max(points(group) + rest);
        }
        self.known.insert(key, Known { score, exact: score > floor });
        Some(score)
    }

    fn after(&self, board: &Board, group: &Group) -> Board {
        let mut next = board.clone();
        next.remove(group);
        (self.settle)(&mut next);
        next
    }

    /// The best score from `board` that starts with `group`, if it is at least `goal`.
    fn reach(&mut self, board: &Board, group: &Group, goal: i32) -> Option<i32> {
        let rest = self.search(&self.after(board, group), goal - points(group) - 1);
        Some(points(group) + rest.expect("the budget has no end")).filter(|&score| score >= goal)
    }

    /// The best score of any game.
    pub fn best(&self) -> i32 {
        self.best
    }

    /// The groups that a game with the best score takes.
    pub fn solution(&mut self) -> Vec<Group> {
        let (mut taken, mut board, mut goal) = (Vec::new(), self.start.clone(), self.best);
        while let Some(group) =
            groups(&board).into_iter().find(|group| self.reach(&board, group, goal).is_some())
        {
            board = self.after(&board, &group);
            goal -= points(&group);
            taken.push(group);
        }
        taken
    }

    /// Whether a finished game can score at least `goal`, but less than the best.
    pub fn can_just_reach(&mut self, goal: i32) -> bool {
        self.ends_between(&self.start.clone(), goal, self.best)
    }

    fn ends_between(&mut self, board: &Board, goal: i32, best: i32) -> bool {
        groups(board).iter().any(|group| {
            self.reach(board, group, goal).is_some_and(|score| {
                let (next, points) = (self.after(board, group), points(group));
                score < best || self.ends_between(&next, goal - points, best - points)
            })
        })
    }

    /// The tries needed for the best score by a player who looks one move ahead, and picks a move
    /// with odds in proportion to its points plus those of the largest group that it leaves.
    pub fn tries(&mut self) -> f64 {
        1.0 / self.chance(&self.start.clone(), self.best, &mut HashMap::new())
    }

    fn chance(&mut self, board: &Board, best: i32, chances: &mut HashMap<Key, f64>) -> f64 {
        let (key, _) = summarise(board);
        if let Some(&chance) = chances.get(&key) {
            return chance;
        }
        let (mut right, mut all) = (0.0, 0.0);
        for group in groups(board) {
            let next = self.after(board, &group);
            let odds = f64::from(points(&group) + next.best_group().as_ref().map_or(0, points));
            all += odds;
            if self.reach(board, &group, best).is_some() {
                right += odds * self.chance(&next, best - points(&group), chances);
            }
        }
        let chance = if best == 0 { 1.0 } else { right / all };
        chances.insert(key, chance);
        chance
    }
}
