//! Passes keys, the pointer and time to the top screen.

use super::Console;
use super::input::keymap::{Binding, Keymap};
use super::input::keypad::Stroke;
use super::screens::{Action, AnyScreen, Context, Gesture, Route, Screen, Trigger, View, Work};
use super::shell::{Hardware, Key, Request};
use super::ui::{Layout, Pixel};
use super::zeroed::Zeroed;

impl<const H: usize, const U: usize, const C: usize> Console<H, U, C> {
    pub(super) fn layout(&self) -> Layout {
        Layout::new(self.hardware.get().copied().unwrap_or(Hardware::DEFAULT))
    }

    pub(super) fn view(&self) -> View<'_> {
        View {
            session: &self.session,
            layout: self.layout(),
            transfer: self.serial.activity(),
            large_grid: self.intake.large_grid(),
            held_keys: self.keypad.held(),
        }
    }

    fn top_with_context(&mut self, trigger: Trigger) -> (&mut AnyScreen, Context<'_>) {
        let layout = self.layout();
        let Self { stack, session, planner, checkpoints, .. } = self;
        (stack.top_mut(), Context { session, layout, planner, checkpoints, trigger })
    }

    pub(super) fn keymap(&self, view: &View) -> Keymap {
        Keymap::new(&self.stack.top().legend(view), view.layout.hardware, self.keypad.is_shifted())
    }

    pub(super) fn on_stroke(&mut self, key: Key, stroke: Option<Stroke>) {
        let Some(stroke) = stroke.filter(|_| self.started) else { return };
        // The self-test shows which keys are down.
        if self.stack.route() == Route::SelfTest {
            self.queue_request(Request::Draw);
        }
        // With the backlight off, a key only wakes the display.
        if stroke != Stroke::Released && !self.idle.wake() {
            return;
        }
        if stroke == Stroke::Released && !self.keypad.awaits_release() {
            return;
        }
        let keymap = self.keymap(&self.view());
        let is_repeat = stroke == Stroke::Repeated && key.direction().is_some();
        if let Some(key) = self.keypad.interpret(key, stroke, &keymap) {
            self.press(key, if is_repeat { Trigger::Repeat } else { Trigger::Press });
        }
        self.queue_request(Request::Draw);
    }

    pub(super) fn on_drag(&mut self, to: Pixel) {
        if let Zeroed::Some((from, is_start)) = self.drag {
            self.drag = Zeroed::Some((to, false));
            self.idle.wake();
            self.on_gesture(Gesture::Drag { from, to, is_start }, Trigger::Hover);
        }
    }

    /// Unless it is only a hover, a gesture also presses the key that it stands for.
    pub(super) fn on_gesture(&mut self, gesture: Gesture, trigger: Trigger) {
        if !self.idle.wake() {
            return;
        }
        if let Gesture::Point(pixel) = gesture {
            self.drag = Zeroed::Some((pixel, trigger == Trigger::Hover));
        }
        let keymap = self.keymap(&self.view());
        let (top, mut context) = self.top_with_context(trigger);
        let binding = match gesture {
            Gesture::Point(pixel) if keymap.legend.area(context.layout).contains(pixel) => {
                keymap.legend.icon_at(context.layout, pixel).and_then(|icon| keymap.clicked(icon))
            }
            _ => top.on_gesture(gesture, &mut context).map(Binding::Key),
        };
        match binding.filter(|_| trigger != Trigger::Hover) {
            Some(Binding::Key(key)) => self.press(key, trigger),
            Some(Binding::Shift) => self.keypad.toggle_shift(),
            None => {}
        }
        self.queue_request(Request::Draw);
    }

    /// Every key reaches its screen through here, whether it was pressed or clicked on.
    fn press(&mut self, key: Key, trigger: Trigger) {
        let top = self.stack.top();
        let Some(key) = top.legend(&self.view()).resolve(key) else { return };
        if self.cooldown.holds_back(trigger) && top.is_guarded(key, trigger, &self.session) {
            return;
        }
        let before = self.screen_and_phase();
        let (top, mut context) = self.top_with_context(trigger);
        let action = top.on_key(key, &mut context);
        if !matches!(action, Action::None) {
            self.keypad.reset();
        }
        self.perform(action);
        self.cool_down_if_changed(before, trigger);
    }

    fn screen_and_phase(&self) -> (Route, u8) {
        (self.stack.route(), self.stack.top().phase(&self.session))
    }

    fn cool_down_if_changed(&mut self, before: (Route, u8), cause: Trigger) {
        if self.screen_and_phase() != before {
            self.cooldown.start(cause);
            self.drag = Zeroed::None;
        }
    }

    /// Lets `span` ticks pass, of which only the last can have anything to do.
    pub(super) fn advance_ticks(&mut self, span: u32) {
        self.cooldown.advance(span);
        let work = self.stack.top().work(&self.session);
        let before = self.screen_and_phase();
        let (top, mut context) = self.top_with_context(Trigger::Tick);
        let moving = work != Work::None && top.tick(&mut context);
        self.cool_down_if_changed(before, Trigger::Tick);
        let is_time_to_save = self.idle.advance(span, work, moving);
        if moving {
            self.queue_request(Request::Draw);
        }
        for key in Key::ALL {
            let stroke = self.keypad.tick(key);
            self.on_stroke(key, stroke);
        }
        self.serial.advance_ticks(span, &mut self.intake);
        self.poll_serial();
        if is_time_to_save {
            self.request_save_if_changed();
        }
    }
}
