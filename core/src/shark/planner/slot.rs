//! The memory that the caller gives the planner.

use core::fmt;

use super::plan::Line;
use super::shortlist::Candidate;

/// The [`Planner`](super::Planner)'s memory for one position of its beam: about 3 KiB.
#[derive(Clone)]
pub struct Slot {
    /// A position at the current depth and one at the next. They swap roles at every depth.
    lines: [Line; 2],
    pub(super) candidate: Candidate,
}

impl Slot {
    /// An unused slot.
    pub const EMPTY: Self = Self { lines: [Line::EMPTY; 2], candidate: Candidate::ZERO };

    #[inline(always)]
    pub(super) fn line(&self, second: bool) -> &Line {
        &self.lines[usize::from(second)]
    }

    #[inline(always)]
    pub(super) fn line_mut(&mut self, second: bool) -> &mut Line {
        &mut self.lines[usize::from(second)]
    }
}

/// The `current` line of slot `parent`, and the other line of slot `child`, which may be the same.
#[inline(always)]
pub(super) fn parent_and_child(
    slots: &mut [Slot],
    parent: usize,
    child: usize,
    current: bool,
) -> Option<(&Line, &mut Line)> {
    if parent == child {
        let [first, second] = &mut slots.get_mut(child)?.lines;
        return Some(if current { (second, first) } else { (first, second) });
    }
    let [parent, child] = slots.get_disjoint_mut([parent, child]).ok()?;
    Some((parent.line(current), child.line_mut(!current)))
}

impl fmt::Debug for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Slot").finish_non_exhaustive()
    }
}
