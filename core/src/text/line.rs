//! What stands between the numbers of one line.

use super::class::Separator;
use super::error::{Cause, Error, Place};

/// The punctuation of the line so far.
pub(super) struct Line {
    pub has_number: bool,
    /// The first separator, which all the others must match.
    pub separator: Option<(Separator, Place)>,
    /// The comma or semicolon since the last number.
    delimiter: Option<(Separator, Place)>,
    /// Where a delimiter closed a cell with nothing in it. That is harmless unless a number follows.
    empty_cell: Option<Place>,
    /// Whether there has been a bracket since the last number.
    bracket: bool,
}

impl Line {
    pub const EMPTY: Self = Self {
        has_number: false,
        separator: None,
        delimiter: None,
        empty_cell: None,
        bracket: false,
    };

    /// Whether a number could come next and be the line's first.
    pub const fn is_fresh(&self) -> bool {
        !self.has_number && self.empty_cell.is_none()
    }

    pub const fn bracket(&mut self) {
        self.bracket = self.has_number;
    }

    pub fn delimiter(&mut self, separator: Separator, place: Place) {
        if self.has_number && self.delimiter.is_none() {
            self.delimiter = Some((separator, place));
        } else {
            self.empty_cell.get_or_insert(place);
        }
    }

    /// Checks what led up to the number at `place`, and says if a bracket parts it from the last.
    #[inline]
    pub fn number(&mut self, place: Place) -> Result<bool, Error> {
        if let Some(place) = self.empty_cell {
            return Err(Cause::EmptyCell.at(place));
        }
        let (delimiter, bracketed) = (self.delimiter.take(), self.bracket);
        if self.has_number && !bracketed {
            self.match_separator(delimiter.unwrap_or((Separator::Space, place)))?;
        }
        (self.has_number, self.bracket) = (true, false);
        Ok(bracketed)
    }

    /// One kind of separator a line, or `1,000 2` and `1,5;2,5` would pass for whole numbers.
    #[inline]
    fn match_separator(&mut self, this: (Separator, Place)) -> Result<(), Error> {
        let first = *self.separator.get_or_insert(this);
        let (stray, usual) = match first.0.cmp(&this.0) {
            core::cmp::Ordering::Equal => return Ok(()),
            core::cmp::Ordering::Greater => (first, this),
            core::cmp::Ordering::Less => (this, first),
        };
        Err(Cause::MixedSeparators(stray.0, usual.0).at(stray.1))
    }
}
