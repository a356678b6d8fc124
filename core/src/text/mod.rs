//! The streaming text reader.
