//! Numbered tiles with their stars, in rows that scroll.

use super::area::{Area, Pixel};
use super::canvas::{Align, Canvas};
use super::font::FontSize::{Large, Small, Tiny};
use super::layout::Layout;
use super::list::List;
use super::raster::Corners::{Slight, Soft};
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
        let rows = List::filling(
            layout,
            layout.body(),
            layout.pick([36, 24, 20, 14]),
            count.div_ceil(Self::COLUMNS),
        );
        Self {
            rows: rows.scrolled(first, selected / Self::COLUMNS..=selected / Self::COLUMNS),
            count,
        }
    }

    pub fn first_row(&self) -> usize {
        self.rows.first
    }

    pub fn index_at(&self, pixel: Pixel) -> Option<usize> {
        (0..self.count).find(|&index| self.place(index).is_some_and(|place| place.contains(pixel)))
    }

    /// `tile` describes the level of each number, or gives `None` if it is closed.
    pub fn draw(&self, canvas: &mut Canvas, selected: usize, tile: impl Fn(usize) -> Option<Tile>) {
        let (layout, palette, visible) = (canvas.layout, canvas.palette, canvas.visible());
        for index in 0..self.count {
            let Some(place) =
                self.place(index).filter(|place| place.inset(-2).overlap(visible).is_some())
            else {
                continue;
            };
            let (tile, gap, number) = (tile(index + 1), layout.pick([1, 1, 1, 0]), index + 1);
            let (mut place, corners) =
                (place.inset(gap), layout.pick([Soft, Soft, Slight, Slight]));
            if index == selected {
                canvas.rounded(place.inset(-gap), corners, palette.accent);
            }
            let face = if tile.is_some() { palette.panel } else { palette.well };
            canvas.rounded(place.inset(i32::from(index == selected)), corners, face);
            place = place.inset(1);
            let size = layout.pick([Large, Small, Small, Tiny]);
            let Some(Tile { stars, is_hinted }) = tile else {
                if layout.is_monochrome() {
                    canvas.icon(place, &icons::PADLOCK, palette.faint);
                } else {
                    canvas.text(place, Align::Centre, size, palette.faint, &number);
                }
                continue;
            };
            let line = place.top(place.height - layout.pick([12, 9, 6, 5]));
            canvas.text(line, Align::Centre, size, palette.text, &number);
            card::stars_on(
                canvas,
                place.below(line.bottom()).top(layout.pick([9, 7, 5, 5])),
                stars,
                palette.well,
            );
            if is_hinted {
                let bulb = layout.pick([
                    &icons::SMALL_BULB,
                    &icons::SMALL_BULB,
                    &icons::TINY_BULB,
                    &icons::TINY_BULB,
                ]);
                canvas.icon(
                    line.right_of(line.right() - bulb.width() - 2 * gap),
                    bulb,
                    palette.gold,
                );
            }
        }
        self.rows.draw_scroll_bar(canvas);
    }

    fn place(&self, index: usize) -> Option<Area> {
        let row = self.rows.row(index / Self::COLUMNS)?;
        let width = row.width / Self::COLUMNS as i32;
        Some(Area {
            x: row.x + 1 + (index % Self::COLUMNS) as i32 * width,
            width: width - 1,
            ..row
        })
    }
}
