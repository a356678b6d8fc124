//! What the console remembers between games: the player's choices and best scores.

use super::preset::Preset;
use crate::Puzzle;

/// The player's choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    shark: Preset,
    tetromino: Preset,
    pub speed: Speed,
}

impl Settings {
    pub const USUAL: Self = Self {
        shark: Preset::usual(Puzzle::Shark),
        tetromino: Preset::usual(Puzzle::Tetromino),
        speed: Speed::Normal,
    };

    /// The size that new games of `puzzle` get.
    pub fn preset(&self, puzzle: Puzzle) -> Preset {
        match puzzle {
            Puzzle::Shark => self.shark,
            Puzzle::Tetromino => self.tetromino,
        }
    }

    pub fn choose(&mut self, preset: Preset) {
        match preset.puzzle {
            Puzzle::Shark => self.shark = preset,
            Puzzle::Tetromino => self.tetromino = preset,
        }
    }
}

/// How fast a watch runs. The value is the quarter ticks of action in each tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Speed {
    Slowest = 1,
    Slow = 2,
    Normal = 4,
    Fast = 8,
    Fastest = 32,
}

impl Speed {
    pub const ALL: [Self; 5] = [Self::Slowest, Self::Slow, Self::Normal, Self::Fast, Self::Fastest];

    pub const fn quarters(self) -> u32 {
        self as u32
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

/// The best scores at one size, or 0 where there is none. A hinted game never displaces an unaided
/// one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Best {
    pub unaided: u32,
    pub hinted: u32,
}

impl Best {
    pub const NONE: Self = Self { unaided: 0, hinted: 0 };

    pub fn of(self, hinted: bool) -> u32 {
        if hinted { self.hinted } else { self.unaided }
    }
}

/// The best scores at every size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Records([Best; Preset::COUNT]);

impl Records {
    pub const NONE: Self = Self([Best::NONE; Preset::COUNT]);

    pub fn all(&self) -> impl Iterator<Item = (Preset, Best)> {
        Preset::ALL.into_iter().zip(self.0)
    }

    pub fn best(&self, preset: Preset) -> Best {
        self.all().find(|&(other, _)| other == preset).map_or(Best::NONE, |(_, best)| best)
    }

    /// Keeps `score` if it is the best of its kind.
    pub fn enter(&mut self, preset: Preset, hinted: bool, score: u32) {
        for (_, best) in Preset::ALL.iter().zip(&mut self.0).filter(|(other, _)| **other == preset)
        {
            let record = if hinted { &mut best.hinted } else { &mut best.unaided };
            *record = score.max(*record);
        }
    }
}
