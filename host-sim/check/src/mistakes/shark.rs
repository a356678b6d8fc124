//! The known mistakes in Shark.

use itertools::iproduct;

use super::game::{Group, RIGHT, Rules};
use super::{Mistake, Variant, direction_orders};
use crate::cases::shark::RAINBOW;

pub fn mistakes() -> Vec<Mistake> {
    vec![
        Mistake {
            id: "rainbow-stays-visited",
            advice: "Rainbow blocks stay marked as visited, so later groups cannot use them. \
                     Unmark them after each search: one rainbow block can be in a group of every colour.",
            variants: vec![
                played(
                    "the search goes in reading order",
                    Rules { unmark_rainbows: false, ..RIGHT },
                ),
                played(
                    "the search goes colour by colour",
                    Rules { unmark_rainbows: false, colour_by_colour: true, ..RIGHT },
                ),
            ],
        },
        Mistake {
            id: "rainbow-as-anchor",
            advice: "A rainbow block can be a group's anchor. \
                     Take the smallest row, then the smallest column, among its coloured blocks only.",
            variants: rainbow_as_anchor(),
        },
        Mistake {
            id: "wrong-anchor",
            advice: "The search ends with the wrong block as the anchor. \
                     It is the coloured block with the smallest row, then the smallest column.",
            variants: wrong_anchor(),
        },
        Mistake {
            id: "tie-breaks-missing",
            advice: "Ties are not broken. Among the largest groups, take the one with the most \
                     rainbow blocks, then the largest anchor row, then the largest anchor column.",
            variants: search_orders(|_| Vec::new(), "equal groups")
                .into_iter()
                // The last in reading order has the right anchor, which is the next mistake.
                .filter(|variant| !variant.detail.contains("last found in reading order"))
                .collect(),
        },
        Mistake {
            id: "rainbow-tie-break-missing",
            advice: "Rainbow blocks are not counted in a tie. \
                     Among the largest groups, the one with the most rainbow blocks comes first.",
            variants: vec![ranked("", |group| vec![group.anchor().0, group.anchor().1])],
        },
        Mistake {
            id: "rainbow-tie-break-reversed",
            advice: "A tie goes to the fewest rainbow blocks. It should go to the most.",
            variants: vec![ranked("", |group| {
                vec![-group.rainbows(), group.anchor().0, group.anchor().1]
            })],
        },
        Mistake {
            id: "anchor-tie-break-reversed",
            advice: "The last tie-break is the wrong way round. \
                     The group whose anchor has the largest row wins, then the largest column.",
            variants: anchor_tie_break_reversed(),
        },
        Mistake {
            id: "black-falls",
            advice: "Black blocks fall. They stay where they are, even in mid-air, and hold up what lies on them.",
            variants: vec![played("", Rules { falls: |_| true, ..RIGHT })],
        },
        Mistake {
            id: "single-is-a-group",
            advice: "A single block counts as a group. A group needs at least two blocks.",
            variants: vec![played("", Rules { smallest_group: 1, ..RIGHT })],
        },
        Mistake {
            id: "pair-is-not-a-group",
            advice: "Two blocks do not count as a group. They do, even when one of them is a rainbow block.",
            variants: vec![played("", Rules { smallest_group: 3, ..RIGHT })],
        },
        Mistake {
            id: "rainbow-does-not-fall",
            advice: "Rainbow blocks do not fall. Every block but black does: test for `>= 0`, not `> 0`.",
            variants: vec![played("", Rules { falls: |block| block > RAINBOW, ..RIGHT })],
        },
        Mistake {
            id: "rotates-clockwise",
            advice: "The board turns clockwise. It should turn anticlockwise: the last column becomes the first row.",
            variants: vec![played("", Rules { clockwise: true, ..RIGHT })],
        },
        Mistake {
            id: "gravity-missing",
            advice: "Gravity acts once a turn. It should act both before the rotation and after it.",
            variants: vec![
                played("none before the rotation", Rules { gravity: [false, true], ..RIGHT }),
                played("none after the rotation", Rules { gravity: [true, false], ..RIGHT }),
            ],
        },
        Mistake {
            id: "codetree-tie-rules",
            advice: "These are the tie rules of Codetree's look-alike problem. Here ties go to the most \
                     rainbow blocks, then the largest anchor row and column, and the anchor is the \
                     first coloured block in reading order.",
            variants: vec![ranked("", |group| {
                let lowest = group.coloured.iter().map(|&(row, column)| [row, -column]).max();
                std::iter::once(-group.rainbows()).chain(lowest.into_iter().flatten()).collect()
            })],
        },
    ]
}

/// Each way in which the order of the search can settle what `tie_break` leaves `tied`.
fn search_orders(tie_break: fn(&Group) -> Vec<isize>, tied: &str) -> Vec<Variant> {
    let orders = [("in reading order", false), ("colour by colour", true)];
    let variant = |((order, colour_by_colour), (winner, last_found_wins))| {
        played(
            &format!("of {tied}, the {winner} found {order} wins"),
            Rules { tie_break, colour_by_colour, last_found_wins, ..RIGHT },
        )
    };
    iproduct!(orders, [("first", false), ("last", true)]).map(variant).collect()
}

/// Two groups can now share an anchor, and each solution settles that tie in its own way.
fn rainbow_as_anchor() -> Vec<Variant> {
    let mut variants = search_orders(|it| it.rank_with(it.blocks[0]), "groups that share it");
    variants.push(ranked("groups are compared by their sorted lists of blocks", |group| {
        let blocks = group.blocks.iter().flat_map(|&(row, column)| [row, column]);
        std::iter::once(group.rainbows()).chain(blocks).collect()
    }));
    variants
}

fn wrong_anchor() -> Vec<Variant> {
    let mut variants = vec![
        ranked("it takes the last block in reading order", |group| {
            group.rank_with(group.coloured[group.coloured.len() - 1])
        }),
        ranked("it takes the leftmost block", |group| group.rank_with(group.leftmost())),
        ranked("it takes the smallest row and the smallest column separately", |group| {
            group.rank_with((group.anchor().0, group.leftmost().1))
        }),
    ];
    for directions in direction_orders() {
        let rules = Rules { directions, tie_break: |it| it.rank_with(it.last_reached), ..RIGHT };
        variants.push(played("it takes the block that the search reached last", rules));
    }
    variants
}

fn anchor_tie_break_reversed() -> Vec<Variant> {
    vec![
        ranked("the smallest row wins, then the smallest column", |group| {
            vec![group.rainbows(), -group.anchor().0, -group.anchor().1]
        }),
        ranked("the smallest row wins, then the largest column", |group| {
            vec![group.rainbows(), -group.anchor().0, group.anchor().1]
        }),
        ranked("the largest row wins, then the smallest column", |group| {
            vec![group.rainbows(), group.anchor().0, -group.anchor().1]
        }),
        ranked("columns are compared before rows", |group| {
            vec![group.rainbows(), group.anchor().1, group.anchor().0]
        }),
    ]
}

fn ranked(detail: &str, tie_break: fn(&Group) -> Vec<isize>) -> Variant {
    played(detail, Rules { tie_break, ..RIGHT })
}

fn played(detail: &str, rules: Rules) -> Variant {
    Variant::new(detail, move |case| Some(rules.score(case.clone())))
}
