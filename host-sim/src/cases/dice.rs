//! Random choices that come out the same on every platform.

/// A seeded source of choices. It draws only 32-bit numbers, so the word size makes no difference.
pub struct Dice(oorandom::Rand32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(oorandom::Rand32::new(seed))
    }

    /// A number from `least` to `most`, both included.
    pub fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.0.rand_range(0..(most - least + 1) as u32) as usize
    }

    /// A cell value from `least` to `most`, both included.
    pub fn value(&mut self, least: i16, most: i16) -> i16 {
        least + self.between(0, (most - least) as usize) as i16
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.between(1, 100) <= percent
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0, choices.len() - 1)]
    }
}
