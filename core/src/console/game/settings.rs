//! What the console remembers between games: the player's choices and best scores.

use crate::Puzzle;
use crate::deals::Preset;

/// The player's choices.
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
