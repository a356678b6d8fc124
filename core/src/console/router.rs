//! Carries out the actions that screens ask for: it opens and closes screens, and starts games.

use super::Console;
use super::game::{DealRef, Game, Mode, Origin};
use super::input::cooldown::InputCooldown;
use super::screens::{Action, AnyScreen, Notice, Question, Route, Source};
use super::shell::Request;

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
            Action::Play(source) => {
                // A loaded puzzle cannot be had again from an id.
                let is_loaded = self.session.origin(Mode::Play) == Some(Origin::Loaded);
                self.ask_to_play(source, is_loaded && source != Source::Current(Mode::Play));
            }
            Action::Start(source, mode) => self.begin(source, mode),
            Action::Edit(edit) => {
                self.stack.pop();
                self.session.edit(edit, &mut self.checkpoints);
            }
            Action::Request(Request::ClearSaves) => {
                self.clear();
                self.queue_request(Request::ClearSaves);
            }
            Action::Request(request) => {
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
            Some(puzzle) => self.push(Route::Play(puzzle)),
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
        self.ask_to_play(source, false);
    }

    /// Starts a game, but asks first if moves would be lost, or with `asks_anyway` if any
    /// unfinished game would. The game in progress is only resumed.
    pub(super) fn ask_to_play(&mut self, source: Source, asks_anyway: bool) {
        let Some(own) = self.session.unfinished_game() else {
            return self.begin(source, Mode::Play);
        };
        let is_own = match source {
            Source::Named(Game::Id(id)) => own.origin == Origin::Id(id),
            Source::Named(Game::Level(level)) => own.origin == Origin::Level(level),
            Source::File => {
                own.origin == Origin::Loaded && self.intake.deal() == self.session.deal(Mode::Play)
            }
            _ => false,
        };
        if is_own {
            self.resume();
        } else if asks_anyway || self.session.has_moves_to_lose() {
            self.push(Route::Question(Question::Replace(source)));
        } else {
            self.begin(source, Mode::Play);
        }
    }

    /// Starts a game, or a watch over whatever led to it.
    pub(super) fn begin(&mut self, source: Source, mode: Mode) {
        self.is_load_accepted |= source == Source::Usb;
        let from = if let Source::Current(from) = source { from } else { Mode::Play };
        let origin = match source {
            Source::Named(game) => self.session.pick(game),
            Source::Current(_) | Source::Target => {
                self.session.origin(from).unwrap_or(Origin::Loaded)
            }
            Source::File | Source::Usb => Origin::Loaded,
        };
        let deal = match source {
            Source::File | Source::Usb => self.intake.deal().map(DealRef::cloned),
            // A game starts at its first round, but a watch takes the present one.
            Source::Current(_) | Source::Target
                if mode == Mode::Watch || origin == Origin::Loaded =>
            {
                self.session.deal(from).map(DealRef::cloned)
            }
            _ => Some(origin.deal()),
        };
        match (&deal, mode) {
            (None, _) => self.show_watch(Route::LargeGrid),
            (Some(deal), Mode::Play) => {
                self.session.play(origin, deal);
                self.resume();
            }
            (Some(deal), Mode::Watch) => {
                self.session.start_watch(
                    origin,
                    deal,
                    (source == Source::Target).then_some(&mut self.planner),
                );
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
