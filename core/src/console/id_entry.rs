//! Entering a game id with the joystick, like a combination lock.

use super::preset::Preset;
use super::{GameId, Key};
use crate::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct IdEntry {
    pub id: GameId,
    /// The character that up and down change.
    pub wheel: usize,
}

impl IdEntry {
    /// The letter, the size and the digits.
    pub const WHEELS: usize = 2 + GameId::DIGITS;

    pub fn key(&mut self, key: Key) {
        match key {
            Key::Left => self.wheel = self.wheel.saturating_sub(1),
            Key::Right => self.wheel = (self.wheel + 1).min(Self::WHEELS - 1),
            Key::Up | Key::Down => self.spin(key == Key::Up),
            _ => {}
        }
    }

    fn spin(&mut self, up: bool) {
        let GameId { preset, number } = &mut self.id;
        match self.wheel {
            0 => *preset = Preset::usual(other(preset.puzzle)),
            1 => *preset = preset.neighbour(up),
            wheel => {
                let unit = 10_u32.pow((Self::WHEELS - 1 - wheel) as u32);
                let digit = *number / unit % 10;
                *number = *number - digit * unit + (digit + if up { 1 } else { 9 }) % 10 * unit;
            }
        }
    }
}

pub(super) fn other(puzzle: Puzzle) -> Puzzle {
    match puzzle {
        Puzzle::Shark => Puzzle::Tetromino,
        Puzzle::Tetromino => Puzzle::Shark,
    }
}
