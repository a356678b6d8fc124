//! The known mistakes in Tetromino.

use std::convert::identity;
use std::iter::successors;

use itertools::{Itertools, iproduct};
use sharkmino_core::Puzzle;
use sharkmino_core::tetromino::{Piece, Shape};

use super::walk::{RIGHT, StaleMarks, TStep, View, Walk};
use super::{Mistake, Spot, Variant, direction_orders, neighbours};
use crate::cases::Case;
use crate::cases::tetromino::drawn;

/// What a solution makes of the numbers of rows and columns.
type Resize = fn((usize, usize)) -> (usize, usize);

pub fn mistakes() -> Vec<Mistake> {
    vec![
        Mistake {
            id: "missing-t",
            advice: "The T shapes are missed. A walk cannot branch, so they need a step of their own: \
                     each cell with any three of its neighbours.",
            variants: vec![without("", |shape| shape.piece() == Piece::T)],
        },
        Mistake {
            id: "missing-mirrors",
            advice: "Mirror images are missed. With them the L has eight shapes and the S has four.",
            variants: missing_mirrors(),
        },
        Mistake {
            id: "missing-shape",
            advice: "One of the 19 shapes is missing from the table, or is there in place of another.",
            variants: Shape::ALL
                .map(|lost| without(&format!("the shape [{}]", drawn(lost)), |shape| shape == lost))
                .into(),
        },
        Mistake {
            id: "walk-too-short",
            advice: "The walk stops after three cells. Check the depth that it starts from and stops at.",
            variants: walks("", Walk { length: 3, ..RIGHT }, &[TStep::Separate, TStep::Absent]),
        },
        Mistake {
            id: "walk-too-long",
            advice: "The walk takes five cells. Check whether the starting cell is counted in its depth.",
            variants: walks("", Walk { length: 5, ..RIGHT }, T_STEPS),
        },
        Mistake {
            id: "walk-revisits",
            advice: "The walk can count a cell twice. Mark every cell of the path, the first one too.",
            variants: [("no cell is marked, ", (0, 0)), ("the first cell is not marked, ", (2, 4))]
                .into_iter()
                .flat_map(|(detail, marked)| walks(detail, Walk { marked, ..RIGHT }, T_STEPS))
                .collect(),
        },
        Mistake {
            id: "walk-never-unmarks",
            advice: "Cells stay marked as visited, so later paths cannot use them. \
                     Unmark each cell, the first one too, when the walk returns from it.",
            variants: never_unmarks(),
        },
        Mistake {
            id: "rows-and-columns-swapped",
            advice: "Rows and columns are swapped. The first number is the count of rows, the second of columns.",
            variants: swapped(),
        },
        Mistake {
            id: "one-bound-swapped",
            advice: "One shape's bounds check has N and M mixed up. Compare rows with N, and columns with M.",
            variants: one_bound_swapped(),
        },
        Mistake {
            id: "last-row-or-column-skipped",
            advice: "The last row or column is skipped. Look for a loop or a bounds check that stops one short.",
            variants: skipped(),
        },
        Mistake {
            id: "stale-t",
            advice: "A T that does not fit on the grid is summed anyway, with cells left over from an \
                     earlier position. Skip every T that has a cell off the grid.",
            variants: stale_t(),
        },
        Mistake {
            id: "t-wraps-around",
            advice: "A T wraps around the top or left edge, as index -1 does in Python. Check that bound too.",
            variants: vec![with_arms("", (-1, -1), |_, arms| arms.into_iter().flatten().collect())],
        },
        Mistake {
            id: "walk-wraps-around",
            advice: "The walk wraps around the top or left edge, as index -1 does in Python. \
                     Check that the row and the column are both at least 0.",
            variants: walk_wraps_around(),
        },
        Mistake {
            id: "t-minimum-too-low",
            advice: "A T is summed as a plus sign less its smallest arm, but the minimum starts too low. \
                     Start it above 1,000, or from the first arm.",
            variants: vec![
                with_arms(
                    "a T is lost wherever its centre has four neighbours",
                    (0, 0),
                    |_, arms| {
                        if arms.contains(&None) {
                            arms.into_iter().flatten().collect()
                        } else {
                            Vec::new()
                        }
                    },
                ),
                with_arms("it starts at 0, so all five cells are added", (0, 0), |_, arms| {
                    let sum = arms.iter().flatten().sum();
                    if arms.iter().flatten().count() < 3 { Vec::new() } else { vec![sum, 0, 0] }
                }),
            ],
        },
    ]
}

/// The L and the S each have two mirror images. Either piece, or both, may lack one.
fn missing_mirrors() -> Vec<Variant> {
    let images = |piece| {
        let plain = Shape::ALL.into_iter().find(|shape| shape.piece() == piece);
        [plain, plain.map(Shape::mirrored), None]
    };
    let variant = |(l, s): (Option<Shape>, Option<Shape>)| {
        let lost = || l.into_iter().chain(s);
        let turns = |shape| successors(Some(shape), |it: &Shape| Some(it.turned())).take(4);
        let detail = format!("no turn of [{}]", lost().map(drawn).join("] or ["));
        without(&detail, |shape| lost().flat_map(turns).contains(&shape))
    };
    iproduct!(images(Piece::L), images(Piece::S))
        .filter(|&it| it != (None, None))
        .map(variant)
        .collect()
}

/// What such a walk misses depends on its order of directions, and on whether it marks its last cell.
fn never_unmarks() -> Vec<Variant> {
    let kinds = [
        ("marks are cleared only for a new start", StaleMarks::StepsOfOneStart),
        ("only the first cell is unmarked", StaleMarks::Steps),
        ("the first cell stays marked", StaleMarks::Starts),
        ("no mark is ever cleared", StaleMarks::All),
    ];
    iproduct!(kinds, direction_orders(), [(1, 3), (1, 4)], T_STEPS)
        .map(|((detail, stale_marks), directions, marked, &t_step)| {
            (detail, Walk { marked, stale_marks, directions, t_step, ..RIGHT })
        })
        .filter(|(_, Walk { marked, stale_marks, directions: [first, .., last], .. })| {
            // If its first and last directions are opposite, this one happens to be right.
            (*stale_marks, *marked, first.abs_diff(*last))
                != (StaleMarks::StepsOfOneStart, (1, 3), 2)
        })
        .map(|(detail, walk)| viewing(detail, move |view| walk.best(&view)))
        .collect()
}

fn swapped() -> Vec<Variant> {
    let swap: Resize = |(height, width)| (width, height);
    let mut variants = vec![
        Variant::new("as the input is read", move |case| {
            let values = case.rows.concat();
            let (height, width) = swap(case.size());
            let misread = Case::from_fn(Puzzle::Tetromino, (height, width), |row, column| {
                values[row * width + column]
            });
            Some(View::whole(&misread).table(&Shape::ALL))
        }),
        Variant::new("so that an index is out of range unless the grid is square", move |case| {
            (case.size() == swap(case.size())).then(|| View::whole(case).table(&Shape::ALL))
        }),
    ];
    variants.extend(resized("", swap));
    variants
}

fn one_bound_swapped() -> Vec<Variant> {
    let bounds: [(_, Resize); 2] = [
        ("columns are compared with N", |(height, _)| (height, height)),
        ("rows are compared with M", |(_, width)| (width, width)),
    ];
    // Beyond the grid, C finds zeroes and other languages crash.
    let variants =
        iproduct!(Shape::ALL, bounds, [false, true]).map(|(shape, (mix_up, bounds), crashes)| {
            let others = Shape::ALL.into_iter().filter(|&other| other != shape).collect_vec();
            Variant::new(format!("for the shape [{}], {mix_up}", drawn(shape)), move |case| {
                let mut view = View::whole(case);
                let (height, width) = case.size();
                let best = view.table(&others);
                view.bounds = bounds(case.size());
                let overruns = view.bounds.0 > height || view.bounds.1 > width;
                (!(crashes && overruns)).then(|| best.max(view.table(&[shape])))
            })
        });
    variants.collect()
}

fn walk_wraps_around() -> Vec<Variant> {
    let bounds = [
        ("index -1 is allowed", (-1, -1)),
        ("rows have no lower bound", (-3, 0)),
        ("columns have no lower bound", (0, -3)),
        ("neither index has a lower bound", (-3, -3)),
    ];
    let variants = iproduct!(bounds, T_STEPS).map(|((detail, lowest), &t_step)| {
        viewing(detail, move |mut view| {
            let right = view.table(&Shape::ALL);
            view.lowest = lowest;
            right.max(Walk { t_step, ..RIGHT }.best(&view))
        })
    });
    variants.collect()
}

fn skipped() -> Vec<Variant> {
    [
        resized("the last row, ", |(height, width)| (height - 1, width)),
        resized("the last column, ", |(height, width)| (height, width - 1)),
        resized("both, ", |(height, width)| (height - 1, width - 1)),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn stale_t() -> Vec<Variant> {
    let by_direction = |detail, fewest_arms| {
        with_arms(detail, (0, 0), move |kept, arms| {
            kept.iter_mut().zip(arms).for_each(|(kept, arm)| *kept = arm.unwrap_or(*kept));
            if arms.iter().flatten().count() < fewest_arms { Vec::new() } else { kept.to_vec() }
        })
    };
    let as_found = |order: [usize; 4]| {
        with_arms("arms are kept in the order found", (0, 0), move |kept, arms| {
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
        viewing("the walk and the T share one array of four cells", |view| {
            view.table(&Shape::ALL).max(view.best(|start| t_over_last_walk(&view, start)))
        }),
    ]
}

/// Lays a bar of three cells to the right of `start` and then below it, each over what the last walk
/// from `start` left in the array. Where a bar does not fit, the array is summed anyway.
fn t_over_last_walk(view: &View<'_>, start @ (row, column): Spot) -> Option<i64> {
    let mut path = vec![start];
    while path.len() < 4 {
        let [up, right, down, left] = neighbours(*path.last()?);
        let is_free = |spot: &Spot| view.checked(*spot).is_some() && !path.contains(spot);
        path.push([left, right, up, down].into_iter().find(is_free)?);
    }
    let mut cells: Vec<Option<i64>> = path.into_iter().map(|spot| view.checked(spot)).collect();
    let sums = [(0, 1), (1, 0)].map(|(down, right): Spot| {
        let at = |along: isize, across: isize| {
            view.checked((
                row + along * down + across * right,
                column + along * right + across * down,
            ))
        };
        cells[1] = at(1, 0).or(cells[1]);
        if at(2, 0).is_some() {
            cells[2] = at(2, 0);
            cells[3] = at(1, -1).max(at(1, 1));
        }
        cells.iter().flatten().sum()
    });
    sums.into_iter().max()
}

const T_STEPS: &[TStep] = &[TStep::Separate, TStep::Branch, TStep::Absent];

/// A faulty walk, with each of these ways of adding the T.
fn walks(detail: &str, walk: Walk, t_steps: &[TStep]) -> Vec<Variant> {
    let variant = |&t_step| {
        let t = match t_step {
            TStep::Separate => "the T is summed separately",
            TStep::Branch => "the T branches off the walk",
            TStep::Absent => "the T adds nothing",
        };
        viewing(&format!("{detail}{t}"), move |view| Walk { t_step, ..walk }.best(&view))
    };
    t_steps.iter().map(variant).collect()
}

/// Wrong limits on the loops, the bounds check or both, in each of the three usual methods.
fn resized(detail: &str, wrong: Resize) -> Vec<Variant> {
    let places: [(_, Resize, Resize); 3] = [
        ("the loops", wrong, identity),
        ("the bounds check", identity, wrong),
        ("the loops and the bounds check", wrong, wrong),
    ];
    let methods: [fn(&View<'_>) -> i64; 3] = [
        |view| RIGHT.best(view),
        |view| Walk { t_step: TStep::Branch, ..RIGHT }.best(view),
        |view| view.table(&Shape::ALL),
    ];
    let variants = iproduct!(places, methods).map(|((place, starts, bounds), method)| {
        viewing(&format!("{detail}in {place}"), move |mut view| {
            view.starts = starts(view.starts);
            view.bounds = bounds(view.bounds);
            method(&view)
        })
    });
    variants.collect()
}

/// A right walk, and a T step whose indices go down to `lowest`. It gets its arms from `find`, which
/// has four cells to keep them in.
fn with_arms(
    detail: &str,
    lowest: Spot,
    find: impl Fn(&mut [i64; 4], [Option<i64>; 4]) -> Vec<i64> + 'static,
) -> Variant {
    viewing(detail, move |mut view| {
        let mut kept = [0; 4];
        let walked = Walk { t_step: TStep::Absent, ..RIGHT }.best(&view);
        view.lowest = lowest;
        walked.max(view.best_t(|arms| find(&mut kept, arms)))
    })
}

/// A table of every shape but the `lost` ones.
fn without(detail: &str, lost: impl Fn(Shape) -> bool) -> Variant {
    let shapes: Vec<Shape> = Shape::ALL.into_iter().filter(|&shape| !lost(shape)).collect();
    viewing(detail, move |view| view.table(&shapes))
}

/// A variant that never crashes, and starts from the right view of the grid.
fn viewing(detail: &str, solve: impl Fn(View<'_>) -> i64 + 'static) -> Variant {
    Variant::new(detail, move |case| Some(solve(View::whole(case))))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The published Java solution prints these sums, where 12 is right.
    #[test]
    fn the_shared_array_joins_two_nines_on_one_grid_and_not_on_the_other() {
        let joined = [[1, 1, 1, 1], [1, 1, 1, 1], [9, 1, 1, 1], [1, 1, 1, 9]];
        let apart = [[1, 1, 1, 1], [1, 1, 1, 9], [1, 1, 1, 1], [9, 1, 1, 1]];
        let answers = [joined, apart].map(|rows| {
            stale_t().pop()?.answer(&Case::new(Puzzle::Tetromino, rows.map(Vec::from).into()))
        });
        assert_eq!(answers, [Some(20), Some(12)]);
    }
}
