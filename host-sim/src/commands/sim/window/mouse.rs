//! The window's mouse.

use minifb::{MouseButton, MouseMode, Window};
use sharkmino_core::console::Event;
use sharkmino_handheld::Handheld;

use super::scene::Scene;

/// How far minifb says that the wheel has moved for one step.
const WHEEL_STEP: f32 = if cfg!(windows) { 12.0 } else { 1.0 };

/// Where the pointer is in the window, and which buttons are down.
#[derive(Clone, Copy, Default)]
struct State {
    place: Option<(f32, f32)>,
    left: bool,
    right: bool,
}

/// What a state becomes with the next event, if there is one.
type NextState = Box<dyn Fn(State) -> Option<State>>;

#[derive(Default)]
pub struct Mouse {
    state: State,
    /// The place that minifb last gave.
    polled_place: Option<(f32, f32)>,
    /// Wheel movement that has not yet made a whole step.
    wheel: f32,
    x11: Option<NextState>,
}

impl Mouse {
    pub fn listen(window: &Window) -> Self {
        Self { x11: grab_buttons(window), ..Self::default() }
    }

    /// Passes on what the mouse has done. Call it after every update, which resets the wheel.
    pub fn deliver(&mut self, window: &Window, scene: &Scene, handheld: &mut Handheld) {
        let place = window.get_unscaled_mouse_pos(MouseMode::Pass);
        let has_moved = std::mem::replace(&mut self.polled_place, place) != place;
        if self.x11.is_none() {
            let left = window.get_mouse_down(MouseButton::Left);
            let right = window.get_mouse_down(MouseButton::Right);
            self.change_to(State { place, left, right }, scene, handheld);
        } else if has_moved && !self.state.left {
            self.change_to(State { place, ..self.state }, scene, handheld);
        }
        while let Some(state) = self.x11.as_ref().and_then(|x11| x11(self.state)) {
            self.change_to(state, scene, handheld);
        }

        self.wheel += window.get_scroll_wheel().map_or(0.0, |(_, up)| up / WHEEL_STEP);
        let step = Event::Wheel { up: self.wheel > 0.0 };
        (0..self.wheel.abs() as u32).for_each(|_| handheld.console.event(step));
        self.wheel = self.wheel.fract();
    }

    fn change_to(&mut self, new: State, scene: &Scene, handheld: &mut Handheld) {
        let old = std::mem::replace(&mut self.state, new);
        let pixel = new.place.and_then(|place| scene.display_pixel(place));
        // A pointer that merely lies where the window opens has not chosen anything.
        if old.place.is_some() && new.place != old.place {
            handheld.point(pixel, old.left);
        }
        if new.left && !old.left {
            handheld.click(pixel);
        }
        if new.right && !old.right {
            handheld.console.event(Event::RightClick);
        }
    }
}

/// minifb gives only a button's level at each poll, and so misses a click that is over between two
/// polls, as a touchpad's tap can be. X11 can send each press, drag and release instead.
#[cfg(all(unix, not(target_os = "macos")))]
fn grab_buttons(window: &Window) -> Option<NextState> {
    use x11rb::connection::Connection;
    use x11rb::protocol::Event;
    use x11rb::protocol::xproto::{self, ButtonIndex, EventMask, GrabMode, ModMask};

    let (connection, _) = x11rb::connect(None).ok()?;
    for button in [ButtonIndex::M1, ButtonIndex::M3] {
        let grab = xproto::grab_button(
            &connection,
            false,
            u32::try_from(window.get_window_handle().addr()).ok()?,
            EventMask::BUTTON_PRESS | EventMask::BUTTON_MOTION | EventMask::BUTTON_RELEASE,
            GrabMode::ASYNC,
            GrabMode::ASYNC,
            x11rb::NONE,
            x11rb::NONE,
            button,
            ModMask::ANY,
        );
        grab.ok()?.check().ok()?;
    }
    Some(Box::new(move |mut state| {
        let event = connection.poll_for_event().ok()??;
        let is_press = matches!(event, Event::ButtonPress(_));
        match event {
            Event::MotionNotify(at) => state.place = Some((at.event_x.into(), at.event_y.into())),
            Event::ButtonPress(at) | Event::ButtonRelease(at) => {
                state.place = Some((at.event_x.into(), at.event_y.into()));
                match ButtonIndex::from(at.detail) {
                    ButtonIndex::M1 => state.left = is_press,
                    ButtonIndex::M3 => state.right = is_press,
                    _ => {}
                }
            }
            _ => {}
        }
        Some(state)
    }))
}

#[cfg(any(windows, target_os = "macos"))]
fn grab_buttons(_: &Window) -> Option<NextState> {
    None
}
