//! The known mistakes in Tetromino.

use sharkmino_core::tetromino::{Piece, Shape};
use sharkmino_core::{Position, Puzzle};

use super::walk::{RIGHT, TStep, View, Walk};
use super::{Mistake, Reading, Spot};
use crate::cases::Case;
use crate::cases::tetromino::covers;

/// What a solution makes of the numbers of rows and columns.
type Resize = fn((usize, usize)) -> (usize, usize);

pub fn mistakes() -> Vec<Mistake> {
    vec![
        Mistake {
            id: "missing-t",
            advice: "The T shapes are missed. A walk cannot branch, so they need a step of their own: \
                     each cell with any three of its neighbours.",
            readings: vec![without("", |shape| shape.piece() == Piece::T)],
        },
        Mistake {
            id: "missing-mirrors",
            advice: "Mirror images are missed. With them the L has eight shapes and the S has four.",
            readings: missing_mirrors(),
        },
        Mistake {
            id: "missing-shape",
            advice: "One of the 19 shapes is missing from the table, or is there in place of another.",
            readings: Shape::ALL
                .map(|lost| without(&format!("the shape {}", drawn(lost)), |shape| shape == lost))
                .into(),
        },
        Mistake {
            id: "walk-too-short",
            advice: "The walk stops after three cells. Check the depth that it starts from and stops at.",
            readings: walks("", Walk { length: 3, ..RIGHT }, &[TStep::Separate, TStep::Absent]),
        },
        Mistake {
            id: "walk-too-long",
            advice: "The walk takes five cells. Check whether the starting cell is counted in its depth.",
            readings: walks("", Walk { length: 5, ..RIGHT }, T_STEPS),
        },
        Mistake {
            id: "walk-revisits",
            advice: "The walk can count a cell twice. Mark every cell of the path, the first one too.",
            readings: [("no cell is marked, ", 4), ("the first cell is not marked, ", 1)]
                .into_iter()
                .flat_map(|(detail, unmarked)| walks(detail, Walk { unmarked, ..RIGHT }, T_STEPS))
                .collect(),
        },
        Mistake {
            id: "rows-and-columns-swapped",
            advice: "Rows and columns are swapped. The first number is the count of rows, the second of columns.",
            readings: swapped(),
        },
        Mistake {
            id: "last-row-or-column-skipped",
            advice: "The last row or column is skipped. Look for a loop or a bounds check that stops one short.",
            readings: skipped(),
        },
        Mistake {
            id: "stale-t",
            advice: "At an edge a T takes an arm that is off the grid, with a value left over from an \
                     earlier cell. Skip that T, or clear the arms for every cell.",
            readings: stale_t(),
        },
        Mistake {
            id: "t-wraps-around",
            advice: "A T wraps around the top or left edge, as index -1 does in Python. Check that bound too.",
            readings: vec![with_arms("", |case, _, arms, (row, column)| {
                let (row, column, (height, width)) = (row as usize, column as usize, case.size());
                let [up, right, down, left] = arms;
                let up = up.or(Some(case.rows[height - 1][column].into()));
                let left = left.or(Some(case.rows[row][width - 1].into()));
                [up, right, down, left].into_iter().flatten().collect()
            })],
        },
    ]
}

/// The L and the S each have two hands. Either or both may be there in one hand only.
fn missing_mirrors() -> Vec<Reading> {
    let hands = |piece| {
        let plain = Shape::ALL.into_iter().find(|shape| shape.piece() == piece);
        [plain, plain.map(Shape::mirrored), None]
    };
    let mut readings = Vec::new();
    for lost in hands(Piece::L).into_iter().flat_map(|l| hands(Piece::S).map(|s| [l, s])) {
        let names: Vec<_> = lost.into_iter().flatten().map(drawn).collect();
        let turns =
            |shape| std::iter::successors(Some(shape), |s: &Shape| Some(s.turned())).take(4);
        if !names.is_empty() {
            readings.push(without(&format!("no turn of {}", names.join(" or ")), |shape| {
                lost.into_iter().flatten().flat_map(turns).any(|turn| turn == shape)
            }));
        }
    }
    readings
}

fn swapped() -> Vec<Reading> {
    let swap: Resize = |(height, width)| (width, height);
    let mut readings = vec![
        Reading::new("as the input is read", move |case| {
            let (values, (height, width)) = (case.rows.concat(), swap(case.size()));
            let misread = Case::from_fn(Puzzle::Tetromino, (height, width), |row, column| {
                values[row * width + column]
            });
            Some(View::whole(&misread).table(&Shape::ALL))
        }),
        Reading::new("so that an index is out of range unless the grid is square", move |case| {
            (case.size() == swap(case.size())).then(|| View::whole(case).table(&Shape::ALL))
        }),
    ];
    readings.extend(resized("in the loops", swap, |size| size));
    readings.extend(resized("in the bounds check", |size| size, swap));
    readings.extend(resized("in the loops and the bounds check", swap, swap));
    readings
}

fn skipped() -> Vec<Reading> {
    let cuts: [(_, Resize); 3] = [
        ("the last row", |(height, width)| (height - 1, width)),
        ("the last column", |(height, width)| (height, width - 1)),
        ("both", |(height, width)| (height - 1, width - 1)),
    ];
    let mut readings = Vec::new();
    for (lost, cut) in cuts {
        readings.extend(resized(&format!("{lost}, in the loops"), cut, |size| size));
        readings.extend(resized(&format!("{lost}, in the bounds check"), |size| size, cut));
        readings.extend(resized(&format!("{lost}, in the loops and the bounds check"), cut, cut));
    }
    readings
}

fn stale_t() -> Vec<Reading> {
    let by_direction = |detail, fewest_arms| {
        with_arms(detail, move |_, kept, arms, _| {
            kept.iter_mut().zip(arms).for_each(|(kept, arm)| *kept = arm.unwrap_or(*kept));
            if arms.iter().flatten().count() < fewest_arms { Vec::new() } else { kept.to_vec() }
        })
    };
    let as_found = |order: [usize; 4]| {
        with_arms("arms are kept in the order found", move |_, kept, arms, _| {
            let found = order.into_iter().filter_map(|direction| arms[direction]);
            kept.iter_mut().zip(found).for_each(|(kept, arm)| *kept = arm);
            kept.to_vec()
        })
    };
    vec![
        by_direction("one arm is kept for each direction, and corners are skipped", 3),
        by_direction("one arm is kept for each direction", 0),
        as_found([0, 2, 3, 1]),
        as_found([0, 1, 2, 3]),
    ]
}

const T_STEPS: &[TStep] = &[TStep::Separate, TStep::Branch, TStep::Absent];

/// A faulty walk, with each of these ways of adding the T.
fn walks(detail: &str, walk: Walk, t_steps: &[TStep]) -> Vec<Reading> {
    let reading = |&t_step| {
        let t = match t_step {
            TStep::Separate => "the T is summed separately",
            TStep::Branch => "the T branches off the walk",
            TStep::Absent => "the T adds nothing",
        };
        Reading::new(format!("{detail}{t}"), move |case| {
            Some(Walk { t_step, ..walk }.best(&View::whole(case)))
        })
    };
    t_steps.iter().map(reading).collect()
}

/// Wrong limits on the loops and the bounds check, in each of the three usual methods.
fn resized(detail: &str, starts: Resize, bounds: Resize) -> [Reading; 3] {
    let methods: [fn(&View<'_>) -> i64; 3] = [
        |view| RIGHT.best(view),
        |view| Walk { t_step: TStep::Branch, ..RIGHT }.best(view),
        |view| view.table(&Shape::ALL),
    ];
    methods.map(|method| {
        Reading::new(detail, move |case| {
            let mut view = View::whole(case);
            (view.starts, view.bounds) = (starts(case.size()), bounds(case.size()));
            Some(method(&view))
        })
    })
}

/// A right walk, and a T step that gets its arms from `find`, which has four cells to keep them in.
fn with_arms(
    detail: &str,
    find: impl Fn(&Case, &mut [i64; 4], [Option<i64>; 4], Spot) -> Vec<i64> + 'static,
) -> Reading {
    Reading::new(detail, move |case| {
        let (view, mut kept) = (View::whole(case), [0; 4]);
        let t = view.best_t(|arms, centre| find(case, &mut kept, arms, centre));
        Some(t.max(Walk { t_step: TStep::Absent, ..RIGHT }.best(&view)))
    })
}

/// A table of every shape but the `lost` ones.
fn without(detail: &str, lost: impl Fn(Shape) -> bool) -> Reading {
    let shapes: Vec<Shape> = Shape::ALL.into_iter().filter(|&shape| !lost(shape)).collect();
    Reading::new(detail, move |case| Some(View::whole(case).table(&shapes)))
}

/// A shape on one line, row by row: `###/.#.` is a T.
fn drawn(shape: Shape) -> String {
    let symbol =
        |row, column| if covers(shape, Position::default(), row, column) { '#' } else { '.' };
    let row = |row| (0..shape.columns()).map(|column| symbol(row, column)).collect::<String>();
    (0..shape.rows()).map(row).collect::<Vec<_>>().join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stale_t_finds_20_where_12_is_right() {
        let rows = [[1, 1, 1, 1], [1, 1, 1, 9], [1, 1, 1, 1], [9, 1, 1, 1]];
        let case = Case { puzzle: Puzzle::Tetromino, rows: rows.map(Vec::from).into() };
        assert_eq!(RIGHT.best(&View::whole(&case)), 12);
        assert_eq!(stale_t()[0].answer(&case), Some(20));
    }
}
