//! The canvas, the layout, the palette and the widgets. Nothing here knows a screen.
//!
//! Every length in pixels and every colour is in this module. Widgets draw on a [`Canvas`], and
//! those that take the pointer find what is under it from the same [`Layout`].

mod area;
#[cfg(test)]
pub mod audit;
mod block;
pub mod board;
mod canvas;
pub mod card;
mod font;
pub mod grid;
pub mod heat;
pub mod hud;
mod icons;
mod layout;
pub mod legend;
pub mod list;
pub mod map;
pub mod overlay;
pub mod page;
mod palette;
pub mod pictures;
mod raster;
mod rotation;
mod sprite;
mod style;
pub mod test_card;
mod tiles;

pub use area::{Area, Pixel};
pub use canvas::{Align, Canvas, Pass};
pub use font::FontSize;
pub use layout::Layout;
pub use raster::Raster;
pub use sprite::{Shade, SpriteCache};
pub use tiles::Tiles;
