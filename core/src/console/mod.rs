//! The handheld console.
