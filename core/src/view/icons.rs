//! Small pictures in one colour.

use embedded_graphics::pixelcolor::Rgb565;

use super::canvas::{Canvas, Panel};
use crate::console::layout::Area;

/// Rows of equal length, with `#` for ink.
pub struct Icon(&'static [&'static str]);

#[rustfmt::skip]
pub const BULB: Icon = Icon(&[
    "..#####..",
    ".#######.",
    "#########",
    "#########",
    "#########",
    ".#######.",
    "..#####..",
    "..#####..",
    ".........",
    "..#####..",
    "...###...",
]);

#[rustfmt::skip]
pub const STAR: Icon = Icon(&[
    "............#............",
    "............#............",
    "...........###...........",
    "...........###...........",
    "..........#####..........",
    "..........#####..........",
    "..........#####..........",
    ".........#######.........",
    "......#############......",
    "#########################",
    ".#######################.",
    "...###################...",
    "....#################....",
    ".....###############.....",
    "......#############......",
    ".......###########.......",
    "......#############......",
    "......#############......",
    "......#############......",
    "......######.######......",
    ".....######...######.....",
    ".....####.......####.....",
    ".....##...........##.....",
]);

#[rustfmt::skip]
pub const FIN: Icon = Icon(&[
    ".....................#######..",
    "..................#########...",
    "................##########....",
    "..............###########.....",
    ".............############.....",
    "............############......",
    "...........#############......",
    "..........##############......",
    ".........##############.......",
    "........###############.......",
    "........###############.......",
    ".......################.......",
    "......#################.......",
    "......#################.......",
    ".....###################......",
    ".....###################......",
    "....#####################.....",
    "....#####################.....",
    "...#######################....",
    "...########################...",
    "..............................",
    "..............................",
    "..####......####......####....",
    "########..########..########..",
    "##....######....######....####",
    "........##........##........##",
]);

/// Where an arrowhead points.
#[derive(Clone, Copy)]
pub enum Heading {
    Up,
    Down,
    Left,
    Right,
}

impl<D: Panel> Canvas<'_, D> {
    /// Draws `icon` in the middle of `area`.
    pub fn icon(&mut self, area: Area, Icon(rows): &Icon, colour: Rgb565) {
        let width = rows.first().map_or(0, |row| row.len()) as i32;
        let area = area.centred(width, rows.len() as i32);
        for (row, y) in rows.iter().zip(0..) {
            let mut x = area.x;
            for run in row.as_bytes().chunk_by(|a, b| a == b) {
                let span = Area::new(x, area.y + y, run.len() as i32, 1);
                if run.starts_with(b"#") {
                    self.fill(span, colour);
                }
                x = span.right();
            }
        }
    }

    /// Draws a triangle `length` long whose tip is the pixel at `tip`.
    pub fn arrowhead(&mut self, (x, y): (i32, i32), heading: Heading, length: i32, colour: Rgb565) {
        for back in 0..length {
            let across = 2 * back + 1;
            let span = match heading {
                Heading::Up => Area::new(x - back, y + back, across, 1),
                Heading::Down => Area::new(x - back, y - back, across, 1),
                Heading::Left => Area::new(x + back, y - back, 1, across),
                Heading::Right => Area::new(x - back, y - back, 1, across),
            };
            self.fill(span, colour);
        }
    }
}
