//! A computer's mouse as the console's pointer.

use sharkmino_core::console::Event;

use crate::Handheld;

/// Something that a mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseAction {
    /// It moved with the left button up.
    Move,
    /// It moved with the left button down.
    Drag,
    /// The left button went down.
    Click,
    /// The right button went down.
    RightClick,
    /// The wheel moved one step up.
    WheelUp,
    /// The wheel moved one step down.
    WheelDown,
}

impl Handheld {
    /// The mouse acted on this pixel of the display, or beside the display.
    pub fn mouse(&mut self, action: MouseAction, pixel: Option<(u16, u16)>) {
        if action == MouseAction::Click {
            self.is_click_on_display = pixel.is_some();
        }
        self.console.event(match (action, pixel) {
            (MouseAction::RightClick, _) => Event::RightClick,
            (MouseAction::WheelUp, _) => Event::Wheel { up: true },
            (MouseAction::WheelDown, _) => Event::Wheel { up: false },
            (_, None) => return,
            (MouseAction::Click, Some((x, y))) => Event::ClickAt { x, y },
            (MouseAction::Drag, Some((x, y))) if self.is_click_on_display => Event::DragTo { x, y },
            (MouseAction::Move | MouseAction::Drag, Some((x, y))) => Event::PointAt { x, y },
        });
    }
}
