//! The console, driven through its public calls alone.

mod golden;
mod hardware;
mod hints;
mod idle;
mod ids;
mod levels;
mod merging;
mod monkey;
mod painter;
mod pointer;
mod rig;
mod saves;
mod shark;
mod shortcuts;
mod sizes;
mod slips;
mod tetromino;
