//! What the console needs of a grid and the solvers do not.

use crate::tetromino::{Grid, Placement, Scan};

impl Grid {
    /// Every value, in reading order.
    pub(crate) fn values(&self) -> impl Iterator<Item = i16> {
        self.each_row().flatten().copied()
    }

    /// The best placement, if any shape fits.
    pub(super) fn best_placement(&self) -> Option<Placement> {
        let mut scan = Scan::<{ Self::MAX_SIDE }>::new();
        scan.start(self.columns()).ok()?;
        self.each_row().try_for_each(|row| scan.push_row(row)).ok()?;
        scan.best()
    }

    fn each_row(&self) -> impl Iterator<Item = &[i16]> {
        (0..).map_while(|row| self.row(row))
    }
}
