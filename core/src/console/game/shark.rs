//! A game of Shark: the cursor, moves, undo, hints and stars.

use super::deal::{Origin, PuzzleKey};
use super::hints::{Advice, Adviser, Task};
use super::history::{Checkpoint, History, Move};
use super::motion::Motion;
use super::settings::Speed;
use crate::Position;
use crate::shark::{Board, Cell, Group, MAX_SIDE, Outcome, Planner, Slot};

/// What help a game has had. The values are those in a save.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aid {
    None = 0,
    Hinted = 1,
    /// The target's game was watched after this one had ended, so only later tries are hinted.
    TargetSeen = 2,
}

pub(crate) struct SharkGame {
    pub origin: Origin,
    pub aid: Aid,
    pub history: History,
    pub adviser: Adviser,
    par: Autoplay,
    pub cursor: Position,
    /// The group under the cursor.
    pub selection: Option<Group>,
    /// The last move, still being shown. The history already holds its outcome.
    pub motion: Option<Motion>,
    pub is_over: bool,
    /// Whether the hint is shown wherever the cursor is. A key that moves the cursor ends that.
    keeps_hint: bool,
    /// Whether the cursor has stayed still since a hint was asked for.
    follows_hint: bool,
}

impl SharkGame {
    /// Call [`Self::begin`] once it is in its place. Before that, it would be copied on the stack.
    #[inline(always)]
    pub fn new(origin: Origin, board: &Board, hinted: bool) -> Self {
        Self {
            origin,
            aid: if hinted { Aid::Hinted } else { Aid::None },
            history: History::new(board),
            adviser: Adviser::default(),
            par: Autoplay::new(board),
            cursor: Position::new(0, 0),
            selection: None,
            motion: None,
            is_over: false,
            keeps_hint: false,
            follows_hint: false,
        }
    }

    /// Starts on a group near the middle, so that the first picture shows what a move is.
    pub fn begin(&mut self) {
        let middle = self.history.board().side() / 2;
        let middle = Position::new(middle, middle);
        let anchors = self.history.board().groups().map(|group| group.anchor());
        self.refresh(anchors.min_by_key(|&at| distance(at, middle)).unwrap_or(middle));
    }

    pub fn key(&self) -> PuzzleKey {
        PuzzleKey::of_board(self.origin, self.history.first_board())
    }

    pub fn is_hinted(&self) -> bool {
        self.aid == Aid::Hinted
    }

    pub fn par(&self) -> Option<u32> {
        self.par.result().map(|outcome| outcome.score)
    }

    /// The scores for one, two and three stars. In a free game they are par, half-way from there to
    /// the planner's score, and that score, which is worked out once the game is over.
    pub fn targets(&self) -> Option<[i32; 3]> {
        if let Some(level) = self.origin.level() {
            return Some(level.targets());
        }
        let par = self.par().filter(|_| self.adviser.progress().is_none())?;
        let target = self.adviser.target;
        Some([par, (par + target).div_ceil(2), target].map(u32::cast_signed))
    }

    /// Whether the game is over and its last move has been shown.
    pub fn shows_result(&self) -> bool {
        self.is_over && self.motion.is_none()
    }

    /// Whether taking the selection would repeat the move that was last undone.
    pub fn would_redo(&self) -> bool {
        self.selection
            .as_ref()
            .is_some_and(|group| Some(group.anchor()) == self.history.next_move())
    }

    /// The anchor of the hinted group and the total that following hints will reach, while the hint
    /// is kept or the cursor is on that group.
    pub fn shown_hint(&self) -> Option<(Position, u32)> {
        let is_selected =
            |anchor| self.selection.as_ref().is_some_and(|group| group.contains(anchor));
        self.adviser.hint().filter(|&(anchor, _)| self.keeps_hint || is_selected(anchor))
    }

    pub fn is_busy(&self) -> bool {
        self.motion.is_some() || self.par().is_none() || self.adviser.progress().is_some()
    }

    /// Does a tick's work, and says whether the picture changed.
    pub fn tick(&mut self, planner: &mut Planner<[Slot]>, hint_slots: u8) -> bool {
        if let Some(motion) = &mut self.motion {
            if !motion.tick(Speed::Normal) {
                self.motion = None;
            }
            true
        } else if self.adviser.progress().is_some() {
            let advice = self.adviser.tick(&self.history, planner, hint_slots);
            if advice == Advice::Hint {
                self.show_hint();
            }
            advice != Advice::Nothing
        } else {
            self.par.tick();
            self.par().is_some()
        }
    }

    pub fn move_cursor(&mut self, direction: (isize, isize)) {
        let last = self.history.board().side() - 1;
        self.point(self.cursor.shifted(direction, Position::new(last, last)));
        self.keeps_hint = false;
    }

    /// Moves the cursor for the player. A hint that is still being worked out then leaves it there.
    pub fn point(&mut self, cursor: Position) {
        self.follows_hint &= cursor == self.cursor;
        self.select(cursor);
    }

    /// A rainbow block stands for the hinted group if it is in that, or else for the largest.
    fn select(&mut self, cursor: Position) {
        let board = self.history.board();
        let hint = self.adviser.hint().map(|(anchor, _)| anchor);
        self.cursor = cursor;
        self.selection = if board.get(cursor) == Some(Cell::Rainbow) {
            let groups = board.groups().filter(|group| group.contains(cursor));
            groups.max_by_key(|group| (Some(group.anchor()) == hint, group.size()))
        } else {
            board.group_at(cursor)
        };
    }

    /// Notes that the player has watched the game that reaches the target, or had a hint elsewhere.
    pub fn see_answer(&mut self) {
        if self.aid == Aid::None {
            self.aid = if self.is_over { Aid::TargetSeen } else { Aid::Hinted };
        }
    }

    /// A level that has kept to its solution needs no search.
    pub fn hint(&mut self) {
        self.aid = Aid::Hinted;
        self.follows_hint = true;
        let played = &self.history.moves()[..self.history.played()];
        match self.origin.level().map(|level| (level, level.solution().map(Move::new))) {
            Some((level, line)) if line.clone().take(played.len()).eq(played.iter().copied()) => {
                self.adviser.follow(line.skip(played.len()), level.target() as u32);
            }
            _ => self.adviser.start(Task::Hint),
        }
        self.show_hint();
    }

    /// Takes the selected group, if there is one.
    pub fn take(&mut self, checkpoints: &mut [Checkpoint]) {
        let Some(group) = self.selection.take() else { return };
        let motion = Motion::new(self.history.board(), group);
        self.history.play(motion.group(), checkpoints);
        self.adviser.played(motion.group());
        self.refresh_on_next_move();
        self.motion = Some(motion);
    }

    pub fn undo(&mut self, checkpoints: &mut [Checkpoint]) {
        if let Some(played) = self.history.played().checked_sub(1) {
            self.go_back(played, checkpoints);
            self.refresh_on_next_move();
        }
    }

    pub fn redo(&mut self, checkpoints: &mut [Checkpoint]) {
        if let Some(next) = self.history.next_move() {
            self.point(next);
            self.take(checkpoints);
        }
    }

    /// Goes back to the first board. Every move can still be redone.
    pub fn restart(&mut self, checkpoints: &mut [Checkpoint]) {
        self.go_back(0, checkpoints);
        self.refresh(self.cursor);
    }

    /// Brings everything that depends on the position up to date with the history.
    pub fn refresh(&mut self, cursor: Position) {
        self.motion = None;
        self.keeps_hint = false;
        self.is_over = self.history.board().groups().next().is_none();
        self.select(cursor);
        if self.is_over && self.origin.level().is_none() {
            self.adviser.start(Task::Review);
        }
    }

    /// With the cursor on the next undone move, the key that takes a group is also redo. If there is
    /// none, the cursor goes to the nearest block that can be taken.
    fn refresh_on_next_move(&mut self) {
        let cursor = self.history.next_move().unwrap_or_else(|| self.nearest_takeable());
        self.refresh(cursor);
    }

    fn nearest_takeable(&self) -> Position {
        let away = |at: &Position| distance(*at, self.cursor);
        let mut nearest = None;
        for group in self.history.board().groups() {
            // Listing a group's cells is slow, and none is further from its anchor than its size.
            if nearest.is_none_or(|cell| away(&group.anchor()) < away(&cell) + group.size()) {
                nearest = nearest.into_iter().chain(group.cells()).min_by_key(away);
            }
        }
        nearest.unwrap_or(self.cursor)
    }

    fn show_hint(&mut self) {
        self.keeps_hint = true;
        match self.adviser.hint() {
            Some((anchor, _)) if self.follows_hint => self.select(anchor),
            _ => self.select(self.cursor),
        }
    }

    fn go_back(&mut self, played: usize, checkpoints: &mut [Checkpoint]) {
        let ending = (self.is_hinted() && self.is_over).then(|| self.history.score());
        if self.aid == Aid::TargetSeen {
            self.aid = Aid::Hinted;
        }
        self.adviser.taken_back(&self.history.moves()[played..self.history.played()], ending);
        self.history.go_to(played, checkpoints);
    }
}

fn distance(from: Position, to: Position) -> usize {
    from.row.abs_diff(to.row) + from.column.abs_diff(to.column)
}

/// Autoplay, a few turns at a time so that no key waits for it.
pub(crate) struct Autoplay {
    board: Board,
    pub so_far: Outcome,
    finished: bool,
}

impl Autoplay {
    pub fn new(board: &Board) -> Self {
        Self { board: board.clone(), so_far: Outcome::default(), finished: false }
    }

    pub fn result(&self) -> Option<Outcome> {
        self.finished.then_some(self.so_far)
    }

    /// Does a few milliseconds of a Cortex-M0+'s work. A turn costs in proportion to the board's area.
    pub fn tick(&mut self) {
        let mut cells = 0;
        while cells < 2 * MAX_SIDE * MAX_SIDE {
            let Some(group) = self.board.best_group() else {
                self.finished = true;
                return;
            };
            self.board.take_turn(&group);
            self.so_far.score += group.points();
            self.so_far.turns += 1;
            cells += self.board.side() * self.board.side();
        }
    }
}
