//! The console in a desktop window, on the real clock.

mod keyboard;
mod mouse;
mod scene;

use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use embedded_graphics::prelude::*;
use minifb::{ScaleMode, Window, WindowOptions};
use sharkmino_handheld::legend;

use self::keyboard::Keyboard;
use self::mouse::Mouse;
use self::scene::Scene;
use super::machine::Machine;
use crate::interrupt;

/// minifb cannot wait for an event, so an idle window is polled this often.
const IDLE_POLL: Duration = Duration::from_millis(20);

/// minifb does not say when part of the window has been uncovered, so it is repainted this often.
const REPAINT: Duration = Duration::from_millis(500);

/// Opens a window for a display of this size.
pub fn open(display: Size) -> Result<Window> {
    let options =
        WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
    let Size { width, height } = Scene::first_size(display);
    let opened = Window::new("sharkmino", width as usize, height as usize, options);
    let mut window = opened.map_err(|error| {
        let detail = match error {
            minifb::Error::WindowCreate(detail) => detail,
            other => other.to_string(),
        };
        anyhow!("there is no display to open a window on ({})", detail.replace('\n', " "))
    })?;
    window.set_target_fps(0);
    Ok(window)
}

/// Runs until the user quits.
pub fn play(mut window: Window, machine: &mut Machine) -> Result<()> {
    let mut keyboard = Keyboard::listen(&mut window);
    let mut mouse = Mouse::listen(&window);
    let legend = [legend(machine.handheld.model().keys), vec![("Quit", "Q")]].concat();
    let display = machine.handheld.model().size;
    let mut scene = Scene::new(Size::new(1, 1), display, &legend);
    let mut painted = Instant::now();

    while window.is_open() && !keyboard.has_quit && !interrupt::requested() {
        window.update();
        machine.catch_up();
        // On macOS, minifb inverts `is_active`, and does not change it when the focus is lost.
        let is_focused = (!cfg!(target_os = "macos")).then(|| window.is_active());
        keyboard.deliver(&mut machine.handheld, is_focused);
        mouse.deliver(&window, &scene, &mut machine.handheld);
        machine.serve();

        let handheld = &mut machine.handheld;
        let mut is_stale = handheld.has_new_frame();
        let (width, height) = window.get_size();
        let size = Size::new(width.max(1) as u32, height.max(1) as u32);
        if scene.size != size {
            scene = Scene::new(size, display, &legend);
            is_stale = true;
        }
        if is_stale {
            scene.show(handheld.frame());
        }
        if is_stale || painted.elapsed() >= REPAINT {
            window
                .update_with_buffer(&scene.pixels, size.width as usize, size.height as usize)
                .context("cannot draw in the window")?;
            painted = Instant::now();
            mouse.deliver(&window, &scene, handheld);
        }
        std::thread::sleep(machine.idle_time().min(IDLE_POLL));
    }
    Ok(())
}
