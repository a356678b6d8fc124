//! A simple reader to hold the streaming one against. It has the whole input before it, cuts that
//! into lines and words, and only then looks for puzzles. It leaves out the 1 MiB limit.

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
    let lines = text.split('\n').zip(1..).map(|(text, number)| Line::parse(text, number));
    let mut reader = Reader {
        is_shark,
        widest: widest as f64,
        last_line: text.split('\n').count(),
        lines: lines.filter(|line| !line.is_blank()).collect::<Vec<_>>().into_iter(),
        held: None,
        reading: Reading::default(),
    };
    reader.reading.error = reader.puzzles().err();
    reader.reading
}

struct Word {
    text: String,
    value: f64,
    follows_bracket: bool,
}

#[derive(Default)]
struct Line {
    number: usize,
    is_label: bool,
    /// The numbers, as far as they are well formed.
    words: Vec<Word>,
    separator: Option<char>,
    is_malformed: bool,
}

const BLANKS: &str = " \t\u{b}\u{c}\u{a0}\u{202f}\u{205f}\u{3000}";
const BRACKETS: [char; 4] = ['[', ']', '{', '}'];

fn is_gap(c: char) -> bool {
    BLANKS.contains(c)
        || ('\u{2000}'..='\u{200a}').contains(&c)
        || BRACKETS.contains(&c)
        || ",;".contains(c)
}

fn is_binary(c: char) -> bool {
    c.is_ascii_control() && !is_gap(c)
}

impl Line {
    fn parse(text: &str, number: usize) -> Self {
        let text = text.split('#').next().unwrap().replace('\u{2212}', "-");
        let body = text.trim_start_matches(|c| is_gap(c) || c == '\u{feff}');
        let mut line = Self { number, ..Self::default() };
        if !unsigned(body).starts_with(|c: char| c.is_ascii_digit()) {
            line.is_label = body.starts_with(|c| !is_binary(c));
            line.is_malformed = body.contains(is_binary);
        } else {
            let has_empty_cell = text[..text.len() - body.len()].contains([',', ';']);
            line.is_malformed = has_empty_cell || line.split(body).is_none();
        }
        line
    }

    fn split(&mut self, mut rest: &str) -> Option<()> {
        let mut gap = "";
        while !rest.is_empty() {
            let (text, after) = rest.split_at(rest.find(is_gap).unwrap_or(rest.len()));
            let delimiters: Vec<char> = gap.chars().filter(|c| ",;".contains(*c)).collect();
            let separator = delimiters.first().copied().unwrap_or(' ');
            let follows_bracket = gap.contains(BRACKETS);
            let is_mixed = !gap.is_empty()
                && !follows_bracket
                && *self.separator.get_or_insert(separator) != separator;
            if delimiters.len() > 1 || is_mixed {
                return None;
            }
            self.words.push(Word {
                text: text.into(),
                value: whole_number(text)?,
                follows_bracket,
            });
            (gap, rest) = after.split_at(after.find(|c| !is_gap(c)).unwrap_or(after.len()));
        }
        Some(())
    }

    fn is_blank(&self) -> bool {
        !self.is_label && !self.is_malformed && self.words.is_empty()
    }

    /// Refuses the input at this line unless `is_right`.
    fn require(&self, is_right: bool) -> Result<(), usize> {
        if is_right { Ok(()) } else { Err(self.number) }
    }
}

fn unsigned(text: &str) -> &str {
    text.strip_prefix(['+', '-']).unwrap_or(text)
}

fn whole_number(text: &str) -> Option<f64> {
    let (digits, decimals) = unsigned(text).split_once('.').unwrap_or((unsigned(text), ""));
    let is_whole = !digits.is_empty()
        && digits.bytes().all(|byte| byte.is_ascii_digit())
        && decimals.bytes().all(|byte| byte == b'0');
    (is_whole && text.len() <= 64).then(|| text.parse().unwrap())
}

struct Grid {
    rows: usize,
    columns: usize,
    values: std::ops::RangeInclusive<f64>,
    cells: Vec<i16>,
    /// The first line with `2.000`, and whether any number is written in another way.
    point: (Option<usize>, bool),
    /// The first line that is just `2,000`, and whether any row has no comma.
    comma: (Option<usize>, bool),
}

fn note(
    doubt: &mut (Option<usize>, bool),
    has_mark: bool,
    is_doubtful: bool,
    line: &Line,
) -> Result<(), usize> {
    *doubt = (doubt.0.or(is_doubtful.then_some(line.number)), doubt.1 || !has_mark);
    if let (Some(first), true) = *doubt { Err(first) } else { Ok(()) }
}

impl Grid {
    fn add(&mut self, words: &[Word], most: usize, line: &Line) -> Result<(), usize> {
        for (index, word) in words.iter().enumerate() {
            let is_in_row = !index.is_multiple_of(self.columns);
            line.require(index < most && self.values.contains(&word.value))?;
            line.require(!(word.follows_bracket && is_in_row))?;
            self.cells.push(word.value as i16);
            let has_mark = word.text.ends_with(".000");
            let is_doubtful =
                has_mark && word.value != 0.0 && word.value.abs() * 1000.0 <= *self.values.end();
            note(&mut self.point, has_mark, is_doubtful, line)?;
        }
        line.require(!line.is_malformed && words.len() == most)
    }

    fn add_row(&mut self, line: &Line) -> Result<(), usize> {
        self.add(&line.words, self.columns, line)?;
        if let [_, last] = &line.words[..] {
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
        while let Some(line) = self.lines.next() {
            let is_first = puzzles == 0 && count.is_none();
            let was_after_label = std::mem::take(&mut is_after_label);
            let is_answer =
                line.words.len() == 1 && !line.is_malformed && was_after_label && answers < puzzles;
            if line.is_label || is_answer {
                if one_line.is_none() {
                    self.release();
                }
                match self.reading.skipped.last_mut() {
                    Some(run) if was_after_label => run.1 = line.number,
                    _ => self.reading.skipped.push((line.number, line.number)),
                }
                (answers, is_after_label) = (answers + usize::from(is_answer), true);
                line.require(!line.is_malformed)?;
                continue;
            }
            match &line.words[..] {
                [n, m, cells @ ..] if is_first && !cells.is_empty() => {
                    let mut grid = self.size(n, m).ok_or(line.number)?;
                    grid.add(cells, grid.rows * grid.columns, &line)?;
                    (self.held, one_line, puzzles) = (Some(grid), Some(line.number), 1);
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
        for _ in 0..grid.rows {
            let missing = if self.held.is_some() { size_line.number } else { self.last_line };
            grid.add_row(&self.lines.next().ok_or(missing)?)?;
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
