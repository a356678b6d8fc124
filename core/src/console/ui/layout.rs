//! The main divisions of a display of any size. Drawing and hit-testing both start from here.
//!
//! A page has a title, a body and a legend. A game has a HUD, a stage for its board, and a legend.

use super::area::Area;
use super::font::{FONTS, Font, FontSize};
use super::style::{self, Style};
use crate::console::shell::{Hardware, Key};

#[derive(Clone, Copy)]
pub struct Layout {
    pub screen: Area,
    pub hardware: Hardware,
    pub(super) style: &'static Style,
    has_caption: bool,
    /// Whether to leave room for two rows of legend under the stage.
    pub has_tall_legend: bool,
}

impl Layout {
    pub fn new(hardware: Hardware) -> Self {
        let screen = Area::new(0, 0, hardware.width().into(), hardware.height().into());
        let style = match (screen.width, screen.height) {
            (240.., 240..) => &style::FULL,
            (200.., 128..) => &style::MEDIUM,
            (_, 96..) => &style::SMALL,
            _ => &style::TINY,
        };
        Self { screen, hardware, style, has_caption: false, has_tall_legend: false }
    }

    /// The same with room for a [`caption`](Self::caption) under the stage, if it is wanted.
    pub fn with_caption(self, has_caption: bool) -> Self {
        Self { has_caption, ..self }
    }

    pub(super) fn is_full(&self) -> bool {
        core::ptr::eq(self.style, &style::FULL)
    }

    /// Whether a page has room for only a few lines, and so needs shorter text.
    pub fn is_cramped(&self) -> bool {
        self.body().height < 80
    }

    pub fn is_monochrome(&self) -> bool {
        self.hardware.is_monochrome()
    }

    pub(super) fn font(&self, size: FontSize) -> &'static Font {
        match size {
            FontSize::Tiny => self.style.tiny_font,
            FontSize::Small => self.style.small_font,
            FontSize::Medium => self.style.medium_font,
            FontSize::Large => self.style.large_font,
            FontSize::Huge => self.style.huge_font,
        }
    }

    /// The largest font up to that of `size` that `fits`, or else the smallest.
    pub(super) fn fit_font(&self, size: FontSize, fits: impl Fn(&Font) -> bool) -> &'static Font {
        let largest = self.font(size);
        let mut fonts = FONTS.into_iter().skip_while(|&font| !core::ptr::eq(font, largest));
        fonts.find(|font| fits(font)).unwrap_or(FONTS[FONTS.len() - 1])
    }

    pub(super) fn title(&self) -> Area {
        let style = self.style;
        self.screen.narrowed(style.page_margin).below(style.title_top).top(style.title_height)
    }

    /// Between a page's title and its legend.
    pub fn body(&self) -> Area {
        let title = self.title();
        let bottom = self.screen.height - self.style.legend_row - self.style.below_body;
        title.down_to(bottom).below(title.bottom() + self.style.above_body)
    }

    /// Scales `area` from the body of a 240x240 display to this one's.
    pub(super) fn in_body(&self, area: Area) -> Area {
        area.scaled(Area::new(12, 38, 216, 180), self.body())
    }

    /// On a low, wide display, the HUD and the legend go in a panel beside the stage.
    pub(super) fn side_panel(&self) -> Option<Area> {
        let is_wide = self.screen.height < 96 || 2 * self.screen.width >= 3 * self.screen.height;
        is_wide.then(|| self.screen.right_of(self.screen.width - self.style.side_panel))
    }

    pub(super) fn hud(&self) -> Area {
        match self.side_panel() {
            Some(panel) => panel.right_of(panel.x + self.style.indent),
            None => self.screen.narrowed(self.style.indent).top(self.style.hud_height),
        }
    }

    /// The rows that a board leaves for the legend. Long presses need a second one.
    pub(super) fn legend_rows(&self) -> i32 {
        let lacks_a_key = Key::ALL.into_iter().any(|key| !self.hardware.has(key));
        if lacks_a_key || self.has_tall_legend { 2 } else { 1 }
    }

    /// The room for a board.
    pub(super) fn stage(&self) -> Area {
        let style = self.style;
        self.stage_with(self.legend_rows(), style.beside_board, style.gap, style.gap)
    }

    /// The room for a grid that is played, whose legend always has two rows.
    pub fn grid_stage(&self) -> Area {
        let style = self.style;
        self.stage_with(2, style.beside_grid, style.above_grid, style.below_grid)
    }

    /// A few lines of text under `stage`.
    pub(super) fn caption(&self, stage: Area) -> Area {
        let lines = if stage.width < 100 { 3 } else { 2 };
        stage.below(stage.bottom()).top(lines * self.style.lesson_line)
    }

    fn stage_with(&self, legend_rows: i32, beside: i32, above: i32, below: i32) -> Area {
        let legend = legend_rows * self.style.legend_row;
        let room = match self.side_panel() {
            Some(panel) => self.screen.left(panel.x),
            None => self.screen.below(self.style.hud_height).down_to(self.screen.height - legend),
        };
        let whole = room.narrowed(beside).below(room.y + above).down_to(room.bottom() - below);
        if self.has_caption { whole.top(whole.height - self.caption(whole).height) } else { whole }
    }
}
