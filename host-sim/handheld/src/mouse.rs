//! A computer's mouse as the console's pointer. Beside the display, it is on no pixel.

use sharkmino_core::console::Event;

use crate::Handheld;

impl Handheld {
    /// The left button went down.
    pub fn click(&mut self, pixel: Option<(u16, u16)>) {
        self.is_click_on_display = pixel.is_some();
        if let Some((x, y)) = pixel {
            self.console.event(Event::ClickAt { x, y });
        }
    }

    /// The mouse moved, perhaps with its left button held.
    pub fn point(&mut self, pixel: Option<(u16, u16)>, is_held: bool) {
        let Some((x, y)) = pixel else { return };
        let is_drag = is_held && self.is_click_on_display;
        self.console.event(if is_drag { Event::DragTo { x, y } } else { Event::PointAt { x, y } });
    }
}
