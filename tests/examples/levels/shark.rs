//! Deals Shark boards until each level has one that is worth playing and as hard as planned.

use oorandom::Rand32;
use sharkmino_core::shark::Group;
use sharkmino_tests::levels::exhaustive::{FALL_AND_TURN, Solved};
use sharkmino_tests::levels::greedy_scores;
use sharkmino_tests::levels::lesson::Lesson;
use sharkmino_tests::shark::{BLACK, Board, EMPTY, RAINBOW};
use sharkmino_tests::workload;

use crate::{Entry, below, curve, miss};

/// The side of a board, and its numbers of colours, black blocks and rainbows.
type Recipe = [usize; 4];

const TEACHING: [(Recipe, &str); 6] = [
    ([3, 3, 0, 0], "Take a group: touching blocks of one colour."),
    ([3, 2, 0, 0], "Blocks fall, and can join into new groups."),
    ([3, 3, 0, 0], "Each move turns the board to the left."),
    ([4, 2, 2, 0], "Black blocks never fall. They are shelves."),
    ([3, 2, 0, 2], "A rainbow joins a group of any colour."),
    ([4, 2, 0, 0], "Save a colour: 8 blocks at once score 8 x 8."),
];

/// The other levels, roughly from easy to hard. No two are the same.
#[rustfmt::skip]
const RECIPES: [Recipe; 54] = [
    [4, 2, 2, 0], [4, 3, 0, 0], [4, 2, 4, 1], [5, 2, 0, 0], [4, 3, 0, 2], [4, 3, 2, 2],
    [5, 2, 4, 0], [4, 4, 0, 2], [4, 3, 2, 0], [5, 2, 5, 1], [5, 3, 0, 0], [4, 4, 0, 1],
    [5, 3, 4, 2], [6, 2, 4, 0], [5, 3, 1, 1], [5, 4, 0, 3], [5, 3, 5, 0], [6, 2, 8, 2],
    [5, 3, 2, 3], [5, 4, 1, 1], [6, 3, 8, 0], [5, 4, 0, 0], [6, 2, 6, 0], [5, 5, 1, 3],
    [6, 3, 4, 4], [5, 4, 2, 2], [7, 2, 9, 0], [6, 3, 0, 0], [5, 4, 4, 2], [5, 5, 0, 2],
    [6, 3, 6, 2], [7, 2, 5, 1], [5, 3, 2, 0], [6, 3, 2, 1], [6, 5, 4, 4], [7, 3, 0, 2],
    [6, 4, 0, 3], [8, 2, 8, 0], [6, 4, 4, 2], [7, 3, 8, 0], [6, 4, 0, 0], [6, 5, 2, 2],
    [7, 3, 1, 3], [8, 2, 12, 2], [6, 4, 2, 1], [7, 4, 0, 4], [6, 5, 0, 1], [7, 4, 1, 2],
    [8, 3, 0, 3], [6, 6, 2, 4], [7, 5, 1, 4], [7, 3, 5, 2], [8, 4, 0, 4], [8, 3, 4, 2],
];

/// Boards whose proof needs more positions are passed over, which keeps the test quick.
const BUDGET: usize = 15_000;

pub fn pick() -> Vec<Entry> {
    let teaching = Lesson::ALL.into_iter().zip(TEACHING);
    let mut entries: Vec<_> =
        teaching.map(|(lesson, (recipe, text))| teach(lesson, recipe).entry(text)).collect();
    let aims = RECIPES.into_iter().zip(curve(3.0, 1.14));
    entries.extend(aims.map(|(recipe, aim)| challenge(recipe, aim).entry("")));
    entries[TEACHING.len()..].sort_by(|a, b| a.tries.total_cmp(&b.tries));
    entries
}

fn seeded(recipe: Recipe) -> Rand32 {
    Rand32::new(recipe.iter().fold(0, |seed, &part| 100 * seed + part as u64))
}

/// The first board of a recipe that teaches `lesson`.
fn teach(lesson: Lesson, recipe: Recipe) -> Level {
    let mut random = seeded(recipe);
    let levels = (0..100_000).filter_map(|_| Level::new(deal(recipe, 4, &mut random)));
    let mut suitable = levels.filter(|level| level.teaches(lesson));
    suitable.next().unwrap_or_else(|| panic!("no board teaches {lesson:?}"))
}

/// The first board of a recipe that is a good puzzle, and takes about `aim` tries.
fn challenge(recipe: Recipe, aim: f64) -> Level {
    let (mut random, mut swaps) = (seeded(recipe), 0);
    for _ in 0..10_000 {
        let level = Level::new(deal(recipe, swaps, &mut random));
        // Colours in larger patches make a board easier, to play and to prove.
        let too_hard = level.as_ref().is_none_or(|level| level.tries > aim);
        swaps = if too_hard { swaps + swaps / 4 + 8 } else { swaps * 3 / 4 }.min(1_000);
        if let Some(mut level) = level
            && miss(level.tries, aim) < 1.5
            && level.is_a_puzzle()
        {
            return level;
        }
    }
    panic!("no board suits {recipe:?}")
}

/// A board with about as many blocks of each colour. Of `swaps` random swaps of two blocks, those
/// that bring equal colours together are kept.
fn deal([side, colours, black, rainbows]: Recipe, swaps: usize, random: &mut Rand32) -> Board {
    let mut cells = walls(side, black, random).concat();
    let free: Vec<_> = (0..cells.len()).filter(|&index| cells[index] != BLACK).collect();
    let coloured = (1..=colours as i16).cycle().take(free.len() - rainbows);
    let mut bag: Vec<_> = coloured.chain(vec![RAINBOW; rainbows]).collect();
    for &index in &free {
        cells[index] = bag.swap_remove(below(random, bag.len()));
    }
    let joints = |cells: &[i16]| {
        let across = cells.chunks(side).flat_map(|row| row.iter().zip(&row[1..]));
        across.chain(cells.iter().zip(&cells[side..])).filter(|(a, b)| a == b && **a > 0).count()
    };
    for _ in 0..swaps {
        let mut swapped = cells.clone();
        swapped.swap(free[below(random, free.len())], free[below(random, free.len())]);
        if joints(&swapped) > joints(&cells) {
            cells = swapped;
        }
    }
    Board(cells.chunks(side).map(<[i16]>::to_vec).collect())
}

/// Black blocks in a pattern that looks the same after a quarter turn or, if their number does not
/// allow that, a half turn. The player can then foresee where they will be.
fn walls(side: usize, count: usize, random: &mut Rand32) -> Vec<Vec<i16>> {
    let turns = if count % 4 < 2 { 1 } else { 2 };
    loop {
        let mut rows = workload::rows(side, side, |_, _| RAINBOW);
        let placed = |rows: &[Vec<i16>]| rows.iter().flatten().filter(|&&c| c == BLACK).count();
        while placed(&rows) < count {
            let (mut row, mut column) = (below(random, side), below(random, side));
            for turn in 0..4 {
                if turn % turns == 0 {
                    rows[row][column] = BLACK;
                }
                (row, column) = (side - 1 - column, row);
            }
        }
        // With one block of a colour among rainbows, a group is all that the walls leave joined.
        let mut open = Board(rows.clone());
        *open.0.iter_mut().flatten().find(|cell| **cell != BLACK).expect("some cell is free") = 1;
        if placed(&rows) == count && open.groups().iter().any(|g| g.size == side * side - count) {
            return rows;
        }
    }
}

/// The lowest score for taking `colour` only when there is no other group.
fn score_for_saving(colour: i16, board: &Board) -> i32 {
    let (saved, others): (Vec<_>, Vec<_>) =
        board.groups().into_iter().partition(|g| board.0[g.anchor.0][g.anchor.1] == colour);
    let scores = if others.is_empty() { &saved } else { &others }.iter().map(|group| {
        let mut next = board.clone();
        next.play(group) as i32 + score_for_saving(colour, &next)
    });
    scores.min().unwrap_or(0)
}

struct Level {
    board: Board,
    solved: Solved,
    solution: Vec<Group>,
    tries: f64,
}

impl Level {
    fn new(board: Board) -> Option<Self> {
        let mut solved = Solved::within(BUDGET, &board.0, FALL_AND_TURN)?;
        Some(Self { board, solution: solved.solution(), tries: solved.tries(), solved })
    }

    fn loose_blocks(&self) -> usize {
        self.board.0.iter().flatten().filter(|&&cell| cell != BLACK).count()
    }

    fn blocks_left(&self) -> usize {
        self.loose_blocks() - self.solution.iter().map(Group::size).sum::<usize>()
    }

    /// Whether the best game shows the lesson in a few moves, and clears the board.
    fn teaches(&self, lesson: Lesson) -> bool {
        let sizes: Vec<_> = self.solution.iter().map(Group::size).collect();
        let choices = self.board.groups().len();
        let plain = match lesson {
            Lesson::Groups => choices == 3,
            Lesson::Falling => sizes.len() == 2,
            Lesson::Turn => choices == 1 && sizes.len() == 3,
            Lesson::Black => sizes.len() <= 3 && self.tries < 2.0 && self.starts_with_a_shelf(),
            Lesson::Rainbows => {
                sizes.len() == 2 && self.solution.iter().all(|group| group.rainbows() == 1)
            }
            // The text speaks of eight blocks, and following it must be enough.
            Lesson::Saving => self.solution.last().is_some_and(|last| {
                let colour = last.colour().number().into();
                last.size() == 8 && score_for_saving(colour, &self.board) == self.solved.best()
            }),
        };
        plain && self.blocks_left() == 0 && lesson.is_shown_by(&self.board.0)
    }

    /// Whether the best game's first fall leaves a black block in mid-air, with a block on it.
    fn starts_with_a_shelf(&self) -> bool {
        let mut board = self.board.clone();
        for cell in self.solution.iter().take(1).flat_map(Group::cells) {
            board.0[cell.row][cell.column] = EMPTY;
        }
        board.fall();
        let is_shelf = |rows: &[Vec<i16>], x: usize| {
            rows[0][x] > RAINBOW && rows[1][x] == BLACK && rows[2][x] == EMPTY
        };
        board.0.windows(3).any(|rows| (0..board.0.len()).any(|x| is_shelf(rows, x)))
    }

    /// Whether there is a real choice, and thought pays: in points, in a group far larger than any
    /// at the start, and in a board that ends nearly clear without a long trail of pairs.
    fn is_a_puzzle(&mut self) -> bool {
        let first_sizes: Vec<_> = self.board.groups().iter().map(|group| group.size).collect();
        let payoff = self.solution.iter().map(Group::size).max().unwrap_or(0);
        let pairs = self.solution.iter().filter(|group| group.size() == 2).count();
        first_sizes.len() >= 3
            && 3 * pairs <= self.solution.len()
            && first_sizes.iter().all(|size| 4 * size <= 3 * payoff)
            && 6 * self.blocks_left() <= self.loose_blocks()
            && 5 * greedy_scores(&self.board).1 <= 4 * self.solved.best()
            && self.solved.can_just_reach(self.targets()[1])
    }

    fn targets(&self) -> [i32; 3] {
        let (best, (worst_greedy, best_greedy)) = (self.solved.best(), greedy_scores(&self.board));
        let one = worst_greedy.min(best / 2);
        [one, best.midpoint(if best_greedy < best { best_greedy } else { one }), best]
    }

    fn entry(&self, lesson: &'static str) -> Entry {
        let symbol = |&cell: &i16| char::from(b"#*123456"[(cell - BLACK) as usize]);
        let rows: Vec<String> =
            self.board.0.iter().map(|r| r.iter().map(symbol).collect()).collect();
        let anchors = self.solution.iter().map(Group::anchor);
        let moves: Vec<_> = anchors.map(|at| format!("0x{}{}", at.row, at.column)).collect();
        let (board, moves, targets) = (rows.join("/"), moves.join(", "), self.targets());
        let fields = format!("board: {board:?}, targets: {targets:?},\nsolution: &[{moves}]");
        Entry { tries: self.tries, fields, lesson }
    }
}
