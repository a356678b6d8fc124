//! Tetromino by depth-first search, or by a table of shapes.

const STEPS: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

struct Solver<'a> {
    /// A global array, as in C: larger than any input, and zero beyond it.
    paper: Vec<[i32; 501]>,
    visited: Vec<[bool; 501]>,
    n: i32,
    m: i32,
    fault: &'a str,
    arms: [i32; 4],
    best: i32,
}

pub fn solve(n: usize, m: usize, cells: &[i32], fault: &str) -> i32 {
    let mut paper = vec![[0; 501]; n.max(m) + 1];
    let width = if fault == "read-m-n" { n } else { m };
    for (row, values) in paper.iter_mut().zip(cells.chunks(width)) {
        row[..width].copy_from_slice(values);
    }
    assert!(fault != "index-x-y" || n == m, "index out of range");
    let (n, m) = match fault {
        "read-m-n" | "loop-m-n" => (m as i32, n as i32),
        "short-rows" => (n as i32 - 1, m as i32),
        "short-columns" => (n as i32, m as i32 - 1),
        _ => (n as i32, m as i32),
    };
    let visited = vec![[false; 501]; paper.len()];
    let mut solver = Solver { paper, visited, n, m, fault, arms: [0; 4], best: 0 };
    let table = table(fault);
    let last_start = if fault == "short-loop" { n - 1 } else { n };
    for (y, x) in (0..last_start).flat_map(|y| (0..m).map(move |x| (y, x))) {
        match &table {
            Some(shapes) => solver.lay(shapes, y, x),
            None => solver.start(y, x),
        }
    }
    solver.best
}

impl Solver<'_> {
    fn at(&self, y: i32, x: i32) -> Option<i32> {
        (y >= 0 && y < self.n && x >= 0 && x < self.m).then(|| self.paper[y as usize][x as usize])
    }

    fn start(&mut self, y: i32, x: i32) {
        let value = self.paper[y as usize][x as usize];
        let depth = match self.fault {
            "depth-from-0" => 0,
            "depth-from-2" => 2,
            _ => 1,
        };
        if self.fault == "fresh-marks" {
            self.visited.fill([false; 501]);
        }
        self.visited[y as usize][x as usize] = !matches!(self.fault, "no-marks" | "start-unmarked");
        self.search(y, x, depth, value);
        self.visited[y as usize][x as usize] = matches!(self.fault, "start-stays" | "marks-stay");

        let mut count = 0;
        for (index, (dy, dx)) in STEPS.into_iter().enumerate() {
            let wrap = |at: i32, side| {
                if at < 0 && self.fault == "negative-index" { at + side } else { at }
            };
            match self.at(wrap(y + dy, self.n), wrap(x + dx, self.m)) {
                Some(arm) => {
                    self.arms[index] = arm;
                    count += 1;
                }
                None if self.fault == "old-arms" => {}
                None => self.arms[index] = 0,
            }
        }
        if count >= 3 && self.fault != "walk-only" && (count, self.fault) != (4, "low-minimum") {
            let all: i32 = self.arms.iter().sum();
            let least = self.arms.iter().min().unwrap();
            self.best = self.best.max(value + all - least);
        }
    }

    fn search(&mut self, y: i32, x: i32, depth: i32, sum: i32) {
        if depth == 4 {
            self.best = self.best.max(sum);
            return;
        }
        for (y, x) in STEPS.map(|(dy, dx)| (y + dy, x + dx)) {
            let wraps = self.fault == "negative-rows";
            let row = if wraps && y < 0 { y + self.n } else { y };
            if let Some(value) = self.at(row, x).filter(|_| !self.visited[row as usize][x as usize])
            {
                self.visited[row as usize][x as usize] = self.fault != "no-marks";
                self.search(y, x, depth + 1, sum + value);
                self.visited[row as usize][x as usize] =
                    matches!(self.fault, "fresh-marks" | "steps-stay" | "marks-stay");
            }
        }
    }

    fn lay(&mut self, shapes: &[[(i32, i32); 4]], y: i32, x: i32) {
        for shape in shapes {
            let is_square = shape.iter().all(|(dy, dx)| dy.abs() < 2 && dx.abs() < 2);
            if self.fault == "square-to-n"
                && is_square
                && shape.iter().any(|(_, dx)| x + dx >= self.n)
            {
                continue;
            }
            let sum: Option<i32> = shape.iter().map(|(dy, dx)| self.at(y + dy, x + dx)).sum();
            self.best = self.best.max(sum.unwrap_or(0));
        }
    }
}

/// The shapes, for the faults that only a table can have.
fn table(fault: &str) -> Option<Vec<[(i32, i32); 4]>> {
    let mut pieces = vec![
        [(0, 0), (0, 1), (0, 2), (0, 3)],
        [(0, 0), (0, 1), (1, 0), (1, 1)],
        [(0, 0), (0, 1), (0, 2), (1, 1)],
        [(0, 0), (1, 0), (1, 1), (2, 1)],
        [(0, 0), (1, 0), (2, 0), (2, 1)],
    ];
    match fault {
        "turns-only" => {}
        "eighteen-shapes" | "square-to-n" => {
            pieces.extend(pieces.clone().iter().map(|piece| piece.map(|(y, x)| (y, -x))))
        }
        _ => return None,
    }
    let mut shapes = Vec::new();
    for mut piece in pieces {
        for _ in 0..4 {
            piece = piece.map(|(y, x)| (x, -y));
            shapes.push(piece);
        }
    }
    if fault == "eighteen-shapes" {
        shapes.pop();
    }
    Some(shapes)
}
