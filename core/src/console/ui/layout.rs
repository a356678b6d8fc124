//! The main divisions of a display of any size. Drawing and hit-testing both start from here.

use super::area::Area;
use super::font::{self, Font, FontSize};
use super::palette::{COLOUR, MONOCHROME, Palette};
use crate::console::shell::{Hardware, Key};

/// Every font, from the narrowest. Text that does not fit takes the one before.
static FONTS: [&Font; 8] = [
    &font::MICRO_5,
    &font::SLIM_6,
    &font::REGULAR_8,
    &font::BOLD_8,
    &font::BOLD_11,
    &font::BOLD_12,
    &font::BOLD_14,
    &font::BOLD_25,
];

/// Displays come in four classes, each with its own fonts and spacing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    /// 240x240 or more.
    Full,
    /// Such as 240x135.
    Medium,
    /// Such as 160x128.
    Small,
    /// Such as 128x64.
    Tiny,
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub screen: Area,
    pub hardware: Hardware,
    class: Class,
    has_caption: bool,
}

impl Layout {
    pub fn new(hardware: Hardware) -> Self {
        let (width, height) = (hardware.width().into(), hardware.height().into());
        let class = match (width, height) {
            (240.., 240..) => Class::Full,
            (200.., 128..) => Class::Medium,
            (_, 96..) => Class::Small,
            _ => Class::Tiny,
        };
        Self { screen: Area::new(0, 0, width, height), hardware, class, has_caption: false }
    }

    /// The same with room for a [`caption`](Self::caption) under the stage, if it is wanted.
    pub fn with_caption(self, has_caption: bool) -> Self {
        Self { has_caption, ..self }
    }

    /// Chooses among values for a full, a medium, a small and a tiny display.
    pub(super) fn pick<T: Copy>(&self, values: [T; 4]) -> T {
        values[self.class as usize]
    }

    pub(super) fn is_full(&self) -> bool {
        self.class == Class::Full
    }

    /// Whether a page has room for only a few lines, and so needs shorter text.
    pub fn is_cramped(&self) -> bool {
        self.body().height < 80
    }

    pub(super) fn is_monochrome(&self) -> bool {
        self.hardware.is_monochrome()
    }

    pub(super) fn palette(&self) -> &'static Palette {
        if self.is_monochrome() { &MONOCHROME } else { &COLOUR }
    }

    pub(super) fn font(&self, size: FontSize) -> &'static Font {
        FONTS[self.font_index(size)]
    }

    /// The first font that `fits`, from that of `size` down, or else the smallest.
    pub(super) fn font_that(&self, size: FontSize, fits: impl Fn(&Font) -> bool) -> &'static Font {
        FONTS[..=self.font_index(size)].iter().rfind(|font| fits(font)).unwrap_or(&FONTS[0])
    }

    fn font_index(&self, size: FontSize) -> usize {
        const INDICES: [[u8; 5]; 4] =
            [[3, 4, 5, 6, 7], [2, 3, 4, 4, 6], [0, 1, 2, 3, 6], [0, 1, 1, 2, 4]];
        INDICES[self.class as usize][size as usize].into()
    }

    /// A page's title, which has a line under it.
    pub(super) fn title(&self) -> Area {
        let (margin, y, height) = self.pick([(12, 4, 26), (6, 0, 18), (3, 0, 14), (1, 0, 10)]);
        Area::new(margin, y, self.screen.width - 2 * margin, height)
    }

    /// Between a page's title and its legend.
    pub fn body(&self) -> Area {
        let (title, (above, below)) = (self.title(), self.pick([(8, 4), (3, 1), (3, 1), (1, 0)]));
        let y = title.bottom() + above;
        Area { y, height: self.screen.height - self.legend_row() - below - y, ..title }
    }

    /// Where `area` is here, if it is given for the body of a 240x240 display.
    pub(super) fn in_body(&self, area: Area) -> Area {
        area.scaled(Area::new(12, 38, 216, 180), self.body())
    }

    pub(super) fn legend_row(&self) -> i32 {
        self.pick([18, 14, 11, 9])
    }

    /// On a low, wide display, a game's figures and legend go in a panel beside the stage.
    pub(super) fn side_panel(&self) -> Option<Area> {
        let is_wide = self.class == Class::Tiny || 2 * self.screen.width >= 3 * self.screen.height;
        is_wide.then(|| self.screen.right_of(self.screen.width - self.pick([0, 96, 60, 52])))
    }

    /// The figures of a game.
    pub(super) fn hud(&self) -> Area {
        let (margin, height) = self.pick([(4, 20), (3, 16), (2, 12), (2, 9)]);
        let across = Area::new(margin, 0, self.screen.width - 2 * margin, height);
        self.side_panel().map_or(across, |panel| panel.right_of(panel.x + margin))
    }

    /// The room for a board. Long presses need a second row in the legend.
    pub(super) fn stage(&self) -> Area {
        let has_every_key = Key::ALL.into_iter().all(|key| self.hardware.has(key));
        self.stage_over(
            if has_every_key { 1 } else { 2 },
            self.pick([(2, 1, 1), (2, 1, 1), (1, 1, 1), (0, 0, 0)]),
        )
    }

    /// The room for a grid that is played, whose legend has two rows.
    pub(super) fn short_stage(&self) -> Area {
        self.stage_over(2, self.pick([(4, 3, 5), (3, 2, 3), (2, 1, 2), (0, 0, 0)]))
    }

    /// A few lines of text under `stage`, if there is room for them.
    pub(super) fn caption(&self, stage: Area) -> Area {
        let lines = if stage.width < 100 { 3 } else { 2 };
        let height = if self.has_caption { lines * self.pick([16, 12, 8, 7]) } else { 0 };
        stage.below(stage.bottom()).top(height)
    }

    fn stage_over(&self, legend_rows: i32, (beside, above, below): (i32, i32, i32)) -> Area {
        let (top, right, bottom) = match self.side_panel() {
            Some(panel) => (0, panel.x, self.screen.height),
            None => (
                self.hud().bottom(),
                self.screen.width,
                self.screen.height - legend_rows * self.legend_row(),
            ),
        };
        let whole =
            Area::new(beside, top + above, right - 2 * beside, bottom - below - top - above);
        whole.top(whole.height - self.caption(whole).height)
    }
}
