//! The random numbers behind game ids.

use oorandom::Rand32;

use super::GameId;

/// A PCG32 stream. Changing how any number is drawn would change every game id's board.
pub(crate) struct Dice(Rand32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Rand32::new(seed))
    }

    /// The stream for one round of a game.
    pub fn for_game(id: GameId, round: u8) -> Self {
        let [low, middle, high, _] = id.number.to_le_bytes();
        Self::new(u64::from_le_bytes([low, middle, high, id.preset.code(), round, 0, 0, 0]))
    }

    /// A number from 0 up to but not including `sides`.
    pub fn roll(&mut self, sides: u8) -> u8 {
        (((self.0.rand_u32() >> 8) * u32::from(sides)) >> 24) as u8
    }

    pub fn game_number(&mut self) -> u32 {
        self.0.rand_u32() % GameId::NUMBERS
    }
}
