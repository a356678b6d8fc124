//! A simple reader to hold the streaming one against. It has the whole input before it, cuts that
//! into lines and words, and only then looks for puzzles. It leaves out the 1 MiB limit.

mod line;

use line::{Line, Word};

/// All that a reader makes of an input.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// The rows of each puzzle that may be answered.
    pub puzzles: Vec<Vec<Vec<i16>>>,
    /// The first and last line of each run of labels and pasted answers.
    pub skipped: Vec<(usize, usize)>,
    /// The line at fault, if the input is refused.
    pub error: Option<usize>,
}

/// Reads Shark boards, or else Tetromino grids of up to `widest` columns.
pub fn read(input: &[u8], is_shark: bool, widest: usize) -> Reading {
    let text = String::from_utf8_lossy(input).replace("\r\n", "\n").replace('\r', "\n");
    let mut reader = Reader {
        is_shark,
        widest: widest as f64,
        last_line: text.split('\n').count(),
        lines: line::parse(&text).into_iter(),
        held: None,
        reading: Reading::default(),
    };
    reader.reading.error = reader.puzzles().err();
    reader.reading
}

#[derive(Clone)]
struct Grid {
    rows: usize,
    columns: usize,
    values: std::ops::RangeInclusive<f64>,
    cells: Vec<i16>,
    /// The first line with `2.000`, and whether any number is written in another way.
    point: (Option<usize>, bool),
    /// The first line that is just `2,000`, and whether any row has no comma.
    comma: (Option<usize>, bool),
    has_bracketed_rows: bool,
    has_wrapped_rows: bool,
}

fn note(
    ambiguity: &mut (Option<usize>, bool),
    has_mark: bool,
    is_ambiguityful: bool,
    line: &Line,
) -> Result<(), usize> {
    *ambiguity = (ambiguity.0.or(is_ambiguityful.then_some(line.number)), ambiguity.1 || !has_mark);
    if let (Some(first), true) = *ambiguity { Err(first) } else { Ok(()) }
}

impl Grid {
    fn add(&mut self, words: &[Word], most: usize, line: &Line) -> Result<(), usize> {
        for (index, word) in words.iter().enumerate() {
            line.require(index < most && self.values.contains(&word.value))?;
            self.cells.push(word.value as i16);
            let has_mark = word.text.ends_with(".000");
            let is_ambiguityful =
                has_mark && word.value != 0.0 && word.value.abs() * 1000.0 <= *self.values.end();
            note(&mut self.point, has_mark, is_ambiguityful, line)?;
        }
        line.require(!line.is_malformed && words.len() == most)
    }

    /// Whether the numbers on `line` are good cells, although they may be too few.
    fn would_take(&self, line: &Line) -> bool {
        self.clone().add(&line.words, line.words.len(), line).is_ok()
    }

    fn add_row(&mut self, line: &Line) -> Result<(), usize> {
        let is_first = self.cells.is_empty();
        let words = match &line.words[..] {
            [_, zero] if self.columns == 1 && zero.may_be_decimals => &line.words[..1],
            words => words,
        };
        self.add(words, self.columns, line)?;
        if !is_first {
            self.has_bracketed_rows |= line.follows_bracket;
            self.has_wrapped_rows |= !line.follows_bracket && line.is_in_brackets;
            line.require(!(self.has_bracketed_rows && self.has_wrapped_rows))?;
        }
        if let [_, last] = words {
            let has_mark = line.separator == Some(',');
            let is_group = last.text.len() == 3 && last.text.bytes().all(|b| b.is_ascii_digit());
            note(&mut self.comma, has_mark, has_mark && is_group, line)?;
        }
        Ok(())
    }
}

struct Reader {
    is_shark: bool,
    widest: f64,
    lines: std::vec::IntoIter<Line>,
    last_line: usize,
    /// The last puzzle, until it is clear that no more rows belong to it.
    held: Option<Grid>,
    reading: Reading,
}

impl Reader {
    fn puzzles(&mut self) -> Result<(), usize> {
        let (mut count, mut one_line) = (None, None);
        let (mut puzzles, mut answers, mut is_after_label) = (0, 0, false);
        while let Some(line) = self.lines.find(|line| line.is_heading || !line.is_blank()) {
            let is_first = puzzles == 0 && count.is_none();
            let was_after_label = std::mem::take(&mut is_after_label);
            let is_answer =
                line.words.len() == 1 && !line.is_malformed && was_after_label && answers < puzzles;
            if line.is_label || line.is_heading || is_answer {
                if one_line.is_none() {
                    self.release();
                }
                match self.reading.skipped.last_mut() {
                    Some(run) if was_after_label => run.1 = line.number,
                    _ => self.reading.skipped.push((line.number, line.number)),
                }
                answers += usize::from(is_answer);
                is_after_label = true;
                line.require(!line.is_malformed)?;
                continue;
            }
            match &line.words[..] {
                [n, m, cells @ ..] if is_first && !cells.is_empty() => {
                    let mut grid = self.size(n, m).ok_or(line.number)?;
                    grid.add(cells, grid.rows * grid.columns, &line)?;
                    self.held = Some(grid);
                    one_line = Some(line.number);
                    puzzles = 1;
                }
                [_, _, _, ..] => return Err(one_line.unwrap_or_else(|| self.long_line(&line))),
                _ if line.is_malformed => return Err(line.number),
                [n, m] => {
                    one_line.map_or(Ok(()), Err)?;
                    let is_counted = count.is_none_or(|(count, _)| puzzles < count);
                    self.grid(self.size(n, m).filter(|_| is_counted), &line)?;
                    puzzles += 1;
                }
                [n] if is_first && (1.0..1e8).contains(&n.value) => {
                    count = Some((n.value as usize, line.number))
                }
                _ => return Err(line.number),
            }
        }
        self.release();
        match count {
            Some((count, line)) if count != puzzles => Err(line),
            _ if puzzles == 0 => Err(self.last_line),
            _ => Ok(()),
        }
    }

    /// Three or more numbers where a size belongs spoil the last puzzle only if they may be its row.
    fn long_line(&mut self, line: &Line) -> usize {
        let (found, columns) =
            (line.words.len(), self.held.as_ref().map_or(0, |grid| grid.columns));
        if found > columns || (found < columns && !line.is_malformed) {
            self.release();
        }
        line.number
    }

    fn size(&self, n: &Word, m: &Word) -> Option<Grid> {
        let (n, m) = (n.value, m.value);
        let (is_allowed, columns, values) = if self.is_shark {
            (n <= 32.0 && m <= 6.0, n, -1.0..=m)
        } else {
            (n <= 1e6 && n * m >= 4.0, m, -8000.0..=8000.0)
        };
        (is_allowed && n >= 1.0 && m >= 1.0 && columns <= self.widest).then(|| Grid {
            rows: n as usize,
            columns: columns as usize,
            values,
            cells: Vec::new(),
            point: (None, false),
            comma: (None, false),
            has_bracketed_rows: false,
            has_wrapped_rows: false,
        })
    }

    /// Reads the rows that follow `size_line`.
    fn grid(&mut self, grid: Option<Grid>, size_line: &Line) -> Result<(), usize> {
        let may_be_a_row = self.held.as_ref().is_some_and(|last| {
            last.columns == 2
                && size_line.words.iter().all(|word| last.values.contains(&word.value))
        });
        if !may_be_a_row {
            self.release();
        }
        let mut grid = grid.ok_or(size_line.number)?;
        let mut comment = None;
        for row in 0..grid.rows {
            let line = self.lines.find(|line| {
                if line.is_blank() && line.cells_in_comment >= grid.columns {
                    comment.get_or_insert(line.number);
                }
                !line.is_blank()
            });
            let missing = self.held.as_ref().map(|_| size_line.number).or(comment);
            let line = line.ok_or(missing.unwrap_or(self.last_line))?;
            let is_size = line.words.len() == 2 && grid.columns > 2 && !line.is_malformed;
            let lacks_row = row > 0 && (line.is_label || (is_size && grid.would_take(&line)));
            grid.add_row(&line).map_err(|at| comment.filter(|_| lacks_row).unwrap_or(at))?;
            self.release();
        }
        self.held = Some(grid);
        Ok(())
    }

    fn release(&mut self) {
        let rows = |grid: Grid| grid.cells.chunks(grid.columns).map(<[i16]>::to_vec).collect();
        self.reading.puzzles.extend(self.held.take().map(rows));
    }
}
