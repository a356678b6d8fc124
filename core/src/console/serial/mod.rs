//! Puzzles over a serial port, in the plain-text protocol of `docs/serial-protocol.md`.
//!
//! Bytes become lines in `terminal` and requests in `session`. A `job` passes a request's input
//! through the one reader into the `intake`, and replies wait in the `outbox`. `port` adds time.

mod command;
mod heat_map;
mod intake;
mod job;
mod line;
mod outbox;
mod port;
mod reply;
mod session;
mod terminal;
mod wordless;

pub use intake::{Intake, IntakeError};
pub(crate) use intake::{Loaded, Survey};
pub(crate) use port::{Activity, Serial};
pub(crate) use reply::Failure;

use super::{Console, Mode};
use reply::Reply;
use session::{News, Phase};

/// The vendor and product numbers of a board's USB serial port. Other Pico programs share them.
pub const USB_ID: (u16, u16) = (0x2E8A, 0x000A);

/// The manufacturer string of a board's USB serial port.
pub const USB_MANUFACTURER: &str = "sharkmino";

/// The product string of a board's USB serial port, by which a host finds it.
pub const USB_PRODUCT: &str = "sharkmino console";

impl Console {
    /// Takes bytes from the serial port, and says how many it took.
    ///
    /// The work of a call is bounded, so that may be fewer than all, or none. Keep the rest, and
    /// offer it again after [`transmit`](Self::transmit) and [`tick`](Self::tick).
    ///
    /// ```
    /// use sharkmino_core::console::Console;
    ///
    /// let mut console = Box::new(Console::new());
    /// console.start(1, None, None)?;
    /// let request = b"solve tetromino\n2 3\n1 2 3\n4 5 6\nend\n";
    /// assert_eq!(console.receive(request), request.len());
    ///
    /// let mut reply = [0; 64];
    /// let length = console.transmit(&mut reply);
    /// assert_eq!(&reply[..length], b"answer 18 piece=L cells=1,3;2,1;2,2;2,3\r\nok\r\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn receive(&mut self, bytes: &[u8]) -> usize {
        // The screens hear of it on the next tick, so that this call can be proved not to panic.
        self.serial.receive(bytes)
    }

    /// Fills the start of `buffer` with bytes for the serial port, and says how many there are.
    ///
    /// Call it after every other call until it gives 0, for as long as the host keeps reading. A
    /// host that does not read loses replies, and holds up nothing but its own input.
    pub fn transmit(&mut self, buffer: &mut [u8]) -> usize {
        self.serial.transmit(buffer)
    }

    /// Says that the host has closed the serial port, or that the cable is out.
    ///
    /// Waiting replies are dropped, and so is a request whose input had not ended.
    pub fn hang_up(&mut self) {
        self.serial.hang_up();
    }

    /// Goes straight into the puzzle in `intake`, as [`open`](Self::open) does with a new one.
    ///
    /// # Errors
    ///
    /// If `intake` does not hold a whole puzzle. The console is then unchanged.
    pub fn load<const N: usize>(
        &mut self,
        intake: &Intake<N>,
        mode: Mode,
    ) -> Result<(), IntakeError> {
        self.serial.session.job.intake.copy(intake)?;
        // A request under way has just lost its puzzle.
        self.serial.session.abandon(Failure::Cancelled);
        self.hear_serial();
        self.offer_loaded(mode, false);
        Ok(())
    }

    /// Lets `count` ticks pass for the serial port.
    pub(super) fn tick_serial(&mut self, mut count: u32) {
        while count > 0 {
            let span = self.serial.next_tick().map_or(count, |due| due.min(count));
            self.serial.pass(span);
            self.hear_serial();
            count -= span;
        }
    }

    fn hear_serial(&mut self) {
        match self.serial.news() {
            News::None => {}
            News::Progress | News::Result => self.serial_changed(),
            News::Withdrawal => {
                self.withdraw_offer();
                self.serial_changed();
            }
            News::Offer => {
                self.offer_loaded(Mode::Play, true);
                if self.serial.session.phase == Phase::Offering {
                    self.serial.session.outbox.say(Reply::Confirm);
                }
            }
        }
    }
}
