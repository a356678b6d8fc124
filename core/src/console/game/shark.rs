//! A game of Shark: the cursor, moves, undo, hints and stars.

use super::deal::{Origin, PuzzleKey};
use super::hints::{Advice, Adviser};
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
    cursor: Position,
    /// The group under the cursor.
    selection: Option<Group>,
    /// The last move, still being shown. The history already holds its outcome.
    motion: Option<Motion>,
    over: bool,
    /// Whether a hint was asked for, and nothing but the pointer has moved since.
    keeps_hint: bool,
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
            over: false,
            keeps_hint: false,
        }
    }

    /// Starts on a group near the middle, so that the first picture shows what a move is.
    #[inline(never)]
    pub fn begin(&mut self) {
        let board = self.history.board();
        let middle = board.side() / 2;
        let distance = |at: &Position| at.row.abs_diff(middle) + at.column.abs_diff(middle);
        let nearest = board.groups().map(|group| group.anchor()).min_by_key(distance);
        self.refresh(nearest.unwrap_or(Position::new(middle, middle)));
    }

    pub fn key(&self) -> PuzzleKey {
        PuzzleKey::of_board(self.origin, self.history.first_board())
    }

    pub fn is_hinted(&self) -> bool {
        self.aid == Aid::Hinted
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
        self.par.result().map(|outcome| outcome.score)
    }

    /// The score for three stars in a free game, once it is over and the review has ended.
    pub fn target(&self) -> Option<u32> {
        self.par().filter(|_| self.adviser.progress().is_none()).map(|_| self.adviser.target())
    }

    pub fn rating(&self) -> Option<Rating> {
        Some(Rating::of(self.history.score(), self.par()?, self.target()?))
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

    /// The anchor of the hinted group and the total that following hints will reach, while the hint
    /// is kept or the cursor is on that group.
    pub fn shown_hint(&self) -> Option<(Position, u32)> {
        let is_selected = |anchor| self.selection().is_some_and(|group| group.contains(anchor));
        self.adviser.hint().filter(|&(anchor, _)| self.keeps_hint || is_selected(anchor))
    }

    pub fn is_busy(&self) -> bool {
        self.motion.is_some() || self.par().is_none() || self.adviser.progress().is_some()
    }

    /// Does a tick's work, and says whether the picture changed.
    pub fn tick(&mut self, planner: &mut Planner<[Slot]>) -> bool {
        if let Some(motion) = &mut self.motion {
            if !motion.tick(Speed::Normal) {
                self.motion = None;
            }
            true
        } else if self.adviser.progress().is_some() {
            let advice = self.adviser.tick(&self.history, planner);
            if advice == Advice::Hint {
                self.point_at_hint();
            }
            advice != Advice::Nothing
        } else {
            self.par.tick();
            self.par().is_some()
        }
    }

    pub fn skip_animation(&mut self) {
        self.motion = None;
    }

    pub fn move_cursor(&mut self, direction: (isize, isize)) {
        self.keeps_hint = false;
        let last = self.history.board().side() - 1;
        self.point(self.cursor.shifted(direction, Position::new(last, last)));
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

    pub fn hint(&mut self) {
        self.aid = Aid::Hinted;
        self.keeps_hint = true;
        let played = &self.history.moves()[..self.history.played()];
        match self.origin.level() {
            Some(level)
                if level
                    .solution()
                    .take(played.len())
                    .map(Move::new)
                    .eq(played.iter().copied()) =>
            {
                self.adviser.follow(
                    level.solution().skip(played.len()).map(Move::new),
                    level.target() as u32,
                );
            }
            _ => self.adviser.ask_for_hint(),
        }
        self.point_at_hint();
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
        self.over = self.history.board().groups().next().is_none();
        self.point(cursor);
        if self.over && self.origin.level().is_none() {
            self.adviser.ask_for_review();
        }
    }

    /// With the cursor on the next undone move, the key that takes a group is also redo.
    fn refresh_on_next_move(&mut self) {
        self.refresh(self.history.next_move().unwrap_or(self.cursor));
    }

    fn point_at_hint(&mut self) {
        if let Some((hint, _)) = self.adviser.hint() {
            self.point(hint);
        }
    }

    fn go_back(&mut self, played: usize, checkpoints: &mut [Checkpoint]) {
        let ending = (self.is_hinted() && self.over).then(|| self.history.score());
        if self.aid == Aid::TargetSeen {
            self.aid = Aid::Hinted;
        }
        self.adviser.taken_back(&self.history.moves()[played..self.history.played()], ending);
        self.history.go_to(played, checkpoints);
    }
}

/// How a final score compares with par and with the planner's best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rating {
    BelowPar,
    Par,
    AbovePar,
    HalfWayToTarget,
    Target,
    AboveTarget,
}

impl Rating {
    fn of(score: u32, par: u32, target: u32) -> Self {
        match score {
            _ if score > target => Self::AboveTarget,
            _ if score == target => Self::Target,
            _ if 2 * score >= par + target => Self::HalfWayToTarget,
            _ if score > par => Self::AbovePar,
            _ if score == par => Self::Par,
            _ => Self::BelowPar,
        }
    }

    pub fn stars(self) -> u8 {
        match self {
            Self::BelowPar => 0,
            Self::Par | Self::AbovePar => 1,
            Self::HalfWayToTarget => 2,
            Self::Target | Self::AboveTarget => 3,
        }
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stars_are_for_par_for_half_way_to_the_target_and_for_the_target() {
        let stars =
            [99, 100, 149, 150, 199, 200, 201].map(|score| Rating::of(score, 100, 200).stars());
        assert_eq!(stars, [0, 1, 1, 2, 2, 3, 3]);
    }
}
