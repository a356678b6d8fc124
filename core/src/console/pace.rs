//! Pause and single step, for both watches.

/// Whether a watch is moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    Running,
    Paused,
    /// Running until the end of one step, and then paused.
    Stepping,
    Finished,
}

impl Pace {
    pub fn is_moving(self) -> bool {
        matches!(self, Self::Running | Self::Stepping)
    }

    pub fn toggle(&mut self) {
        match self {
            Self::Running => *self = Self::Paused,
            Self::Paused | Self::Stepping => *self = Self::Running,
            Self::Finished => {}
        }
    }

    /// Pauses, if only one step was asked for.
    pub fn end_step(&mut self) {
        if *self == Self::Stepping {
            *self = Self::Paused;
        }
    }
}
