//! The reader as its callers see it. Every case is read in chunks of several sizes.

mod errors;
mod forms;
mod limits;
mod lines;
mod positions;

use super::{Error, Event, Reader};
use crate::Puzzle::{self, Shark, Tetromino};

const COLUMNS: usize = 1024;

/// The events of `input` in short, such as `2x2 [1, 2] [3, 4] end`, and its error.
fn read(puzzle: Puzzle, input: impl AsRef<[u8]>) -> (String, Option<Error>) {
    let input = input.as_ref();
    let whole = read_in_chunks(puzzle, input, usize::MAX);
    for length in [1, 2, 3, 7, 64] {
        assert_eq!(read_in_chunks(puzzle, input, length), whole, "in chunks of {length}");
    }
    whole
}

fn read_in_chunks(puzzle: Puzzle, input: &[u8], length: usize) -> (String, Option<Error>) {
    let mut reader = Reader::<COLUMNS>::new(puzzle);
    let mut events = Vec::new();
    let mut read = || {
        for mut chunk in input.chunks(length) {
            while let Some(event) = reader.next(&mut chunk)? {
                record(event, &mut events);
            }
            assert!(chunk.is_empty());
        }
        while let Some(event) = reader.finish()? {
            record(event, &mut events);
        }
        Ok(())
    };
    let error = read().err();
    (events.join(" "), error)
}

fn record(event: Event<'_>, events: &mut Vec<String>) {
    let rows = events.iter().rev().take_while(|event| event.starts_with('[')).count();
    assert!(events.len() < 100, "a runaway reader would use up the memory");
    events.push(match event {
        Event::Begin { rows, columns } => format!("{rows}x{columns}"),
        Event::Row { index, cells } => {
            assert_eq!(index, rows);
            format!("{cells:?}")
        }
        Event::End => "end".into(),
        Event::Skipped(lines) => format!("skip {}-{}", lines.first, lines.last),
    });
}

#[track_caller]
fn accepts(puzzle: Puzzle, input: impl AsRef<[u8]>, events: &str) {
    assert_eq!(read(puzzle, input), (events.into(), None));
}

/// Checks the whole `message`, and how many puzzles were `answered` before it.
#[track_caller]
fn refuses(puzzle: Puzzle, input: impl AsRef<[u8]>, answered: usize, message: &str) {
    let (events, error) = read(puzzle, input);
    let error = error.map(|error| error.to_string());
    assert_eq!((events.matches("end").count(), error.as_deref()), (answered, Some(message)));
}

#[test]
fn an_error_stays_until_a_restart() {
    let mut reader = Reader::<4>::new(Tetromino);
    let error = reader.next(&mut &b"\n 2 5\n"[..]).unwrap_err();
    assert_eq!((error.line(), error.column()), (2, 4));
    assert_eq!(reader.next(&mut &b"2 2\n"[..]), Err(error));
    assert_eq!(reader.finish(), Err(error));
    assert_eq!(format!("{reader:?}"), format!("Reader {{ error: Some({error:?}), .. }}"));

    reader.restart(Shark);
    assert_eq!(reader.next(&mut &b"3 5\n"[..]), Ok(Some(Event::Begin { rows: 3, columns: 3 })));
    assert_eq!(reader.finish().unwrap_err().line(), 2);
}

#[test]
fn a_pause_ends_only_a_puzzle_that_is_whole_and_unchallenged() {
    let ends_on_pause = |mut input: &[u8]| {
        let mut reader = Reader::<4>::new(Shark);
        while let Ok(Some(_)) = reader.next(&mut input) {}
        reader.pause();
        reader.next(&mut input) == Ok(Some(Event::End))
    };
    assert!(ends_on_pause(b"2 1\n1 1\n1 1\n"));
    assert!(!ends_on_pause(b"2 1\n1 1\n"));
    assert!(!ends_on_pause(b"2 1\n1 1\n1 1\n1 "));
    assert!(!ends_on_pause(b"2 1\n1 1\n1 1\n1 1\n"));
    assert!(!ends_on_pause(b"2 1\n1 1\n1 1\n7\n"));
    assert!(!ends_on_pause(b"2 1 1 1 1 1\n"));
}

#[test]
fn each_board_keeps_its_own_number_of_colours_until_its_end() {
    // The second size line could also be a row, so the first board ends only after it is read.
    let mut input = &b"2 5\n1 1\n1 1\n2 3\n1 1\n1 1\nend\n"[..];
    let mut reader = Reader::<4>::new(Shark);
    assert_eq!(reader.colours(), None);
    let mut colours = Vec::new();
    while let Some(event) = reader.next(&mut input).unwrap() {
        if matches!(event, Event::Begin { .. } | Event::End) {
            colours.extend(reader.colours());
        }
    }
    assert_eq!(colours, [5, 5, 3, 3]);

    reader.restart(Tetromino);
    assert!(reader.next(&mut &b"2 2\n"[..]).unwrap().is_some());
    assert_eq!(reader.colours(), None);
}
