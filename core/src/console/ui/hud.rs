//! The figures of a game or a watch: one line over the stage, or several in the side panel.

use core::fmt::Display;

use embedded_graphics::pixelcolor::Rgb565;

use super::area::Area;
use super::canvas::{Align, Canvas};
use super::font::FontSize::{self, Large, Medium, Small};
use super::font::printable;
use super::icons;
use crate::console::game::TetrominoGame;
use crate::tetromino::Placement;

/// Takes the figures in order, and puts each in the room that is left.
pub struct Hud<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    /// What is left of the first line.
    line: Area,
    /// What is left of the side panel under that line, if there is a panel.
    panel: Option<Area>,
}

impl<'a, 'b> Hud<'a, 'b> {
    pub fn new(canvas: &'a mut Canvas<'b>) -> Self {
        let area = canvas.layout.hud();
        if canvas.layout.side_panel().is_none() {
            return Self { canvas, line: area, panel: None };
        }
        let line = area.top(canvas.style.side_score_height);
        Self { canvas, line, panel: Some(area.below(line.bottom())) }
    }

    /// The main figure, with a bulb if hints helped to reach it.
    pub fn score(&mut self, colour: Rgb565, score: &dyn Display, hinted: bool) {
        let Canvas { style, palette, .. } = *self.canvas;
        let reserved = if hinted { style.bulb.width() + style.icon_gap } else { 0 };
        let room = self.line.left(self.line.width - reserved);
        let text = self.canvas.text(room, Align::Left, style.score_font, colour, score);
        let mut x = text.right() + style.icon_gap;
        if hinted {
            x = self.canvas.icon_at(x, self.line, style.bulb, palette.gold).right();
        }
        self.line = self.line.right_of(x + style.icon_gap + 2);
    }

    pub fn best_sum(&mut self, best: Option<Placement>) {
        if let Some(best) = best {
            self.score(self.canvas.palette.gold, &format_args!("Best {}", best.sum()), false);
        }
    }

    /// Points that are added to the score.
    pub fn gain(&mut self, colour: Rgb565, points: u32) {
        let gain = format_args!("+{points}");
        let taken = self.canvas.text(self.line, Align::Left, Medium, colour, &gain);
        self.line = self.line.right_of(taken.right() + 2);
    }

    /// The figure that the player is working on.
    pub fn focus(&mut self, text: &dyn Display) {
        let Canvas { layout, palette, .. } = *self.canvas;
        let (area, align) = match self.panel {
            Some(_) => return self.note(Medium, palette.accent, text),
            None if layout.is_full() => (layout.hud().left(layout.hud().width - 20), Align::Centre),
            None => (self.line, Align::Left),
        };
        let taken = self.canvas.text(area, align, Large, palette.accent, text);
        self.line = self.line.right_of(taken.right() + 2);
    }

    pub fn note(&mut self, size: FontSize, colour: Rgb565, text: &dyn Display) {
        if let Some(panel) = &mut self.panel {
            *panel = panel.below(self.canvas.paragraph(*panel, Align::Left, size, colour, text));
        } else {
            let taken = self.canvas.text(self.line, Align::Right, size, colour, text);
            self.line.width -= taken.width + 6;
        }
    }

    pub fn round(&mut self, game: &TetrominoGame) {
        let rounds = TetrominoGame::rounds(game.origin);
        self.note(
            Small,
            self.canvas.palette.muted,
            &format_args!("Round {}/{rounds}", game.tally.round + 1),
        );
    }

    /// The score for three stars.
    pub fn target(&mut self, target: i32) {
        let Canvas { style, palette, .. } = *self.canvas;
        let star = icons::star(style.target_star);
        let text = printable::<8>(&target);
        let area = if let Some(panel) = &mut self.panel {
            let line = panel.top(style.small_font.line_height());
            *panel = panel.below(line.bottom());
            line
        } else {
            let width = 3 * (star.width() + 1) + 3 + style.small_font.width(&text);
            let end = self.line.right_of(self.line.right() - width);
            self.line.width -= width + 6;
            end
        };
        let mut x = area.x;
        for _ in 0..3 {
            x = self.canvas.icon_at(x, area, star, palette.gold).right() + 1;
        }
        self.canvas.text(area.right_of(x + 3), Align::Left, Small, palette.gold, &text);
    }

    /// A note that a narrow display can do without.
    pub fn aside(&mut self, text: &dyn Display) {
        let width = self.canvas.style.small_font.width(&printable::<16>(text));
        if self.panel.is_some() || self.line.width >= width {
            self.note(Small, self.canvas.palette.muted, text);
        }
    }

    /// How a finished game's `score` compares with the `best` of its kind.
    pub fn record(&mut self, best: u32, score: u32) {
        if score >= best && score > 0 {
            self.note(Small, self.canvas.palette.gold, &"Your best yet");
        } else {
            self.note(Small, self.canvas.palette.muted, &format_args!("Your best {best}"));
        }
    }

    /// A comment on a move. It takes the place of the upper row of a legend of two.
    pub fn remark(&mut self, align: Align, colour: Rgb565, text: &dyn Display) {
        if self.panel.is_some() {
            return self.note(Small, colour, text);
        }
        let Canvas { layout, style, .. } = *self.canvas;
        let y = layout.screen.height - style.legend_row - style.hud_height;
        self.canvas.text(Area { y, ..layout.hud() }, align, Medium, colour, text);
    }

    /// A thin line that grows along the top of the display.
    pub fn thinking(&mut self, percent: u32) {
        let Canvas { layout, style, palette, .. } = *self.canvas;
        self.note(Small, palette.gold, &"Thinking");
        let track = self.panel.unwrap_or(layout.screen).top(style.thinking_bar);
        self.canvas.fill(track.left(8 + percent as i32 * (track.width - 8) / 100), palette.gold);
    }

    /// A percentage and a gauge.
    pub fn progress(&mut self, part: usize, whole: usize) {
        let Canvas { layout, palette, .. } = *self.canvas;
        self.note(Medium, palette.accent, &format_args!("{}%", part * 100 / whole));
        let area = match self.panel {
            Some(panel) => panel.narrowed(1).below(panel.y + 2).top(5),
            None if layout.is_full() => Area::new(layout.hud().right() - 100, 6, 60, 8),
            None => return,
        };
        self.canvas.gauge(area, part as u32, whole as u32, palette.accent);
    }
}
