//! Everything that the table of levels promises.

#[path = "../../core/src/deals/level_table.rs"]
mod level_table;

use std::collections::HashSet;

use crc::{CRC_32_ISO_HDLC, Crc};
use level_table::{SHARK, SHARK_LESSONS, SharkLevel, TETROMINO, TETROMINO_LESSONS, TetrominoLevel};
use sharkmino_core::tetromino::{Grid, Shape};
use sharkmino_tests::levels::exhaustive::{FALL_AND_TURN, MAX_SIDE, Solved};
use sharkmino_tests::levels::greedy_scores;
use sharkmino_tests::levels::lesson::Lesson;
use sharkmino_tests::levels::survey::{START, Survey, Trick};
use sharkmino_tests::shark::{BLACK, Board, RAINBOW};
use sharkmino_tests::tetromino;

const TEACHING: usize = Lesson::ALL.len();

fn board(level: &SharkLevel) -> Board {
    let cell = |symbol| "#*123456".find(symbol).expect("a known symbol") as i16 + BLACK;
    Board(level.board.split('/').map(|row| row.chars().map(cell).collect()).collect())
}

fn survey(level: &TetrominoLevel) -> Survey {
    let rows = level.values.chunks(level.columns.into());
    Survey::new(rows.map(|row| row.iter().map(|&value| value.into()).collect()).collect())
}

fn answer_shape(level: &TetrominoLevel) -> Shape {
    Grid::from_rows(&survey(level).grid).unwrap().best().unwrap().shape()
}

/// Players' stars are stored by level, so a level never changes. Only its lesson may be reworded.
#[test]
fn the_levels_are_the_same_in_every_release() {
    let shark = SHARK.iter().map(|it| format!("{} {:?} {:?}\n", it.board, it.solution, it.targets));
    let tetromino =
        TETROMINO.iter().map(|it| format!("{} {:?} {:?}\n", it.columns, it.values, it.targets));
    let text: String = shark.chain(tetromino).collect();
    assert_eq!(Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(text.as_bytes()), 0xbdec_e494);
}

#[test]
fn targets_rise_and_lessons_fit_one_line() {
    let shark = SHARK.iter().map(|level| level.targets);
    for targets in shark.chain(TETROMINO.iter().map(|level| level.targets)) {
        assert!(0 < targets[0] && targets.is_sorted_by(|a, b| a < b), "{targets:?}");
    }
    for lesson in SHARK_LESSONS.iter().chain(&TETROMINO_LESSONS) {
        assert!(lesson.len() <= 44 && lesson.chars().all(|c| matches!(c, ' '..='~')), "{lesson}");
    }
}

#[test]
fn every_shark_solution_is_a_whole_game_that_scores_three_stars() {
    for level in &SHARK {
        let (mut board, mut score) = (board(level), 0);
        let side = board.0.len();
        assert!((3..=MAX_SIDE).contains(&side) && board.0.iter().all(|row| row.len() == side));
        for &step in level.solution {
            let anchor = (usize::from(step >> 4), usize::from(step & 0xf));
            let group = board.groups().into_iter().find(|group| group.anchor == anchor);
            score += board.play(&group.expect(level.board)) as i16;
        }
        assert_eq!((score, board.groups()), (level.targets[2], vec![]), "{}", level.board);
    }
}

#[test]
fn three_shark_stars_are_the_optimum_and_get_harder() {
    let mut tries = Vec::new();
    for (index, level) in SHARK.iter().enumerate() {
        let mut solved = Solved::new(&board(level).0, FALL_AND_TURN);
        assert_eq!(solved.best(), level.targets[2].into(), "{}", level.board);
        if index >= TEACHING {
            assert!(solved.can_just_reach(level.targets[1].into()), "{}", level.board);
            tries.push(solved.tries());
        }
    }
    assert!(tries.is_sorted(), "{tries:?}");
    assert!(tries[0] < 5.0 && tries[tries.len() - 1] > 1_000.0, "{tries:?}");
}

/// The reference's search prunes nothing, and shares no code with the picker's.
#[test]
fn the_reference_finds_the_same_optimum_on_small_boards() {
    for level in SHARK.iter().filter(|level| board(level).0.len() <= 5) {
        assert_eq!(board(level).optimum() as i16, level.targets[2], "{}", level.board);
    }
}

#[test]
fn taking_the_largest_group_earns_one_star_and_after_the_lessons_no_more() {
    for (index, level) in SHARK.iter().enumerate() {
        let (worst, best) = greedy_scores(&board(level));
        assert!(worst >= level.targets[0].into(), "{}", level.board);
        assert!(index < TEACHING || best < level.targets[1].into(), "{}", level.board);
    }
}

#[test]
fn the_first_shark_levels_each_show_one_new_rule() {
    assert!(SHARK_LESSONS.len() == TEACHING && !SHARK_LESSONS.contains(&""));
    let mut taught = Vec::new();
    for (level, lesson) in SHARK.iter().zip(Lesson::ALL) {
        let Board(rows) = board(level);
        taught.push(lesson);
        assert!(rows.len() <= 4, "{lesson:?}");
        assert!(lesson.is_shown_by(&rows), "{lesson:?}");
        for (kind, its_lesson) in [(BLACK, Lesson::Black), (RAINBOW, Lesson::Rainbows)] {
            assert!(taught.contains(&its_lesson) || !rows.concat().contains(&kind), "{lesson:?}");
        }
    }
}

#[test]
fn no_two_later_shark_levels_have_the_same_mix_of_blocks() {
    let mut mixes = HashSet::new();
    for level in &SHARK[TEACHING..] {
        let cells = board(level).0.concat();
        let count = |kind| cells.iter().filter(|&&cell| cell == kind).count();
        let mix = (cells.len(), cells.iter().copied().max(), count(BLACK), count(RAINBOW));
        assert!(mixes.insert(mix), "{}", level.board);
    }
}

#[test]
fn every_tetromino_level_has_one_best_placement_and_no_star_at_the_start() {
    for (number, level) in (1..).zip(&TETROMINO) {
        let (survey, [one, two, three]) = (survey(level), level.targets);
        let (rows, columns) = (survey.grid.len(), usize::from(level.columns));
        assert!((3..=7).contains(&rows) && (4..=9).contains(&columns), "level {number}");
        assert_eq!(level.values.len(), rows * columns, "level {number}");
        assert!(level.values.iter().all(|value| (-99..=99).contains(value)), "level {number}");
        assert_eq!(tetromino::best(&survey.grid).unwrap().0, three.into(), "level {number}");
        assert!((two..three).contains(&survey.placements[1].0), "level {number}");
        assert!(survey.sum(&START) < one, "level {number}");
    }
}

#[test]
fn tetromino_answers_introduce_each_piece_and_use_every_shape() {
    let shapes: Vec<_> = TETROMINO.iter().map(answer_shape).collect();
    let pieces: String = shapes[..7].iter().map(|shape| shape.piece().to_string()).collect();
    assert_eq!(pieces, "IIOTSLL");
    assert!(!TETROMINO_LESSONS[..7].contains(&""));
    let turns = std::iter::successors(Some(shapes[5]), |shape| Some(shape.turned()));
    assert!(turns.take(4).all(|shape| shape != shapes[6]), "level 7 needs the mirror");
    assert_eq!(HashSet::<Shape>::from_iter(shapes), HashSet::from(Shape::ALL));
}

#[test]
fn tetromino_levels_grow_in_difficulty_and_deceit() {
    let surveys: Vec<_> = TETROMINO.iter().map(survey).collect();
    let tries: Vec<_> = surveys.iter().map(Survey::tries).collect();
    assert!(tries.is_sorted() && tries[0] < 1.5 && tries[29] > 50.0, "{tries:?}");
    for (trick, taught_in) in [(Trick::Decoy, 9), (Trick::Bridge, 14), (Trick::NearTie, 15)] {
        assert!(surveys[taught_in - 1].plays(trick), "{trick:?}");
        assert!(!TETROMINO_LESSONS[taught_in - 1].is_empty(), "{trick:?}");
        assert!(!surveys[..7].iter().any(|survey| survey.plays(trick)), "{trick:?}");
        assert!(surveys[29].plays(trick), "{trick:?}");
    }
    let first_negative =
        TETROMINO.iter().position(|level| level.values.iter().any(|&value| value < 0));
    assert!(TETROMINO_LESSONS[first_negative.unwrap()].contains("negative"));
    assert!(TETROMINO[..20].iter().flat_map(|level| level.values).all(|value| value.abs() <= 9));
}
