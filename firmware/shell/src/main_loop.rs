//! The main loop: keys, time and bytes go into the console, and pixels, replies and saves come out.

use embassy_futures::select::{Either, select, select4};
use embassy_time::{Duration, Instant, Timer};
use embedded_storage::nor_flash::NorFlash;
use sharkmino_core::console::{Console, Event, Painter, Request, SAVE_CAPACITY, Status, TICK_MS};

use crate::display::{Bands, Message};
use crate::saves::{Area, Areas, Failed, Saves, UNREADABLE};
use crate::usb::Port;
use crate::{Boot, Queues, Supervisor};

/// The longest that the main loop sleeps between calls of [`Supervisor::feed`].
pub const FEEDING_INTERVAL: Duration = Duration::from_secs(1);

const TICK: Duration = Duration::from_millis(TICK_MS as u64);

/// A busy console that is further behind than this slows down. Catching up would delay the keys
/// and the display.
const MAX_CATCH_UP_TICKS: u32 = 4;

/// Roughly how fast a Pico draws and sends bands.
const PIXELS_PER_MICROSECOND: u32 = 2;

/// A save is set aside after this many. One failed start may have another cause.
const MAX_FAILED_STARTS: u8 = 2;

/// The console and what connects it to the hardware.
pub struct Shell<'a, F, S, const H: usize, const U: usize, const C: usize> {
    console: &'a mut Console<H, U, C>,
    painter: &'a mut Painter,
    queues: &'a Queues,
    supervisor: &'a S,
    saves: Saves<'a, F, S>,
    /// The old save whose game was last offered.
    offered: Option<Area>,
    port: Port<'a>,
    last_tick: Instant,
    needs_drawing: bool,
    /// Whether a key has moved since the last frame.
    has_new_key: bool,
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
            offered: None,
            port: Port::new(&queues.usb),
            last_tick: Instant::MIN,
            needs_drawing: false,
            has_new_key: false,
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
            self.deliver_ticks_and_keys();
            self.port.exchange(self.console);
            if self.port.take_loader_request() {
                self.save(None);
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

    fn start(&mut self, Boot { seed, last_fault, failed_starts }: Boot) {
        let is_suspect = failed_starts >= MAX_FAILED_STARTS;
        self.saves.remove_duplicates();
        let started = self.saves.read(Area::Current, |_, save| {
            let usable = (!save.is_empty() && !is_suspect).then_some(save);
            self.console.start(seed, usable, last_fault).is_ok() && (!is_suspect || save.is_empty())
        });
        if started.is_err() {
            let _ = self.console.start(seed, Some(UNREADABLE), last_fault);
        }
        if started != Ok(true) {
            let written = self.saves.set_aside(failed_starts <= MAX_FAILED_STARTS);
            self.report(written);
        }
        // After any other count, decoding an old save may be what failed.
        if matches!(failed_starts, 0 | MAX_FAILED_STARTS) {
            self.offer_old_saves(is_suspect && started == Ok(false));
        }
    }

    fn deliver_ticks_and_keys(&mut self) {
        let keys = &self.queues.keys;
        // The work of later ticks can wait until a key's effect is on its way to the display.
        if keys.is_empty() {
            self.deliver_ticks(Instant::now());
        }
        while let Ok((time, event)) = keys.try_receive() {
            self.deliver_ticks(time);
            self.console.event(event);
            self.has_new_key = true;
        }
    }

    /// Gives the console the ticks that were due by `time`.
    fn deliver_ticks(&mut self, time: Instant) {
        // The watchdog keeps this to a few seconds, so it fits 32 bits.
        let elapsed = time.saturating_duration_since(self.last_tick).as_ticks() as u32;
        let due = elapsed / TICK.as_ticks() as u32;
        if due > 0 {
            self.last_tick += TICK * due;
            let idle = self.console.next_tick().map_or(due, |next| next - 1);
            self.console.tick(due.min(idle.saturating_add(MAX_CATCH_UP_TICKS)));
        }
    }

    async fn serve(&mut self, request: Request) {
        match request {
            Request::Draw => self.needs_drawing = true,
            Request::Save => {
                if self.needs_drawing {
                    self.draw().await;
                }
                self.save(None);
            }
            Request::ClearSaves => {
                let written = self.saves.clear();
                self.report(written);
            }
            Request::ImportSave => self.import_old_saves(),
            Request::RestoreSave => self.restore_offered_save(),
            Request::Loader => {
                self.draw().await;
                self.enter_loader().await;
            }
            _ => log!(warn, "ignoring {}", request),
        }
    }

    #[inline(never)] // Keeps its buffer off the main loop's stack frame.
    fn save(&mut self, absorbed: Option<Area>) {
        let written = self.saves.store(self.console.save(&mut [0; SAVE_CAPACITY]), absorbed);
        self.report(written);
    }

    /// Imports every old save. If several hold games, each call offers the next.
    fn import_old_saves(&mut self) {
        let mut with_games = self.saves.old_saves();
        with_games.retain(|&area| self.import(area));
        let later = with_games.iter().find(|&&area| Some(area) > self.offered);
        self.offered = later.or(with_games.first()).copied();
        if let Some(area) = self.offered {
            // Each import replaces the last one's question, so this one must come last.
            self.import(area);
        }
        self.offer_old_saves(false);
    }

    /// Returns whether the console asked about the save's game.
    fn import(&mut self, area: Area) -> bool {
        let has_asked = self.saves.read(area, |_, save| self.console.import(save));
        if has_asked == Ok(Ok(false)) {
            self.save(Some(area));
        }
        has_asked == Ok(Ok(true))
    }

    fn restore_offered_save(&mut self) {
        let Some(area) = self.offered.take() else { return };
        if self.saves.read(area, |_, save| self.console.restore(save)) == Ok(Ok(())) {
            self.save(Some(area));
        }
        self.offer_old_saves(false);
    }

    fn offer_old_saves(&mut self, just_now: bool) {
        if !self.saves.old_saves().is_empty() {
            self.console.event(Event::SetAside { just_now });
        }
    }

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

    /// Draws a frame, unless a key interrupts. No ticks pass meanwhile, so the bands agree.
    async fn draw(&mut self) {
        let Queues { keys, display, .. } = self.queues;
        if display.lost.try_take().is_some() {
            *self.painter = Painter::new();
        }
        self.painter.update(self.console);
        // Frame pacing: unless it follows a key, a small frame waits so as to end near the next
        // tick. Sent at once, it would leave a longer gap before a large one.
        let cost =
            Duration::from_micros((self.painter.stale_pixels() / PIXELS_PER_MICROSECOND).into());
        if !self.has_new_key && cost < TICK {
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
        self.needs_drawing = false;
        self.has_new_key = false;
        self.brightness = self.console.backlight();
        display.messages.send(Message::EndOfFrame { brightness: self.brightness }).await;

        let status = self.console.status();
        if self.status.is_none() {
            self.supervisor.started();
        }
        if self.status.replace(status) != Some(status) {
            let Status { screen, score, moves, over, .. } = status;
            log!(info, "screen {=str} score {} moves {} over {}", screen, score, moves, over);
            log!(info, "row {=str}", status.selected.unwrap_or("none"));
        }
    }

    /// The processor sleeps here until there is something to do.
    async fn sleep(&mut self) {
        let Queues { keys, display, .. } = self.queues;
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
