//! The core as a library: read a Shark board from text, list its groups, then autoplay and plan.
//!
//! Only the printing needs `std`. `firmware/minimal` does much the same on a microcontroller.

use sharkmino_core::shark::{Planner, Progress, Slot};
use sharkmino_core::text;

const INPUT: &str = "\
4 3
1 2 2 1
1 0 3 1
-1 3 2 1
1 1 2 3
";

fn main() -> Result<(), text::Error> {
    let board = text::read_board(INPUT.as_bytes())?;
    println!("{board}");

    for group in board.groups() {
        println!("{} points for the group at {}", group.points(), group.anchor());
    }
    println!("autoplay scores {}", board.clone().autoplay().score);

    let mut planner = Planner::new([Slot::EMPTY; 8]);
    planner.start(&board);
    while planner.think(1_000) == Progress::Thinking {}
    println!("the planner scores {}:", planner.best().score());
    for position in planner.best().moves() {
        println!("  {position}");
    }
    Ok(())
}
