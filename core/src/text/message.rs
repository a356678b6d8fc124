//! The wording of errors. Nothing from the input is echoed but printable ASCII.

use core::fmt::{self, Display, Formatter};

use super::error::{Cause, Error, HUGE, Quantity, Suggestion};
use super::lexer::MAX_GAP;
use super::number::MAX_NUMBER_LENGTH;

impl Display for Error {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line(), self.column(), self.cause)?;
        self.suggestion.map_or(Ok(()), |suggestion| write!(f, "; {suggestion}"))
    }
}

impl Display for Cause {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Unexpected(character) => unexpected("a number", character, f),
            Self::NotABlock(character) => unexpected("1 to 6, '#', '*' or '.'", character, f),
            Self::Fraction => f.write_str("this is not a whole number"),
            Self::LongNumber => {
                write!(f, "this number is longer than the limit of {MAX_NUMBER_LENGTH} characters")
            }
            Self::LongGap => {
                write!(f, "no number within the limit of {} MiB in a row", MAX_GAP >> 20)
            }
            Self::EmptyCell => f.write_str("an empty cell; every cell needs a number"),
            Self::MixedSeparators(stray, usual) => {
                write!(f, "a {} in a line separated by {}s; ", stray.name(), usual.name())?;
                f.write_str("use one separator, and write 1000 rather than 1,000")
            }
            Self::DecimalsOrThousands(mark) => write!(
                f,
                "this '{mark}' could start decimals or group thousands; \
                 write 1 or 1000 rather than 1{mark}000",
            ),
            Self::CommaOrThousands => f.write_str(
                "this comma could separate two cells or group thousands; \
                 separate every row alike, and write 1000 rather than 1,000",
            ),
            Self::BadQuotes => f.write_str("quotation marks must go round one whole number"),
            Self::WrappedRow => f.write_str("a bracketed row is longer than the size line gives"),
            Self::OutOfRange { quantity, value, min, max } => {
                write!(f, "{} is ", quantity.name())?;
                match value {
                    HUGE => f.write_str("too large")?,
                    _ if value == -HUGE => f.write_str("too small")?,
                    _ => write!(f, "{value}")?,
                }
                write!(f, ", but the limit is {min} to {max}")?;
                if quantity == Quantity::Block {
                    write!(f, " (the size line gives {})", Counted(max as usize, "colour"))?;
                }
                Ok(())
            }
            Self::NoShapeFits { rows, columns } => {
                write!(f, "no tetromino fits a {rows}x{columns} grid, which has fewer than 4 cells")
            }
            Self::NoPuzzle => f.write_str("no puzzle; expected a size line (N M) and then N rows"),
            Self::SecondPuzzle => f.write_str("expected one puzzle, but another starts here"),
            Self::LoneNumber => f.write_str("expected a size line (N M) but found one number"),
            Self::LongSizeLine => {
                f.write_str("expected a size line (N M) but found more than two numbers")
            }
            Self::ShortRow { row, found, columns } => {
                write!(f, "row {row} is too short: {}, expected {columns}", Counted(found, "cell"))
            }
            Self::LongRow { row, columns } => {
                write!(f, "row {row} is too long: expected {}", Counted(columns, "cell"))
            }
            Self::MissingRows { found, rows } => {
                write!(f, "too few rows: found {found}, but the size line gives {rows}")
            }
            Self::ExtraRow { rows } => write!(f, "too many rows: the size line gives {rows}"),
            Self::MissingPuzzles { found, count } => {
                write!(f, "the count of puzzles is {count}, but the input holds {found}")
            }
            Self::ExtraPuzzle { count } => {
                write!(f, "the count of puzzles is {count}, but another starts here")
            }
        }
    }
}

fn unexpected(expected: &str, character: char, f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "expected {expected} but found ")?;
    let code = u32::from(character);
    match character {
        '!'..='~' => write!(f, "'{character}'"),
        '\0' => f.write_str("a zero byte; this is a binary file or UTF-16: save it as UTF-8 text"),
        char::REPLACEMENT_CHARACTER => f.write_str("bytes that are not UTF-8 text"),
        '\u{2010}'..='\u{2015}' => write!(f, "the dash U+{code:04X}; write a minus as '-'"),
        _ if character.is_ascii_control() => {
            write!(f, "the control character U+{code:04X}; is this a text file?")
        }
        _ => write!(f, "the character U+{code:04X}"),
    }
}

impl Display for Suggestion {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::AddSizeLine => f.write_str("is the size line missing?"),
            Self::NotOneLine => f.write_str(
                "with more than two numbers, this line was read as a whole puzzle: \
                 is the size line (N M) missing?",
            ),
            Self::TryShark => f.write_str("is this a shark board?"),
            Self::TryTetromino => f.write_str("is this a tetromino grid?"),
            Self::SwapSizes => f.write_str("does the size line give the rows first?"),
            Self::Square => f.write_str("a board is square"),
            Self::AddRows => {
                f.write_str("if this is a size line, the puzzle above has too few rows")
            }
            Self::LabelInGrid => {
                f.write_str("if this is a label, the puzzle above has too few rows")
            }
            Self::LabelAnswer => {
                f.write_str("a pasted answer needs a label, such as \"Output\", above it")
            }
            Self::AllLabels => f.write_str("a line that starts with a word is a label"),
            Self::OneLinePerRow => f.write_str("write each row on one line"),
            Self::EmptyLastCell => f.write_str("is its last cell empty?"),
            Self::CellInComment => f.write_str("the # on this line starts a comment"),
            Self::RowInComment => f.write_str("this line looks like a row, but # starts a comment"),
            Self::SizeInComment(line) => {
                write!(f, "line {line} looks like a size line, but # starts a comment")
            }
            Self::RemoveRow(line) => {
                write!(
                    f,
                    "if line {line} is not a size line, the puzzle above it has too many rows"
                )
            }
            Self::CheckCount(line) => {
                write!(f, "line {line} holds one number, so it was read as the count of puzzles")
            }
        }
    }
}

impl Quantity {
    fn name(self) -> &'static str {
        match self {
            Self::Count => "the count of puzzles",
            Self::Side => "the side",
            Self::Colours => "the number of colours",
            Self::Block => "this block",
            Self::Rows => "the number of rows",
            Self::Columns => "the number of columns",
            Self::Value => "this value",
        }
    }
}

/// A number and a noun that agrees with it.
struct Counted(usize, &'static str);

impl Display for Counted {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}
