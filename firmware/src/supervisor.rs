//! The watchdog and the fault handlers. Each fault is recorded and restarts the chip.
//!
//! The record is in the watchdog's scratch registers, which a restart keeps and a power cut
//! clears.

use core::cell::RefCell;
use core::panic::PanicInfo;

use cortex_m_rt::ExceptionFrame;
use embassy_rp::flash::FLASH_BASE;
use embassy_rp::peripherals::WATCHDOG;
use embassy_rp::watchdog::{ResetReason, Watchdog};
use embassy_rp::{Peri, rom_data};
use embassy_time::Duration;
use sharkmino_core::console::Fault;
use sharkmino_shell::{Boot, FEEDING_INTERVAL, Supervisor};

use crate::chip;

/// Leaves room for a sleep and for the slowest erase, 400 ms.
const TIMEOUT: Duration = Duration::from_millis(FEEDING_INTERVAL.as_millis() + 1000);

// The boot ROMs use the other scratch registers.
const STAGE: usize = 0;
const FAULT: usize = 1;
/// The address of the faulting instruction, or of the name of the file that panicked.
const ADDRESS: usize = 2;
/// A panic's line, above one byte for the length of that name.
const LINE_AND_LENGTH: usize = 3;

const STOPPED: u32 = 0;
const RUNNING: u32 = 0x5A4D_00FF;
/// Plus the number of failed starts before this one.
const STARTING: u32 = 0x5A4D_0100;
const LAST_STARTING: u32 = STARTING + u8::MAX as u32;

const NO_FAULT: u32 = 0;
const PANIC: u32 = 1;
const STACK_OVERFLOW: u32 = 2;
const PROCESSOR_FAULT: u32 = 3;

pub struct PicoSupervisor(RefCell<Watchdog>);

impl PicoSupervisor {
    /// Starts the watchdog, and says how the last run ended.
    pub fn start(watchdog: Peri<'static, WATCHDOG>) -> (Self, Boot) {
        let mut watchdog = Watchdog::new(watchdog);
        let stage = watchdog.get_scratch(STAGE);
        let last_fault = match (watchdog.get_scratch(FAULT), watchdog.reset_reason()) {
            // The UF2 loader too starts a program by letting the watchdog time out.
            _ if !matches!(stage, RUNNING..=LAST_STARTING) => None,
            (PANIC, _) => Some(recorded_panic(&mut watchdog).unwrap_or(Fault::Panic)),
            (STACK_OVERFLOW, _) => Some(Fault::StackOverflow),
            (PROCESSOR_FAULT, _) => Some(Fault::ProcessorAt(watchdog.get_scratch(ADDRESS))),
            (_, Some(ResetReason::TimedOut)) => Some(Fault::Watchdog),
            _ => None,
        };
        let failed_starts = match (last_fault, stage) {
            (Some(_), STARTING..=LAST_STARTING) => ((stage - STARTING) as u8).saturating_add(1),
            _ => 0,
        };
        watchdog.set_scratch(STAGE, STARTING + u32::from(failed_starts));
        watchdog.set_scratch(FAULT, NO_FAULT);
        watchdog.start(TIMEOUT);
        (Self(RefCell::new(watchdog)), Boot { seed: 0, last_fault, failed_starts })
    }
}

impl Supervisor for PicoSupervisor {
    fn feed(&self) {
        self.0.borrow_mut().feed(TIMEOUT);
    }

    fn started(&self) {
        self.0.borrow_mut().set_scratch(STAGE, RUNNING);
    }

    fn enter_loader(&self) {
        let mut watchdog = self.0.borrow_mut();
        watchdog.stop();
        watchdog.set_scratch(STAGE, STOPPED);
        rom_data::reset_to_usb_boot(0, 0);
    }
}

fn recorded_panic(watchdog: &mut Watchdog) -> Option<Fault> {
    let address = watchdog.get_scratch(ADDRESS) as usize;
    let line_and_length = watchdog.get_scratch(LINE_AND_LENGTH);
    let length = usize::from(line_and_length as u8);
    if address.checked_sub(FLASH_BASE as usize)? + length > crate::save_areas().swap.start as usize
    {
        return None;
    }
    #[allow(unsafe_code)]
    // SAFETY: these bytes are in the firmware's part of the flash, which it never writes.
    let name = unsafe { core::slice::from_raw_parts(address as *const u8, length) };
    Some(Fault::PanicAt { file: str::from_utf8(name).ok()?, line: line_and_length >> 8 })
}

fn restart(fault: u32, address: u32, line_and_length: u32, log: impl FnOnce()) -> ! {
    cortex_m::interrupt::disable();
    #[allow(unsafe_code)]
    // SAFETY: interrupts are off and this never returns, so the watchdog's owner never runs again.
    let mut watchdog = Watchdog::new(unsafe { WATCHDOG::steal() });
    // If the fault struck inside the logger, logging it panics and leads back here.
    if watchdog.get_scratch(FAULT) == NO_FAULT {
        watchdog.set_scratch(FAULT, fault);
        watchdog.set_scratch(ADDRESS, address);
        watchdog.set_scratch(LINE_AND_LENGTH, line_and_length);
        log();
        // Ten milliseconds for a probe to fetch the message.
        cortex_m::asm::delay(500_000);
    }
    loop {
        watchdog.trigger_reset();
    }
}

#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    let (path, line) = info.location().map_or(("", 0), |place| (place.file(), place.line()));
    // The last three parts of the path fit every display.
    let file = path.rmatch_indices(['/', '\\']).nth(2).map_or(path, |(at, _)| &path[at + 1..]);
    restart(PANIC, file.as_ptr() as u32, line << 8 | u32::from(file.len() as u8), || {
        defmt::error!("{}", defmt::Display2Format(info));
    })
}

extern "C" fn hard_fault(frame: *const ExceptionFrame) -> ! {
    let log = || defmt::error!("hard fault with the stack at {=usize:#x}", frame as usize);
    if chip::stack_overflowed(frame as usize) {
        restart(STACK_OVERFLOW, 0, 0, log);
    }
    #[allow(unsafe_code)]
    // SAFETY: the processor has pushed its registers there, far below this function's own frame.
    let address = unsafe { frame.read_volatile() }.pc();
    restart(PROCESSOR_FAULT, address, 0, log)
}

/// Starts the stack afresh, since after an overflow there is none to run Rust on.
#[allow(unsafe_code)]
// SAFETY: cortex-m-rt leaves this name for the handler. Nothing returns to the frames given up.
#[unsafe(export_name = "HardFault")]
#[unsafe(naked)]
extern "C" fn hard_fault_entry() -> ! {
    core::arch::naked_asm!(
        "mov r0, sp",
        "ldr r1, =_stack_start",
        "mov sp, r1",
        "bl {}",
        sym hard_fault,
    )
}
