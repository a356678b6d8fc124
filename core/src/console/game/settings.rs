//! The player's choices of size and speed.

use crate::Puzzle;
use crate::deals::Preset;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    /// For each puzzle, the digit of the chosen size, or 0 for the usual size.
    sizes: [u8; 2],
    pub speed: Speed,
}

impl Settings {
    pub const USUAL: Self = Self { sizes: [0; 2], speed: Speed::Normal };

    /// The size that new games of `puzzle` get.
    pub fn preset(&self, puzzle: Puzzle) -> Preset {
        Preset::find(puzzle, self.sizes[puzzle as usize]).unwrap_or(Preset::usual(puzzle))
    }

    pub fn choose(&mut self, preset: Preset) {
        self.sizes[preset.puzzle as usize] = preset.digit;
    }
}

/// How fast a watch runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Speed {
    Normal,
    Slowest,
    Slow,
    Fast,
    Fastest,
}

impl Speed {
    pub const ALL: [Self; 5] = [Self::Slowest, Self::Slow, Self::Normal, Self::Fast, Self::Fastest];

    /// The quarter ticks of action in each tick.
    pub const fn quarters(self) -> u32 {
        match self {
            Self::Slowest => 1,
            Self::Slow => 2,
            Self::Normal => 4,
            Self::Fast => 8,
            Self::Fastest => 32,
        }
    }

    pub fn faster(self) -> Self {
        Self::ALL.into_iter().find(|speed| speed.quarters() > self.quarters()).unwrap_or(self)
    }

    pub fn slower(self) -> Self {
        Self::ALL.into_iter().rfind(|speed| speed.quarters() < self.quarters()).unwrap_or(self)
    }

    pub const fn label(self) -> &'static str {
        match self {
            Self::Slowest => "x1/4",
            Self::Slow => "x1/2",
            Self::Normal => "x1",
            Self::Fast => "x2",
            Self::Fastest => "x8",
        }
    }
}
