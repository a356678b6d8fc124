//! Grids with one best piece each, which show the shapes that a solution misses and where.

use std::cmp::Reverse;

use anyhow::Result;
use indexmap::IndexMap;
use itertools::{Itertools, chain, iproduct};
use sharkmino_core::tetromino::{Piece, Shape};
use sharkmino_core::{Position, Puzzle};

use super::{listed, only_large_answers, threshold};
use crate::cases::Case;
use crate::cases::tetromino::{HIGHEST, covers, drawn};
use crate::tester::Tester;
use crate::trial::Trial;

type Size = (usize, usize);
/// A part of a grid: whether a placement is in it.
pub type Region = fn(&Placement) -> bool;

/// A wide grid and a tall one. The I fits inside both without touching an edge, and beyond the
/// length of the short side.
const SIZES: [Size; 2] = [(6, 10), (10, 6)];
const PLACES: [&str; 9] = [
    "in the top left corner",
    "on the top edge",
    "in the top right corner",
    "on the left edge",
    "in the middle",
    "on the right edge",
    "in the bottom left corner",
    "on the bottom edge",
    "in the bottom right corner",
];

/// The parts of a grid that common faults lose.
const REGIONS: &[(&str, Region)] = &[
    ("", |_| true),
    (" on a wide grid", |it| it.is_wide()),
    (" on a tall grid", |it| !it.is_wide()),
    (" beyond column N of a wide grid", |it| it.end().1 > it.size.0),
    (" beyond row M of a tall grid", |it| it.end().0 > it.size.1),
    (" starting beyond column N of a wide grid", |it| it.corner.column >= it.size.0),
    (" starting beyond column N of a wide grid", |it| it.cells()[0].column >= it.size.0),
    (" starting beyond row M of a tall grid", |it| it.corner.row >= it.size.1),
    (" touching the first row", |it| it.corner.row == 0),
    (" touching the first column", |it| it.corner.column == 0),
    (" touching the last row", |it| it.end().0 == it.size.0),
    (" touching the last column", |it| it.end().1 == it.size.1),
    (" touching the first row or column", |it| it.corner.row == 0 || it.corner.column == 0),
    (" touching the last row or column", |it| it.end().0 == it.size.0 || it.end().1 == it.size.1),
];

/// More sentences than this about missed shapes would hide the pattern.
const PATTERNS_TOLD: usize = 5;
/// The most cells that are changed, one a run, to see which of them the solution adds up.
const CELLS_PROBED: usize = 8;

/// A shape at a place on a grid of some size.
#[derive(Clone, Copy)]
pub struct Placement {
    pub size: Size,
    pub shape: Shape,
    pub corner: Position,
}

impl Placement {
    /// Each shape in each of the [`PLACES`] of a wide and of a tall grid. A run shows only its best
    /// piece, so no fewer grids would do.
    pub fn survey() -> impl Iterator<Item = Self> + Send {
        iproduct!(SIZES, 0..3, 0..3, Shape::ALL).map(|(size, down, across, shape)| {
            let room = (size.0 - shape.rows(), size.1 - shape.columns());
            Self { size, shape, corner: Position::new(room.0 * down / 2, room.1 * across / 2) }
        })
    }

    /// Every placement on a grid of this size.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        iproduct!(Shape::ALL, 0..size.0, 0..size.1)
            .map(move |(shape, row, column)| Self {
                size,
                shape,
                corner: Position::new(row, column),
            })
            .filter(|it| it.end().0 <= it.size.0 && it.end().1 <= it.size.1)
    }

    /// A grid of 1s on which this is the only best placement. The four values differ, so that a cell
    /// counted twice cannot make up for a missed one. The answers differ from shape to shape, so
    /// that a solution cannot pass by reading the input of a run beside it.
    pub fn planted(self) -> Case {
        let index = Shape::ALL.iter().take_while(|&&shape| shape != self.shape).count();
        let mut values = [10, 20, 40, 80 + index as i16].into_iter();
        Case::from_fn(Puzzle::Tetromino, self.size, |row, column| {
            let value = covers(self.shape, self.corner, row, column).then(|| values.next());
            value.flatten().unwrap_or(1)
        })
    }

    pub fn sum(&self, case: &Case) -> i64 {
        self.cells().iter().map(|cell| i64::from(case.rows[cell.row][cell.column])).sum()
    }

    fn cells(&self) -> [Position; 4] {
        let Position { row, column } = self.corner;
        self.shape.cells().map(|cell| Position::new(row + cell.row, column + cell.column))
    }

    /// The last row and column that it touches, counted from 1.
    fn end(&self) -> Size {
        (self.corner.row + self.shape.rows(), self.corner.column + self.shape.columns())
    }

    /// Which of the [`PLACES`] it is in.
    fn place(&self) -> &'static str {
        let third = |start, end, side| usize::from(start > 0) + usize::from(end == side);
        let down = third(self.corner.row, self.end().0, self.size.0);
        PLACES[3 * down + third(self.corner.column, self.end().1, self.size.1)]
    }

    fn is_wide(&self) -> bool {
        self.size.1 > self.size.0
    }
}

pub fn observe(tester: &mut Tester<'_>, failure: &Trial) -> Result<Vec<String>> {
    let case = &failure.case;
    let printed = failure.number().unwrap_or_default();
    let mut found = Vec::new();
    let ones = tester.try_alone(Case::from_fn(Puzzle::Tetromino, (4, 4), |_, _| 1))?;
    if let Some(sum) = ones.number().filter(|&sum| sum != 4) {
        found.push(format!("On a 4x4 grid of 1s, where every piece covers 4, it printed {sum}."));
    } else if printed > failure.expected {
        found.extend(cells_added(tester, failure)?);
    } else {
        found.extend(missed_shapes(tester)?);
    }
    if !Placement::all(case.size()).any(|placement| placement.sum(case) == printed) {
        let sum = &failure.run.output;
        found.push(format!("The sum printed, {sum}, is one that no piece covers on this input."));
    } else if found.is_empty() {
        found.push("The sum printed is that of a piece, but not of the best one.".into());
    }
    for (axis, name) in ["rows", "columns"].into_iter().enumerate() {
        let side = |trial: &Trial| <[usize; 2]>::from(trial.case.size())[axis] as i64;
        found.extend(threshold(tester, 7, side).map(|(least, below)| {
            format!("It was right on all {below} grids tried that have fewer than {least} {name}.")
        }));
    }
    found.extend(only_large_answers(tester, 200));
    Ok(found)
}

/// For a sum that is too large: raises the cells that stand out, to see how often each is counted.
fn cells_added(tester: &mut Tester<'_>, failure: &Trial) -> Result<Option<String>> {
    let case = &failure.case;
    let printed = failure.number().unwrap_or_default();
    let mut rise = |cells: &[Position]| {
        let mut raised = case.clone();
        cells.iter().for_each(|cell| raised.rows[cell.row][cell.column] += 1);
        anyhow::Ok(tester.try_alone(raised)?.number().map(|sum| sum.saturating_sub(printed)))
    };
    let (height, width) = case.size();
    let cells = iproduct!(0..height, 0..width).map(|(row, column)| Position::new(row, column));
    let mut added = Vec::new();
    for cell in
        cells.filter(|it| (2..HIGHEST).contains(&case.rows[it.row][it.column])).take(CELLS_PROBED)
    {
        match rise(&[cell])? {
            Some(1) => added.push(cell),
            Some(times @ 2..) => {
                return Ok(Some(format!(
                    "It counts the cell at {cell} more than once: 1 more there adds {times} to its sum."
                )));
            }
            _ => {}
        }
    }
    let covers_all = |it: Placement| added.iter().all(|cell| it.cells().contains(cell));
    if Placement::all(case.size()).any(covers_all) || rise(&added)? != Some(added.len() as i64) {
        return Ok(None);
    }
    Ok(Some(format!(
        "It adds up the cells {}, which no one piece covers: 1 more in each adds {} to its sum.",
        listed(added.iter().map(|cell| format!("at {cell}")), "and"),
        added.len()
    )))
}

/// Placements, each with whether the solution missed it. A run that crashed or printed too much
/// shows neither that nor the opposite, and is left out.
fn try_planted(
    tester: &mut Tester<'_>,
    placements: Vec<Placement>,
) -> Result<Vec<(Placement, bool)>> {
    let trials = tester.try_until(placements.iter().map(|it| it.planted()), Trial::timed_out)?;
    let outcomes = placements.into_iter().zip(trials).filter_map(|(placement, trial)| {
        let sum = trial.number().filter(|&sum| sum <= trial.expected)?;
        Some((placement, sum < trial.expected))
    });
    Ok(outcomes.collect())
}

/// For a sum that is too small: says which shapes are missed, and where.
fn missed_shapes(tester: &mut Tester<'_>) -> Result<Vec<String>> {
    let survey = try_planted(tester, Placement::survey().collect())?;
    let mut patterns: IndexMap<Pattern, Vec<Shape>> = IndexMap::new();
    let mut always_found = 0;
    for shape in Shape::ALL {
        let mut outcomes: Vec<_> =
            survey.iter().filter(|it| it.0.shape == shape).copied().collect();
        let misses: Vec<_> = outcomes.iter().filter(|it| it.1).map(|it| it.0).collect();
        let Some(first) = misses.first() else {
            always_found += usize::from(outcomes.len() == SIZES.len() * PLACES.len());
            continue;
        };
        if misses.iter().all(|it| it.size == first.size) {
            // The fault may depend on N and M, so slide the shape along a grid of another size.
            let size = if first.is_wide() { (4, 8) } else { (8, 4) };
            let across =
                |it: &Placement| if first.is_wide() { it.corner.row } else { it.corner.column };
            let slide = Placement::all(size).filter(|it| it.shape == shape && across(it) == 0);
            outcomes.extend(try_planted(tester, slide.collect())?);
        }
        let region =
            REGIONS.iter().find(|(_, holds)| outcomes.iter().all(|it| holds(&it.0) == it.1));
        let pattern =
            region.map_or_else(|| Pattern::Places(places(&misses)), |it| Pattern::Region(it.0));
        patterns.entry(pattern).or_default().push(shape);
    }

    patterns.sort_by_key(|_, shapes| Reverse(shapes.len()));
    let sentences = patterns.iter().take(PATTERNS_TOLD).map(|(pattern, shapes)| match pattern {
        Pattern::Region(region) => format!("It never finds {}{region}.", names(shapes, "or")),
        Pattern::Places(places) => format!("It misses {} {places}.", names(shapes, "and")),
    });
    let mut found = sentences.collect_vec();
    let untold = patterns.values().skip(PATTERNS_TOLD).flatten().copied().collect_vec();
    if !untold.is_empty() {
        found.push(format!("In some places it also misses {}.", names(&untold, "and")));
    }
    // A faulty table or bounds check loses a shape throughout a region.
    if patterns.keys().filter(|it| matches!(it, Pattern::Places(_))).count() > 2 {
        found.push(
            "What it misses changes from place to place. A search does that when it leaves cells \
             marked as visited."
                .into(),
        );
    }
    if always_found > 0 {
        found.push(format!(
            "It finds {always_found} of the 19 shapes in every corner, on every edge and in the \
             middle of a 6x10 and a 10x6 grid, when the other cells are 1."
        ));
    }
    Ok(found)
}

/// Where a shape is missed.
#[derive(PartialEq, Eq, Hash)]
enum Pattern {
    /// Throughout one of the [`REGIONS`], and nowhere else.
    Region(&'static str),
    Places(String),
}

/// Says where on each grid of the survey the `misses` are.
fn places(misses: &[Placement]) -> String {
    let [wide, tall] = SIZES
        .map(|size| misses.iter().filter(|it| it.size == size).map(Placement::place).collect_vec());
    let describe = |missed: &[&str], grid| {
        let others = PLACES.into_iter().filter(|it| !missed.contains(it));
        match missed.len() {
            0 => None,
            1..=5 => Some(format!("{} of {grid}", listed(missed, "and"))),
            6..=8 => Some(format!("everywhere except {} of {grid}", listed(others, "and"))),
            _ => Some(format!("everywhere on {grid}")),
        }
    };
    if wide == tall {
        return describe(&wide, "wide and tall grids").unwrap_or_default();
    }
    chain(describe(&wide, "a wide grid"), describe(&tall, "a tall grid")).join(", and ")
}

/// Names a whole piece where all its shapes are meant, and otherwise draws them.
fn names(shapes: &[Shape], word: &str) -> String {
    let count =
        |shapes: &[Shape], piece: Piece| shapes.iter().filter(|it| it.piece() == piece).count();
    if shapes.len() == Shape::ALL.len() {
        return "a piece".into();
    }
    let name = |&shape: &Shape| match shape.piece() {
        piece if count(shapes, piece) == count(&Shape::ALL, piece) => format!("the {piece} piece"),
        piece => format!("the {piece} shape [{}]", drawn(shape)),
    };
    listed(shapes.iter().map(name).dedup(), word)
}
