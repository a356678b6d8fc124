//! The geometry of a board part-way through its quarter turn, in fixed point.

use core::ops::Range;

use super::area::Area;
use crate::console::game::Motion;

const SHIFT: u32 = 12;
const ONE: i32 = 1 << SHIFT;

/// An anticlockwise turn, and the shrinking that keeps the corners in view.
pub struct Rotation {
    sine: i32,
    cosine: i32,
    scale: i32,
}

/// The sine of `share` of a right angle, to within 0.1%.
fn sine(share: i32) -> i32 {
    let square = (share * share) >> SHIFT;
    (share * (6434 - ((square * (2628 - ((square * 290) >> SHIFT))) >> SHIFT))) >> SHIFT
}

impl Rotation {
    /// The turn at a [`Motion`]'s `progress`, of a board `side` pixels wide that has `room` to turn in.
    pub fn new(progress: i32, side: i32, room: i32) -> Self {
        let time = progress * ONE / Motion::WHOLE;
        let eased = (((time * time) >> SHIFT) * (3 * ONE - 2 * time)) >> SHIFT;
        // Neither is ever quite 0, so both can be divided by.
        let cosine = sine(ONE - eased).max(1);
        let sine = sine(eased).max(1);
        let extent = (side * (sine + cosine)) >> SHIFT;
        Self { sine, cosine, scale: (room * ONE / extent.max(1)).min(ONE) }
    }

    pub fn shrink(&self, length: i32) -> i32 {
        (length * self.scale) >> SHIFT
    }

    /// The side of an upright square that can stand in for a turned one without much overlap.
    pub fn upright(&self, side: i32) -> i32 {
        (self.shrink(side * (ONE + self.sine.max(self.cosine)) / 2) + ONE / 2) >> SHIFT
    }

    /// Where a point goes, from the centre. It is given in half pixels, and comes back in whole ones.
    #[inline(always)]
    pub fn apply(&self, x: i32, y: i32) -> (i32, i32) {
        let pixels = |turned: i32| ((turned >> 8) * self.scale + (1 << (SHIFT + 4))) >> (SHIFT + 5);
        (pixels(x * self.cosine + y * self.sine), pixels(y * self.cosine - x * self.sine))
    }

    /// Calls `visit` with the row and column of each cell whose centre goes into `area`, and of a few
    /// just outside it. The board has `side` cells of `pitch` pixels, and `area` is from its centre.
    pub fn cells_in(&self, side: i32, pitch: i32, area: Area, mut visit: impl FnMut(i32, i32)) {
        // The area is scaled up to the units of a turned point, so that a cell costs two additions.
        let unscaled = |pixels: i32| ((pixels << (SHIFT + 5)) / self.scale) << 8;
        let width = unscaled(area.width + 2) as u32;
        let height = unscaled(area.height + 2);
        let sine = self.sine * pitch;
        let cosine = self.cosine * pitch;
        let next_column = |(x, y)| (x + 2 * cosine, y - 2 * sine);
        // Rows slope upwards, so each one enters the area no sooner than the one before.
        let mut first = 0;
        let mut start = (
            (1 - side) * (cosine + sine) - unscaled(area.x - 1),
            (1 - side) * (cosine - sine) - unscaled(area.y - 1),
        );
        for row in 0..side {
            while start.1 >= height && first < side {
                first += 1;
                start = next_column(start);
            }
            let mut column = first;
            let mut point = start;
            while point.1 >= 0 && column < side {
                if (point.0 as u32) < width {
                    visit(row, column);
                }
                column += 1;
                point = next_column(point);
            }
            start = (start.0 + 2 * sine, start.1 + 2 * cosine);
        }
    }

    /// Those of `rows` that a turned square covers: each one's offset from the centre, its start and
    /// its width.
    pub fn square(&self, side: i32, rows: Range<i32>) -> impl Iterator<Item = (i32, i32, i32)> {
        let Self { sine, cosine, scale } = *self;
        // All in half pixels, so that rows can be measured through the middle of their pixels.
        let half = side * scale;
        let reach = (((half >> SHIFT) * (sine + cosine)) >> (SHIFT + 1)) + 1;
        (rows.start.max(-reach)..rows.end.min(reach)).filter_map(move |row| {
            let y = 2 * row + 1;
            let left = (((y * sine - half) / cosine).max((-half - y * cosine) / sine) + 1) >> 1;
            let right = (((y * sine + half) / cosine).min((half - y * cosine) / sine) + 1) >> 1;
            (left < right).then_some((row, left, right - left))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_top_right_corner_ends_at_the_top_left() {
        let corner = |progress| Rotation::new(progress, 200, 200).apply(200, -200);
        assert_eq!(
            [0, Motion::WHOLE / 2, Motion::WHOLE].map(corner),
            [(100, -100), (0, -100), (-100, -100)]
        );
    }
}
