//! The serial protocol, through the console's public calls.

mod answers;
mod host;
mod keyboard;
mod loading;
mod recovery;

const GRID: &str = "2 3\n1 2 3\n4 5 6\n";
const GRID_REQUEST: &str = "solve tetromino\n2 3\n1 2 3\n4 5 6\nend\n";
const GRID_REPLY: [&str; 2] = ["answer 18 piece=L cells=1,3;2,1;2,2;2,3", "ok"];

/// Four squares: wherever the cursor starts, a move scores 16.
const BOARD: &str = "4 4\n1 1 2 2\n1 1 2 2\n3 3 4 4\n3 3 4 4\n";
const BOARD_ANSWER: &str = "answer 64 turns=4";
