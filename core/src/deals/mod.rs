//! Game ids and levels, and the boards and grids that they name.

#![cfg_attr(not(feature = "console"), allow(dead_code, unused_imports, reason = "for the console"))]

mod generate;
mod id;
mod level;
mod level_table;

pub(crate) use generate::deal_grid;
pub(crate) use id::Preset;
pub use id::{GameId, GameIdError};
pub use level::Level;
