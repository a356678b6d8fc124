//! Drawing in bands: how little is sent. The monkey checks that it is the right picture.

use std::convert::Infallible;

use embedded_graphics::{pixelcolor::Rgb565, prelude::*, primitives::Rectangle};
use sharkmino_core::console::Mode::Play;
use sharkmino_core::console::{Event, Painter};
use sharkmino_handheld::Frame;

use crate::rig::Rig;

/// The pixels in the bands that bring `painter` up to date.
fn sent(painter: &mut Painter, rig: &Rig) -> usize {
    painter.update(&rig.console);
    std::iter::from_fn(|| Some(painter.next_band(&rig.console, &mut [0; 2048])?.bytes().len() / 2))
        .sum()
}

#[test]
fn the_first_picture_is_sent_once_and_a_cursor_move_is_a_small_part_of_it() {
    let (mut rig, mut painter) = (Rig::game("S3-04217", Play), Painter::new());
    assert_eq!(sent(&mut painter, rig.settle()), 240 * 240);
    assert_eq!(sent(&mut painter, &rig), 0);
    for direction in ["left", "up", "right", "right"] {
        let pixels = sent(&mut painter, rig.run(direction));
        assert!((1..240 * 240 / 6).contains(&pixels), "{direction} sent {pixels} pixels");
    }
}

#[test]
fn an_input_that_changes_nothing_sends_nothing() {
    let draws = |rig: &mut Rig, script| {
        let mut painter = Painter::new();
        sent(&mut painter, rig);
        sent(&mut painter, rig.run(script)) > 0
    };
    assert_eq!(
        ["b", "x", "left", "down"].map(|key| draws(&mut Rig::new(), key)),
        [false, false, false, true]
    );
    assert_eq!(
        ["up", "left", "right"].map(|key| draws(&mut Rig::game("T2-04217", Play), key)),
        [false, false, true]
    );

    let mut rig = Rig::game("S3-04217", Play);
    assert!(!draws(rig.run("hold up 1500").settle(), "up b"));
    rig.console.event(Event::PointAt { x: 125, y: 125 });
    let mut painter = Painter::new();
    sent(&mut painter, &rig);
    rig.console.event(Event::PointAt { x: 126, y: 127 });
    assert_eq!(sent(&mut painter, &rig), 0);
}

#[test]
fn a_picture_that_is_cut_short_is_finished_with_the_next() {
    let (mut rig, mut painter) = (Rig::game("S3-04217", Play), Painter::new());
    let mut panel = Frame::new(Size::new(240, 240), Rgb565::MAGENTA);
    rig.run("a");
    for _ in 0..100 {
        painter.update(&rig.run("wait 10").console);
        painter.next_band(&rig.console, &mut [0; 700]).map(|band| band.draw(&mut panel));
    }
    let Ok(()) = painter.paint(&rig.console, &mut [0; 256], &mut panel);
    assert!(panel == rig.frame());
}

/// A part of the display, which counts the pixels that it is given.
struct Window(Rectangle, Frame, u32);

impl Dimensions for Window {
    fn bounding_box(&self) -> Rectangle {
        self.0
    }
}

impl DrawTarget for Window {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        self.1.draw_iter(pixels.into_iter().inspect(|Pixel(point, _)| {
            assert!(self.0.contains(*point), "{point} is outside");
            self.2 += 1;
        }))
    }
}

#[test]
fn a_whole_picture_draws_only_what_is_on_its_target_and_each_pixel_once() {
    let rig = Rig::game("S3-04217", Play);
    let mut window =
        Window(Rectangle::new(Point::new(50, 201), Size::new(300, 17)), rig.frame(), 0);
    let Ok(()) = rig.console.draw(&mut window);
    assert_eq!(window.2, 190 * 17);
    assert!(window.1 == rig.frame());
}
