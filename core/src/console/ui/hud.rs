//! The figures of a game or a watch: one line over the stage, or several in the side panel.

use core::fmt::Display;

use embedded_graphics::pixelcolor::Rgb565;

use super::area::Area;
use super::canvas::{Align, Canvas};
use super::font::FontSize::{self, Large, Medium, Small};
use super::font::printable;
use super::icons;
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
        let (layout, area) = (canvas.layout, canvas.layout.hud());
        let line = if layout.side_panel().is_some() {
            area.top(layout.pick([0, 19, 13, 8]))
        } else {
            area
        };
        Self { canvas, line, panel: layout.side_panel().map(|_| area.below(line.bottom())) }
    }

    /// The main figure, with a bulb if hints helped to reach it.
    pub fn score(&mut self, colour: Rgb565, score: &dyn Display, hinted: bool) {
        let layout = self.canvas.layout;
        let (bulb, gap) = (icons::bulb(layout), layout.pick([3, 2, 1, 1]));
        let room = Area {
            width: self.line.width - if hinted { bulb.width() + gap } else { 0 },
            ..self.line
        };
        let mut x = self
            .canvas
            .text(room, Align::Left, layout.pick([Large, Large, Large, Small]), colour, score)
            .right()
            + gap;
        if hinted {
            self.canvas.icon(
                Area { x, width: bulb.width(), ..self.line },
                bulb,
                self.canvas.palette.gold,
            );
            x += bulb.width();
        }
        self.line = self.line.right_of(x + gap + 2);
    }

    pub fn best_sum(&mut self, best: Option<Placement>) {
        if let Some(best) = best {
            self.score(self.canvas.palette.gold, &format_args!("Best {}", best.sum()), false);
        }
    }

    /// Points that are added to the score.
    pub fn gain(&mut self, colour: Rgb565, points: u32) {
        self.next_to_score(self.line, Align::Left, Medium, colour, &format_args!("+{points}"));
    }

    /// The figure that the player is working on.
    pub fn focus(&mut self, text: &dyn Display) {
        let (layout, accent) = (self.canvas.layout, self.canvas.palette.accent);
        match (self.panel, layout.is_full()) {
            (Some(_), _) => self.note(Medium, accent, text),
            (None, true) => self.next_to_score(
                Area { width: layout.hud().width - 20, ..layout.hud() },
                Align::Centre,
                Large,
                accent,
                text,
            ),
            (None, false) => self.next_to_score(self.line, Align::Left, Large, accent, text),
        }
    }

    pub fn note(&mut self, size: FontSize, colour: Rgb565, text: &dyn Display) {
        match &mut self.panel {
            Some(panel) => {
                *panel = panel.below(self.canvas.paragraph(*panel, Align::Left, size, colour, text))
            }
            None => {
                self.line.width -=
                    self.canvas.text(self.line, Align::Right, size, colour, text).width + 6
            }
        }
    }

    /// The score for three stars.
    pub fn target(&mut self, target: i32) {
        let (layout, gold) = (self.canvas.layout, self.canvas.palette.gold);
        let (star, font) = (icons::star(layout.pick([13, 7, 5, 7])), layout.font(Small));
        let (pitch, text) = (star.width() + 1, printable::<8>(&target));
        let width = 3 * pitch + 3 + font.width(&text);
        let area = match &mut self.panel {
            Some(panel) => core::mem::replace(panel, panel.below(panel.y + font.line_height()))
                .top(font.line_height()),
            None => {
                self.line.width -= width + 6;
                Area { x: self.line.right() + 6, width, ..self.line }
            }
        };
        for index in 0..3 {
            self.canvas.icon(
                Area { x: area.x + index * pitch, width: star.width(), ..area },
                star,
                gold,
            );
        }
        self.canvas.text(area.right_of(area.x + 3 * pitch + 3), Align::Left, Small, gold, &text);
    }

    /// A note that a narrow display can do without.
    pub fn aside(&mut self, text: &dyn Display) {
        if self.panel.is_some()
            || self.line.width >= self.canvas.layout.font(Small).width(&printable::<16>(text))
        {
            self.note(Small, self.canvas.palette.muted, text);
        }
    }

    /// How a finished game's `score` compares with the `best` of its kind.
    pub fn record(&mut self, best: u32, score: u32) {
        let palette = self.canvas.palette;
        if score >= best && score > 0 {
            self.note(Small, palette.gold, &"Your best yet");
        } else {
            self.note(Small, palette.muted, &format_args!("Your best {best}"));
        }
    }

    /// A comment on a move. It takes the place of the upper row of a legend of two.
    pub fn remark(&mut self, align: Align, colour: Rgb565, text: &dyn Display) {
        let layout = self.canvas.layout;
        if self.panel.is_some() {
            return self.note(layout.pick([Medium, Small, Small, Small]), colour, text);
        }
        let line = Area {
            y: layout.screen.height - layout.legend_row() - layout.hud().height,
            ..layout.hud()
        };
        self.canvas.text(line, align, Medium, colour, text);
    }

    /// A thin line that grows along the top of the display.
    pub fn thinking(&mut self, percent: u32) {
        let (layout, gold) = (self.canvas.layout, self.canvas.palette.gold);
        self.note(Small, gold, &"Thinking");
        let track = self.panel.unwrap_or(layout.screen);
        let width = 8 + percent as i32 * (track.width - 8) / 100;
        self.canvas.fill(Area { width, ..track }.top(layout.pick([2, 2, 1, 1])), gold);
    }

    /// A percentage and a gauge.
    pub fn progress(&mut self, part: usize, whole: usize) {
        let (layout, accent) = (self.canvas.layout, self.canvas.palette.accent);
        self.note(Medium, accent, &format_args!("{}%", part * 100 / whole));
        let area = match self.panel {
            Some(panel) => panel.narrowed(1).below(panel.y + 2).top(5),
            None if layout.is_full() => Area::new(layout.hud().right() - 100, 6, 60, 8),
            None => return,
        };
        self.canvas.gauge(area, part as u32, whole as u32, accent);
    }

    fn next_to_score(
        &mut self,
        area: Area,
        align: Align,
        size: FontSize,
        colour: Rgb565,
        text: &dyn Display,
    ) {
        self.line =
            self.line.right_of(self.canvas.text(area, align, size, colour, text).right() + 2);
    }
}
