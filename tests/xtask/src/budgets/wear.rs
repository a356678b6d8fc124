//! How long the flash lasts: the real console plays whole games, and the real store saves them.

use anyhow::{Result, anyhow};
use embassy_futures::block_on;
use sharkmino_core::console::{Console, Event, Game, Key, Mode, Request, SAVE_CAPACITY};
use sharkmino_tests::flash::{MockFlash, SECTOR};

use super::{Budget, Limit};
use crate::firmware::Firmware;

const ERASES_A_SECTOR_LASTS: f64 = 100_000.0;
const MOVES_A_YEAR: f64 = 1000.0 * 365.25;

pub fn budgets(firmware: &Firmware) -> Result<[Budget; 2]> {
    let area = firmware.address("_saves_end")? - firmware.address("_saves_start")?;
    let sectors = area as usize / SECTOR;
    Ok([
        life("flash life: 1,000 moves a day on 10x10", "S3", sectors)?,
        life("flash life: 1,000 moves a day on 20x20", "S6", sectors)?,
    ])
}

/// The worst kind of player for the flash: one who pauses, and so saves, after every move.
fn life(what: &'static str, preset: &str, sectors: usize) -> Result<Budget> {
    let mut player = Player { console: Box::default(), flash: MockFlash::new(sectors) };
    player.console.start(1, None, None)?;
    // Nothing is erased on the first lap of the ring, so that is not counted.
    let mut number = 0;
    let mut play_until = |player: &mut Player, erases| -> Result<(f64, f64)> {
        let (mut games, mut moves) = (0.0, 0.0);
        while player.erases() < erases {
            number += 1;
            moves += f64::from(player.play_game(&format!("{preset}-{number:05}"))?);
            games += 1.0;
        }
        Ok((games, moves))
    };
    play_until(&mut player, 1)?;
    let before = player.erases();
    let (games, moves) = play_until(&mut player, before + sectors as u32)?;
    let erases = f64::from(player.erases() - before);
    let years = ERASES_A_SECTOR_LASTS * sectors as f64 / (erases / moves * MOVES_A_YEAR);
    let detail = format!("{:.1} erases in a game of {:.0} moves", erases / games, moves / games);
    Ok(Budget::new(what, years, Limit::AtLeast(10.0), "years").with_detail(detail))
}

struct Player {
    console: Box<Console>,
    flash: MockFlash,
}

impl Player {
    fn erases(&self) -> u32 {
        self.flash.erases.iter().sum()
    }

    /// Follows the hints to the end of the game `id`, and says how many moves that took.
    fn play_game(&mut self, id: &str) -> Result<u32> {
        self.console.open(Game::Id(id.parse()?), Mode::Play);
        while !self.console.status().over {
            for key in [Key::X, Key::A] {
                self.console.event(Event::Key { key, down: true });
                self.console.event(Event::Key { key, down: false });
                self.console.tick(if key == Key::X { 5 } else { 1000 });
            }
            while let Some(request) = self.console.request() {
                if request == Request::Save
                    && let Some(record) = self.console.save(&mut [0; SAVE_CAPACITY])
                {
                    let ring = self.flash.range();
                    block_on(sharkmino_store::write(&mut self.flash, ring, record))
                        .map_err(|error| anyhow!("cannot save: {error:?}"))?;
                }
            }
        }
        Ok(self.console.status().moves)
    }
}
