//! What a debug probe could do to the board. Tests use it to cause faults in the real image.

use std::collections::HashMap;

use anyhow::Result;
use serde_json::json;

use super::Board;

impl Board<'_> {
    /// Reads memory.
    pub fn peek(&mut self, address: u32, length: u32) -> Result<Vec<u8>> {
        self.emulator.ask(json!(["peek", address, length]))
    }

    /// Writes RAM.
    pub fn poke(&mut self, address: u32, bytes: &[u8]) -> Result<()> {
        self.emulator.ask(json!(["poke", address, bytes]))
    }

    /// Sets what the flash holds at `address`, from the next power-on.
    pub fn preload(&mut self, address: u32, bytes: &[u8]) -> Result<()> {
        self.emulator.ask(json!(["preload", address, bytes]))
    }

    /// Sends the processor to `address`, with `argument` in its first register.
    pub fn jump(&mut self, address: u32, argument: u32) -> Result<()> {
        self.emulator.ask(json!(["jump", address, argument]))
    }

    /// The cycles spent in each function since the last call, sampled, and most first.
    pub fn take_profile(&mut self) -> Result<Vec<(String, u64)>> {
        let mut totals = HashMap::<String, u64>::new();
        for (address, cycles) in self.emulator.ask::<Vec<(u32, u64)>>(json!(["profile"]))? {
            let function = self.firmware.function_at(address).unwrap_or("(boot code)");
            *totals.entry(function.to_owned()).or_default() += cycles;
        }
        let mut totals = Vec::from_iter(totals);
        totals.sort_by_key(|&(_, cycles)| std::cmp::Reverse(cycles));
        Ok(totals)
    }
}
