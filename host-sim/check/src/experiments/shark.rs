//! Boards that test one Shark rule each, which show the first rule that a solution gets wrong.

use anyhow::Result;
use itertools::Itertools;

use super::{listed, only_large_answers, threshold};
use crate::cases::{Case, Dice, shark};
use crate::tester::Tester;
use crate::trial::Trial;

/// A rule's name, and what it says.
type Rule = (&'static str, &'static str);

const GROUPS: Rule = (
    "finding groups",
    "a group is two or more blocks of one colour, joined through their four sides",
);
const SCORING: Rule = ("scoring", "a group scores its size squared");
const CLEARING: Rule = (
    "clearing the board",
    "once the only group has gone, removal, falling and rotation leave nothing to score",
);
const RAINBOWS: Rule = (
    "rainbow blocks",
    "they join any group that they touch and count in its size, but make no group alone",
);
const REMOVAL: Rule =
    ("removal", "every block of the chosen group, and no other, leaves an empty cell");
const TURNS: Rule = ("taking turns", "play goes on while a group is left, and the scores add up");
const FALLING: Rule =
    ("falling", "after a removal, coloured and rainbow blocks fall as far as they can");
const BLACK: Rule = ("black blocks", "they never fall, and they hold up what lies on them");
const ROTATION: Rule = ("rotation", "the whole board makes a quarter turn anticlockwise");
const FALLING_AGAIN: Rule =
    ("falling after the rotation", "blocks fall a second time in each turn");
const SIZE: Rule = (
    "choosing the largest group",
    "size, with rainbow blocks included, comes before any tie-break",
);
const SHARING: Rule =
    ("sharing rainbow blocks", "one rainbow block can be in a group of every colour at once");
const RAINBOW_TIE: Rule =
    ("the rainbow tie-break", "of the largest groups, the one with the most rainbow blocks goes");
const ROW_TIE: Rule =
    ("the row tie-break", "if sizes and rainbow blocks tie, the largest anchor row wins");
const COLUMN_TIE: Rule =
    ("the column tie-break", "if the anchor rows tie too, the largest anchor column wins");
const ANCHOR: Rule = (
    "finding the anchor",
    "it is the group's coloured block with the smallest row, then the smallest column",
);
const ENDING: Rule =
    ("ending the game", "it ends only when no group is left, and what remains scores nothing");

/// Each rule's boards use it in every corner, on every edge and in the middle. For size and the
/// rainbow tie-break, the right group is found first on some boards and last on others. The answers
/// do not change when a later rule is broken in any of the ways in `examples/faulty`, so the first
/// board that fails names the rule.
const RULE_BOARDS: &[(Rule, &str)] = &[
    (GROUPS, "1 # ##1/2##/#21 212/121/212"),
    (GROUPS, "11/## 1#/1# ###/22#/### ###/##1/##1 ###/###/22#"),
    (GROUPS, "#55/###/### ##5/##5/### ##1/###/#11 2##/#2#/#2# 2##/2##/###"),
    (GROUPS, "###/11#/11# #3#/##5/555 1##/111/### 2#2/222/### 222/2#2/222"),
    (RAINBOWS, "* **/** ###/1##/*## ###/###/#*1 *#*/*#*/##1 #**/*##/*1* ****/#*##/*3**/*#**"),
    (REMOVAL, "##2/*21/2** ***/***/3*1 2##/*#1/***"),
    (TURNS, "12/12"),
    (REMOVAL, "2##/2##/#22"),
    (FALLING, "131/323/111 1#1/2*2/1#* #*#/#12/#2* #*#/31*/*4* *##/21#/4*# 21*/#21/#*2"),
    (FALLING, "*312/#*#1/*##*/3123 ####/#*##/43##/14**"),
    (BLACK, "#1*/###/1*# #14/*#*/2## *#**/#2#1/#12#/222* 43#*#/*##21/###4*/4#1*5/2##3#"),
    (ROTATION, "##4/234/311"),
    (FALLING_AGAIN, "2##/12#/*## 2122/1212/11##/#1#1"),
    (SIZE, "#2*/11#/1## ###/*#1/*21 41*/223/421 #**/##*/*23"),
    (SIZE, "2241/4241/2123/3213 1331/3313/3##3/##11"),
    (SHARING, "*1/22 2**/1#*/*4* *3#/**2/4*2"),
    (RAINBOW_TIE, "*21/##1/### #4*/22#/### **#*/43#*/*21*/*31# #2##/*1**/*2##/#2*#"),
    (RAINBOW_TIE, "5*#4/*35*/#21#/3#** 11#/#2*/### 22#/#1*/###"),
    (ROW_TIE, "##1/12*/### 334/412/142 #1#/#2#/**1 2113/2321/31#1/1322"),
    (COLUMN_TIE, "*21/##*/### 212/212/321 121/**#/### 3##3/3232/1#13/121# 2#2#/1#*#/*#*#/2###"),
    (ANCHOR, "##*/122/*1# #12/2**/#1# #1#/**3/1#3 *#*/*32/1#* ##**/#1#*/**31/*##4"),
    (ANCHOR, "#*##/3#*#/*21#/#### #*#4/####/***#/*414 #####/##*#4/#####/#***#/#*414"),
    // These places cannot be tested without the later rules, so they come after them.
    (FALLING, "3*##/#*##/*1##/*2*#"),
    (ROW_TIE, "*31/##*/#*# 12#/121/### 4#*#/####/###*/2*13"),
    (ENDING, "###/*#1/1#* *1#/#22/*## 21*/*##/*#* #*1/*##/1## ###/*##/21*"),
    (ENDING, "11##/1##*/1###/*#*1 **##/#1#*/*#1*/**## #1##/22##/1#*#/####"),
];

/// The side from which a board counts as large, and how many smaller boards must pass to say so.
const LARGE: i64 = 7;
const SMALLER_BOARDS_TRIED: usize = 30;

fn boards_with_rules() -> impl Iterator<Item = (Rule, Case)> + Send {
    RULE_BOARDS.iter().flat_map(|&(rule, pictures)| {
        pictures.split(' ').map(move |it| (rule, shark::from_picture(it)))
    })
}

/// The boards of every rule, in order.
pub fn rule_boards() -> impl Iterator<Item = Case> + Send {
    boards_with_rules().map(|(_, case)| case)
}

pub fn observe(tester: &mut Tester<'_>, failure: &Trial, dice: &mut Dice) -> Result<Vec<String>> {
    let trials = tester.try_until(rule_boards(), |trial| !trial.passed())?;
    if let Some(last) = trials.last().filter(|trial| !trial.passed()) {
        return describe(tester, last, trials.len() - 1);
    }

    let mut found =
        vec![format!("It was right on all {} boards that test one rule each.", trials.len())];
    let side = failure.case.size().0;
    if side >= LARGE as usize {
        let smaller = (0..SMALLER_BOARDS_TRIED).map(|_| shark::board(side - 1, dice));
        // Made beforehand, so that the dice do not depend on how many were started.
        tester.first_failure(smaller.collect::<Vec<_>>())?;
    }
    if let Some((least, below)) = threshold(tester, LARGE, |trial| trial.case.size().0 as i64)
        && least == side as i64
    {
        found.push(format!(
            "Only large boards failed: it was right on all {below} boards tried that are smaller \
             than {least}x{least}."
        ));
    }
    found.extend(only_large_answers(tester, 30_000));
    Ok(found)
}

/// A board with one group tests several things at once. What is printed tells them apart.
fn groups_or_scoring(tester: &mut Tester<'_>, failure: &Trial) -> Result<Rule> {
    let Some(score) = failure.number() else { return Ok(GROUPS) };
    let boards = boards_with_rules().filter(|(rule, _)| *rule == GROUPS).map(|(_, case)| case);
    let trials = tester.try_until(boards, Trial::timed_out)?;
    let alike: Vec<_> = trials.iter().filter(|it| it.expected == failure.expected).collect();
    let depends_on_size_alone =
        alike.len() > 1 && alike.iter().all(|it| it.number() == Some(score));
    let is_square = score.checked_isqrt().is_some_and(|size| size * size == score);
    let is_scored_again = failure.expected > 0 && (!is_square || score % failure.expected == 0);
    Ok(match score < failure.expected {
        // A part of the group, or none of it, scores a smaller square.
        true if is_square => GROUPS,
        // No group is too small to score 4, so 2 or 3 cannot come from finding the wrong one.
        _ if depends_on_size_alone || score < 4 && failure.expected > 0 => SCORING,
        false if is_scored_again => CLEARING,
        _ => GROUPS,
    })
}

/// `failure` is on the rule board with this `index`, and the boards before it passed.
fn describe(tester: &mut Tester<'_>, failure: &Trial, index: usize) -> Result<Vec<String>> {
    let rules = boards_with_rules().map(|(rule, _)| rule).collect_vec();
    let (name, statement) = match rules[index] {
        GROUPS => groups_or_scoring(tester, failure)?,
        rule => rule,
    };
    let Trial { case, expected, .. } = failure;
    let result = match failure.number() {
        Some(_) => format!("printed {}", failure.run.output),
        None => "gave no answer".into(),
    };
    let board = case.to_string().lines().skip(1).join(" / ");
    let mut found = vec![
        format!("The first rule that fails is {name}: {statement}."),
        format!(
            "On the board [{board}], which tests that rule, it {result} where {expected} is right."
        ),
    ];
    if rules[index] != GROUPS {
        let passed =
            rules[..index].iter().filter(|&&it| it != rules[index]).map(|it| it.0).unique();
        found.push(format!("It was right on the earlier boards, for {}.", listed(passed, "and")));
    }
    Ok(found)
}
