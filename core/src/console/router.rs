//! The console's private half: it passes input and time to the top screen, and carries out what
//! that screen and the serial port ask for.

use super::Console;
use super::input::keymap::Binding;
use super::input::keypad::Stroke;
use super::painter::Scene;
use crate::Puzzle;
use crate::console::fingerprint::Fingerprint;
use crate::console::game::{Game, Mode, Origin, Playing};
use crate::console::save;
use crate::console::screens::{
    Action, AnyScreen, Context, Notice, Question, Route, Screen, Shortcut, Source, Trigger, View,
    Work,
};
use crate::console::serial::{Activity, Update};
use crate::console::shell::{Hardware, Key, Request};
use crate::console::ui::{Layout, Pixel, Tiles};

/// The question that a `load` request asks.
const OFFER: Route = Route::Question(Question::Replace(Source::Usb));

impl<const H: usize, const U: usize, const C: usize> Console<H, U, C> {
    fn layout(&self) -> Layout {
        Layout::new(self.hardware.get().copied().unwrap_or(Hardware::DEFAULT))
    }

    pub(super) fn view(&self) -> View<'_> {
        View {
            session: &self.session,
            layout: self.layout(),
            transfer: self.serial.activity(),
            large_grid: self.serial.intake().large_grid(),
            held_keys: self.keypad.held(),
        }
    }

    fn top_with_context(&mut self, trigger: Trigger) -> (&mut AnyScreen, Context<'_>) {
        let layout = self.layout();
        let Self { stack, session, planner, checkpoints, guard, .. } = self;
        (stack.top_mut(), Context { session, layout, planner, checkpoints, guard, trigger })
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        Scene { screen: self.stack.top(), view: self.view(), is_shifted: self.keypad.is_shifted() }
    }

    /// Handles an input, and asks for a picture only if it has changed.
    fn redraw_if_changed(&mut self, handle: impl FnOnce(&mut Self)) {
        let (screen, before) =
            (self.stack.top().name(), self.picture.or_else(|| self.still_picture()));
        handle(self);
        let is_comparable = before.is_some() && self.stack.top().name() == screen;
        let after = if is_comparable { self.still_picture() } else { None };
        if after.is_none() || after != before {
            self.queue_request(Request::Draw);
        }
        self.picture = after;
    }

    /// The picture's fingerprint, unless it is about to change anyway.
    #[inline(never)]
    fn still_picture(&self) -> Option<Fingerprint> {
        (self.stack.top().work(&self.session) == Work::None).then(|| {
            let mut fingerprint = Fingerprint::NONE;
            self.scene().fingerprint(Tiles::one(&mut fingerprint));
            fingerprint
        })
    }

    pub(super) fn on_stroke(&mut self, key: Key, stroke: Option<Stroke>) {
        let Some(stroke) = stroke.filter(|_| self.started) else { return };
        // The self-test shows which keys are down.
        if self.stack.route() == Route::SelfTest {
            self.queue_request(Request::Draw);
        }
        // In the dark the player cannot see what a key would do, so it only brings light.
        if stroke != Stroke::Released && !self.idle.wake() {
            return;
        }
        let handle = |console: &mut Self| {
            let keymap = console.scene().keymap();
            let is_repeat = stroke == Stroke::Repeated && key.direction().is_some();
            if let Some(key) = console.keypad.interpret(key, stroke, &keymap) {
                console.press(key, if is_repeat { Trigger::Repeat } else { Trigger::Press });
            }
        };
        if stroke != Stroke::Released || self.keypad.awaits_release() {
            self.redraw_if_changed(handle);
        }
    }

    pub(super) fn on_pointer(&mut self, pixel: Pixel, is_click: bool) {
        if !self.idle.wake() {
            return;
        }
        self.redraw_if_changed(|console| {
            let keymap = console.scene().keymap();
            let layout = console.layout();
            let binding = if keymap.legend.area(layout).contains(pixel) {
                keymap.legend.icon_at(layout, pixel).and_then(|icon| keymap.clicked(icon))
            } else {
                let (top, mut context) = console.top_with_context(Trigger::Pointer);
                top.on_pointer(pixel, &mut context).map(Binding::Key)
            };
            match binding.filter(|_| is_click) {
                Some(Binding::Key(key)) => console.press(key, Trigger::Pointer),
                Some(Binding::Shift) => console.keypad.toggle_shift(),
                None => {}
            }
        });
    }

    pub(super) fn on_shortcut(&mut self, shortcut: Shortcut) {
        if self.idle.wake() {
            self.redraw_if_changed(|console| {
                let (top, mut context) = console.top_with_context(Trigger::Press);
                if let Some(key) = top.on_shortcut(shortcut, &mut context) {
                    console.press(key, Trigger::Press);
                }
            });
        }
    }

    fn press(&mut self, key: Key, trigger: Trigger) {
        let (top, mut context) = self.top_with_context(trigger);
        let action = top.on_key(key, &mut context);
        if !matches!(action, Action::None) {
            self.keypad.reset();
        }
        self.perform(action);
    }

    /// Lets `span` ticks pass, of which only the last can have anything to do.
    pub(super) fn advance_ticks(&mut self, span: u32) {
        let work = self.stack.top().work(&self.session);
        self.guard.pass(span);
        let (top, mut context) = self.top_with_context(Trigger::Tick);
        let moving = work != Work::None && top.tick(&mut context);
        let is_time_to_save = self.idle.advance(span, work, moving);
        if moving {
            self.queue_request(Request::Draw);
        }
        for key in Key::ALL {
            let stroke = self.keypad.tick(key);
            self.on_stroke(key, stroke);
        }
        self.serial.pass(span);
        self.poll_serial();
        if is_time_to_save {
            self.ask_to_save();
        }
    }

    fn perform(&mut self, action: Action) {
        match action {
            Action::None => {}
            Action::Open(route) => self.push(route),
            Action::Back => self.back(),
            Action::Home => self.stack.go_home(),
            Action::Resume => self.resume(),
            Action::Play(source) => self.ask_to_play(source),
            Action::Start(source, mode) => self.begin(source, mode),
            Action::Redo => {
                self.stack.pop();
                if let Playing::Shark(game) = &mut self.session.playing {
                    game.redo(&mut self.checkpoints);
                }
                self.session.record_progress();
            }
            Action::Restart => {
                self.stack.pop();
                match (self.session.origin(Mode::Play), &mut self.session.playing) {
                    (_, Playing::Shark(game)) => game.restart(&mut self.checkpoints),
                    // Unlike Shark's moves, Tetromino's rounds cannot be redone.
                    (Some(Origin::Id(_)), _) => self.ask_to_play(Source::Current(Mode::Play)),
                    _ => self.begin(Source::Current(Mode::Play), Mode::Play),
                }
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
                self.ask_to_save();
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

    /// Leaves the top screen. To leave a question is to say no.
    fn back(&mut self) {
        match self.stack.route() {
            OFFER => self.serial.answered(false),
            Route::Transfer => self.transfer_hidden = self.serial.activity().is_under_way(),
            _ => {}
        }
        self.stack.pop();
    }

    /// Puts the game in progress, if there is one, over the main menu alone.
    pub(super) fn resume(&mut self) {
        self.stack.go_home();
        self.guard.stop();
        match self.session.puzzle(Mode::Play) {
            Some(Puzzle::Shark) => self.push(Route::Shark),
            Some(Puzzle::Tetromino) => self.push(Route::Tetromino),
            None => self.queue_request(Request::Draw),
        }
    }

    pub(super) fn clear(&mut self) {
        self.session.clear();
        self.stored = Some(save::checksum(&self.session));
        self.resume();
    }

    /// Plays a game that was not picked on the display, asking first if moves would be lost.
    pub(super) fn offer_source(&mut self, source: Source) {
        self.idle.wake();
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
            Source::File => self
                .serial
                .intake()
                .deal()
                .is_some_and(|deal| self.session.is_playing_loaded(&deal)),
            _ => false,
        }
    }

    fn ask_to_play(&mut self, source: Source) {
        // A loaded puzzle cannot be had again from an id, and a request must always ask.
        let needs_confirmation = (self.session.unfinished_game())
            .is_some_and(|game| source == Source::Usb || game.origin == Origin::Loaded);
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
                self.serial.answered(true);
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
            Source::Usb | Source::File => self.serial.intake().deal(),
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

    pub(super) fn poll_serial(&mut self) {
        match self.serial.take_update() {
            Update::None => {}
            Update::Progress | Update::Result => self.show_transfer(),
            Update::Withdrawal => {
                self.stack.close(|route| route == OFFER);
                self.show_transfer();
            }
            Update::Offer => {
                self.stack
                    .close(|route| matches!(route, OFFER | Route::Transfer | Route::LargeGrid));
                self.idle.wake();
                self.transfer_hidden = false;
                // A large grid is only looked at, so it replaces no game.
                if self.serial.intake().large_grid().is_some() {
                    self.begin(Source::Usb, Mode::Watch);
                } else {
                    self.ask_to_play(Source::Usb);
                }
                if self.stack.route() == OFFER {
                    self.guard.start();
                }
                self.serial.asked();
            }
        }
    }

    /// Shows the port's progress or outcome.
    fn show_transfer(&mut self) {
        // A large grid is drawn straight from the intake, which now has other work.
        self.stack.close(|route| matches!(route, Route::Transfer | Route::LargeGrid));
        let activity = self.serial.activity();
        self.transfer_hidden &= activity.is_under_way();
        let is_shown = match activity {
            Activity::Idle => false,
            Activity::SharkSolved { .. } | Activity::TetrominoSolved(_) => true,
            // A request that stalls or fails must not stop a watch.
            Activity::Reading { .. } | Activity::Solving { .. } | Activity::Failed(_) => {
                !self.transfer_hidden && self.stack.top().work(&self.session) != Work::Lasting
            }
        };
        if is_shown {
            self.push(Route::Transfer);
        }
        self.idle.wake();
        self.queue_request(Request::Draw);
    }

    fn ask_to_save(&mut self) {
        if self.stored != Some(save::checksum(&self.session)) {
            self.queue_request(Request::Save);
        }
    }
}
