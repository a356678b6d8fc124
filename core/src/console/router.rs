//! Carries out the actions that screens ask for: it opens and closes screens, and starts games.

use super::Console;
use super::game::{Game, Mode, Origin};
use super::input::cooldown::InputCooldown;
use super::screens::{Action, AnyScreen, Notice, Question, Route, Source};
use super::shell::Request;
use crate::Puzzle;

impl<const H: usize, const U: usize, const C: usize> Console<H, U, C> {
    pub(super) fn perform(&mut self, action: Action) {
        match action {
            Action::None => {}
            Action::Open(route) => self.push(route),
            Action::Back => {
                if self.stack.route() == Route::Transfer {
                    self.hide_transfer();
                }
                self.stack.pop();
            }
            Action::Home => self.stack.go_home(),
            Action::Resume => self.resume(),
            Action::Play(source) => self.ask_to_play(source),
            Action::Start(source, mode) => self.begin(source, mode),
            Action::Edit(edit) => {
                self.stack.pop();
                self.session.edit(edit, &mut self.checkpoints);
            }
            Action::SetSize(preset) => self.session.settings.choose(preset),
            Action::Ask(Request::ClearSaves) => {
                self.clear();
                self.queue_request(Request::ClearSaves);
            }
            Action::Ask(request) => {
                if request == Request::Loader {
                    self.push(Route::Loader);
                } else {
                    self.stack.pop();
                }
                self.request_save_if_changed();
                self.queue_request(request);
            }
        }
    }

    pub(super) fn push(&mut self, route: Route) {
        self.keypad.reset();
        self.stack.push(route, AnyScreen::open(route, &self.view()));
        self.queue_request(Request::Draw);
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.push(Route::Notice(notice));
    }

    /// Puts the game in progress, if there is one, over the main menu alone.
    pub(super) fn resume(&mut self) {
        self.stack.go_home();
        match self.session.puzzle(Mode::Play) {
            Some(Puzzle::Shark) => self.push(Route::Shark),
            Some(Puzzle::Tetromino) => self.push(Route::Tetromino),
            None => self.queue_request(Request::Draw),
        }
    }

    /// Goes straight into a game or a watch that was not picked on the display.
    pub(super) fn open_source(&mut self, source: Source, mode: Mode) {
        self.idle.wake();
        self.cooldown = InputCooldown::OFF;
        self.stack.go_home();
        self.begin(source, mode);
    }

    /// Plays a game that was not picked on the display, asking first if moves would be lost.
    pub(super) fn offer_source(&mut self, source: Source) {
        self.idle.wake();
        self.cooldown = InputCooldown::OFF;
        self.stack.close(|route| {
            matches!(route, Route::Question(Question::Replace(Source::Named(_) | Source::File)))
        });
        if self.session.has_moves_to_lose() {
            self.ask_to_play(source);
        } else {
            self.begin(source, Mode::Play);
        }
    }

    fn is_playing(&self, source: Source) -> bool {
        let is_unfinished =
            |origin| self.session.unfinished_game().is_some_and(|game| game.origin == origin);
        match source {
            Source::Named(Game::Id(id)) => is_unfinished(Origin::Id(id)),
            Source::Named(Game::Level(level)) => is_unfinished(Origin::Level(level)),
            Source::File => {
                self.intake.deal().is_some_and(|deal| self.session.is_playing_loaded(&deal))
            }
            _ => false,
        }
    }

    pub(super) fn ask_to_play(&mut self, source: Source) {
        let needs_confirmation = self.session.unfinished_game().is_some_and(|game| match source {
            // Nobody at the console asked for it.
            Source::Usb => true,
            Source::Current(Mode::Play) => false,
            // A loaded puzzle cannot be had again from an id.
            _ => game.origin == Origin::Loaded,
        });
        if self.is_playing(source) {
            self.resume();
        } else if needs_confirmation || self.session.has_moves_to_lose() {
            self.push(Route::Question(Question::Replace(source)));
        } else {
            self.begin(source, Mode::Play);
        }
    }

    /// Starts a game, or a watch over whatever led to it.
    pub(super) fn begin(&mut self, source: Source, mode: Mode) {
        let origin = match source {
            Source::Named(game) => self.session.pick(game),
            Source::Current(from) => self.session.origin(from).unwrap_or(Origin::Loaded),
            Source::File => Origin::Loaded,
            Source::Usb => {
                self.is_load_accepted = true;
                Origin::Loaded
            }
            Source::Target => {
                let puzzle = self.session.watch_target(&mut self.planner);
                return puzzle.into_iter().for_each(|puzzle| self.show_watch(Route::Watch(puzzle)));
            }
        };
        let deal = match source {
            // A game starts at its first round, but a watch takes the present one.
            Source::Current(from) if mode != Mode::Play || origin == Origin::Loaded => {
                self.session.deal(from)
            }
            Source::Usb | Source::File => self.intake.deal(),
            Source::Named(_) | Source::Current(_) | Source::Target => origin.deal(),
        };
        match (&deal, mode) {
            (None, _) => self.show_watch(Route::LargeGrid),
            (Some(deal), Mode::Play) => {
                self.session.play(origin, deal);
                self.resume();
            }
            (Some(deal), Mode::Watch) => {
                self.session.watch(origin, deal);
                self.show_watch(Route::Watch(deal.puzzle()));
            }
        }
    }

    /// Opens a watch in place of any other, and of the menu that it was chosen from.
    fn show_watch(&mut self, route: Route) {
        if matches!((self.stack.route(), route), (Route::Pause(..), Route::Watch(_))) {
            self.stack.pop();
        }
        self.stack.close(|open| {
            matches!(
                open,
                Route::Watch(_) | Route::Pause(_, Mode::Watch) | Route::LargeGrid | Route::Transfer
            )
        });
        self.push(route);
    }
}
