//! Cuts the input into lines of numbers. Each bracketed row counts as a line of its own.

#[derive(Default)]
pub struct Line {
    pub number: usize,
    pub is_label: bool,
    /// Whether it is only a comment, which starts with `##`.
    pub is_heading: bool,
    pub cells_in_comment: usize,
    /// The numbers, as far as they are well formed.
    pub words: Vec<Word>,
    pub separator: Option<char>,
    pub is_malformed: bool,
    /// Whether there is a bracket between its first number and the number before.
    pub follows_bracket: bool,
    /// Whether the last bracket before its first number is an opening one.
    pub is_in_brackets: bool,
}

pub struct Word {
    pub text: String,
    pub value: f64,
    /// Whether it is the `0` in a line that starts like `3,0;`.
    pub may_be_decimals: bool,
}

const BLANKS: &str = " \t\u{b}\u{c}\u{a0}\u{202f}\u{205f}\u{3000}";
const BRACKETS: [char; 4] = ['[', ']', '{', '}'];
const DELIMITERS: [char; 2] = [',', ';'];
const QUOTES: [char; 2] = ['"', '\''];

fn is_gap(c: char) -> bool {
    BLANKS.contains(c)
        || ('\u{2000}'..='\u{200a}').contains(&c)
        || BRACKETS.contains(&c)
        || DELIMITERS.contains(&c)
        || QUOTES.contains(&c)
}

fn is_binary(c: char) -> bool {
    c.is_ascii_control() && !is_gap(c)
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

fn unsigned(text: &str) -> &str {
    text.strip_prefix(['+', '-']).unwrap_or(text)
}

/// The lines of `text`, whose line breaks are all `\n`.
pub fn parse(text: &str) -> Vec<Line> {
    let mut parser = Parser::default();
    for (text, number) in text.split('\n').zip(1..) {
        let (text, comment) = text.split_at(text.find('#').unwrap_or(text.len()));
        let text = text.replace('\u{2212}', "-");
        let body = text.trim_start_matches(|c| is_gap(c) || c == '\u{feff}');
        let indent = &text[..text.len() - body.len()];
        parser.note_brackets(indent);
        let line = parser.begin(number);
        if unsigned(body).starts_with(|c: char| c.is_ascii_digit()) {
            let quotes = indent.matches(QUOTES).count();
            let has_empty_cell = indent.contains(DELIMITERS) || quotes > 1;
            let is_malformed = has_empty_cell || parser.split(body, quotes == 1).is_none();
            parser.lines.last_mut().unwrap().is_malformed = is_malformed;
        } else {
            line.is_label = body.starts_with(|c| !is_binary(c));
            line.is_malformed = body.contains(is_binary);
            line.is_heading = comment.starts_with("##") && line.is_blank();
            let words = comment.split(|c| is_gap(c) || is_binary(c) || c == '\u{feff}');
            let starts_cell = |c: char| c.is_ascii_digit() || "+-#".contains(c);
            line.cells_in_comment =
                words.filter(|w| w.starts_with(starts_cell) && *w != "#").count();
            parser.is_in_brackets &= body.is_empty();
        }
    }
    parser.lines
}

#[derive(Default)]
struct Parser {
    lines: Vec<Line>,
    follows_bracket: bool,
    is_in_brackets: bool,
}

impl Parser {
    fn note_brackets(&mut self, gap: &str) {
        if let Some(last) = gap.rmatches(BRACKETS).next() {
            self.follows_bracket = true;
            self.is_in_brackets = "[{".contains(last);
        }
    }

    fn begin(&mut self, number: usize) -> &mut Line {
        let Self { follows_bracket, is_in_brackets, .. } = *self;
        self.lines.push(Line { number, follows_bracket, is_in_brackets, ..Line::default() });
        self.lines.last_mut().unwrap()
    }

    /// Reads the numbers in `rest`, or gives `None` at the first fault.
    fn split(&mut self, mut rest: &str, mut is_quoted: bool) -> Option<()> {
        let (mut gap, mut last, mut is_good_gap) = ("", "", true);
        // Whether the line's second number could be decimals, and if so, acceptable ones.
        let mut first_decimals: Option<bool> = None;
        while !rest.is_empty() {
            let (text, after) = rest.split_at(rest.find(is_gap).unwrap_or(rest.len()));
            let shares_quotes = is_quoted && !last.is_empty() && !gap.contains(QUOTES);
            if gap.contains(BRACKETS) && text.starts_with(|c| "+-0123456789".contains(c)) {
                self.begin(self.lines.last()?.number);
                first_decimals = None;
            }
            self.follows_bracket = false;
            let line = self.lines.last_mut()?;
            let value = whole_number(text).filter(|_| is_good_gap)?;
            let is_decimals = gap == "," && is_digits(text) && is_digits(unsigned(last));
            let decimals = is_decimals.then_some(value == 0.0 && text.len() != 3);
            if shares_quotes || (is_decimals && line.separator == Some(';')) {
                decimals.filter(|&are_zeros| are_zeros)?;
                last = "decimals";
            } else {
                let separator = gap.chars().find(|c| DELIMITERS.contains(c)).unwrap_or(' ');
                if let (Some(are_zeros), ';') = (first_decimals, separator) {
                    are_zeros.then(|| line.words.pop())?;
                    line.separator = None;
                }
                first_decimals = decimals.filter(|_| line.separator.is_none());
                if !line.words.is_empty() && *line.separator.get_or_insert(separator) != separator {
                    return None;
                }
                let may_be_decimals = first_decimals == Some(true) && after.starts_with(';');
                line.words.push(Word { text: text.into(), value, may_be_decimals });
                last = text;
            }
            (gap, rest) = after.split_at(after.find(|c| !is_gap(c)).unwrap_or(after.len()));
            self.note_brackets(gap);
            is_good_gap =
                follow_quotes(gap, &mut is_quoted)? && gap.matches(DELIMITERS).count() < 2;
        }
        (!is_quoted).then_some(())
    }
}

/// Follows the quotation marks in the `gap` after a number. Gives `None` if one opens with nothing
/// before it, or else whether a number may follow.
fn follow_quotes(gap: &str, is_quoted: &mut bool) -> Option<bool> {
    let parts: Vec<_> = gap.split(QUOTES).collect();
    let mut has_empty_cell = false;
    for (index, before) in parts[..parts.len() - 1].iter().enumerate() {
        (*is_quoted || !before.is_empty()).then_some(())?;
        has_empty_cell |= *is_quoted && index > 0;
        *is_quoted = !*is_quoted;
    }
    Some(!has_empty_cell && (*is_quoted || !gap.ends_with(QUOTES)))
}

fn whole_number(text: &str) -> Option<f64> {
    let (digits, exponent) = unsigned(text).split_once(['e', 'E']).unwrap_or((unsigned(text), "0"));
    let (integer, decimals) = digits.split_once('.').unwrap_or((digits, ""));
    let is_number =
        [integer, unsigned(exponent)].iter().all(|part| !part.is_empty() && is_digits(part))
            && is_digits(decimals)
            && text.len() <= 64;
    let point = integer.len() as f64 + exponent.parse::<f64>().ok().filter(|_| is_number)?;
    let is_whole = [integer, decimals].concat().bytes().skip(point as usize).all(|b| b == b'0');
    is_whole.then(|| text.parse().unwrap())
}

impl Line {
    pub fn is_blank(&self) -> bool {
        !self.is_label && !self.is_malformed && self.words.is_empty()
    }

    /// Refuses the input at this line unless `is_right`.
    pub fn require(&self, is_right: bool) -> Result<(), usize> {
        if is_right { Ok(()) } else { Err(self.number) }
    }
}
