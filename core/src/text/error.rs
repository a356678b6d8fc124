//! What can be wrong with an input, and where. The wording is in `message`.

use super::separator::Separator;

/// Numbers saturate here: past every limit, yet one more digit cannot overflow.
pub(super) const HUGE: i32 = 100_000_000;

/// Why an input was refused.
///
/// The `Display` form is one line of printable ASCII, whatever the input held. It gives the place,
/// the cause and, where one is likely, a suggested fix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Error {
    pub(super) place: Place,
    pub(super) cause: Cause,
    pub(super) suggestion: Option<Suggestion>,
}

impl Error {
    /// The line of the fault, counted from 1.
    pub const fn line(&self) -> usize {
        self.place.line
    }

    /// The column of the fault, counted in characters from 1.
    pub const fn column(&self) -> usize {
        self.place.column
    }

    /// Adds a suggestion, unless there is one already.
    pub(super) fn suggest(self, suggestion: impl Into<Option<Suggestion>>) -> Self {
        Self { suggestion: self.suggestion.or(suggestion.into()), ..self }
    }
}

impl core::error::Error for Error {}

/// A place in the text, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };

    pub const fn advance(&mut self, characters: usize) {
        self.column = self.column.saturating_add(characters);
    }

    pub const fn next_line(&mut self) {
        *self = Self { line: self.line.saturating_add(1), column: 1 };
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Cause {
    Unexpected(char),
    NotABlock(char),
    Fraction,
    LongNumber,
    LongGap,
    EmptyCell,
    /// The stray separator, and the one that the rest of the line uses.
    MixedSeparators(Separator, Separator),
    /// `2.000` among numbers that are not written so, or `2,000` as one cell.
    DecimalsOrThousands(char),
    /// `1,000` among rows that do not use commas.
    CommaOrThousands,
    BadQuotes,
    WrappedRow,
    OutOfRange {
        quantity: Quantity,
        value: i32,
        min: i32,
        max: i32,
    },
    NoShapeFits {
        rows: usize,
        columns: usize,
    },
    NoPuzzle,
    SecondPuzzle,
    LoneNumber,
    LongSizeLine,
    ShortRow {
        row: usize,
        found: usize,
        columns: usize,
    },
    LongRow {
        row: usize,
        columns: usize,
    },
    MissingRows {
        found: usize,
        rows: usize,
    },
    ExtraRow {
        rows: usize,
    },
    MissingPuzzles {
        found: usize,
        count: usize,
    },
    ExtraPuzzle {
        count: usize,
    },
}

impl Cause {
    pub const fn at(self, place: Place) -> Error {
        Error { place, cause: self, suggestion: None }
    }
}

/// What a number in the input stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Quantity {
    Count,
    Side,
    Colours,
    Block,
    Rows,
    Columns,
    Value,
}

/// What probably went wrong, where the cause alone would mislead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Suggestion {
    AddSizeLine,
    /// The line was read as a whole puzzle, which it may not have been meant as.
    NotOneLine,
    TryShark,
    TryTetromino,
    SwapSizes,
    Square,
    AddRows,
    LabelInGrid,
    LabelAnswer,
    AllLabels,
    OneLinePerRow,
    EmptyLastCell,
    CellInComment,
    /// The error's place is a comment that looks like a row.
    RowInComment,
    /// This line is a comment that looks like a size line.
    SizeInComment(usize),
    /// This line was read as the size of a puzzle, but would also pass for a row of the last one.
    RemoveRow(usize),
    /// This line was read as the count of puzzles.
    CheckCount(usize),
}
