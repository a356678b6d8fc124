//! The screen of both games: the menu key, the result and the records. It hands each game to its
//! own part.

use super::shark::SharkScreen;
use super::tetromino::TetrominoScreen;
use super::{Action, Context, Gesture, Route, Screen, Trigger, View, Work, result};
use crate::Puzzle;
use crate::console::game::{GameStatus, Mode, Playing, Session};
use crate::console::shell::Key;
use crate::console::ui::Canvas;
use crate::console::ui::legend::Legend;

pub(crate) struct PlayScreen {
    puzzle: Puzzle,
    shark: SharkScreen,
    tetromino: TetrominoScreen,
}

impl PlayScreen {
    pub fn new(puzzle: Puzzle, view: &View) -> Self {
        let mut shark = SharkScreen::default();
        if let Playing::Shark(game) = &view.session.playing {
            shark.follow(game, view.layout, usize::MAX);
        }
        Self { puzzle, shark, tetromino: TetrominoScreen::default() }
    }

    /// Whether the game is over and its last move has been shown.
    fn shows_result(&self, session: &Session) -> bool {
        match &session.playing {
            Playing::Shark(game) => game.shows_result(),
            Playing::Tetromino(game) => game.is_over() && self.tetromino.delay == 0,
            Playing::None => false,
        }
    }
}

impl Screen for PlayScreen {
    fn name(&self) -> &'static str {
        self.puzzle.name()
    }

    fn legend(&self, View { session, .. }: &View) -> Legend {
        match (&session.playing, self.shows_result(session)) {
            (Playing::Shark(game), false) => SharkScreen::legend(game),
            (Playing::Tetromino(game), false) => self.tetromino.legend(game),
            _ => result::legend(session),
        }
    }

    fn draw(&self, canvas: &mut Canvas, View { session, .. }: &View) {
        match (&session.playing, self.shows_result(session)) {
            (Playing::Shark(game), true) if game.history.played() > 0 => {
                result::draw(canvas, session, game.is_hinted(), game.targets());
            }
            (Playing::Shark(game), _) => self.shark.draw(canvas, game),
            (Playing::Tetromino(game), true) => {
                result::draw(canvas, session, game.hinted, Some(game.targets()))
            }
            (Playing::Tetromino(game), false) => self.tetromino.draw(canvas, game),
            (Playing::None, _) => {}
        }
    }

    #[inline(never)] // A move takes kilobytes of stack, which must be free again for the action.
    fn on_key(&mut self, key: Key, context: &mut Context) -> Action {
        let Context { session, layout, checkpoints, trigger, .. } = context;
        if key == Key::Y {
            return Action::Open(Route::Pause(self.puzzle, Mode::Play));
        }
        if let Some(action) = result::on_key(key, session).filter(|_| self.shows_result(session)) {
            return action;
        }
        match &mut session.playing {
            Playing::Shark(game) => self.shark.on_key(game, key, *trigger, *layout, checkpoints),
            Playing::Tetromino(game) => self.tetromino.on_key(game, key, *layout),
            Playing::None => {}
        }
        session.record_progress();
        Action::None
    }

    /// A plays a move, submits a round or leaves an answer, and any key but Y leaves a result.
    fn is_guarded(&self, key: Key, _: Trigger, session: &Session) -> bool {
        let is_take = key == Key::Press && self.puzzle == Puzzle::Shark;
        key == Key::A || is_take || (key != Key::Y && self.shows_result(session))
    }

    /// Counts Tetromino's questions and answers, and the result.
    fn phase(&self, session: &Session) -> u8 {
        let result = u8::from(self.shows_result(session));
        match &session.playing {
            Playing::Tetromino(game) => game.tally.round + game.submitted() + result,
            _ => result,
        }
    }

    fn on_gesture(&mut self, gesture: Gesture, context: &mut Context) -> Option<Key> {
        if matches!(gesture, Gesture::Point(_)) && self.shows_result(context.session) {
            return Some(Key::A);
        }
        match &mut context.session.playing {
            Playing::Shark(game) => self.shark.on_gesture(game, gesture, context.layout),
            Playing::Tetromino(game) => {
                self.tetromino.on_gesture(game, gesture, context.trigger, context.layout)
            }
            Playing::None => None,
        }
    }

    fn work(&self, session: &Session) -> Work {
        let is_busy = matches!(&session.playing, Playing::Shark(game) if game.is_busy());
        if is_busy || self.tetromino.delay > 0 { Work::Brief } else { Work::None }
    }

    fn tick(&mut self, context: &mut Context) -> bool {
        if let Playing::Shark(game) = &mut context.session.playing {
            return self.shark.tick(game, context.layout, context.planner);
        }
        self.tetromino.delay -= 1;
        self.tetromino.delay == 0
    }

    fn game_status(&self, view: &View) -> Option<GameStatus> {
        view.session.status(Mode::Play)
    }
}
