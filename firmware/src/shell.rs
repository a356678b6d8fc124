//! The main loop: keys, time and bytes go into the console, and frames, replies and saves come out.

use embassy_futures::select::{Either4, select4};
use embassy_time::{Instant, Timer};
use sharkmino_core::console::{Console, Event, Request, SAVE_CAPACITY, Status};
use static_cell::ConstStaticCell;

use crate::backlight::Backlight;
use crate::clock::Clock;
use crate::frame::Frame;
use crate::saves::Saves;
use crate::supervisor::{FEEDING_INTERVAL, Supervisor};
use crate::usb::Port;
use crate::{entropy, keys, panel};

pub struct Shell {
    console: &'static mut Console,
    supervisor: Supervisor,
    saves: Saves,
    backlight: Backlight,
    clock: Clock,
    port: Port,
    /// The frame buffer, unless the panel has it.
    frame: Option<&'static mut Frame>,
    needs_drawing: bool,
    logged_status: Option<Status>,
}

impl Shell {
    pub async fn start(supervisor: Supervisor, mut saves: Saves, backlight: Backlight) -> Self {
        static CONSOLE: ConstStaticCell<Console> = ConstStaticCell::new(Console::new());
        let console = CONSOLE.take();
        let seed = entropy::seed().await;
        defmt::info!("seed {=u64}, last fault {}", seed, supervisor.last_fault);
        while let Ok((_, held_key)) = keys::CHANGES.try_receive() {
            console.event(held_key);
        }
        switch_on(console, seed, &mut saves, &supervisor);
        Self {
            console,
            supervisor,
            saves,
            backlight,
            clock: Clock::start(),
            port: Port::default(),
            frame: None,
            needs_drawing: false,
            logged_status: None,
        }
    }

    pub async fn run(&mut self) -> ! {
        self.reclaim_frame().await;
        loop {
            self.pass_time_and_keys();
            self.port.exchange(self.console);
            while let Some(request) = self.console.request() {
                self.serve(request).await;
            }
            self.draw();
            self.backlight.set(self.console.backlight());
            self.supervisor.feed();
            self.sleep().await;
        }
    }

    fn pass_time_and_keys(&mut self) {
        // The work of later ticks can wait until a key's effect is on its way to the panel.
        if keys::CHANGES.is_empty() {
            self.clock.advance(self.console, Instant::now());
        }
        while let Ok((time, event)) = keys::CHANGES.try_receive() {
            self.clock.advance(self.console, time);
            self.console.event(event);
        }
    }

    async fn serve(&mut self, request: Request) {
        match request {
            Request::Draw => self.needs_drawing = true,
            Request::Save => self.save(),
            Request::ClearSaves => {
                defmt::info!("clearing the saves");
                report(self.console, self.saves.clear());
            }
            Request::Loader => {
                // The panel keeps its picture, which tells the player what to do next.
                self.reclaim_frame().await;
                self.draw();
                self.reclaim_frame().await;
                self.supervisor.enter_loader();
            }
            _ => defmt::warn!("ignoring {}", request),
        }
    }

    #[inline(never)] // Or its buffer would stay on the stack beneath every frame.
    fn save(&mut self) {
        if let Some(record) = self.console.save(&mut [0; SAVE_CAPACITY]) {
            defmt::info!("saving {=usize} bytes", record.len());
            report(self.console, self.saves.store(record));
        }
    }

    fn draw(&mut self) {
        let Some(frame) = self.frame.take_if(|_| self.needs_drawing) else { return };
        let Ok(()) = self.console.draw(frame);
        panel::DRAWN.signal(frame);
        self.needs_drawing = false;

        let status = self.console.status();
        if self.logged_status.replace(status) != Some(status) {
            let Status { screen, score, moves, over, .. } = status;
            defmt::info!("screen {=str} score {} moves {} over {}", screen, score, moves, over);
        }
    }

    async fn reclaim_frame(&mut self) {
        if self.frame.is_none() {
            self.frame = Some(panel::FREE.wait().await);
        }
    }

    /// The processor sleeps here until there is something to do.
    async fn sleep(&mut self) {
        let alarm = self.clock.next_work(self.console).min(Instant::now() + FEEDING_INTERVAL);
        let key = keys::CHANGES.ready_to_receive();
        if let Either4::First(frame) =
            select4(panel::FREE.wait(), key, Timer::at(alarm), self.port.wait()).await
        {
            self.frame = Some(frame);
        }
    }
}

#[inline(never)] // Or its buffer would stay on the stack beneath every frame.
fn switch_on(console: &mut Console, seed: u64, saves: &mut Saves, supervisor: &Supervisor) {
    let mut buffer = [0; _];
    let save = saves.load(&mut buffer);
    // A save that crashes the console would do so at every start, even after reflashing.
    let trusted = save.map(|save| if supervisor.failed_to_start { &[] } else { save });
    if let Err(error) = console.start(seed, trusted, supervisor.last_fault) {
        defmt::warn!("setting the save aside: {}", error);
        report(console, saves.set_aside(save.unwrap_or_default()));
    }
}

/// Passes on a failure to write the flash. The console tells the player, and tries again later.
fn report(console: &mut Console, written: Result<(), impl defmt::Format>) {
    if let Err(error) = written {
        defmt::error!("cannot write the save: {}", error);
        console.event(Event::SaveFailed);
    }
}
