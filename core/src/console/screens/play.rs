//! What the screens of both games share: the menu key, the result's keys and the records.

use super::screen::{Action, Context, Drag, Screen, Shortcut, Trigger, View, Work};
use super::{Route, result};
use crate::Puzzle;
use crate::console::game::{Checkpoint, GameStatus, Mode, Playing, Session};
use crate::console::shell::Key;
use crate::console::ui::legend::{Entry, Legend};
use crate::console::ui::{Canvas, Layout, Pixel};
use crate::shark::{Planner, Slot};

/// A [`Screen`] that is handed its game. Methods of the same name do the same.
pub(crate) trait GameScreen: Default {
    type Game;
    const PUZZLE: Puzzle;

    fn game(playing: &Playing) -> Option<&Self::Game>;
    fn game_mut(playing: &mut Playing) -> Option<&mut Self::Game>;

    /// Scrolls to where the game is being played.
    fn open(&mut self, _game: &Self::Game, _layout: Layout) {}

    fn shows_result(&self, game: &Self::Game) -> bool;
    /// Counts the game's questions and answers.
    fn round(&self, _game: &Self::Game) -> u8 {
        0
    }
    /// An entry to add to the result's legend. Its key comes to [`on_key`](Self::on_key).
    fn result_entry(_game: &Self::Game) -> Option<Entry> {
        None
    }

    fn legend(&self, game: &Self::Game) -> Legend;
    fn draw(&self, canvas: &mut Canvas, game: &Self::Game, session: &Session);
    fn on_key(&mut self, key: Key, play: Play<Self::Game>);
    fn on_pointer(&mut self, pixel: Pixel, play: Play<Self::Game>) -> Option<Key>;
    fn on_drag(&mut self, drag: Drag, play: Play<Self::Game>);
    fn on_shortcut(&mut self, shortcut: Shortcut, play: Play<Self::Game>) -> Option<Key>;
    fn is_busy(&self, game: &Self::Game) -> bool;
    fn tick(&mut self, play: Play<Self::Game>) -> bool;
}

/// A [`Context`] with the game in place of the session.
pub(crate) struct Play<'a, G> {
    pub game: &'a mut G,
    pub layout: Layout,
    pub planner: &'a mut Planner<[Slot]>,
    pub checkpoints: &'a mut [Checkpoint],
    pub trigger: Trigger,
}

pub(crate) struct PlayScreen<S>(S);

impl<S: GameScreen> PlayScreen<S> {
    pub fn new(view: &View) -> Self {
        let mut screen = S::default();
        if let Some(game) = S::game(&view.session.playing) {
            screen.open(game, view.layout);
        }
        Self(screen)
    }

    fn play<'a>(context: &'a mut Context) -> Option<Play<'a, S::Game>> {
        let Context { session, layout, planner, checkpoints, trigger } = context;
        let game = S::game_mut(&mut session.playing)?;
        Some(Play { game, layout: *layout, planner, checkpoints, trigger: *trigger })
    }

    fn shows_result(&self, session: &Session) -> bool {
        S::game(&session.playing).is_some_and(|game| self.0.shows_result(game))
    }
}

impl<S: GameScreen> Screen for PlayScreen<S> {
    fn name(&self) -> &'static str {
        S::PUZZLE.name()
    }

    fn legend(&self, view: &View) -> Legend {
        match S::game(&view.session.playing) {
            Some(game) if !self.0.shows_result(game) => self.0.legend(game),
            game => result::legend(view.session, game.and_then(S::result_entry)),
        }
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        if let Some(game) = S::game(&view.session.playing) {
            self.0.draw(canvas, game, view.session);
        }
    }

    fn on_key(&mut self, key: Key, context: &mut Context) -> Action {
        if key == Key::Y {
            return Action::Open(Route::Pause(S::PUZZLE, Mode::Play));
        }
        if self.shows_result(context.session)
            && let Some(action) = result::on_key(key, context.session)
        {
            return action;
        }
        if let Some(play) = Self::play(context) {
            self.0.on_key(key, play);
        }
        context.session.record_progress();
        Action::None
    }

    /// A plays a move, submits a round or leaves an answer, and any key but Y leaves a result.
    fn is_guarded(&self, key: Key, _: Trigger, session: &Session) -> bool {
        let is_take = key == Key::Press && S::PUZZLE == Puzzle::Shark;
        key == Key::A || is_take || (key != Key::Y && self.shows_result(session))
    }

    fn phase(&self, session: &Session) -> u8 {
        let phase = |game| self.0.round(game) + u8::from(self.0.shows_result(game));
        S::game(&session.playing).map_or(0, phase)
    }

    fn on_pointer(&mut self, pixel: Pixel, context: &mut Context) -> Option<Key> {
        if self.shows_result(context.session) {
            return Some(Key::A);
        }
        self.0.on_pointer(pixel, Self::play(context)?)
    }

    fn on_drag(&mut self, drag: Drag, context: &mut Context) {
        if let Some(play) = Self::play(context) {
            self.0.on_drag(drag, play);
        }
    }

    fn on_shortcut(&mut self, shortcut: Shortcut, context: &mut Context) -> Option<Key> {
        self.0.on_shortcut(shortcut, Self::play(context)?)
    }

    fn work(&self, session: &Session) -> Work {
        let is_busy = S::game(&session.playing).is_some_and(|game| self.0.is_busy(game));
        if is_busy { Work::Brief } else { Work::None }
    }

    fn tick(&mut self, context: &mut Context) -> bool {
        Self::play(context).is_some_and(|play| self.0.tick(play))
    }

    fn game_status(&self, view: &View) -> Option<GameStatus> {
        view.session.status(Mode::Play)
    }
}
