//! The checker's reasoning, on solutions that run in this process. `tests/check` runs real ones.

#[path = "../../examples/faulty/shark.rs"]
mod faulty_shark;

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use indicatif::ProgressBar;
use sharkmino_core::Puzzle;
use sharkmino_core::tetromino::Shape;

use crate::cases::tetromino::drawn;
use crate::cases::{Case, Dice, judge_sides};
use crate::experiments::tetromino::{Placement, Region};
use crate::experiments::{observe, speed};
use crate::findings::Findings;
use crate::language::Limits;
use crate::process::{Ending, MEGABYTE, Quota, Run};
use crate::tester::{Interference, Parallelism, Tester};
use crate::trial::{Trial, Verdict, answer};
use crate::{inputs, mistakes, shrink};

const PUZZLES: [Puzzle; 2] = [Puzzle::Shark, Puzzle::Tetromino];

fn printing(number: i64) -> anyhow::Result<Run> {
    Ok(Run { output: number.to_string(), ..Run::default() })
}

fn on_cores(cores: usize) -> Parallelism {
    Parallelism::new(cores, 8192 * MEGABYTE)
}

/// The shrunk failure and the observations, as a check with this seed finds them.
fn explained(
    puzzle: Puzzle,
    (seed, jobs): (u64, usize),
    solve: impl Fn(&Case) -> i64 + Sync,
) -> Option<(Case, Vec<String>)> {
    let solution = |case: &Case, _| printing(solve(case));
    let mut tester = Tester::new(&solution, on_cores(jobs), ProgressBar::hidden());
    let cases = inputs::fixed(puzzle).into_iter().chain(inputs::generated(puzzle, seed, 60));
    let failure = tester.first_failure(cases).unwrap()?;
    let failure = shrink::shrink(&mut tester, failure).unwrap();
    Some((failure.case.clone(), observe(&mut tester, &failure, &mut Dice::new(seed)).unwrap()))
}

/// A Tetromino solution that never tries the `lost` placements.
fn losing(lost: impl Fn(&Placement) -> bool) -> impl Fn(&Case) -> i64 {
    move |case| {
        Placement::all(case.size()).filter(|it| !lost(it)).map(|it| it.sum(case)).max().unwrap_or(0)
    }
}

/// Faults that can spoil any one shape, and how they are described.
const SPOILED_BOUNDS: [(Region, &str); 4] = [
    (|it| it.corner.column + it.shape.columns() > it.size.0, "beyond column N of a wide grid"),
    (|it| it.corner.row + it.shape.rows() > it.size.1, "beyond row M of a tall grid"),
    (|it| it.corner.row == 0, "touching the first row"),
    (|it| it.corner.column == 0, "touching the first column"),
];

#[test]
fn losing_one_shape_in_one_place_is_caught_whatever_the_seed() {
    let best_placements = |case: Case| {
        let best = answer(&case).unwrap();
        Placement::all(case.size()).filter(|it| it.sum(&case) == best).collect::<Vec<_>>()
    };
    let fixed: Vec<_> = inputs::fixed(Puzzle::Tetromino).into_iter().map(best_placements).collect();
    for shape in Shape::ALL {
        let is_caught = |lost: &dyn Fn(&Placement) -> bool| {
            fixed.iter().any(|best| best.iter().all(|it| it.shape == shape && lost(it)))
        };
        for (lost, fault) in SPOILED_BOUNDS {
            assert!(is_caught(&lost), "{} {fault}", drawn(shape));
        }
        let third =
            |start, length, side| usize::from(start > 0) + usize::from(start + length == side);
        for (wide, place) in [true, false].into_iter().flat_map(|it| (0..9).map(move |p| (it, p))) {
            let lost = |&Placement { size: (height, width), corner, .. }: &Placement| {
                (if wide { width > height } else { height > width })
                    && third(corner.row, shape.rows(), height) == place / 3
                    && third(corner.column, shape.columns(), width) == place % 3
            };
            assert!(is_caught(&lost), "{} {wide} {place}", drawn(shape));
        }
    }
}

#[test]
fn a_spoiled_shape_is_described_alike_for_any_seed_and_any_number_of_cores() {
    let shapes = [
        (2, "the O piece"),
        (0, "the I shape [####]"),
        (4, "the T shape [.#/##/.#]"),
        (18, "the L shape [###/..#]"),
    ];
    for (seed, ((lost, region), (index, name))) in (1..).zip(SPOILED_BOUNDS.into_iter().zip(shapes))
    {
        let solve = losing(|it| it.shape == Shape::ALL[index] && lost(it));
        let alone = explained(Puzzle::Tetromino, (seed, 1), &solve).unwrap();
        assert_eq!(alone.1[0], format!("It never finds {name} {region}."));
        assert!(
            alone.1[1].starts_with("It finds 18 of the 19 shapes in every corner"),
            "{alone:?}"
        );
        assert_eq!(explained(Puzzle::Tetromino, (seed + 10, 5), &solve), Some(alone));
    }
}

#[test]
fn other_tetromino_faults_are_described_by_what_the_runs_showed() {
    let said = |solve: &(dyn Fn(&Case) -> i64 + Sync)| {
        explained(Puzzle::Tetromino, (1, 2), solve).unwrap().1
    };
    let right = |case: &Case| answer(case).unwrap();

    let corner = losing(|it| {
        it.shape == Shape::ALL[2] && it.size.0 > it.size.1 && it.corner == Default::default()
    });
    assert_eq!(said(&corner)[0], "It misses the O piece in the top left corner of a tall grid.");
    assert_eq!(
        said(&|case| right(case).max(i64::from(case.rows[0][0]) * 2 + 2)),
        [
            "It counts the cell at row 1, column 1 more than once: 1 more there adds 2 to its sum.",
            "The sum printed, 6, is one that no piece covers on this input."
        ]
    );
    assert_eq!(
        said(&|case| right(case).max(i64::from(case.rows[2][0] + case.rows[3][3]) + 2))[0],
        "It adds up the cells at row 3, column 1 and at row 4, column 4, which no one piece covers: \
         1 more in each adds 2 to its sum."
    );
    assert_eq!(
        said(&|case| right(case) - 1)[0],
        "On a 4x4 grid of 1s, where every piece covers 4, it printed 3."
    );
}

/// Faults of the example for each rule. Those that end in `@` are also tried in each single place.
const SHARK_FAULTS: &[(&str, &str)] = &[
    ("finding groups", "lonely@ unseen@ no-pairs@ never-up never-left diagonals negative-index"),
    ("finding groups", "any-colour black-groups four-colours"),
    ("scoring", "unsquared@ doubled"),
    ("rainbow blocks", "rainbow-unseen@ rainbows-alone rainbows-end-search rainbows-score-nothing"),
    ("removal", "left-behind@ rainbows-stay anchor-stays leaves-rainbows whole-colour"),
    ("taking turns", "one-turn last-score-only"),
    ("falling", "skip-first-drop@ light-rainbow@ no-landing@ one-step"),
    ("black blocks", "heavy-black@ through-black@"),
    ("rotation", "turn-right half-turn transposed flipped unturned"),
    ("falling after the rotation", "skip-second-drop@"),
    ("choosing the largest group", "smallest-first size-ignored@ rainbows-first colours-first"),
    ("choosing the largest group", "last-group last-group-by-colour"),
    ("sharing rainbow blocks", "keep-marks@ keep-marks-by-colour"),
    ("the rainbow tie-break", "ignore-rainbows@ fewest-rainbows anchor-before-rainbows codetree"),
    ("the rainbow tie-break", "first-largest first-largest-by-colour"),
    ("the rainbow tie-break", "last-largest last-largest-by-colour"),
    ("the row tie-break", "topmost first-found column-first row-loses@ row-wins@"),
    ("the column tie-break", "leftmost column-loses@ column-wins@"),
    (
        "finding the anchor",
        "any-anchor-first@ any-anchor-last@ anchor-lowest anchor-leftmost anchor-reached-last",
    ),
    ("finding the anchor", "anchor-box-corner"),
];

/// Places where a fault changes no game that a search found. For example, nothing falls from the
/// last row, and an anchor in the first column loses its ties anyway.
const HARMLESS: &[(&str, &str)] = &[
    ("skip-first-drop skip-second-drop light-rainbow heavy-black any-anchor-last", "678"),
    ("any-anchor-first", "8"),
    ("no-landing", "012"),
    ("through-black", "012678"),
    ("row-loses", "0"),
    ("row-wins", "8"),
    ("column-loses", "036"),
    ("column-wins", "258"),
];

/// Faults that only another rule's board can show. An anchor in the last cell needs a rainbow block
/// in its group. An anchor in the first row can lose a tie wrongly only to one in the same row.
/// Removing nothing scores one group again and again.
const NAMED_OTHERWISE: [(&str, &str); 3] = [
    ("rainbow blocks", "no-pairs@8 unsquared@8"),
    ("the column tie-break", "row-loses@1 row-loses@2 row-wins@6 row-wins@7"),
    ("clearing the board", "left-behind"),
];

fn shark_with(fault: &str) -> impl Fn(&Case) -> i64 + Sync {
    move |case| {
        let cells: Vec<i32> = case.rows.concat().into_iter().map(i32::from).collect();
        faulty_shark::solve(case.size().0, 5, &cells, fault).into()
    }
}

#[test]
fn each_shark_rule_is_caught_and_named_wherever_it_is_broken() {
    let mut wrong = Vec::new();
    for (rule, faults) in SHARK_FAULTS {
        for fault in faults.split(' ') {
            let name = fault.trim_end_matches('@');
            let harmless = HARMLESS.iter().find(|it| it.0.split(' ').any(|it| it == name));
            let places = ('0'..='8')
                .filter(|&it| name != fault && !harmless.is_some_and(|h| h.1.contains(it)));
            let variants = places.map(|place| format!("{name}@{place}")).chain([name.to_owned()]);
            for (seed, fault) in (1..).zip(variants) {
                let other = NAMED_OTHERWISE.iter().find(|it| it.1.split(' ').any(|it| it == fault));
                let rule = other.map_or(*rule, |it| it.0);
                let said = explained(Puzzle::Shark, (seed, 1), shark_with(&fault))
                    .map(|it| it.1[0].clone());
                if !said.as_ref().is_some_and(|it| {
                    it.starts_with(&format!("The first rule that fails is {rule}:"))
                }) {
                    wrong.push(format!("{fault}: {said:?}"));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// The `faults` that give the right answer on all of `cases`.
fn uncaught(cases: &[Case], faults: impl Iterator<Item = String>) -> Vec<String> {
    let answers: Vec<i64> = cases.iter().map(|case| answer(case).unwrap()).collect();
    faults.filter(|fault| cases.iter().map(shark_with(fault)).eq(answers.clone())).collect()
}

#[test]
fn the_fixed_boards_catch_a_wrong_ending_in_every_place() {
    let placed = "overlooks-colour overlooks-across overlooks-down overlooks-last-two \
        counts-last-block";
    let placed = placed.split(' ').flat_map(|name| (0..9).map(move |it| format!("{name}@{it}")));
    let others = "overlooks-top overlooks-bottom overlooks-left overlooks-right \
        overlooks-rainbow-left overlooks-rainbow-right overlooks-rainbow-above \
        overlooks-rainbow-below counts-last-rainbows counts-only-black counts-empty-board";
    let faults = placed.chain(others.split(' ').map(String::from));
    assert_eq!(uncaught(&inputs::fixed(Puzzle::Shark), faults), [""; 0]);
}

#[test]
fn the_fixed_boards_catch_arrays_and_numbers_that_are_too_small() {
    let faults = "few-components few-groups few-cells few-black few-rainbows few-turns \
        short-search short-queue short-fall byte-size packed-rainbows packed-anchor packed-row \
        packed-place anchor-as-text";
    let (small, large): (Vec<_>, Vec<_>) =
        inputs::fixed(Puzzle::Shark).into_iter().partition(|case| case.size().0 < 10);
    // They are faults of capacity alone.
    assert_eq!(uncaught(&small, faults.split(' ').map(String::from)).join(" "), faults);
    assert_eq!(uncaught(&large, faults.split(' ').map(String::from)), [""; 0]);
}

#[test]
fn a_shark_fault_that_breaks_no_rule_on_small_boards_is_put_down_to_size() {
    let right = |case: &Case| answer(case).unwrap();
    let (_, said) =
        explained(Puzzle::Shark, (1, 2), |case| right(case) + i64::from(case.size().0 > 9))
            .unwrap();
    assert!(said[0].ends_with("boards that test one rule each."), "{said:?}");
    assert!(
        said[1].starts_with("Only large boards failed") && said[1].ends_with("smaller than 10x10.")
    );

    let (_, said) = explained(Puzzle::Shark, (1, 2), |case| (right(case) as i16).into()).unwrap();
    assert!(said.last().unwrap().contains("whose answer is below 3"), "{said:?}");
}

#[test]
fn the_fixed_inputs_alone_show_every_variant_of_every_known_mistake() {
    let mut hidden = Vec::new();
    for puzzle in PUZZLES {
        let cases: Vec<_> =
            inputs::fixed(puzzle).into_iter().map(|it| (answer(&it).ok(), it)).collect();
        for mistake in mistakes::known(puzzle) {
            for variant in &mistake.variants {
                if cases.iter().all(|(right, case)| variant.answer(case) == *right) {
                    hidden.push(format!("{}: {}", mistake.id, variant.detail));
                }
            }
        }
    }
    assert_eq!(hidden, [""; 0]);
}

#[test]
fn every_input_is_within_the_judges_limits_and_the_last_is_the_largest() {
    for (puzzle, runs) in PUZZLES.into_iter().flat_map(|it| [(it, 1), (it, 30)]) {
        let cases = inputs::fixed(puzzle).into_iter().chain(inputs::generated(puzzle, 5, runs));
        let sizes: Vec<_> = cases.map(|it| it.size()).collect();
        let sides = judge_sides(puzzle);
        assert_eq!(sizes.last(), Some(&(*sides.end(), *sides.end())));
        assert!(
            sizes.iter().all(|(rows, columns)| sides.contains(rows) && sides.contains(columns))
        );
    }
}

#[test]
fn a_failure_beside_other_runs_is_not_believed_if_it_passes_alone() {
    // The first two runs wait for each other, and both go wrong.
    let calls = AtomicUsize::new(0);
    let meeting = std::sync::Barrier::new(2);
    let solution = |case: &Case, _| match calls.fetch_add(1, SeqCst) {
        0 | 1 => printing(-1).inspect(|_| _ = meeting.wait()),
        _ => printing(answer(case)?),
    };
    let mut tester = Tester::new(&solution, on_cores(2), ProgressBar::hidden());
    assert!(tester.first_failure(inputs::fixed(Puzzle::Shark)).unwrap_err().is::<Interference>());
}

#[test]
fn runs_side_by_side_get_under_half_of_the_memory_together() {
    for (cores, megabytes) in [(2, 24_000), (16, 8_000), (64, 4_000)] {
        let Parallelism { jobs, share } = Parallelism::new(cores, megabytes * MEGABYTE);
        assert!((2..=cores).contains(&jobs) && jobs as u64 * share < megabytes * MEGABYTE / 2);
    }
    assert!(Parallelism::new(8, 512 * MEGABYTE) == Parallelism::ALONE);
}

#[test]
fn a_solution_that_outgrows_its_share_goes_on_alone_and_is_judged_by_the_full_limit() {
    let verdict = |needed: u64| {
        let stopped = AtomicUsize::new(0);
        let solution = |case: &Case, share: u64| {
            if needed * MEGABYTE <= share.min(2048 * MEGABYTE) {
                return printing(answer(case)?);
            }
            stopped.fetch_add(1, SeqCst);
            Ok(Run { ending: Ending::OutOfMemory, ..Run::default() })
        };
        let mut tester = Tester::new(&solution, on_cores(4), ProgressBar::hidden());
        let failure = tester.first_failure(inputs::fixed(Puzzle::Shark)).unwrap();
        assert!((1..=5).contains(&stopped.load(SeqCst)));
        failure.map(|trial| trial.verdict())
    };
    assert_eq!([verdict(2000), verdict(2100)], [None, Some(Verdict::MemoryLimit)]);
}

#[test]
fn going_over_the_judges_limits_within_ours_is_a_warning() {
    let warnings = |seconds, megabytes| {
        let run = Run {
            time: Duration::from_secs(seconds),
            memory: megabytes * MEGABYTE,
            ..printing(4).unwrap()
        };
        let trial = Trial { case: inputs::sample(Puzzle::Tetromino), expected: 4, run };
        let limits = Limits::new(Puzzle::Tetromino, None);
        let findings = Findings::new(trial.into(), 90, limits, Quota::default());
        assert_eq!(findings.verdict, Verdict::Passed);
        findings.warnings()
    };
    assert_eq!(warnings(2, 512), [""; 0]);
    assert_eq!(
        warnings(3, 513),
        [
            "Right on 90 inputs, too slow on the largest for the judge's 2 s.",
            "Right on 90 inputs, too much memory on the largest for the judge's 512 MB."
        ]
    );
}

#[test]
fn the_visited_array_is_blamed_only_when_time_grows_faster_than_the_grid() {
    let is_blamed = |seconds: fn(f64) -> f64| {
        let solution = |case: &Case, _| {
            let time = 0.05 + seconds(case.cell_count() as f64 / 250_000.0);
            let ending = if time > 10.0 { Ending::OutOfProcessorTime } else { Ending::default() };
            Ok(Run {
                time: Duration::from_secs_f64(time.min(10.0)),
                ending,
                ..printing(answer(case)?)?
            })
        };
        let mut tester = Tester::new(&solution, on_cores(1), ProgressBar::hidden());
        tester.try_alone(inputs::fixed(Puzzle::Tetromino).remove(0)).unwrap();
        let slow =
            tester.first_failure(inputs::generated(Puzzle::Tetromino, 1, 1)).unwrap().unwrap();
        speed::visited_array_hint(&mut tester, &slow).unwrap().is_some()
    };
    assert!(is_blamed(|share| 12.0 * share * share));
    assert!(is_blamed(|share| 5.0 * share + 400.0 * share * share));
    assert!(!is_blamed(|share| 15.0 * share));
    assert!(!is_blamed(|share| if share < 1.0 { 0.5 * share } else { 99.0 }));
}
