//! Which group autoplay takes, and why.

use super::groups::BestGroupFinder;
use super::{Board, Group};

/// The rule that set autoplay's group above every other. Each applies only when those before it
/// leave a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Rule {
    /// There was no other group.
    OnlyGroup,
    /// It has the most blocks.
    Size,
    /// It has the most rainbow blocks.
    Rainbows,
    /// Its anchor is the lowest.
    AnchorRow,
    /// Its anchor is the furthest right.
    AnchorColumn,
}

/// The group that autoplay takes, with the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Choice {
    /// The group taken.
    pub group: Group,
    /// The group that came closest, if there was another.
    pub runner_up: Option<Group>,
    /// What decided between the two.
    pub rule: Rule,
}

impl Board {
    /// The group that autoplay takes: the largest, then the one with the most rainbow blocks, then
    /// the one whose [anchor](Group::anchor) has the largest row, then the largest column.
    pub fn best_group(&self) -> Option<Group> {
        let mut finder = BestGroupFinder::NEW;
        finder.best_group(self)
    }

    /// [`best_group`](Self::best_group) with its reason, which takes longer to find.
    pub fn choice(&self) -> Option<Choice> {
        let mut groups = self.groups();
        let mut group = groups.next()?;
        let mut runner_up: Option<Group> = None;
        for mut other in groups {
            if other.rank > group.rank {
                core::mem::swap(&mut other, &mut group);
            }
            if runner_up.as_ref().is_none_or(|second| other.rank > second.rank) {
                runner_up = Some(other);
            }
        }
        let rule = match &runner_up {
            None => Rule::OnlyGroup,
            Some(other) if other.size() != group.size() => Rule::Size,
            Some(other) if other.rainbows() != group.rainbows() => Rule::Rainbows,
            Some(other) if other.anchor().row != group.anchor().row => Rule::AnchorRow,
            Some(_) => Rule::AnchorColumn,
        };
        Some(Choice { group, runner_up, rule })
    }
}

#[cfg(test)]
mod tests {
    use super::Rule;
    use crate::shark::tests::board;

    /// The colours of the group taken and of the runner-up, and the rule between them.
    fn decided(picture: &str) -> (u8, Option<u8>, Rule) {
        let choice = board(picture).choice().unwrap();
        assert_eq!(board(picture).best_group().as_ref(), Some(&choice.group));
        let runner_up = choice.runner_up.map(|group| group.colour().number());
        (choice.group.colour().number(), runner_up, choice.rule)
    }

    #[test]
    fn each_rule_overrides_those_after_it() {
        assert_eq!(decided("1 1 # / # # # / # # 2"), (1, None, Rule::OnlyGroup));
        assert_eq!(decided("1 1 1 / # # # / # 2 *"), (1, Some(2), Rule::Size));
        assert_eq!(decided("1 * # / # # # / # 2 2"), (1, Some(2), Rule::Rainbows));
        assert_eq!(decided("# 2 2 / 1 # # / 1 # #"), (1, Some(2), Rule::AnchorRow));
        assert_eq!(decided("2 # 1 / 2 # 1 / # # #"), (1, Some(2), Rule::AnchorColumn));
    }

    #[test]
    fn a_rainbow_above_a_group_does_not_raise_its_anchor() {
        assert_eq!(decided("# # * / 2 # 1 / * # #"), (1, Some(2), Rule::AnchorColumn));
    }

    #[test]
    fn the_runner_up_is_the_second_best_wherever_it_is_found() {
        assert_eq!(decided("1 1 1 / 2 2 # / 3 3 #"), (1, Some(3), Rule::Size));
        assert_eq!(decided("1 1 1 / 3 3 # / 2 2 #"), (1, Some(2), Rule::Size));
        assert_eq!(decided("3 3 3 / 1 1 # / 2 2 #"), (3, Some(2), Rule::Size));
    }
}
