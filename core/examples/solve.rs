//! The core as a library: read a Shark board from text, list its groups, then autoplay and plan.
//!
//! Only the printing needs `std`.

use sharkmino_core::Puzzle;
use sharkmino_core::shark::{Board, MAX_SIDE, Planner, Progress, Slot};
use sharkmino_core::text::{Event, Reader};

const INPUT: &str = "\
4 3
1 2 2 1
1 0 3 1
-1 3 2 1
1 1 2 3
";

type Outcome<T> = Result<T, Box<dyn core::error::Error>>;

fn main() -> Outcome<()> {
    let board = read(INPUT)?;
    println!("the board:{board:?}");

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

fn read(text: &str) -> Outcome<Board> {
    let mut reader = Reader::<MAX_SIDE>::new(Puzzle::Shark);
    let mut board = Board::EMPTY;
    let mut take = |event: Event<'_>| -> Outcome<()> {
        match event {
            Event::Begin { rows, .. } => board = Board::new(rows).ok_or("no such size")?,
            Event::Row { index, cells, .. } => board.set_row(index, cells)?,
            _ => {}
        }
        Ok(())
    };
    // Chunks may be of any size, and may split a number.
    for mut chunk in text.as_bytes().chunks(5) {
        while let Some(event) = reader.next(&mut chunk)? {
            take(event)?;
        }
    }
    // Only now can the reader tell that no row is missing.
    while let Some(event) = reader.finish()? {
        take(event)?;
    }
    Ok(board)
}
