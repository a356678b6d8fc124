//! The console in a desktop window, on the real clock.

mod keyboard;
mod mouse;
mod scene;

use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use minifb::{ScaleMode, Window, WindowOptions};
use sharkmino_core::console::TICK_MS;

use self::keyboard::Keyboard;
use self::mouse::Mouse;
use self::scene::Scene;
use super::machine::Machine;
use crate::interrupt;

const TICK: Duration = Duration::from_millis(TICK_MS as u64);

/// The window library cannot wait for an event, so a still picture is polled this often.
const IDLE_POLL: Duration = Duration::from_millis(20);

/// Nor does it say when part of the window has been uncovered, so all is sent again this often.
const REPAINT: Duration = Duration::from_millis(500);

/// The most that one frame catches up. After a longer gap, such as a suspend, time just goes on.
const CATCH_UP_TICKS: u32 = 25;

pub struct Desktop {
    window: Window,
}

impl Desktop {
    pub fn open() -> Result<Self> {
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let (width, height) = scene::FIRST_SIZE;
        let mut window = Window::new("sharkmino", width, height, options).map_err(|error| {
            let detail = match error {
                minifb::Error::WindowCreate(detail) => detail,
                other => other.to_string(),
            };
            anyhow!("there is no display to open a window on ({})", detail.replace('\n', " "))
        })?;
        window.set_target_fps(0);
        Ok(Self { window })
    }

    /// Runs until the user quits, and saves however that comes about.
    pub fn run(mut self, mut machine: Machine) -> Result<()> {
        let shown = self.show(&mut machine);
        machine.store().and(shown)
    }

    fn show(&mut self, machine: &mut Machine) -> Result<()> {
        let window = &mut self.window;
        let mut keyboard = Keyboard::listen(window);
        let mut mouse = Mouse::listen(window);
        window.update();
        let mut scene = Scene::new(window.get_size());
        let mut backlight = machine.console.backlight();
        let (mut clock, mut painted) = (Instant::now(), None::<Instant>);

        while window.is_open() && !keyboard.has_quit() && !interrupt::requested() {
            let ticks = (clock.elapsed().as_millis() / TICK.as_millis()) as u32;
            clock += TICK * ticks;
            let ticks = ticks.min(CATCH_UP_TICKS);
            machine.console.tick(ticks);
            let keys = keyboard.events(ticks, window.is_active());
            for event in keys.into_iter().chain(mouse.events(window, &scene)) {
                machine.console.event(event);
            }

            let mut is_stale = machine.serve() || backlight != machine.console.backlight();
            if scene.size() != window.get_size() {
                (scene, is_stale) = (Scene::new(window.get_size()), true);
            }
            if is_stale {
                backlight = machine.console.backlight();
                scene.show(machine.panel(), backlight);
            }
            if is_stale || painted.is_none_or(|painted| painted.elapsed() >= REPAINT) {
                let canvas = scene.canvas();
                window
                    .update_with_buffer(canvas.pixels(), canvas.width(), canvas.height())
                    .context("cannot draw in the window")?;
                painted = Some(Instant::now());
            }

            let pause = if machine.console.next_tick() == Some(1) { TICK } else { IDLE_POLL };
            std::thread::sleep(pause.saturating_sub(clock.elapsed()));
            window.update();
        }
        Ok(())
    }
}
