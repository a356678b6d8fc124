//! Game ids and levels, and the boards and grids that they name.

mod generate;
mod id;
mod level;
mod level_table;

pub(crate) use generate::{best_placement, deal_grid};
pub(crate) use id::Preset;
pub use id::{GameId, GameIdError};
pub use level::Level;
