//! The mistakes that people are known to make, each as a solver that makes it, and the search for
//! those that match a solution.

mod game;
mod shark;
mod tetromino;
mod walk;

use itertools::{Itertools, iproduct};
use sharkmino_core::Puzzle;

use crate::cases::{Case, Dice, generate};
use crate::findings::SMALL_CELLS;
use crate::tester::Tester;
use crate::trial::{Trial, Verdict, answer};

/// A variant is named only after it has predicted this many wrong outputs, where they can be found.
const PREDICTIONS_WANTED: usize = 12;
/// How many puzzles are searched for ones that show a difference. The solution runs on those alone.
const PUZZLES_SEARCHED: usize = 1500;
/// Once there are enough predictions, telling the variants apart stops after this many puzzles.
const PUZZLES_TO_SEPARATE: usize = 300;

/// A known mistake.
pub struct Mistake {
    /// Scripts depend on this name: it never changes.
    pub id: &'static str,
    /// What goes wrong, and how to fix it.
    pub advice: &'static str,
    /// The different ways in which people write it.
    pub variants: Vec<Variant>,
}

/// What a wrong solution prints for an input, or `None` if it crashes.
pub type Answer = Option<i64>;

/// One way of making a mistake.
pub struct Variant {
    /// What sets this variant apart from the mistake's others; empty if there are none.
    pub detail: String,
    solve: Box<dyn Fn(&Case) -> Answer>,
}

impl Variant {
    fn new(detail: impl Into<String>, solve: impl Fn(&Case) -> Answer + 'static) -> Self {
        Self { detail: detail.into(), solve: Box::new(solve) }
    }

    pub(crate) fn answer(&self, case: &Case) -> Answer {
        (self.solve)(case)
    }

    fn explains(&self, trial: &Trial) -> bool {
        matches!(trial.verdict(), Verdict::Passed | Verdict::WrongAnswer | Verdict::Crash)
            && self.answer(&trial.case) == trial.number()
    }
}

/// Every known mistake in `puzzle`, the commonest first.
pub fn known(puzzle: Puzzle) -> Vec<Mistake> {
    match puzzle {
        Puzzle::Shark => shark::mistakes(),
        Puzzle::Tetromino => tetromino::mistakes(),
    }
}

/// The known mistakes that account for every trial, with only the variants that do. The solution is
/// tried on further inputs that tell them from each other and from unknown mistakes.
pub fn diagnose(
    tester: &mut Tester<'_>,
    puzzle: Puzzle,
    dice: &mut Dice,
) -> anyhow::Result<Vec<Mistake>> {
    let mut suspects = known(puzzle);
    // Small inputs, and of those the failures, rule out the most for the least work.
    let cost = |trial: &Trial| (trial.case.cell_count().max(SMALL_CELLS), trial.passed());
    tester.trials().sorted_by_key(|it| cost(it)).for_each(|trial| rule_out(&mut suspects, trial));

    let mut predictions = 0;
    for searched in 0..PUZZLES_SEARCHED {
        let variants: Vec<&Variant> = suspects.iter().flat_map(|it| &it.variants).collect();
        // Readings with one description need not be told apart.
        let is_settled = suspects.len() == 1 && variants.iter().map(|it| &it.detail).all_equal();
        let is_proven = predictions >= PREDICTIONS_WANTED;
        if suspects.is_empty() || is_proven && (is_settled || searched > PUZZLES_TO_SEPARATE) {
            break;
        }
        let case = generate(puzzle, dice.between(4, 7), dice.between(4, 7), dice);
        let answers: Vec<Answer> = variants.iter().map(|variant| variant.answer(&case)).collect();
        if !answers.iter().all_equal() || !is_proven && answers[0] != Some(answer(&case)?) {
            let trial = tester.try_alone(case)?;
            predictions += usize::from(!trial.passed());
            rule_out(&mut suspects, &trial);
        }
    }
    Ok(suspects)
}

fn rule_out(suspects: &mut Vec<Mistake>, trial: &Trial) {
    suspects.retain_mut(|mistake| {
        mistake.variants.retain(|variant| variant.explains(trial));
        !mistake.variants.is_empty()
    });
}

/// A row and a column, which may lie off the grid.
type Spot = (isize, isize);

/// Up, right, down and left of `spot`.
fn neighbours((row, column): Spot) -> [Spot; 4] {
    [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)]
}

/// The 24 orders in which a search can try the [`neighbours`].
fn direction_orders() -> impl Iterator<Item = [usize; 4]> + Clone {
    (0..4).permutations(4).flat_map(TryInto::try_into)
}

/// The spots of a rectangle at the top left, in reading order.
fn spots((height, width): (usize, usize)) -> impl Iterator<Item = Spot> {
    iproduct!(0..height as isize, 0..width as isize)
}

fn cell(rows: &[Vec<i16>], (row, column): Spot) -> Option<i16> {
    rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?).copied()
}
