use embedded_graphics::{pixelcolor::Rgb565, prelude::DrawTarget};
use sharkmino_core::console::{Console, Event, Painter, Request, SAVE_CAPACITY};

pub trait Platform {
    /// Sleeps until an event, or for at most `ticks`. Gives the ticks that passed, or `None` to quit.
    fn wait(&mut self, ticks: Option<u32>) -> Option<(u32, Option<Event>)>;
    fn store(&mut self, save: &[u8]) -> bool;
    fn erase(&mut self);
}

pub fn run<D: DrawTarget<Color = Rgb565>>(
    console: &mut Console,
    display: &mut D,
    platform: &mut impl Platform,
) -> Result<(), D::Error> {
    let mut painter = Painter::new();
    loop {
        while let Some(request) = console.request() {
            match request {
                Request::Draw => painter.paint(console, &mut [0; 1024], display)?,
                Request::Save => {
                    let mut buffer = [0; SAVE_CAPACITY];
                    if console.save(&mut buffer).is_some_and(|save| !platform.store(save)) {
                        console.event(Event::SaveFailed);
                    }
                }
                Request::ClearSaves => platform.erase(),
                _ => {}
            }
        }
        let Some((ticks, event)) = platform.wait(console.next_tick()) else { return Ok(()) };
        console.tick(ticks);
        if let Some(event) = event {
            console.event(event);
        }
    }
}
