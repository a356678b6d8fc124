//! Turns the places of a mouse or a finger into drags.

use crate::console::screens::Drag;
use crate::console::ui::Pixel;

pub(crate) struct Pointer {
    last: Pixel,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// Whatever was pressed on is gone, so the rest of this drag means nothing.
    Cancelled,
    /// A finger is down, and has not acted yet.
    Touching,
    Dragging,
}

impl Pointer {
    pub const NEW: Self = Self { last: (0, 0), state: State::Cancelled };

    pub fn move_to(&mut self, pixel: Pixel, is_click: bool) {
        self.last = pixel;
        self.state = if is_click { State::Dragging } else { State::Touching };
    }

    pub fn cancel_drag(&mut self) {
        self.state = State::Cancelled;
    }

    pub fn drag_to(&mut self, to: Pixel) -> Option<Drag> {
        let drag = Drag { from: self.last, to, is_start: self.state == State::Touching };
        (self.state != State::Cancelled).then(|| {
            self.move_to(to, true);
            drag
        })
    }
}
