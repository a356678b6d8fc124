//! The main loop: keys, time and bytes go into the console, and pixels, replies and saves come out.

use embassy_futures::select::{Either, select, select4};
use embassy_time::{Duration, Instant, Timer};
use embedded_storage::nor_flash::NorFlash;
use sharkmino_core::console::{
    Console, Event, Painter, Request, SAVE_CAPACITY, SaveError, Status, TICK_MS,
};

use crate::display::{Bands, Message};
use crate::saves::{Area, Areas, Failed, Saves};
use crate::usb::Port;
use crate::{Boot, Queues, Supervisor};

/// The longest that the main loop sleeps between calls of [`Supervisor::feed`].
pub const FEEDING_INTERVAL: Duration = Duration::from_secs(1);

const TICK: Duration = Duration::from_millis(TICK_MS as u64);

/// The most ticks that a busy console makes up for at once. Further behind than that it runs
/// slow, since catching up would only keep the keys and the display waiting longer.
const LONGEST_CATCH_UP: u32 = 4;

/// Roughly how fast a Pico draws and sends bands.
const PIXELS_A_MICROSECOND: u32 = 2;

/// A save that crashes the console would do so at every start. One crash may have another cause,
/// so the save is set aside only after this many.
const STARTS_WITH_ONE_SAVE: u8 = 2;

/// The console and what connects it to the hardware.
pub struct Shell<'a, F, S, const H: usize, const U: usize, const C: usize> {
    console: &'a mut Console<H, U, C>,
    painter: &'a mut Painter,
    queues: &'a Queues,
    supervisor: &'a S,
    saves: Saves<'a, F, S>,
    port: Port<'a>,
    last_tick: Instant,
    needs_drawing: bool,
    /// Whether a key has moved since the last frame.
    answers_a_key: bool,
    brightness: u8,
    /// The status at the last whole frame.
    status: Option<Status>,
}

impl<'a, F: NorFlash, S: Supervisor, const H: usize, const U: usize, const C: usize>
    Shell<'a, F, S, H, U, C>
{
    /// Takes a console that knows its hardware, and has not been started.
    ///
    /// # Panics
    ///
    /// If the `areas` overlap, or one is not three or more whole sectors.
    pub fn new<const PIXELS: usize>(
        console: &'a mut Console<H, U, C>,
        bands: &'static mut Bands<PIXELS>,
        queues: &'a Queues,
        flash: F,
        areas: Areas,
        supervisor: &'a S,
    ) -> Self {
        for buffer in &mut bands.buffers {
            // The queue has room for both.
            let _ = queues.display.free.try_send(buffer);
        }
        Self {
            console,
            painter: &mut bands.painter,
            queues,
            supervisor,
            saves: Saves::new(flash, areas, supervisor),
            port: Port::new(&queues.usb),
            last_tick: Instant::MIN,
            needs_drawing: false,
            answers_a_key: false,
            brightness: 0,
            status: None,
        }
    }

    /// Starts the console and runs it.
    pub async fn run(&mut self, boot: Boot) -> ! {
        log!(info, "seed {=u64}, last fault {}", boot.seed, boot.last_fault);
        while let Ok((_, held_key)) = self.queues.keys.try_receive() {
            self.console.event(held_key);
        }
        self.start(boot);
        self.last_tick = Instant::now();
        loop {
            self.pass_time_and_keys();
            self.port.exchange(self.console);
            if self.port.asks_for_loader() {
                self.save();
                self.enter_loader().await;
            }
            while let Some(request) = self.console.request() {
                self.serve(request).await;
            }
            self.supervisor.feed();
            if self.needs_drawing {
                self.draw().await;
            } else {
                self.sleep().await;
            }
        }
    }

    fn start(&mut self, boot: Boot) {
        let _ = self.saves.finish_swap();
        let set_aside_now = boot.failed_starts == STARTS_WITH_ONE_SAVE && self.retire_save();
        if let Err(error) = self.start_console(boot) {
            log!(warn, "setting the save aside: {}", error);
            let written = self.saves.set_aside(error == SaveError::Damaged);
            self.report(written);
        }
        // After a failed start, the save that was set aside earlier may be to blame too.
        let may_check = boot.failed_starts == 0 || set_aside_now;
        if may_check && self.saves.check(Area::Aside) == Some(Ok(())) {
            self.console.event(Event::SetAside { just_now: set_aside_now });
        }
    }

    /// Sets aside a save that seems to crash the console, and says whether there was one. A good
    /// save that was set aside earlier takes its place, so that neither is lost.
    fn retire_save(&mut self) -> bool {
        if !self.saves.holds_a_save(Area::Current) {
            return false;
        }
        log!(warn, "setting the save aside after two failed starts");
        match self.saves.check(Area::Aside) {
            Some(Ok(())) => self.saves.swap().is_ok(),
            _ => self.saves.set_aside(false).is_ok(),
        }
    }

    #[inline(never)] // Keeps its buffer off the main loop's stack frame.
    fn start_console(&mut self, boot: Boot) -> Result<(), SaveError> {
        let buffer = &mut [0; _];
        let save = match self.saves.read(Area::Current, buffer) {
            _ if boot.failed_starts > STARTS_WITH_ONE_SAVE => None,
            Ok(save) => save,
            Err(Failed) => {
                // The console calls an empty save damaged. The flash is left as it is.
                let _ = self.console.start(boot.seed, Some(&[]), boot.last_fault);
                return Ok(());
            }
        };
        self.console.start(boot.seed, save, boot.last_fault)
    }

    fn pass_time_and_keys(&mut self) {
        let keys = &self.queues.keys;
        // The work of later ticks can wait until a key's effect is on its way to the display.
        if keys.is_empty() {
            self.pass_time(Instant::now());
        }
        while let Ok((time, event)) = keys.try_receive() {
            self.pass_time(time);
            self.console.event(event);
            self.answers_a_key = true;
        }
    }

    /// Gives the console the ticks that were due by `time`.
    fn pass_time(&mut self, time: Instant) {
        // The watchdog keeps this to a few seconds, so it fits 32 bits.
        let elapsed = time.saturating_duration_since(self.last_tick).as_ticks() as u32;
        let due = elapsed / TICK.as_ticks() as u32;
        if due > 0 {
            self.last_tick += TICK * due;
            let idle = self.console.next_tick().map_or(due, |next| next - 1);
            self.console.tick(due.min(idle.saturating_add(LONGEST_CATCH_UP)));
        }
    }

    async fn serve(&mut self, request: Request) {
        match request {
            Request::Draw => self.needs_drawing = true,
            Request::Save => {
                if self.needs_drawing {
                    self.draw().await;
                }
                self.save();
            }
            Request::ClearSaves => {
                log!(info, "clearing the saves");
                let written = self.saves.clear();
                self.report(written);
            }
            Request::RestoreSave => {
                log!(info, "restoring the save that was set aside");
                let written = self.saves.swap().and_then(|()| self.restore());
                self.report(written);
            }
            Request::Loader => {
                self.draw().await;
                self.enter_loader().await;
            }
            _ => log!(warn, "ignoring {}", request),
        }
    }

    #[inline(never)] // Keeps its buffer off the main loop's stack frame.
    fn save(&mut self) {
        if let Some(record) = self.console.save(&mut [0; SAVE_CAPACITY]) {
            log!(info, "saving {=usize} bytes", record.len());
            let written = self.saves.write(Area::Current, record);
            self.report(written);
        }
    }

    #[inline(never)] // Keeps its buffer off the main loop's stack frame.
    fn restore(&mut self) -> Result<(), Failed> {
        let buffer = &mut [0; _];
        let save = self.saves.read(Area::Current, buffer)?.ok_or(Failed)?;
        self.console.restore(save).map_err(|_| Failed)
    }

    /// Passes on a failure to write the flash. The console tells the player, and tries again later.
    fn report(&mut self, written: Result<(), Failed>) {
        if written.is_err() {
            self.console.event(Event::SaveFailed);
        }
    }

    async fn enter_loader(&mut self) {
        // Time for the last bands, and for the host's last request, to be finished.
        Timer::after_millis(50).await;
        self.supervisor.enter_loader();
    }

    /// Draws a frame, unless a key moves first. The console stands still meanwhile, so that
    /// all bands show one moment.
    async fn draw(&mut self) {
        let (keys, display) = (&self.queues.keys, &self.queues.display);
        self.painter.update(self.console);
        // Frame pacing: unless it answers a key, a small frame waits so as to end near the next
        // tick. Sent at once, it would leave a longer gap before a large one.
        let cost =
            Duration::from_micros((self.painter.stale_pixels() / PIXELS_A_MICROSECOND).into());
        if !self.answers_a_key && cost < TICK {
            select(keys.ready_to_receive(), Timer::at(self.last_tick + (TICK - cost))).await;
        }
        loop {
            let Either::Second(buffer) =
                select(keys.ready_to_receive(), display.free.receive()).await
            else {
                return;
            };
            let Some(band) = self.painter.next_band(self.console, buffer) else {
                display.free.send(buffer).await;
                break;
            };
            let area = band.area();
            display.messages.send(Message::Band(area, buffer)).await;
        }
        (self.needs_drawing, self.answers_a_key) = (false, false);
        self.brightness = self.console.backlight();
        display.messages.send(Message::EndOfFrame { brightness: self.brightness }).await;

        let status = self.console.status();
        if self.status.is_none() {
            self.supervisor.started();
        }
        if self.status.replace(status) != Some(status) {
            let Status { screen, score, moves, over, .. } = status;
            log!(info, "screen {=str} score {} moves {} over {}", screen, score, moves, over);
        }
    }

    /// The processor sleeps here until there is something to do.
    async fn sleep(&mut self) {
        let (keys, display) = (&self.queues.keys, &self.queues.display);
        if self.brightness != self.console.backlight() {
            self.brightness = self.console.backlight();
            display.messages.send(Message::Brightness(self.brightness)).await;
        }
        let latest = Instant::now() + FEEDING_INTERVAL;
        let next_tick = self.console.next_tick().map(|ticks| self.last_tick + TICK * ticks);
        let alarm = Timer::at(next_tick.map_or(latest, |time| time.min(latest)));
        let woken_by =
            select4(display.lost.wait(), keys.ready_to_receive(), self.port.ready(), alarm).await;
        if woken_by.is_first() {
            *self.painter = Painter::new();
            self.needs_drawing = true;
        }
    }
}
