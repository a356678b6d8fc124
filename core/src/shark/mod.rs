//! The Shark puzzle.
