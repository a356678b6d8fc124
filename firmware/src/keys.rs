//! The joystick and the four keys. The console debounces and repeats them.

use embassy_rp::gpio::Input;
use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::channel::Channel;
use embassy_time::{Instant, Timer};
use sharkmino_core::console::{Event, Key};

/// What the keys did, and when. It holds a few presses with their bounces; while it is full, the
/// tasks wait and only bounces are lost.
pub static CHANGES: Channel<CriticalSectionRawMutex, (Instant, Event), 64> = Channel::new();

/// Reports one key, which pulls its pin low.
#[embassy_executor::task(pool_size = Key::ALL.len())]
pub async fn watch(key: Key, mut pin: Input<'static>) {
    let report = |down| CHANGES.send((Instant::now(), Event::Key { key, down }));
    // The pull-up takes a moment to raise the pin.
    Timer::after_micros(100).await;
    loop {
        // The chip latches an edge, so a whole tap made while a flash erase has the interrupts
        // off is still reported afterwards.
        if pin.is_high() {
            pin.wait_for_falling_edge().await;
        }
        report(true).await;
        pin.wait_for_high().await;
        report(false).await;
    }
}
