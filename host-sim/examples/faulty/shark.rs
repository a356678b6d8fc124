//! Shark by breadth-first search.

use std::collections::VecDeque;

type Cell = (usize, usize);

const GONE: i32 = -9;

struct Solver<'a> {
    grid: Vec<Vec<i32>>,
    n: usize,
    colours: i32,
    fault: &'a str,
    /// The corner, edge or inside that the fault is limited to: 0 to 8, in reading order.
    place: Option<usize>,
}

/// `fault` is a name, or `NAME@PLACE`.
pub fn solve(n: usize, colours: usize, cells: &[i32], fault: &str) -> i32 {
    let (fault, place) =
        fault.split_once('@').map_or((fault, None), |(name, place)| (name, place.parse().ok()));
    let grid = cells.chunks(n).map(<[i32]>::to_vec).collect();
    let mut solver = Solver { grid, n, colours: colours as i32, fault, place };
    let mut score = 0;
    // The limit ends games in which a fault leaves the same group on the board for ever.
    let turns = match fault {
        "one-turn" => 1,
        "few-turns" => 159,
        _ => n * n,
    };
    for turn in 0..turns {
        if turn > 0 && solver.gives_up() {
            break;
        }
        let Some(group) = solver.best_group() else {
            return score + i32::from(turn > 1 && solver.miscounts_the_end());
        };
        let size = group.len() as i32;
        score += match fault {
            _ if solver.has("unsquared", group[0]) => size,
            "doubled" => size * 2,
            "last-score-only" => size * size - score,
            "rainbows-score-nothing" => (size - solver.rainbows(&group)).pow(2),
            _ => size * size,
        };
        solver.remove(&group);
        solver.drop_blocks("skip-first-drop");
        solver.rotate();
        solver.drop_blocks("skip-second-drop");
    }
    score
}

impl Solver<'_> {
    fn has(&self, fault: &str, (y, x): Cell) -> bool {
        let third = |at| if at == 0 { 0 } else { 1 + usize::from(at == self.n - 1) };
        self.fault == fault && self.place.is_none_or(|place| place == third(y) * 3 + third(x))
    }

    fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + use<> {
        let n = self.n;
        (0..n * n).map(move |index| (index / n, index % n))
    }

    fn at(&self, (y, x): Cell) -> i32 {
        self.grid[y][x]
    }

    fn rainbows(&self, group: &[Cell]) -> i32 {
        group.iter().filter(|&&at| self.at(at) == 0 && !self.has("ignore-rainbows", at)).count()
            as _
    }

    fn cells_with(&self, wanted: impl Fn(i32) -> bool) -> Vec<Cell> {
        self.cells().filter(|&at| wanted(self.at(at))).collect()
    }

    /// Faulty shortcuts that end the game while a group is left.
    fn gives_up(&self) -> bool {
        let blocks = || self.cells_with(|block| block >= 0);
        let last = self.n - 1;
        let pairs = || {
            let pairs =
                self.cells().flat_map(|(y, x)| [[(y, x), (y, x + 1)], [(y, x), (y + 1, x)]]);
            pairs.filter(|&[_, (y, x)]| y <= last && x <= last).filter(|pair| {
                let [a, b] = pair.map(|at| self.at(at));
                a.max(b) > 0 && (a == b || a.min(b) == 0)
            })
        };
        let is_here = |at: &Cell| self.has(self.fault, *at);
        match self.fault {
            "overlooks-colour" => self.cells_with(|block| block > 0).iter().all(is_here),
            "overlooks-top" => blocks().iter().all(|at| at.0 == 0),
            "overlooks-bottom" => blocks().iter().all(|at| at.0 == last),
            "overlooks-left" => blocks().iter().all(|at| at.1 == 0),
            "overlooks-right" => blocks().iter().all(|at| at.1 == last),
            "overlooks-across" => pairs().all(|[a, b]| a.0 == b.0 && [a, b].iter().any(is_here)),
            "overlooks-down" => pairs().all(|[a, b]| a.1 == b.1 && [a, b].iter().any(is_here)),
            "overlooks-rainbow-left" => pairs().all(|[a, b]| a.0 == b.0 && self.at(a) == 0),
            "overlooks-rainbow-right" => pairs().all(|[a, b]| a.0 == b.0 && self.at(b) == 0),
            "overlooks-rainbow-above" => pairs().all(|[a, b]| a.1 == b.1 && self.at(a) == 0),
            "overlooks-rainbow-below" => pairs().all(|[a, b]| a.1 == b.1 && self.at(b) == 0),
            "overlooks-last-two" => blocks().len() == 2 && blocks().iter().any(is_here),
            _ => false,
        }
    }

    /// Faults that only some last positions show.
    fn miscounts_the_end(&self) -> bool {
        let blocks = self.cells_with(|block| block >= 0);
        match self.fault {
            "counts-last-block" => matches!(blocks[..], [at] if self.has(self.fault, at)),
            "counts-last-rainbows" => blocks.len() > 1 && blocks.iter().all(|&at| self.at(at) == 0),
            "counts-only-black" => blocks.is_empty() && !self.cells_with(|it| it == -1).is_empty(),
            "counts-empty-board" => self.cells_with(|block| block != GONE).is_empty(),
            _ => false,
        }
    }

    fn best_group(&self) -> Option<Vec<Cell>> {
        let mut seen = vec![vec![false; self.n]; self.n];
        let mut best = None;
        let mut best_key = [0; 4];
        let mut found: Vec<usize> = Vec::new();
        let passes = if self.fault.ends_with("by-colour") { 1..=self.colours } else { 0..=0 };
        for (pass, start) in passes.flat_map(|pass| self.cells().map(move |at| (pass, at))) {
            let block = self.at(start);
            let starts = match self.fault {
                "rainbows-alone" => block >= 0,
                "black-groups" => block > 0 || block == -1,
                "four-colours" => (1..5).contains(&block),
                _ => block > 0 && (pass == 0 || block == pass),
            };
            if !starts || seen[start.0][start.1] || self.has("unseen", start) {
                continue;
            }
            let group = self.flood(&mut seen, start);
            for &at in group.iter().filter(|&&at| self.at(at) == 0) {
                seen[at.0][at.1] =
                    self.fault == "keep-marks-by-colour" || self.has("keep-marks", at);
            }
            found.push(group.len());
            if self.is_full(&found, start) {
                break;
            }
            let needed = 2 + usize::from(self.has("no-pairs", start));
            let last_wins = self.fault == "any-anchor-last"
                || ["last-group", "last-largest"].iter().any(|it| self.fault.starts_with(it));
            let key = self.rank(&group);
            if (group.len() >= needed || self.has("lonely", start))
                && (key > best_key || key == best_key && last_wins)
            {
                best = Some(group);
                best_key = key;
            }
        }
        best
    }

    /// Whether an array has run out, once the search has `found` components of these sizes.
    fn is_full(&self, found: &[usize], start: Cell) -> bool {
        let before = |block| self.cells().filter(|&at| at < start && self.at(at) == block).count();
        match self.fault {
            "few-components" => found.len() > 398,
            "few-groups" => found.iter().filter(|&&size| size > 1).count() > 290,
            "few-cells" => found.iter().sum::<usize>() > 1900,
            "few-black" => before(-1) > 397,
            "few-rainbows" => before(0) > 398,
            _ => false,
        }
    }

    fn rank(&self, group: &[Cell]) -> [i32; 4] {
        let size = group.len() as i32;
        let rainbows = self.rainbows(group);
        let may_anchor = |&at: &Cell| {
            self.at(at) != 0 || self.has("any-anchor-first", at) || self.has("any-anchor-last", at)
        };
        let mut blocks = group.iter().copied().filter(may_anchor);
        let anchor = match self.fault {
            "codetree" => blocks.max_by_key(|&(y, x)| (y, self.n - x)),
            "anchor-lowest" => blocks.max(),
            "anchor-leftmost" => blocks.min_by_key(|&(y, x)| (x, y)),
            "anchor-box-corner" => blocks.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1))),
            "anchor-reached-last" => blocks.next_back(),
            _ => blocks.min(),
        };
        let anchor = anchor.unwrap_or(group[0]);
        let (y, x) = (anchor.0 as i32, anchor.1 as i32);
        match self.fault {
            "smallest-first" => [999 - size, rainbows, y, x],
            "rainbows-first" => [1 + rainbows, size, y, x],
            "colours-first" => [1 + size - rainbows, rainbows, y, x],
            _ if self.has("size-ignored", anchor) => [1, rainbows, y, x],
            "fewest-rainbows" => [size, -rainbows, y, x],
            "anchor-before-rainbows" => [size, y, x, rainbows],
            "first-found" => [size, rainbows, 0, 0],
            "first-group" | "last-group" | "first-group-by-colour" | "last-group-by-colour" => {
                [1; 4]
            }
            "first-largest"
            | "last-largest"
            | "first-largest-by-colour"
            | "last-largest-by-colour" => [size, 0, 0, 0],
            "byte-size" => [size % 256, rainbows, y, x],
            "packed-rainbows" => [size * 128 + rainbows, 0, y, x],
            "packed-anchor" => [size, rainbows, y * 16 + x, 0],
            "packed-row" => [size, rainbows * 16 + y, x, 0],
            "packed-place" => [size, rainbows * 256 + y * 20 + x, 0, 0],
            "anchor-as-text" => [size, rainbows, if y > 9 { y } else { y * 10 }, x],
            "column-first" => [size, rainbows, x, y],
            "topmost" => [size, rainbows, -y, x],
            _ if self.has("row-loses", anchor) => [size, rainbows, -1, x],
            _ if self.has("row-wins", anchor) => [size, rainbows, 99, x],
            "leftmost" => [size, rainbows, y, -x],
            _ if self.has("column-loses", anchor) => [size, rainbows, y, -1],
            _ if self.has("column-wins", anchor) => [size, rainbows, y, 99],
            "codetree" => [size, -rainbows, y, -x],
            _ => [size, rainbows, y, x],
        }
    }

    fn flood(&self, seen: &mut [Vec<bool>], start: Cell) -> Vec<Cell> {
        let steps: &[(isize, isize)] = match self.fault {
            "never-up" => &[(1, 0), (0, 1), (0, -1)],
            "never-left" => &[(1, 0), (-1, 0), (0, 1)],
            "diagonals" => &[(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1)],
            _ => &[(1, 0), (-1, 0), (0, 1), (0, -1)],
        };
        let step = |at: usize, by| match at.checked_add_signed(by) {
            None if self.fault == "negative-index" => Some(self.n - 1),
            to => to.filter(|&to| to < self.n),
        };
        seen[start.0][start.1] = true;
        let mut group = Vec::new();
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((at, depth)) = queue.pop_front() {
            if self.fault == "short-search" && depth > 200
                || self.fault == "short-queue" && group.len() == 399
            {
                break;
            }
            group.push(at);
            for next in steps.iter().filter_map(|&(dy, dx)| step(at.0, dy).zip(step(at.1, dx))) {
                let joins = match self.at(next) {
                    0 if self.fault == "rainbows-end-search" => self.at(at) != 0,
                    0 => !self.has("rainbow-unseen", next),
                    block if self.fault == "any-colour" => block > 0,
                    block => block == self.at(start),
                };
                if joins && !seen[next.0][next.1] && !self.has("unseen", next) {
                    seen[next.0][next.1] = true;
                    queue.push_back((next, depth + 1));
                }
            }
        }
        group
    }

    fn remove(&mut self, group: &[Cell]) {
        let colour = self.at(group[0]);
        for at in self.cells() {
            let stays = self.has("left-behind", at)
                || self.fault == "rainbows-stay" && self.at(at) == 0
                || self.fault == "anchor-stays" && at == group[0];
            if group.contains(&at) && !stays
                || self.fault == "whole-colour" && self.at(at) == colour
            {
                self.grid[at.0][at.1] = if self.fault == "leaves-rainbows" { 0 } else { GONE };
            }
        }
    }

    fn drop_blocks(&mut self, skip: &str) {
        for start @ (mut y, x) in self.cells().rev() {
            let falls = match self.at(start) {
                -1 => self.has("heavy-black", start),
                0 => !self.has("light-rainbow", start),
                block => block != GONE,
            };
            let reach = match self.fault {
                "one-step" => y + 2,
                "short-fall" => y + 19,
                _ => self.n,
            };
            if !falls || self.has(skip, start) {
                continue;
            }
            for below in y + 1..reach.min(self.n) {
                match self.at((below, x)) {
                    GONE if !self.has("no-landing", (below, x)) => {
                        self.grid[below][x] = std::mem::replace(&mut self.grid[y][x], GONE);
                        y = below;
                    }
                    -1 if self.has("through-black", (below, x)) => {}
                    _ => break,
                }
            }
        }
    }

    fn rotate(&mut self) {
        let old = self.grid.clone();
        let last = self.n - 1;
        for (y, x) in self.cells() {
            self.grid[y][x] = match self.fault {
                "turn-right" => old[last - x][y],
                "half-turn" => old[last - y][last - x],
                "transposed" => old[x][y],
                "flipped" => old[last - x][last - y],
                _ if self.has("unturned", (y, x)) => old[y][x],
                _ => old[x][last - y],
            };
        }
    }
}
