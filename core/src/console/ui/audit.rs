//! Lets tests check that no text or icon is clipped, or drawn over another.

use std::cell::RefCell;

use super::area::Area;

thread_local! {
    static CLAIMS: RefCell<Vec<(Area, String)>> = const { RefCell::new(Vec::new()) };
}

/// Notes that `what` is drawn in `area`.
pub(super) fn claim(area: Area, what: &str) {
    if area.width > 0 {
        CLAIMS.with_borrow_mut(|claims| claims.push((area, what.into())));
    }
}

/// Notes that `area` has been painted over.
pub(super) fn release(area: Area) {
    CLAIMS
        .with_borrow_mut(|claims| claims.retain(|&(claim, _)| claim.overlap(area) != Some(claim)));
}

/// Describes the faults of all that `draw` draws on `screen`.
pub fn faults(screen: Area, draw: impl FnOnce()) -> Vec<String> {
    CLAIMS.take();
    draw();
    let (claims, mut faults) = (CLAIMS.take(), Vec::new());
    assert!(!claims.is_empty(), "nothing was drawn");
    for (index, (area, what)) in claims.iter().enumerate() {
        if area.overlap(screen) != Some(*area) {
            faults.push(format!("{what:?} is clipped"));
        }
        for (_, other) in claims[..index].iter().filter(|(other, _)| other.overlap(*area).is_some())
        {
            faults.push(format!("{what:?} overlaps {other:?}"));
        }
    }
    faults
}
