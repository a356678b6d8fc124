//! A simple reader to hold the streaming one against.
