//! Holds the streaming reader against the simple one. The fuzz target uses this file too.

use sharkmino_core::Puzzle;
use sharkmino_core::shark::Board;
use sharkmino_core::tetromino::Grid;
use sharkmino_core::text::{Error, Event, Reader, read_board, read_grid};
use sharkmino_tests::reader::{self, Reading};

const COLUMNS: usize = 700;

pub type Rows = Vec<Vec<i16>>;

/// Checks that both readers agree on `input`, and that cutting it into chunks of the lengths that
/// `cut` gives changes nothing at all.
pub fn compare(puzzle: Puzzle, input: &[u8], cut: impl FnMut() -> usize) -> Reading {
    let shown = || format!("{puzzle}: \"{}\"", input.escape_ascii());
    let whole = stream(puzzle, input, || input.len());
    assert_eq!(whole.reading, reader::read(input, puzzle == Puzzle::Shark, COLUMNS), "{}", shown());
    assert_eq!(stream(puzzle, input, cut), whole, "{}", shown());
    // Single bytes never take the fast path.
    assert_eq!(stream(puzzle, input, || 1), whole, "{}", shown());
    let message = whole.error.map(|error| error.to_string()).unwrap_or_default();
    assert!(message.bytes().all(|byte| matches!(byte, b' '..=b'~')), "{message:?}");
    compare_one(puzzle, input, &whole.reading);
    whole.reading
}

/// `read_board` and `read_grid` accept just the inputs that hold one puzzle of up to 32x32.
fn compare_one(puzzle: Puzzle, input: &[u8], reading: &Reading) {
    let only = match &reading.puzzles[..] {
        [rows] if reading.error.is_none() => Some(rows),
        _ => None,
    };
    let shown = input.escape_ascii();
    if puzzle == Puzzle::Shark {
        let board = only.and_then(|rows| Board::from_rows(rows).ok());
        assert_eq!(read_board(input).ok(), board, "{shown}");
    } else {
        let grid = only.and_then(|rows| Grid::from_rows(rows).ok());
        assert_eq!(read_grid(input).ok(), grid, "{shown}");
    }
}

#[derive(Debug, Default, PartialEq)]
struct Streamed {
    reading: Reading,
    error: Option<Error>,
    /// The size of the puzzle under way, and its rows so far.
    open: Option<((usize, usize), Rows)>,
}

fn stream(puzzle: Puzzle, mut input: &[u8], mut cut: impl FnMut() -> usize) -> Streamed {
    let mut reader = Reader::<COLUMNS>::new(puzzle);
    let mut streamed = Streamed::default();
    while !input.is_empty() && streamed.error.is_none() {
        let mut chunk = input.split_off(..cut().clamp(1, input.len())).unwrap();
        while streamed.take(reader.next(&mut chunk)) {}
        assert!(chunk.is_empty() || streamed.error.is_some());
    }
    while streamed.take(reader.finish()) {}
    assert!(streamed.open.is_none() || streamed.error.is_some());
    streamed
}

impl Streamed {
    /// Records an event, checks that it comes in its turn, and says whether there was one.
    fn take(&mut self, outcome: Result<Option<Event<'_>>, Error>) -> bool {
        match outcome {
            Ok(Some(Event::Begin { rows, columns })) => {
                assert_eq!(self.open.replace(((rows, columns), Vec::new())), None);
            }
            Ok(Some(Event::Row { index, cells })) => {
                let ((_, columns), rows) = self.open.as_mut().unwrap();
                assert_eq!((index, cells.len()), (rows.len(), *columns));
                rows.push(cells.to_vec());
            }
            Ok(Some(Event::End)) => {
                let ((promised, _), rows) = self.open.take().unwrap();
                assert_eq!(rows.len(), promised);
                self.reading.puzzles.push(rows);
            }
            Ok(Some(Event::Skipped(lines))) => self.reading.skipped.push((lines.first, lines.last)),
            Ok(None) => return false,
            Err(error) => {
                assert_eq!(*self.error.get_or_insert(error), error);
                self.reading.error = Some(error.line());
                return false;
            }
        }
        true
    }
}
