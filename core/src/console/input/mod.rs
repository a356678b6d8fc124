//! Keys and time on their way in: debouncing, long presses, idling and key scripts.

pub(super) mod idle;
pub(super) mod keymap;
pub(super) mod keypad;
pub(super) mod script;
