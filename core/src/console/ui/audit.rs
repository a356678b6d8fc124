//! Lets tests check that no text or icon is clipped, or drawn over another.

use std::cell::RefCell;

use super::area::Area;

thread_local! {
    static DRAWN: RefCell<Vec<(Area, String)>> = const { RefCell::new(Vec::new()) };
}

/// Notes that `what` is drawn in `area`.
pub(super) fn record(area: Area, what: &str) {
    if area.width > 0 {
        DRAWN.with_borrow_mut(|drawn| drawn.push((area, what.into())));
    }
}

/// Notes that `area` has been painted over.
pub(super) fn erase(area: Area) {
    DRAWN.with_borrow_mut(|drawn| drawn.retain(|&(old, _)| old.overlap(area) != Some(old)));
}

/// Describes the faults of all that `draw` draws on `screen`.
pub fn faults(screen: Area, draw: impl FnOnce()) -> Vec<String> {
    DRAWN.take();
    draw();
    let drawn = DRAWN.take();
    let mut faults = Vec::new();
    assert!(!drawn.is_empty(), "nothing was drawn");
    for (index, (area, what)) in drawn.iter().enumerate() {
        if area.overlap(screen) != Some(*area) {
            faults.push(format!("{what:?} is clipped"));
        }
        for (_, other) in drawn[..index].iter().filter(|(other, _)| other.overlap(*area).is_some())
        {
            faults.push(format!("{what:?} overlaps {other:?}"));
        }
    }
    faults
}
