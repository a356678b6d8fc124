//! Puzzles over a serial port, in the plain-text protocol of `docs/serial-protocol.md`.
//!
//! Bytes become lines in `terminal` and requests in `protocol`. A `job` passes a request's input
//! through the one reader into the `Intake` that the console lends, and replies wait in the
//! `outbox`. `port` adds time. Nothing here knows of the screens.

mod command;
mod job;
mod line;
mod outbox;
mod port;
mod protocol;
mod reply;
mod status;
mod terminal;

pub(crate) use port::Serial;
pub(crate) use status::{Activity, LoadOutcome, Update};

/// The vendor and product numbers of a board's USB serial port. Other Pico programs share them.
pub const USB_ID: (u16, u16) = (0x2E8A, 0x000A);

/// The manufacturer string of a board's USB serial port.
pub const USB_MANUFACTURER: &str = "sharkmino";

/// The product string of a board's USB serial port, by which a host finds it.
pub const USB_PRODUCT: &str = "sharkmino console";

/// How long a person may take to paste an input, or to answer the question on the display.
const TIMEOUT_SECONDS: u32 = 60;

/// How long unread replies may hold up the input.
const UNREAD_SECONDS: u32 = 5;

/// After this much silence, whatever was sending a failed input or half a line has stopped.
const SILENCE_SECONDS: u32 = 2;
