//! The screens of a Shark game and a Shark watch.

use core::cmp::Ordering;

use super::blocks::Shade;
use super::canvas::{Canvas, Panel};
use super::chrome::HEADER;
use super::text::{Align, HUGE, LARGE, MEDIUM, SMALL};
use super::theme::{ACCENT, BLACK, GOLD, MUTED, WHITE};
use crate::console::layout::{Area, Lattice, STAGE};
use crate::console::pace::Pace;
use crate::console::settings::Records;
use crate::console::shark::{Motion, SharkPlay, SharkWatch};
use crate::shark::{Board, Group, Phase, Rule};

/// From this side up, blocks are under 16 pixels wide.
const CROWDED_SIDE: usize = 13;

impl<D: Panel> Canvas<'_, D> {
    pub fn shark_game(&mut self, game: &SharkPlay, records: &Records) {
        let board = game.history.board();
        let room = self.score(&game.history.score(), game.hinted);
        let selection = game.selection().filter(|_| game.motion().is_none());
        let ended = game.shows_result();
        let shade = match board.side() {
            _ if ended && game.history.played() > 0 => Shade::DEEP,
            _ if selection.and(game.promise()).is_some() => Shade::HALF,
            // Among so many small blocks the cursor is lost unless it is the brightest thing.
            CROWDED_SIDE.. => Shade::SLIGHT,
            _ => Shade::NONE,
        };
        let cells = self.stage(board, game.motion(), selection, shade);
        if ended {
            return self.shark_result(game, records);
        }
        match game.motion() {
            Some(motion) => self.points(room, motion.group(), false),
            None => {
                self.cursor(cells.cell(game.cursor()), game.promise().is_some());
                selection.into_iter().for_each(|group| self.points(room, group, true));
            }
        }

        if let Some(percent) = game.adviser.progress().filter(|_| !game.is_over()) {
            self.text(HEADER, Align::Right, &SMALL, GOLD, &"Thinking");
            self.fill(Area::new(0, 0, 8 + percent as i32 * 232 / 100, 2), GOLD);
        } else if let Some(total) = game.promise() {
            self.text(HEADER, Align::Right, &SMALL, GOLD, &format_args!("Plan {total}"));
        } else if let Some(par) = game.par() {
            self.text(HEADER, Align::Right, &SMALL, MUTED, &format_args!("Par {par}"));
        }
    }

    pub fn shark_watch(&mut self, watch: &SharkWatch) {
        let room = self.score(&watch.score, false);
        let chosen = watch.choice.as_ref().map(|choice| &choice.group);
        let shade = if watch.motion.is_some() { Shade::NONE } else { Shade::HALF };
        let cells = self.stage(&watch.board, watch.motion.as_ref(), chosen, shade);
        if let Some(choice) = &watch.choice {
            if let Some(rival) = choice.runner_up.as_ref().filter(|_| choice.rule != Rule::Size) {
                self.outline(
                    &cells,
                    |position| rival.contains(position) && !choice.group.contains(position),
                    MUTED,
                );
            }
            if matches!(choice.rule, Rule::AnchorRow | Rule::AnchorColumn) {
                self.cursor(cells.cell(choice.group.anchor()), true);
            }
            self.points(room, &choice.group, true);
            self.text(HEADER, Align::Right, &SMALL, GOLD, &reason(choice.rule));
        } else if let Some(motion) = &watch.motion {
            self.points(room, motion.group(), false);
            let when = if watch.pace == Pace::Paused && motion.is_between_phases() {
                "Next: "
            } else {
                ""
            };
            self.text(
                HEADER,
                Align::Right,
                &SMALL,
                MUTED,
                &format_args!("{when}{}", action(motion.phase())),
            );
        } else {
            self.text(HEADER, Align::Right, &SMALL, MUTED, &"No group is left");
            let card = STAGE.centred(168, 88);
            self.card(card);
            self.par(card, watch.score, watch.turns);
        }
    }

    /// The outcome of autoplay.
    pub fn par(&mut self, area: Area, score: u32, turns: u32) {
        let area = area.centred(area.width, 76);
        self.text(Area { height: 20, ..area }, Align::Centre, &MEDIUM, MUTED, &"Par");
        self.text(area, Align::Centre, &HUGE, GOLD, &score);
        let plural = if turns == 1 { "" } else { "s" };
        let below = Area { y: area.bottom() - 20, height: 20, ..area };
        self.text(below, Align::Centre, &MEDIUM, MUTED, &format_args!("in {turns} turn{plural}"));
    }

    fn stage(
        &mut self,
        board: &Board,
        motion: Option<&Motion>,
        lit: Option<&Group>,
        shade: Shade,
    ) -> Lattice {
        let cells = Lattice::board(board.side());
        self.turn_arrows(&cells, motion.is_some_and(|motion| motion.phase() == Phase::Rotate));
        self.board(&cells, board, motion, shade);
        if let Some(group) = lit {
            self.lit_group(&cells, board, group);
        }
        cells
    }

    fn points(&mut self, room: Area, group: &Group, offered: bool) {
        let colour = if offered { ACCENT } else { MUTED };
        self.text(room, Align::Left, &MEDIUM, colour, &format_args!("+{}", group.points()));
    }

    /// A light ring between two dark ones shows against any block.
    fn cursor(&mut self, cell: Area, golden: bool) {
        let thickness = if cell.width >= 16 { 3 } else { 2 };
        self.frame(cell.inset(-thickness), thickness + 2, BLACK);
        self.frame(cell.inset(1 - thickness), thickness, if golden { GOLD } else { WHITE });
    }

    fn shark_result(&mut self, game: &SharkPlay, records: &Records) {
        if game.history.played() == 0 {
            self.text(HEADER, Align::Right, &SMALL, GOLD, &"This board has no group");
            return;
        }
        let card = STAGE.centred(188, 176);
        self.card(card);
        let row = |y, height| Area::new(card.x + 12, card.y + y, card.width - 24, height);
        let score = game.history.score();
        let planner = game.adviser.best().max(game.par().unwrap_or(0));
        let settled = game.par().filter(|_| game.adviser.progress().is_none());
        let (stars, verdict) =
            settled.map_or((0, "No group is left"), |par| judge(score, par, planner));

        self.text(row(6, 22), Align::Centre, &LARGE, WHITE, &verdict);
        self.stars(row(30, 28), stars);
        let bars = [
            ("You", Some(score), ACCENT),
            ("Par", game.par(), MUTED),
            ("Planner", settled.and(Some(planner)), GOLD),
        ];
        for ((name, value, colour), y) in bars.into_iter().zip([62, 98, 134]) {
            self.text(row(y, 20), Align::Left, &MEDIUM, colour, &name);
            match value {
                Some(value) => self.text(row(y, 20), Align::Right, &LARGE, WHITE, &value),
                None => self.text(row(y, 20), Align::Right, &SMALL, MUTED, &"thinking"),
            };
            self.gauge(row(y + 21, 8), value.unwrap_or(0), score.max(planner), colour);
        }
        if let Some(id) = game.id {
            self.record(records.best(id.preset).of(game.hinted), score);
        }
    }

    /// How a finished game's `score` stands to the `best` of its kind.
    pub fn record(&mut self, best: u32, score: u32) {
        if score >= best && score > 0 {
            self.text(HEADER, Align::Right, &SMALL, GOLD, &"Your best yet");
        } else {
            self.text(HEADER, Align::Right, &SMALL, MUTED, &format_args!("Your best {best}"));
        }
    }
}

/// The stars and the words for a final score.
fn judge(score: u32, par: u32, planner: u32) -> (i32, &'static str) {
    match (score.cmp(&planner), score.cmp(&par)) {
        (Ordering::Greater, _) => (3, "Planner beaten!"),
        (Ordering::Equal, _) => (3, "Planner matched"),
        _ if 2 * score >= par + planner => (2, "Far above par"),
        (_, Ordering::Greater) => (1, "Above par"),
        (_, Ordering::Equal) => (1, "Level with par"),
        (_, Ordering::Less) => (0, "Below par"),
    }
}

fn reason(rule: Rule) -> &'static str {
    match rule {
        Rule::OnlyGroup => "Only group",
        Rule::Size => "Largest group",
        Rule::Rainbows => "Tie: most rainbows",
        Rule::AnchorRow => "Tie: lowest anchor",
        Rule::AnchorColumn => "Tie: right anchor",
    }
}

fn action(phase: Phase) -> &'static str {
    match phase {
        Phase::Remove => "Remove",
        Phase::Fall => "Fall",
        Phase::Rotate => "Turn",
        Phase::FallAgain => "Fall again",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stars_are_for_par_for_half_way_to_the_planner_and_for_the_planner() {
        let stars = [99, 100, 149, 150, 199, 200, 201].map(|score| judge(score, 100, 200).0);
        assert_eq!(stars, [0, 1, 1, 2, 2, 3, 3]);
    }
}
