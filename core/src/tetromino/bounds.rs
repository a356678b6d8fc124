//! The best sum in a bounding box, for a whole row of boxes at once.
//!
//! Shapes with the same box share partial sums, and each loop here is plain enough for the
//! compiler to vectorise. No sum of four allowed values overflows an `i16`.

use core::iter::zip;
use core::ops::Range;

/// The last four rows of a grid, the newest last. A row above the grid is empty.
pub(super) type Window<'a> = [&'a [i16]; 4];

/// One of the five bounding boxes that the shapes have.
#[derive(Clone, Copy)]
pub(super) enum BoundingBox {
    Flat,
    Upright,
    Square,
    Wide,
    Tall,
}

impl BoundingBox {
    pub const ALL: [Self; 5] = [Self::Flat, Self::Upright, Self::Square, Self::Wide, Self::Tall];

    /// The box's rows and columns.
    pub const fn size(self) -> (usize, usize) {
        match self {
            Self::Flat => (1, 4),
            Self::Upright => (4, 1),
            Self::Square => (2, 2),
            Self::Wide => (2, 3),
            Self::Tall => (3, 2),
        }
    }

    /// How many such boxes fit side by side, overlapping, across the window.
    #[inline(always)]
    pub fn positions(self, [.., newest]: &Window<'_>) -> usize {
        (newest.len() + 1).saturating_sub(self.size().1)
    }

    /// The best sum among the boxes that stand on the window's newest row and have their left edge
    /// in `lefts`, or `None` if those boxes do not all fit.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn best_sum(self, window: &Window<'_>, lefts: Range<usize>) -> Option<i16> {
        let [oldest, upper, middle, newest] = *window;
        let at = |row, offset| shifted(row, &lefts, offset);
        Some(match self {
            Self::Flat => {
                best_of_four([at(newest, 0)?, at(newest, 1)?, at(newest, 2)?, at(newest, 3)?])
            }
            Self::Upright => {
                best_of_four([at(oldest, 0)?, at(upper, 0)?, at(middle, 0)?, at(newest, 0)?])
            }
            Self::Square => {
                best_of_four([at(middle, 0)?, at(middle, 1)?, at(newest, 0)?, at(newest, 1)?])
            }
            Self::Wide => best_of_six(
                [at(middle, 0)?, at(middle, 1)?, at(middle, 2)?],
                [at(newest, 0)?, at(newest, 1)?, at(newest, 2)?],
            ),
            Self::Tall => best_of_six(
                [at(upper, 0)?, at(middle, 0)?, at(newest, 0)?],
                [at(upper, 1)?, at(middle, 1)?, at(newest, 1)?],
            ),
        })
    }
}

/// For each box with its left edge in `lefts`, the value of `row` that is `offset` columns in.
#[inline(always)]
fn shifted<'a>(row: &'a [i16], lefts: &Range<usize>, offset: usize) -> Option<&'a [i16]> {
    row.get(offset..)?.get(lefts.clone())
}

/// The best of the boxes that hold one shape only.
#[cfg_attr(not(target_os = "none"), inline(always))]
fn best_of_four([a, b, c, d]: [&[i16]; 4]) -> i16 {
    let mut best = i16::MIN;
    for ((a, b), (c, d)) in zip(zip(a, b), zip(c, d)) {
        best = best.max(a + b + c + d);
    }
    best
}

/// The best of the boxes that are two lines of three.
#[cfg_attr(not(target_os = "none"), inline(always))]
fn best_of_six([a, b, c]: [&[i16]; 3], [d, e, f]: [&[i16]; 3]) -> i16 {
    let mut best = i16::MIN;
    for (((&a, &b), &c), ((&d, &e), &f)) in zip(zip(zip(a, b), c), zip(zip(d, e), f)) {
        best = best.max(best_in_box([a, b, c], [d, e, f]));
    }
    best
}

/// The best of the eight shapes in a box of two lines, `a b c` beside `d e f`.
#[inline(always)]
fn best_in_box([a, b, c]: [i16; 3], [d, e, f]: [i16; 3]) -> i16 {
    let on_first_line = a + b + c + d.max(e).max(f);
    let on_second_line = d + e + f + a.max(b).max(c);
    let zigzag = b + e + (a + f).max(c + d);
    on_first_line.max(on_second_line).max(zigzag)
}

/// The best sum in boxes of all five kinds whose left edge is in the first `lefts` columns, or
/// `None` if they do not all fit. One pass is quicker than five, but does not say which kind.
#[inline(always)]
pub(super) fn best_of_all(window: &Window<'_>, lefts: usize) -> Option<i16> {
    let [oldest, upper, middle, newest] = *window;
    let at = |row, offset| shifted(row, &(0..lefts), offset);
    let (o0, u0, u1) = (at(oldest, 0)?, at(upper, 0)?, at(upper, 1)?);
    let (m0, m1, m2) = (at(middle, 0)?, at(middle, 1)?, at(middle, 2)?);
    let (n0, n1, n2, n3) = (at(newest, 0)?, at(newest, 1)?, at(newest, 2)?, at(newest, 3)?);
    let mut best = i16::MIN;
    for x in 0..lefts {
        let flat = n0[x] + n1[x] + n2[x] + n3[x];
        let upright = u0[x] + m0[x] + n0[x] + o0[x];
        let square = m0[x] + m1[x] + n0[x] + n1[x];
        let wide = best_in_box([m0[x], m1[x], m2[x]], [n0[x], n1[x], n2[x]]);
        let tall = best_in_box([u0[x], m0[x], n0[x]], [u1[x], m1[x], n1[x]]);
        best = best.max(flat.max(upright).max(square).max(wide).max(tall));
    }
    Some(best)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tetromino::Shape;

    #[test]
    fn one_pass_sees_every_shape() {
        for shape in Shape::ALL {
            let mut rows = [[-9; 5]; 4];
            for (cell, value) in zip(shape.cells(), [2, 30, 400, 5_000]) {
                rows[4 - shape.rows() + cell.row][1 + cell.column] = value;
            }
            let window = rows.each_ref().map(|row| row.as_slice());
            assert_eq!((best_of_all(&window, 2), best_of_all(&window, 3)), (Some(5_432), None));
        }
    }
}
