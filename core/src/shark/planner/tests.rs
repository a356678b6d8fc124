use super::*;
use crate::Position;
use crate::shark::tests::{board, scrambled};

fn planned(board: &Board, width: usize) -> Planner<Vec<Slot>> {
    let mut planner = Planner::new(vec![Slot::EMPTY; width]);
    planner.start(board);
    assert_eq!(planner.think(1_000_000), Progress::Done);
    planner
}

/// Plays the whole plan, which must be legal, leave no group and score what it says.
fn checked_score(board: &Board, plan: &Plan) -> u32 {
    let mut board = board.clone();
    let score = plan.moves().map(|position| board.play(position).unwrap()).sum();
    assert_eq!((plan.score(), board.best_group()), (score, None));
    score
}

fn par(board: &Board) -> u32 {
    board.clone().autoplay().score
}

#[test]
fn clears_the_way_between_two_halves() {
    let start = board(
        "1 2 1
         1 2 1
         1 3 1",
    );
    let mut planner = planned(&start, 8);
    assert_eq!((par(&start), checked_score(&start, planner.best())), (22, 29));
    assert!(planner.is_optimal());
}

#[test]
fn a_narrow_beam_claims_no_optimum() {
    assert!(!planned(&scrambled(8, 1), 2).is_optimal());
    assert!(!planned(&board("1 1 / 2 2"), 1).is_optimal());
    assert!(planned(&board("1 1 / 2 2"), 2).is_optimal());
}

#[test]
fn an_equal_game_does_not_replace_the_plan() {
    // Autoplay takes the lower pair first, and the beam tries the upper one first.
    let mut planner = planned(&board("1 1 / 2 2"), 2);
    assert_eq!(planner.best().moves().next(), Some(Position::new(1, 0)));
}

#[test]
fn without_memory_or_thought_the_plan_is_autoplay() {
    let start = scrambled(9, 2);
    assert_eq!(checked_score(&start, planned(&start, 0).best()), par(&start));

    let mut planner = Planner::new([Slot::EMPTY; 2]);
    assert_eq!((planner.think(1), planner.best().score()), (Progress::Done, 0));
    planner.start(&start);
    assert_eq!(checked_score(&start, planner.best()), par(&start));
}

#[test]
fn the_plan_is_whole_and_never_worse_after_any_slice() {
    let start = scrambled(7, 3);
    let mut planner = Planner::new([Slot::EMPTY; 3]);
    planner.start(&start);
    let mut promised = par(&start);
    while planner.think(1) == Progress::Thinking {
        let score = checked_score(&start, planner.best());
        assert!(score >= promised);
        promised = score;
    }
    assert_eq!(planner.best(), planned(&start, 3).best(), "the slices' size must not matter");
    assert!(promised > par(&start));
}

#[test]
fn the_rest_of_a_plan_is_kept_while_it_is_followed() {
    let mut position = scrambled(10, 4);
    let mut planner = planned(&position, 8);
    let plan = planner.best().clone();
    let mut left = plan.score();
    for (turn, next) in plan.moves().enumerate() {
        left -= position.play(next).unwrap();
        // Asking after every other move shows that the planner catches up over several.
        if turn % 2 == 0 {
            planner.start(&position);
            assert!(checked_score(&position, planner.best()) >= left);
        }
    }
}

#[test]
fn a_plan_for_another_board_is_forgotten() {
    let mut planner = planned(&scrambled(10, 5), 4);
    for other in [scrambled(10, 6), scrambled(4, 6), board("1")] {
        planner.start(&other);
        assert_eq!(checked_score(&other, planner.best()), par(&other));
    }
}

#[test]
fn the_width_can_change_at_any_moment() {
    let start = scrambled(10, 8);
    let mut planner = Planner::new([Slot::EMPTY; 6]);
    planner.start_strategy(&start, 0);
    let mut widths = [0, 9, 2, 6, 1].into_iter().cycle();
    while planner.think(7) == Progress::Thinking {
        planner.set_width(widths.next().unwrap());
    }
    assert!(checked_score(&start, planner.best()) > par(&start));
}

#[test]
fn the_longest_game_fills_a_plan() {
    let mut line = PartialGame::EMPTY;
    let pair = board("1 1 / # #");
    for _ in 0..32 * 32 / 2 {
        line.board = pair.clone();
        assert!(line.autoplay_turn());
    }
    assert_eq!((line.plan.moves().len(), line.plan.score()), (512, 2_048));
}

/// Hints are the same on every platform, so the scores and the work behind them are pinned.
#[test]
fn every_platform_finds_the_same_games_with_the_same_work() {
    let search = |strategy| {
        let (mut planner, mut slices, mut score) = (Planner::new([Slot::EMPTY; 5]), 0, 0);
        for (side, seed) in [(5, 1), (8, 2), (12, 3), (18, 4)] {
            let start = scrambled(side, seed);
            planner.start_strategy(&start, strategy);
            while planner.think(10) == Progress::Thinking {
                slices += 1;
            }
            score += checked_score(&start, planner.best());
        }
        (score, slices)
    };
    assert_eq!(
        [0, 1, 2, 3, 38].map(search),
        [(7099, 407), (7516, 389), (7355, 393), (3729, 455), (6484, 409)]
    );
}

#[test]
fn a_fixed_search_depends_on_neither_the_memory_nor_the_last_plan() {
    let start = scrambled(10, 4);
    let mut used = planned(&start, 8);
    used.start_fixed(&start, 2);
    assert_eq!(used.think(1_000_000), Progress::Done);
    assert_eq!(used.best(), planned(&start, 2).best());
    assert!(used.best().score() < planned(&start, 8).best().score());
}

#[test]
fn debug_shows_the_plan() {
    let text = format!("{:?} {:?}", planned(&board("1 1 / # #"), 1), Slot::EMPTY);
    assert_eq!(
        text,
        "Planner { best: 4 points from [Position { row: 0, column: 0 }], .. } Slot { .. }"
    );
}
