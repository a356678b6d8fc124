//! A game of Shark in a player's hands.

use super::adviser::{Advice, Adviser};
use super::history::History;
use super::motion::Motion;
use super::par::Par;
use crate::Position;
use crate::console::layout::shifted;
use crate::console::settings::Speed;
use crate::console::{GameId, Key};
use crate::shark::{Board, Cell, Group};

pub(crate) struct SharkPlay {
    /// A loaded board has none.
    pub id: Option<GameId>,
    pub history: History,
    pub hinted: bool,
    pub adviser: Adviser,
    par: Par,
    cursor: Position,
    /// The group under the cursor.
    selection: Option<Group>,
    /// The last move, still being shown. The history already holds its outcome.
    motion: Option<Motion>,
    over: bool,
}

impl SharkPlay {
    pub const fn new() -> Self {
        Self {
            id: None,
            history: History::new(),
            hinted: false,
            adviser: Adviser::new(),
            par: Par::new(Board::EMPTY),
            cursor: Position::new(0, 0),
            selection: None,
            motion: None,
            over: false,
        }
    }

    /// Starts a game. To begin the same board again is a restart, and hints are not forgotten.
    pub fn begin(&mut self, id: Option<GameId>, board: &Board) {
        self.id = id;
        self.hinted &= self.history.first_board() == board;
        self.history.begin(board);
        self.adviser.restore(core::iter::empty(), 0, 0);
        self.par = Par::new(board.clone());
        // Start on a group near the middle, so that the first picture shows what a move is.
        let middle = board.side() / 2;
        let distance = |at: &Position| at.row.abs_diff(middle) + at.column.abs_diff(middle);
        let nearest = board.groups().map(|group| group.anchor()).min_by_key(distance);
        self.settle(nearest.unwrap_or(Position::new(middle, middle)));
    }

    pub fn cursor(&self) -> Position {
        self.cursor
    }

    pub fn selection(&self) -> Option<&Group> {
        self.selection.as_ref()
    }

    pub fn motion(&self) -> Option<&Motion> {
        self.motion.as_ref()
    }

    pub fn par(&self) -> Option<u32> {
        self.par.score()
    }

    pub fn is_over(&self) -> bool {
        self.over
    }

    /// Whether the game is over and its last move has been shown.
    pub fn shows_result(&self) -> bool {
        self.over && self.motion.is_none()
    }

    /// Whether taking the selection would repeat the move that was last undone.
    pub fn would_redo(&self) -> bool {
        self.selection().is_some_and(|group| Some(group.anchor()) == self.history.next_move())
    }

    /// The total that following hints will reach, while the cursor is on the hinted group.
    pub fn promise(&self) -> Option<u32> {
        let (hint, total) = self.adviser.hint()?;
        self.selection()?.contains(hint).then_some(total)
    }

    pub fn is_busy(&self) -> bool {
        self.motion.is_some() || self.par().is_none() || self.adviser.progress().is_some()
    }

    /// Does a tick's work, and says whether the picture changed.
    pub fn tick(&mut self) -> bool {
        if let Some(motion) = &mut self.motion {
            if !motion.tick(Speed::Normal) {
                self.motion = None;
            }
            true
        } else if self.adviser.progress().is_some() {
            let advice = self.adviser.tick(&self.history);
            if advice == Advice::Hint {
                self.point_at_hint();
            }
            advice != Advice::Nothing
        } else {
            self.par.tick();
            self.par().is_some()
        }
    }

    /// Ends the animation, so that a key acts on the board as it now stands.
    pub fn cut_short(&mut self) {
        self.motion = None;
    }

    pub fn key(&mut self, key: Key) {
        match key {
            Key::A | Key::Press => self.take(),
            Key::B => self.undo(),
            Key::X if !self.over => {
                self.hinted = true;
                self.adviser.ask_for_hint();
                self.point_at_hint();
            }
            _ => {
                let last = self.history.board().side() - 1;
                if let Some(direction) = key.direction().filter(|_| !self.over) {
                    self.point(shifted(self.cursor, direction, Position::new(last, last)));
                }
            }
        }
    }

    /// Moves the cursor. A rainbow block stands for the largest of the groups that it is in.
    pub fn point(&mut self, cursor: Position) {
        let board = self.history.board();
        self.cursor = cursor;
        self.selection = if board.get(cursor) == Some(Cell::Rainbow) {
            board.groups().filter(|group| group.contains(cursor)).max_by_key(Group::size)
        } else {
            board.group_at(cursor)
        };
    }

    pub fn redo(&mut self) {
        if let Some(next) = self.history.next_move() {
            self.point(next);
            self.take();
        }
    }

    /// Goes back to the first board. Every move can still be redone.
    pub fn restart(&mut self) {
        self.go_back(0);
        self.settle(self.cursor);
    }

    /// Brings everything that depends on the position up to date with the history.
    pub fn settle(&mut self, cursor: Position) {
        self.motion = None;
        self.over = self.history.board().groups().next().is_none();
        self.point(cursor);
        if self.over {
            self.adviser.ask_for_review();
        }
    }

    fn point_at_hint(&mut self) {
        if let Some((hint, _)) = self.adviser.hint() {
            self.point(hint);
        }
    }

    fn take(&mut self) {
        let Some(group) = self.selection.take() else { return };
        let motion = Motion::new(self.history.board(), group);
        self.history.play(motion.group());
        self.adviser.played(motion.group());
        self.settle_on_next_move();
        self.motion = Some(motion);
    }

    fn undo(&mut self) {
        if let Some(played) = self.history.played().checked_sub(1) {
            self.go_back(played);
            self.settle_on_next_move();
        }
    }

    fn go_back(&mut self, played: usize) {
        let ending = (self.hinted && self.over).then(|| self.history.score());
        self.adviser.taken_back(&self.history.moves()[played..self.history.played()], ending);
        self.history.go_to(played);
    }

    /// With the cursor on the next undone move, the key that takes a group is also redo.
    fn settle_on_next_move(&mut self) {
        self.settle(self.history.next_move().unwrap_or(self.cursor));
    }
}
