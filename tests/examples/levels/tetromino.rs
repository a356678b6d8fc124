//! Plants pieces of high numbers among low ones, and keeps the grids that deceive as planned.

use std::ops::RangeInclusive;

use oorandom::Rand32;
use sharkmino_core::tetromino::Shape;
use sharkmino_tests::levels::survey::Trick::{self, Bridge, Decoy, NearTie};
use sharkmino_tests::levels::survey::{START, Survey, distance};
use sharkmino_tests::tetromino::Cells;
use sharkmino_tests::workload;

use crate::{Entry, below, curve, miss};

type Values = RangeInclusive<i16>;

/// The rows and columns; the answer, as an index into [`Shape::ALL`]; the low and the high numbers;
/// how many rival pieces of high numbers there are; the tricks; and the lesson.
struct Recipe((usize, usize), usize, Values, Values, usize, &'static [Trick], &'static str);

#[rustfmt::skip]
const RECIPES: [Recipe; 30] = [
    Recipe((3, 4), 0, 1..=2, 7..=9, 0, &[], "Move the piece to cover the largest sum."),
    Recipe((4, 4), 1, 1..=3, 7..=9, 0, &[], "You can turn the piece."),
    Recipe((3, 5), 2, 1..=3, 6..=9, 0, &[], "Change the piece. This one needs the square."),
    Recipe((4, 4), 5, 1..=4, 6..=9, 0, &[], "Change to the T, then turn it."),
    Recipe((4, 5), 7, 1..=4, 6..=9, 0, &[], "Two pairs, one step apart, make the S."),
    Recipe((4, 5), 12, 1..=4, 6..=9, 0, &[], "The L is the last of the five pieces."),
    Recipe((4, 5), 15, 1..=4, 6..=9, 0, &[], "If no turn fits, mirror the piece."),
    Recipe((4, 5), 9, 1..=3, 5..=9, 1, &[], ""),
    Recipe((4, 5), 4, 1..=3, 5..=8, 0, &[Decoy], "The largest number can be a trap."),
    Recipe((4, 6), 2, 0..=3, 4..=9, 1, &[], ""),
    Recipe((5, 5), 14, 0..=3, 4..=8, 1, &[Decoy], ""),
    Recipe((4, 6), 8, -4..=2, 4..=9, 1, &[], "A negative number lowers the sum."),
    Recipe((5, 5), 1, -5..=3, 3..=8, 1, &[Decoy], ""),
    Recipe((4, 6), 16, -6..=2, 6..=9, 0, &[Bridge], "A negative number can be worth covering."),
    Recipe((5, 6), 3, 0..=3, 4..=9, 2, &[NearTie], "Two places look alike. Add them up."),
    Recipe((5, 6), 10, -3..=3, 3..=8, 2, &[Decoy], ""),
    Recipe((5, 6), 6, -7..=2, 5..=9, 1, &[Bridge], ""),
    Recipe((5, 7), 13, 0..=4, 4..=8, 2, &[Decoy, NearTie], ""),
    Recipe((5, 7), 0, -9..=3, 5..=9, 1, &[Bridge], ""),
    Recipe((6, 6), 17, -9..=-3, -3..=6, 2, &[Decoy], ""),
    Recipe((5, 7), 7, 1..=6, 7..=15, 2, &[Decoy], ""),
    Recipe((6, 7), 2, -5..=4, 3..=8, 3, &[Decoy, NearTie], ""),
    Recipe((6, 7), 11, -9..=3, 8..=16, 1, &[Bridge, NearTie], ""),
    Recipe((6, 7), 5, -9..=9, 9..=20, 3, &[Decoy, NearTie], ""),
    Recipe((6, 8), 9, -9..=2, 4..=8, 2, &[Decoy, Bridge], ""),
    Recipe((6, 8), 18, -20..=9, 10..=30, 3, &[Decoy, NearTie], ""),
    Recipe((7, 7), 1, -15..=5, 8..=20, 2, &[Decoy, Bridge], ""),
    Recipe((7, 8), 8, -25..=15, 15..=35, 3, &[Decoy, NearTie], ""),
    Recipe((7, 9), 14, -9..=3, 4..=8, 3, &[Decoy, Bridge, NearTie], ""),
    Recipe((7, 9), 4, -40..=15, 20..=60, 3, &[Decoy, Bridge, NearTie], ""),
];

pub fn pick() -> Vec<Entry> {
    let aims = curve(1.2, 1.15);
    (1..).zip(&RECIPES).zip(aims).map(|((seed, recipe), aim)| recipe.pick(seed, aim)).collect()
}

impl Recipe {
    fn pick(&self, seed: u64, aim: f64) -> Entry {
        let mut random = Rand32::new(seed);
        let survey = (0..200)
            .find_map(|_| self.refine(aim, &mut random))
            .unwrap_or_else(|| panic!("no grid suits Tetromino level {seed}"));
        let Self((_, columns), .., lesson) = self;
        let (targets, values) = (targets(&survey), survey.grid.concat());
        let fields = format!("columns: {columns}, targets: {targets:?},\nvalues: &{values:?}");
        Entry { tries: survey.tries(), fields, lesson }
    }

    /// Lays out a grid, then draws one number again and again, undoing what makes it worse.
    fn refine(&self, aim: f64, random: &mut Rand32) -> Option<Survey> {
        let (answer, ranges) = self.lay_out(random);
        let &Self((rows, columns), ..) = self;
        let draw = |random: &mut Rand32, values: &Values| {
            values.start() + below(random, values.len()) as i16
        };
        let judge = |survey: &Survey| (self.faults(survey, answer), miss(survey.tries(), aim));
        let mut kept =
            Survey::new(workload::rows(rows, columns, |r, c| draw(random, &ranges[r][c])));
        let mut verdict = judge(&kept);
        for _ in 0..5 * rows * columns {
            if verdict < (0, 1.06) {
                return Some(kept);
            }
            let mut grid = kept.grid.clone();
            let (row, column) = (below(random, rows), below(random, columns));
            grid[row][column] = draw(random, &ranges[row][column]);
            let changed = Survey::new(grid);
            let new_verdict = judge(&changed);
            if new_verdict <= verdict {
                (kept, verdict) = (changed, new_verdict);
            }
        }
        None
    }

    /// Chooses the cells of the answer, and the range of every cell.
    fn lay_out(&self, random: &mut Rand32) -> (Cells, Vec<Vec<Values>>) {
        let &Self((rows, columns), shape, ref low, ref high, rivals, tricks, _) = self;
        let mut ranges = vec![vec![low.clone(); columns]; rows];
        let answer = self.place(Shape::ALL[shape], random);
        let mut high_cells = answer.to_vec();
        for _ in 0..rivals {
            // Of a few places, the one that touches the fewest others, so that each stands out.
            let touching = |cells: &Cells| {
                let near = |a| high_cells.iter().filter(move |&&b| distance(a, b) <= 1);
                cells.iter().copied().flat_map(near).count()
            };
            let places =
                (0..20).map(|_| self.place(Shape::ALL[below(random, Shape::ALL.len())], random));
            let rival = places.min_by_key(touching);
            high_cells.extend(rival.into_iter().flatten());
        }
        for (row, column) in high_cells {
            ranges[row][column] = high.clone();
        }
        if tricks.contains(&Bridge) {
            let (row, column) = answer[below(random, answer.len())];
            ranges[row][column] = low.start() / 3..=-1;
        }
        if tricks.contains(&Decoy) {
            // Half as large again as any other number, but with one digit if they have one.
            let decoy = if *high.end() < 9 { 9 } else { high.end() * 3 / 2 };
            ranges[below(random, rows)][below(random, columns)] = decoy..=decoy;
        }
        (answer, ranges)
    }

    /// How far the grid is from having only this answer, the recipe's tricks and a poor start.
    fn faults(&self, survey: &Survey, answer: Cells) -> usize {
        let Self(.., tricks, _) = self;
        let best = survey.sum(&answer);
        let as_good = survey.placements.iter().take_while(|&&(sum, _)| sum >= best).count() - 1;
        let missing = tricks.iter().filter(|&&trick| !survey.plays(trick)).count();
        as_good + missing + usize::from(3 * survey.sum(&START) > best)
    }

    fn place(&self, shape: Shape, random: &mut Rand32) -> Cells {
        let Self((rows, columns), ..) = self;
        let top = below(random, rows + 1 - shape.rows());
        let left = below(random, columns + 1 - shape.columns());
        shape.cells().map(|cell| (top + cell.row, left + cell.column))
    }
}

fn targets(survey: &Survey) -> [i16; 3] {
    let sums = || survey.placements.iter().map(|&(sum, _)| sum);
    // The highest sum that the careless player reaches in this share of tries.
    let reached_in = |share: f64| {
        let mut chance = 0.0;
        let found = sums().zip(survey.chances()).find(|(_, more)| {
            chance += more;
            chance >= share
        });
        found.expect("the chances add up to 1").0
    };
    let (best, runner_up) = (survey.placements[0].0, survey.placements[1].0);
    let two = runner_up.min(reached_in(0.2) + 1);
    let one = reached_in(0.75).min(two * 3 / 4).max(best / 3 + 1);
    [one, two, best]
}
