//! Shark, written straight from the rules: slow, and easy to check by eye.

/// A cell whose block was removed or has fallen.
pub const EMPTY: i16 = -2;
/// A block that never falls.
pub const BLACK: i16 = -1;
/// A block that joins any colour.
pub const RAINBOW: i16 = 0;

/// A group, with its fields in the order of the tie-breaks, so that autoplay takes the greatest.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group {
    /// The number of blocks.
    pub size: usize,
    /// The number of rainbow blocks.
    pub rainbows: usize,
    /// The row and column of the first coloured block in reading order.
    pub anchor: (usize, usize),
    /// The row and column of every block, in reading order.
    pub cells: Vec<(usize, usize)>,
}

/// A board as rows of numbers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub Vec<Vec<i16>>);

impl Board {
    /// Every group, in reading order of the anchors.
    pub fn groups(&self) -> Vec<Group> {
        let side = self.0.len();
        let mut seen = vec![vec![false; side]; side];
        let mut groups = Vec::new();
        for anchor in (0..side).flat_map(|row| (0..side).map(move |column| (row, column))) {
            if self.0[anchor.0][anchor.1] <= RAINBOW || seen[anchor.0][anchor.1] {
                continue;
            }
            let cells = self.joined_to(anchor, &mut seen);
            let mut rainbows = 0;
            for &(row, column) in cells.iter().filter(|&&(r, c)| self.0[r][c] == RAINBOW) {
                rainbows += 1;
                // Another colour may use it too.
                seen[row][column] = false;
            }
            if cells.len() >= 2 {
                groups.push(Group { size: cells.len(), rainbows, anchor, cells });
            }
        }
        groups
    }

    fn joined_to(&self, start: (usize, usize), seen: &mut [Vec<bool>]) -> Vec<(usize, usize)> {
        let colour = self.0[start.0][start.1];
        let mut cells = vec![start];
        seen[start.0][start.1] = true;
        let mut next = 0;
        while let Some(&(row, column)) = cells.get(next) {
            next += 1;
            let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            for (r, c) in [(up, column), (row + 1, column), (row, left), (row, column + 1)] {
                let cell = self.0.get(r).and_then(|cells| cells.get(c));
                if (cell == Some(&colour) || cell == Some(&RAINBOW)) && !seen[r][c] {
                    seen[r][c] = true;
                    cells.push((r, c));
                }
            }
        }
        cells.sort();
        cells
    }

    /// Empties the cells of `group`.
    pub fn remove(&mut self, group: &Group) {
        for &(row, column) in &group.cells {
            self.0[row][column] = EMPTY;
        }
    }

    /// Drops each block but the black ones, lowest first, as far as it goes.
    pub fn fall(&mut self) {
        let side = self.0.len();
        for column in 0..side {
            for mut row in (0..side).rev() {
                while self.0[row][column] >= RAINBOW
                    && row + 1 < side
                    && self.0[row + 1][column] == EMPTY
                {
                    self.0[row + 1][column] = std::mem::replace(&mut self.0[row][column], EMPTY);
                    row += 1;
                }
            }
        }
    }

    /// Turns the board anticlockwise: the last column becomes the first row.
    pub fn rotate(&mut self) {
        let column = |column| self.0.iter().map(|row: &Vec<i16>| row[column]).collect();
        self.0 = (0..self.0.len()).rev().map(column).collect();
    }

    /// Plays a whole turn and returns its points.
    pub fn play(&mut self, group: &Group) -> u32 {
        self.remove(group);
        self.fall();
        self.rotate();
        self.fall();
        (group.size * group.size) as u32
    }

    /// Autoplay's score.
    pub fn par(mut self) -> u32 {
        let mut score = 0;
        while let Some(group) = self.groups().into_iter().max() {
            score += self.play(&group);
        }
        score
    }

    /// The best score of any game, found by trying them all. Only for small boards.
    pub fn optimum(&self) -> u32 {
        self.optimum_remembering(&mut std::collections::HashMap::new())
    }

    fn optimum_remembering(&self, known: &mut std::collections::HashMap<Self, u32>) -> u32 {
        if let Some(&score) = known.get(self) {
            return score;
        }
        let scores = self.groups().into_iter().map(|group| {
            let mut next = self.clone();
            next.play(&group) + next.optimum_remembering(known)
        });
        let best = scores.max().unwrap_or(0);
        known.insert(self.clone(), best);
        best
    }
}
