//! The console, driven through its public calls alone.

mod golden;
mod guards;
mod hardware;
mod hints;
mod idle;
mod ids;
mod levels;
mod merging;
mod monkey;
mod painter;
mod rig;
mod saves;
mod shark;
mod shortcuts;
mod sizes;
mod tetromino;
