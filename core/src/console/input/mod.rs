//! Input on its way in: debouncing, long presses, slips, idling and key scripts.

pub(super) mod cooldown;
pub(super) mod idle;
pub(super) mod keymap;
pub(super) mod keypad;
pub(super) mod script;
