//! Feeds files and stdin to the reader.
