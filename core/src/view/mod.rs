//! Draws the console.
