//! Numbered tiles with their stars, in rows that scroll.

use super::area::{Area, Pixel};
use super::canvas::{Align, Canvas};
use super::layout::Layout;
use super::list::List;
use super::{card, icons};

/// A level that is open.
pub struct Tile {
    pub stars: u8,
    pub is_hinted: bool,
}

pub struct Map {
    rows: List,
    count: usize,
}

impl Map {
    pub const COLUMNS: usize = 5;

    /// Scrolls from the `first` row as little as it must to show the `selected` tile.
    pub fn new(layout: Layout, count: usize, first: usize, selected: usize) -> Self {
        let rows = count.div_ceil(Self::COLUMNS);
        let rows = List::filling(layout, layout.body(), layout.style.tile_height, rows);
        let row = selected / Self::COLUMNS;
        Self { rows: rows.scrolled(first, row..=row), count }
    }

    pub fn dragged(self, from: Pixel, to: Pixel) -> Self {
        Self { rows: self.rows.dragged(from, to), ..self }
    }

    /// The tile in view that is nearest to tile `index`.
    pub fn nearest_shown(&self, index: usize) -> usize {
        let row = self.rows.nearest_shown(index / Self::COLUMNS);
        (row * Self::COLUMNS + index % Self::COLUMNS).min(self.count - 1)
    }

    pub fn first_row(&self) -> usize {
        self.rows.first
    }

    pub fn index_at(&self, pixel: Pixel) -> Option<usize> {
        (0..self.count).find(|&index| self.place(index).is_some_and(|place| place.contains(pixel)))
    }

    /// `tile` describes the level of each number, or gives `None` if it is closed.
    pub fn draw(&self, canvas: &mut Canvas, selected: usize, tile: impl Fn(usize) -> Option<Tile>) {
        let Canvas { layout, style, palette, .. } = *canvas;
        for index in 0..self.count {
            let Some(place) = self.place(index).filter(|place| canvas.shows(place.inset(-2)))
            else {
                continue;
            };
            let number = index + 1;
            let tile = tile(number);
            if index == selected {
                canvas.rounded(place, style.small_corners, palette.accent);
            }
            let face = if tile.is_some() { palette.panel } else { palette.well };
            let border = style.gap + i32::from(index == selected);
            canvas.rounded(place.inset(border), style.small_corners, face);
            let inside = place.inset(style.gap + 1);
            let Some(Tile { stars, is_hinted }) = tile else {
                if layout.is_monochrome() {
                    canvas.icon(inside, &icons::PADLOCK, palette.faint);
                } else {
                    canvas.text(inside, Align::Centre, style.tile_font, palette.faint, &number);
                }
                continue;
            };
            let line = inside.top(inside.height - style.below_tile_number);
            canvas.text(line, Align::Centre, style.tile_font, palette.text, &number);
            let below = inside.below(line.bottom()).top(style.tile_stars);
            card::stars_on(canvas, below, stars, palette.well);
            if is_hinted {
                let x = line.right() - style.tile_bulb.width() - style.gap;
                canvas.icon_at(x, line, style.tile_bulb, palette.gold);
            }
        }
        self.rows.draw_scroll_bar(canvas);
    }

    fn place(&self, index: usize) -> Option<Area> {
        let row = self.rows.row(index / Self::COLUMNS)?;
        let width = row.width / Self::COLUMNS as i32;
        Some(row.right_of(row.x + 1 + (index % Self::COLUMNS) as i32 * width).left(width - 1))
    }
}
