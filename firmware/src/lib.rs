//! What every board with a Raspberry Pi Pico or Pico 2 shares. Each board is one file in `src/bin`.
//!
//! The shell's main loop runs in thread mode. The keys, the display and USB are served by tasks
//! that interrupt it, so that no frame or slice of a search makes them wait.

#![no_std]

#[cfg_attr(target_abi = "eabi", path = "chip/rp2040.rs")]
#[cfg_attr(target_abi = "eabihf", path = "chip/rp2350.rs")]
mod chip;
mod key_pin;
mod supervisor;
mod usb;

use defmt_rtt as _;
use embassy_executor::{InterruptExecutor, SendSpawner};
use embassy_rp::clocks::RoscRng;
use embassy_rp::gpio::AnyPin;
use embassy_rp::interrupt::InterruptExt;
use embassy_rp::peripherals::{FLASH, USB, WATCHDOG};
use embassy_rp::{Peri, Peripherals, flash, interrupt, pac};
use embassy_time::Timer;
use sharkmino_core::console::{Console, Key};
use sharkmino_shell::display::Bands;
use sharkmino_shell::{Areas, Boot, Queues, Shell, keys};

pub use self::chip::LOADER_DRIVE;
use self::key_pin::KeyPin;
use self::supervisor::PicoSupervisor;

type Flash = flash::Flash<'static, FLASH, flash::Blocking, { 2 * 1024 * 1024 }>;

/// How long the crystal is given to settle. The Pico SDK waits this long, and embassy-rp 128.
const CRYSTAL_MILLIS: u32 = 6;

/// Joins the board's display task to the main loop.
pub static QUEUES: Queues = Queues::new();

static DRIVERS: InterruptExecutor = InterruptExecutor::new();

#[interrupt]
#[allow(unsafe_code)]
unsafe fn SWI_IRQ_0() {
    // SAFETY: this is the handler of the interrupt that `DRIVERS.start` is given, which is not
    // enabled before that call.
    unsafe { DRIVERS.on_interrupt() }
}

/// Starts the clocks, and hands out the peripherals.
pub fn init() -> Peripherals {
    chip::guard_stack();
    let mut clocks = chip::clocks();
    if let Some(crystal) = &mut clocks.xosc {
        crystal.delay_multiplier = CRYSTAL_MILLIS;
    }
    embassy_rp::init(embassy_rp::config::Config::new(clocks))
}

/// Gives configured `pins` their reset drive of 4 mA. embassy-rp leaves 2, too weak for fast SPI.
pub fn restore_drive(pins: &[usize]) {
    for &pin in pins {
        pac::PADS_BANK0.gpio(pin).modify(|pad| pad.set_drive(pac::pads::vals::Drive::_4M_A));
    }
}

/// A Pico whose watchdog is running.
pub struct Pico {
    /// Spawns tasks that interrupt the main loop, such as the display's.
    pub drivers: SendSpawner,
    supervisor: PicoSupervisor,
    boot: Boot,
}

impl Pico {
    /// Starts the watchdog and the drivers' executor.
    pub fn start(watchdog: Peri<'static, WATCHDOG>) -> Self {
        let (supervisor, boot) = PicoSupervisor::start(watchdog);
        defmt::info!("sharkmino {=str}", env!("CARGO_PKG_VERSION"));
        // Below the hardware's own interrupts, which wake these tasks.
        interrupt::SWI_IRQ_0.set_priority(interrupt::Priority::P3);
        Self { drivers: DRIVERS.start(interrupt::SWI_IRQ_0), supervisor, boot }
    }

    /// Adds a key that joins `pin` to ground.
    pub fn add_key(&self, key: Key, pin: Peri<'static, AnyPin>) {
        self.drivers.spawn(defmt::unwrap!(watch_key(key, KeyPin::new(pin))));
    }

    /// Runs `console`, with its saves in `flash` and its serial port on `usb`.
    pub async fn run<const H: usize, const U: usize, const C: usize, const PIXELS: usize>(
        &self,
        flash: Peri<'static, FLASH>,
        usb: Peri<'static, USB>,
        console: &mut Console<H, U, C>,
        bands: &'static mut Bands<PIXELS>,
    ) -> ! {
        let mut flash = Flash::new_blocking(flash);
        self.drivers.spawn(defmt::unwrap!(usb::serve_usb(usb, chip::unique_id(&mut flash))));
        let boot = Boot { seed: seed().await, ..self.boot };
        Shell::new(console, bands, &QUEUES, flash, save_areas(), &self.supervisor).run(boot).await
    }
}

#[embassy_executor::task(pool_size = Key::ALL.len())]
async fn watch_key(key: Key, pin: KeyPin) {
    keys::watch(&QUEUES, key, pin).await;
}

/// The ring oscillator's bits are biased, and alike when read in quick succession. So this spreads
/// its samples over some milliseconds, and folds many into each bit of the seed.
async fn seed() -> u64 {
    let mut seed = 0;
    for _ in 0..32 {
        let mut bytes = [0; 8];
        for byte in &mut bytes {
            *byte = RoscRng::next_u8();
            Timer::after_micros(20).await;
        }
        seed ^= u64::from_be_bytes(bytes);
    }
    seed
}

fn save_areas() -> Areas {
    // SAFETY: memory.x defines these. They take up no memory; their addresses are their values.
    #[allow(unsafe_code)]
    unsafe extern "C" {
        safe static _swap_start: [u8; 0];
        safe static _aside_start: [u8; 0];
        safe static _saves_start: [u8; 0];
        safe static _saves_end: [u8; 0];
    }
    let [swap, aside, current, end] =
        [&_swap_start, &_aside_start, &_saves_start, &_saves_end].map(|mark| mark.as_ptr() as u32);
    Areas { swap: swap..aside, aside: aside..current, current: current..end }
}
