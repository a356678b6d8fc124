//! Grids with one best piece each, which show the shapes that a solution misses and where.

use anyhow::Result;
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
        SIZES.into_iter().flat_map(|size| {
            (0..PLACES.len()).flat_map(move |place| Shape::ALL.map(|it| Self::at(size, it, place)))
        })
    }

    fn at(size: Size, shape: Shape, place: usize) -> Self {
        let room = (size.0 - shape.rows(), size.1 - shape.columns());
        Self {
            size,
            shape,
            corner: Position::new(room.0 * (place / 3) / 2, room.1 * (place % 3) / 2),
        }
    }

    /// Every placement on a grid of this size.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        Shape::ALL.into_iter().flat_map(move |shape| {
            let rows = 0..(size.0 + 1).saturating_sub(shape.rows());
            let columns = 0..(size.1 + 1).saturating_sub(shape.columns());
            rows.flat_map(move |row| columns.clone().map(move |column| Position::new(row, column)))
                .map(move |corner| Self { size, shape, corner })
        })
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
    let cells = (0..height * width).map(|index| Position::new(index / width, index % width));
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
    let places: Vec<String> = added.iter().map(|cell| format!("at {cell}")).collect();
    Ok(Some(format!(
        "It adds up the cells {}, which no one piece covers: 1 more in each adds {} to its sum.",
        listed(&places, "and"),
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
    let mut patterns: Vec<(Pattern, Vec<Shape>)> = Vec::new();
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
        let pattern = region.map_or_else(|| Pattern::places(&misses), |it| Pattern::Region(it.0));
        match patterns.iter_mut().find(|it| it.0 == pattern) {
            Some((_, shapes)) => shapes.push(shape),
            None => patterns.push((pattern, vec![shape])),
        }
    }

    patterns.sort_by_key(|(_, shapes)| std::cmp::Reverse(shapes.len()));
    let mut found: Vec<String> = patterns
        .iter()
        .take(PATTERNS_TOLD)
        .map(|(pattern, shapes)| pattern.sentence(shapes))
        .collect();
    let untold: Vec<Shape> =
        patterns.iter().skip(PATTERNS_TOLD).flat_map(|it| it.1.clone()).collect();
    if !untold.is_empty() {
        found.push(format!("In some places it also misses {}.", listed(&names(&untold), "and")));
    }
    // A faulty table or bounds check loses a shape throughout a region.
    if patterns.iter().filter(|it| matches!(it.0, Pattern::Places(_))).count() > 2 {
        found.push(
            "What it misses changes from place to place. A search does that when it leaves cells \
             marked as visited."
                .into(),
        );
    }
    if always_found > 0 {
        let which = if always_found == Shape::ALL.len() {
            "all 19"
        } else {
            &format!("{always_found} of the 19")
        };
        found.push(format!(
            "It finds {which} shapes in every corner, on every edge and in the middle of a 6x10 and \
             a 10x6 grid, when the other cells are 1."
        ));
    }
    Ok(found)
}

/// Where a shape is missed.
#[derive(PartialEq)]
enum Pattern {
    /// Throughout one of the [`REGIONS`], and nowhere else.
    Region(&'static str),
    /// In these [`PLACES`] of each of the [`SIZES`].
    Places([Vec<&'static str>; 2]),
}

impl Pattern {
    fn places(misses: &[Placement]) -> Self {
        Self::Places(SIZES.map(|size| {
            let is_missed = |place| {
                misses.iter().any(|it| {
                    it.size == size && it.corner == Placement::at(size, it.shape, place).corner
                })
            };
            (0..PLACES.len()).filter(|&place| is_missed(place)).map(|place| PLACES[place]).collect()
        }))
    }

    fn sentence(&self, shapes: &[Shape]) -> String {
        let grids = match self {
            Self::Region(region) => {
                return format!("It never finds {}{region}.", listed(&names(shapes), "or"));
            }
            Self::Places([wide, tall]) if wide == tall => vec![(wide, "wide and tall grids")],
            Self::Places([wide, tall]) => vec![(wide, "a wide grid"), (tall, "a tall grid")],
        };
        let describe = |(missed, grid): (&Vec<&str>, &str)| {
            let others: Vec<_> = PLACES.into_iter().filter(|it| !missed.contains(it)).collect();
            match others.len() {
                0 => Some(format!("everywhere on {grid}")),
                1..=3 => Some(format!("everywhere except {} of {grid}", listed(&others, "and"))),
                _ if missed.is_empty() => None,
                _ => Some(format!("{} of {grid}", listed(missed, "and"))),
            }
        };
        let places: Vec<String> = grids.into_iter().filter_map(describe).collect();
        format!("It misses {} {}.", listed(&names(shapes), "and"), places.join(", and "))
    }
}

/// Names a whole piece where all its shapes are meant, and otherwise draws them.
fn names(shapes: &[Shape]) -> Vec<String> {
    let count =
        |shapes: &[Shape], piece: Piece| shapes.iter().filter(|it| it.piece() == piece).count();
    if shapes.len() == Shape::ALL.len() {
        return vec!["a piece".into()];
    }
    let name = |&shape: &Shape| match shape.piece() {
        piece if count(shapes, piece) == count(&Shape::ALL, piece) => format!("the {piece} piece"),
        piece => format!("the {piece} shape [{}]", drawn(shape)),
    };
    let mut names: Vec<String> = shapes.iter().map(name).collect();
    names.dedup();
    names
}
