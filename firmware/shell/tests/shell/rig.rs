//! The whole shell on mock hardware, with a clock that the test moves.

use std::cell::{Cell, RefCell};
use std::pin::Pin as Pinned;
use std::rc::Rc;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::task::{Context, Waker};

use embassy_futures::block_on;
use embassy_time::{Duration, Instant, MockDriver};
use embedded_graphics::prelude::*;
use embedded_hal::delay::DelayNs;
use mipidsi::models::ILI9341Rgb565;
use mipidsi::options::{Orientation, Rotation};
use sharkmino_core::console::{Console, Event, Hardware, Key, Script, Step, TICK_MS};
use sharkmino_shell::{Areas, Boot, Queues, Shell, Supervisor, display, keys, usb};
use sharkmino_tests::flash::{MockFlash, SECTOR, Tear};

use crate::ili9341::Blocking;
use crate::mocks::{Flash, Ili9341, Pin, Usb};

pub const SIZE: Size = Size::new(320, 240);
pub const HARDWARE: Hardware = Hardware::new(320, 240).unwrap().with_loader("MOCK");

const RING: u32 = 3 * SECTOR as u32;
pub const AREAS: Areas =
    Areas { current: 0..RING, aside: RING..2 * RING, swap: 2 * RING..3 * RING };

#[derive(Default)]
pub struct Watchdog {
    last_fed: Cell<Option<Instant>>,
    pub longest_wait: Cell<Duration>,
    pub has_started: Cell<bool>,
    pub is_in_loader: Cell<bool>,
}

impl Supervisor for Watchdog {
    fn feed(&self) {
        if let Some(last) = self.last_fed.replace(Some(Instant::now())) {
            self.longest_wait.set(self.longest_wait.get().max(last.elapsed()));
        }
    }

    fn started(&self) {
        self.has_started.set(true);
    }

    fn enter_loader(&self) {
        self.is_in_loader.set(true);
    }
}

struct NoDelay;

impl DelayNs for NoDelay {
    fn delay_ns(&mut self, _: u32) {}
}

pub struct Rig {
    pub flash: Flash,
    pub panel: Ili9341,
    pub usb: Usb,
    pub watchdog: &'static Watchdog,
    /// The power cut that the next start runs into.
    pub cut_at_start: Option<(usize, Tear)>,
    pins: [Pin; Key::ALL.len()],
    tasks: Vec<Pinned<Box<dyn Future<Output = ()>>>>,
    /// There is one mock clock, so one rig runs at a time.
    _turn: MutexGuard<'static, ()>,
}

fn leak<T>(value: T) -> &'static mut T {
    Box::leak(Box::new(value))
}

impl Rig {
    /// Not yet switched on, with a blank flash.
    pub fn new() -> Self {
        static CLOCK: Mutex<()> = Mutex::new(());
        Self {
            flash: Flash(Rc::new(RefCell::new(MockFlash::new(3 * RING as usize / SECTOR)))),
            panel: Ili9341::new(SIZE),
            usb: Usb::new(),
            watchdog: leak(Watchdog::default()),
            cut_at_start: None,
            pins: Default::default(),
            tasks: Vec::new(),
            _turn: CLOCK.lock().unwrap_or_else(PoisonError::into_inner),
        }
    }

    /// Cuts the power if it is on, and starts as a board's `main` would.
    pub fn switch_on(&mut self, boot: Boot) {
        let landscape = Orientation::new().rotate(Rotation::Deg90);
        let driver =
            mipidsi::Builder::new(ILI9341Rgb565, self.panel.clone()).orientation(landscape);
        self.switch_on_with(Blocking(driver.init(&mut NoDelay).unwrap()), boot);
    }

    pub fn switch_on_with(&mut self, panel: impl display::Display + 'static, boot: Boot) {
        self.tasks.clear();
        self.flash.0.borrow_mut().cut = self.cut_at_start.take();
        let queues = &*leak(Queues::new());
        let (flash, watchdog) = (self.flash.clone(), self.watchdog);
        self.spawn(async move {
            let (console, bands) = (leak(Console::new()), leak(display::Bands::<5120>::EMPTY));
            console.set_hardware(HARDWARE);
            Shell::new(console, bands, queues, flash, AREAS, watchdog).run(boot).await
        });
        self.spawn(async move { display::run(queues, panel).await });

        for (key, pin) in Key::ALL.into_iter().zip(self.pins.clone()) {
            self.spawn(keys::watch(queues, key, pin));
        }

        let memory = leak(usb::Memory::new(queues, 1));
        let (mut device, mut receiver) = usb::Device::new(self.usb.clone(), memory);
        self.spawn(async move { device.run().await });
        self.spawn(async move { receiver.run(leak(usb::Chunks::EMPTY)).await });
        self.wait(10);
    }

    fn spawn(&mut self, task: impl Future<Output = ()> + 'static) {
        self.tasks.push(Box::pin(task));
    }

    /// Lets ticks pass. Each has enough rounds of polling for a whole frame.
    pub fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            for _ in 0..20 {
                for task in &mut self.tasks {
                    assert!(
                        task.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending()
                    );
                }
            }
            MockDriver::get().advance(Duration::from_millis(TICK_MS.into()));
        }
    }

    pub fn play(&mut self, script: &str) {
        for step in Script::parse(script).unwrap() {
            match step {
                Step::Event(Event::Key { key, down }) => self.pins[key as usize].0.set(down),
                Step::Event(event) => panic!("a board has no way to make {event:?}"),
                Step::Ticks(count) => self.wait(count),
            }
        }
    }

    /// The record in an area, and nothing for no save.
    pub fn record(&self, area: std::ops::Range<u32>) -> Vec<u8> {
        let (mut flash, mut buffer) = (self.flash.0.borrow().clone(), [0; _]);
        let record = block_on(sharkmino_store::read(&mut flash, area, &mut buffer)).unwrap();
        record.unwrap_or_default().to_vec()
    }

    pub fn store(&mut self, area: std::ops::Range<u32>, record: &[u8]) {
        block_on(sharkmino_store::write(&mut *self.flash.0.borrow_mut(), area, record)).unwrap();
    }
}
