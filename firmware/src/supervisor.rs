//! The watchdog and the fault handlers. Each fault leaves a note and restarts the chip.
//!
//! The notes are in the watchdog's scratch registers, which a restart keeps and a power cut clears.

use core::panic::PanicInfo;

use embassy_rp::peripherals::WATCHDOG;
use embassy_rp::watchdog::{ResetReason, Watchdog};
use embassy_rp::{Peri, rom_data};
use embassy_time::Duration;
use sharkmino_core::console::Fault;

/// The longest that the shell may sleep between calls of [`Supervisor::feed`].
pub const FEEDING_INTERVAL: Duration = Duration::from_secs(1);
/// Leaves room for a sleep and for the slowest erase, 400 ms.
const TIMEOUT: Duration = Duration::from_secs(2);
/// The first start may have to erase what another program left in the save area.
const STARTING_TIMEOUT: Duration = Duration::from_secs(8);

// The boot ROM uses the other scratch registers.
const STAGE: usize = 2;
const FAULT: usize = 3;

const STOPPED: u32 = 0;
const STARTING: u32 = 0x5A4D_0001;
const RUNNING: u32 = 0x5A4D_0002;

const NO_FAULT: u32 = 0;
const PANIC: u32 = 1;
const STACK_OVERFLOW: u32 = 2;
const PROCESSOR_FAULT: u32 = 3;

pub struct Supervisor {
    watchdog: Watchdog,
    /// What ended the run before this one.
    pub last_fault: Option<Fault>,
    /// Whether that happened before its first frame, when the save may well be to blame.
    pub failed_to_start: bool,
}

impl Supervisor {
    pub fn start(watchdog: Peri<'static, WATCHDOG>) -> Self {
        let mut watchdog = Watchdog::new(watchdog);
        let stage = watchdog.get_scratch(STAGE);
        let last_fault = match (stage, watchdog.get_scratch(FAULT), watchdog.reset_reason()) {
            (STARTING | RUNNING, PANIC, _) => Some(Fault::Panic),
            (STARTING | RUNNING, STACK_OVERFLOW, _) => Some(Fault::StackOverflow),
            (STARTING | RUNNING, PROCESSOR_FAULT, _) => Some(Fault::Processor),
            (STARTING | RUNNING, _, Some(ResetReason::TimedOut)) => Some(Fault::Watchdog),
            // The UF2 loader too starts a program by letting the watchdog time out.
            _ => None,
        };
        watchdog.set_scratch(STAGE, STARTING);
        watchdog.set_scratch(FAULT, NO_FAULT);
        watchdog.start(STARTING_TIMEOUT);
        Self { watchdog, last_fault, failed_to_start: last_fault.is_some() && stage == STARTING }
    }

    /// Reports that the console is alive and has drawn its first frame.
    pub fn feed(&mut self) {
        self.watchdog.set_scratch(STAGE, RUNNING);
        self.watchdog.feed(TIMEOUT);
    }

    /// Restarts as the drive that takes a UF2 file.
    pub fn enter_loader(&mut self) {
        self.watchdog.stop();
        self.watchdog.set_scratch(STAGE, STOPPED);
        rom_data::reset_to_usb_boot(0, 0);
    }
}

fn restart(fault: u32, log: impl FnOnce()) -> ! {
    cortex_m::interrupt::disable();
    #[allow(unsafe_code)]
    // SAFETY: interrupts are off and this never returns, so the watchdog's owner never runs again.
    let mut watchdog = Watchdog::new(unsafe { WATCHDOG::steal() });
    // If the fault struck inside the logger, logging it panics and leads back here.
    if watchdog.get_scratch(FAULT) == NO_FAULT {
        watchdog.set_scratch(FAULT, fault);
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
    restart(PANIC, || defmt::error!("{}", defmt::Display2Format(info)))
}

extern "C" fn hard_fault(stack_pointer: usize, stack_end: usize) -> ! {
    // The processor pushed its registers on the way here, so after an overflow it is past the end.
    let fault = if stack_pointer < stack_end { STACK_OVERFLOW } else { PROCESSOR_FAULT };
    restart(fault, || defmt::error!("hard fault with the stack at {=usize:#x}", stack_pointer))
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
        "ldr r1, =_stack_end",
        "bl {}",
        sym hard_fault,
    )
}
