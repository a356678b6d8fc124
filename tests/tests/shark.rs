//! The bit-plane board against the reference solver, after every phase.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sharkmino_core::Position;
use sharkmino_core::shark::{Board, Group, MAX_SIDE, Phase, Rule, Turn};
use sharkmino_tests::shark::{self as reference, BLACK, EMPTY, RAINBOW};
use sharkmino_tests::workload::{Mix, rows};

fn plain_board(board: &Board) -> reference::Board {
    let number = |row, column| board.get(Position::new(row, column)).unwrap().number();
    reference::Board(rows(board.side(), board.side(), |r, c| number(r, c).unwrap_or(EMPTY)))
}

fn plain_group(group: &Group) -> reference::Group {
    let pair = |cell: Position| (cell.row, cell.column);
    reference::Group {
        size: group.size(),
        rainbows: group.rainbows(),
        anchor: pair(group.anchor()),
        cells: group.cells().map(pair).collect(),
    }
}

fn deciding_rule(ranked: &[reference::Group]) -> Option<Rule> {
    Some(match ranked {
        [] => return None,
        [_] => Rule::OnlyGroup,
        [.., second, first] if first.size != second.size => Rule::Size,
        [.., second, first] if first.rainbows != second.rainbows => Rule::Rainbows,
        [.., second, first] if first.anchor.0 != second.anchor.0 => Rule::AnchorRow,
        _ => Rule::AnchorColumn,
    })
}

/// Plays a whole game on both solvers. `pick` chooses among the groups, ranked with the best last.
fn play_both(cells: &[Vec<i16>], mut pick: impl FnMut(usize) -> usize) -> (u32, u32) {
    let mut board = Board::from_rows(cells).unwrap();
    let mut plain = reference::Board(cells.to_vec());
    let (mut score, mut turns) = (0, 0);
    loop {
        let mut ranked = plain.groups();
        ranked.sort();
        let mut found: Vec<_> = board.groups().map(|group| plain_group(&group)).collect();
        found.sort();
        assert_eq!(found, ranked, "{board:?}");
        assert_eq!(board.to_string().parse().as_ref(), Ok(&board));
        assert_eq!(
            board.best_group().map(|g| plain_group(&g)).as_ref(),
            ranked.last(),
            "{board:?}"
        );
        assert_eq!(board.choice().map(|choice| choice.rule), deciding_rule(&ranked), "{board:?}");
        if ranked.is_empty() {
            return (score, turns);
        }

        let chosen = &ranked[pick(ranked.len())];
        let &(row, column) = chosen.cells.iter().rfind(|&&(r, c)| plain.0[r][c] > 0).unwrap();
        let mut in_one_go = board.clone();
        score += in_one_go.play(Position::new(row, column)).unwrap();
        turns += 1;

        let mut turn = Turn::new(board.group_at(Position::new(row, column)).unwrap());
        assert_eq!(&plain_group(turn.group()), chosen);
        for phase in [Phase::Remove, Phase::Fall, Phase::Rotate, Phase::FallAgain] {
            match phase {
                Phase::Remove => plain.remove(chosen),
                Phase::Fall | Phase::FallAgain => plain.fall(),
                Phase::Rotate => plain.rotate(),
            }
            assert_eq!(turn.step(&mut board), Some(phase));
            assert_eq!(plain_board(&board), plain, "after {phase:?}");
        }
        assert_eq!(turn.step(&mut board), None);
        assert_eq!(board, in_one_go);
    }
}

fn assert_same_autoplay(cells: &[Vec<i16>]) {
    let (score, turns) = play_both(cells, |groups| groups - 1);
    let outcome = Board::from_rows(cells).unwrap().autoplay();
    assert_eq!((outcome.score, outcome.turns), (score, turns));
    assert_eq!(score, reference::Board(cells.to_vec()).par());
}

/// Every board of this side whose cells are black, rainbow or one of `colours`.
fn every_board(side: usize, colours: usize) -> impl Iterator<Item = Vec<Vec<i16>>> {
    let kinds = colours + 2;
    (0..kinds.pow((side * side) as u32)).map(move |index| {
        rows(side, side, |r, c| (index / kinds.pow((r * side + c) as u32) % kinds) as i16 - 1)
    })
}

#[test]
fn every_board_of_side_one_or_two() {
    every_board(1, 6).chain(every_board(2, 6)).for_each(|cells| assert_same_autoplay(&cells));
}

#[test]
fn every_two_colour_board_of_side_three() {
    every_board(3, 2).for_each(|cells| assert_same_autoplay(&cells));
}

/// Plays `pattern` at every side, upright and on its side.
fn at_every_size(pattern: impl Fn(usize, usize, usize) -> i16) {
    for side in 1..=MAX_SIDE {
        assert_same_autoplay(&rows(side, side, |row, column| pattern(side, row, column)));
        assert_same_autoplay(&rows(side, side, |row, column| pattern(side, column, row)));
    }
}

#[test]
fn long_snakes() {
    for wall in [BLACK, 2] {
        at_every_size(|side, row, column| {
            let bend = if row % 4 == 1 { side - 1 } else { 0 };
            if row % 2 == 0 || column == bend { 1 } else { wall }
        });
    }
}

#[test]
fn nested_rings_joined_by_rainbows() {
    at_every_size(|side, row, column| {
        let ring = row.min(column).min(side - 1 - row).min(side - 1 - column);
        if row == side / 2 { RAINBOW } else { 1 + (ring % 2) as i16 }
    });
}

#[test]
fn combs_that_branch_in_every_column() {
    at_every_size(|side, row, column| if column == side / 2 || row % 2 == 0 { 1 } else { BLACK });
}

#[test]
fn uniform_boards_and_checkerboards() {
    for (even, odd) in [(6, 6), (RAINBOW, RAINBOW), (BLACK, BLACK), (1, 2), (1, RAINBOW)] {
        at_every_size(|_, row, column| if (row + column) % 2 == 0 { even } else { odd });
    }
}

#[test]
fn dominoes_that_tie_on_every_turn() {
    at_every_size(|_, row, column| 1 + ((column / 2 + 2 * row) % 6) as i16);
}

fn mixes() -> impl Strategy<Value = Mix> {
    let side = prop_oneof![8 => 1..=10_usize, 1 => 11..=MAX_SIDE];
    (side, 1..=6_u32, 0..40_u32, 0..50_u32).prop_map(|(side, colours, black, rainbow)| Mix {
        side,
        colours,
        black,
        rainbow,
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_boards_on_autoplay(mix in mixes(), seed: u64) {
        assert_same_autoplay(&mix.board(seed));
    }

    #[test]
    fn random_boards_with_any_legal_move(mix in mixes(), seed: u64) {
        let mut random = oorandom::Rand32::new(seed);
        play_both(&mix.board(seed), |groups| random.rand_range(0..groups as u32) as usize);
    }
}
