//! Shark by breadth-first search.

use std::collections::VecDeque;

type Grid = Vec<Vec<i32>>;
type Cell = (i32, i32);

const GONE: i32 = -9;

pub fn solve(n: usize, colours: usize, cells: &[i32], fault: &str) -> i32 {
    let mut grid: Grid = cells.chunks(n).map(<[i32]>::to_vec).collect();
    let mut score = 0;
    loop {
        let group = best_group(&grid, colours as i32, fault);
        let needed = match fault {
            "lonely" => 1,
            "no-pairs" => 3,
            _ => 2,
        };
        if group.len() < needed {
            return score;
        }
        score += (group.len() * group.len()) as i32;
        for (y, x) in group {
            grid[y as usize][x as usize] = GONE;
        }
        if fault != "skip-first-drop" {
            drop_blocks(&mut grid, fault);
        }
        for _ in 0..if fault == "turn-right" { 3 } else { 1 } {
            grid = (0..n).rev().map(|x| grid.iter().map(|row| row[x]).collect()).collect();
        }
        if fault != "skip-second-drop" {
            drop_blocks(&mut grid, fault);
        }
    }
}

fn best_group(grid: &Grid, colours: i32, fault: &str) -> Vec<Cell> {
    let n = grid.len();
    let mut seen = vec![vec![false; n]; n];
    let (mut best, mut best_key) = (Vec::new(), [0; 4]);
    let passes = if fault == "keep-marks-by-colour" { 1..=colours } else { 0..=0 };
    for (pass, index) in passes.flat_map(|pass| (0..n * n).map(move |index| (pass, index))) {
        let (y, x) = (index / n, index % n);
        if grid[y][x] < 1 || seen[y][x] || pass != 0 && grid[y][x] != pass {
            continue;
        }
        let group = flood(grid, &mut seen, (y as i32, x as i32));
        let is_rainbow = |&&(y, x): &&Cell| grid[y as usize][x as usize] == 0;
        if !fault.starts_with("keep-marks") {
            group
                .iter()
                .filter(is_rainbow)
                .for_each(|&(y, x)| seen[y as usize][x as usize] = false);
        }
        let (size, rainbows) = (group.len() as i32, group.iter().filter(is_rainbow).count() as i32);
        let (y, x) = match fault {
            "any-anchor-first" | "any-anchor-last" => *group.iter().min().unwrap(),
            "codetree" => {
                *group.iter().filter(|it| !is_rainbow(it)).min_by_key(|(y, x)| (-y, x)).unwrap()
            }
            _ => group[0],
        };
        let key = match fault {
            "ignore-rainbows" => [size, 0, y, x],
            "fewest-rainbows" => [size, -rainbows, y, x],
            "first-found" => [size, rainbows, 0, 0],
            "leftmost" => [size, rainbows, y, -x],
            "codetree" => [size, -rainbows, y, -x],
            _ => [size, rainbows, y, x],
        };
        if key > best_key || key == best_key && fault == "any-anchor-last" {
            (best, best_key) = (group, key);
        }
    }
    best
}

fn flood(grid: &Grid, seen: &mut [Vec<bool>], start: Cell) -> Vec<Cell> {
    let colour = grid[start.0 as usize][start.1 as usize];
    seen[start.0 as usize][start.1 as usize] = true;
    let (mut group, mut queue) = (Vec::new(), VecDeque::from([start]));
    while let Some((y, x)) = queue.pop_front() {
        group.push((y, x));
        for next in [(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)] {
            let (y, x) = (next.0 as usize, next.1 as usize);
            if y.max(x) < grid.len() && !seen[y][x] && (grid[y][x] == colour || grid[y][x] == 0) {
                seen[y][x] = true;
                queue.push_back(next);
            }
        }
    }
    group
}

fn drop_blocks(grid: &mut Grid, fault: &str) {
    let lightest = match fault {
        "heavy-black" => -1,
        "light-rainbow" => 1,
        _ => 0,
    };
    let n = grid.len();
    for (mut y, x) in (0..n).rev().flat_map(|y| (0..n).map(move |x| (y, x))) {
        while y + 1 < n && grid[y][x] >= lightest && grid[y + 1][x] == GONE {
            grid[y + 1][x] = std::mem::replace(&mut grid[y][x], GONE);
            y += 1;
        }
    }
}
