//! A puzzle that arrives over the serial port.

use super::canvas::{Canvas, Panel};
use super::chrome::HEADER;
use super::text::{Align, HUGE, MEDIUM, SMALL};
use super::theme::{ACCENT, GOLD, MUTED, WARNING, WHITE};
use crate::Puzzle;
use crate::console::Console;
use crate::console::intake::Survey;
use crate::console::layout::Area;
use crate::console::menu::title;
use crate::console::serial::Activity;
use crate::tetromino::Placement;

const BODY: Area = Area::new(12, 38, 216, 180);

impl<D: Panel> Canvas<'_, D> {
    pub fn transfer(&mut self, console: &Console) {
        match (console.serial.activity(), console.survey()) {
            (Activity::Reading { rows: 1.., .. } | Activity::TetrominoSolved(_), Some(survey)) => {
                self.large_grid(survey);
            }
            (Activity::Reading { puzzle, rows_read, rows }, _) => {
                self.reading(puzzle, rows_read, rows)
            }
            (Activity::Solving { score }, _) => {
                self.usb_title(Puzzle::Shark);
                self.text(Area { height: 120, ..BODY }, Align::Centre, &MEDIUM, MUTED, &"Solving");
                self.text(BODY, Align::Centre, &HUGE, WHITE, &score);
            }
            (Activity::SharkSolved { score, turns }, _) => {
                self.usb_title(Puzzle::Shark);
                self.par(BODY, score, turns);
            }
            (Activity::TetrominoSolved(best), None) => self.small_grid(best),
            (Activity::Failed(failure), _) => {
                self.title(&"Request failed", WARNING);
                self.subtitle(&"USB");
                self.paragraph(BODY, Align::Left, WHITE, failure);
            }
            (Activity::Idle, _) => {}
        }
    }

    fn usb_title(&mut self, puzzle: Puzzle) {
        self.title(&title(puzzle), WHITE);
        self.subtitle(&"USB");
    }

    fn reading(&mut self, puzzle: Puzzle, rows_read: usize, rows: usize) {
        self.usb_title(puzzle);
        let line = Area { y: 92, height: 24, ..BODY };
        if rows == 0 {
            self.text(line, Align::Centre, &MEDIUM, WHITE, &"Waiting for the puzzle");
        } else {
            self.text(
                line,
                Align::Centre,
                &MEDIUM,
                WHITE,
                &format_args!("Row {rows_read} of {rows}"),
            );
        }
        self.gauge(Area { y: 124, height: 12, ..BODY }, rows_read as u32, rows as u32, ACCENT);
    }

    pub fn large_grid(&mut self, survey: &Survey) {
        let Survey { rows, columns, rows_read, .. } = *survey;
        self.best_sum(survey.best);
        if rows_read < rows {
            self.text(
                HEADER,
                Align::Right,
                &MEDIUM,
                ACCENT,
                &format_args!("{}%", rows_read * 100 / rows),
            );
            self.gauge(
                Area { x: 136, width: 60, ..HEADER }.centred(60, 8),
                rows_read as u32,
                rows as u32,
                ACCENT,
            );
        } else {
            self.text(HEADER, Align::Right, &SMALL, MUTED, &format_args!("{rows} x {columns}"));
        }
        self.survey(survey);
    }

    fn small_grid(&mut self, best: Placement) {
        self.usb_title(Puzzle::Tetromino);
        self.text(Area { height: 36, ..BODY }, Align::Centre, &HUGE, GOLD, &best.sum());
        self.enlarged(Area { y: 80, height: 108, ..BODY }, best);
        let [start, ..] = best.cells();
        self.text(
            Area { y: 194, height: 22, ..BODY },
            Align::Centre,
            &SMALL,
            MUTED,
            &format_args!("From {start}"),
        );
    }
}
