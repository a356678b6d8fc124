//! Messages and JSON lines. File names and other people's text are escaped here, on the way out,
//! so that they cannot control the terminal.

use std::fmt::Display;
use std::io::{self, Write};

use serde_json::Value;

/// Writes one line to stderr.
pub fn message(text: impl Display) {
    // A message that cannot be shown is no reason to withhold the answers.
    let _ = io::stderr().write_all((printable(&text.to_string()) + "\n").as_bytes());
}

/// Tells the user something that is neither an answer nor an error.
pub fn note(text: impl Display) {
    message(format_args!("note: {text}"));
}

/// `text` with its control characters escaped, for a report on stdout.
pub fn printable(text: &str) -> String {
    escape(text, |c| c.escape_default().to_string())
}

/// `value` as one line of JSON, without the newline. JSON itself escapes only ASCII's controls.
pub fn json(value: &Value) -> String {
    escape(&value.to_string(), |c| format!("\\u{:04x}", u32::from(c)))
}

fn escape(text: &str, escape_char: impl Fn(char) -> String) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        // The two ranges separate lines and reorder the text that follows.
        if c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            escaped += &escape_char(c);
        } else {
            escaped.push(c);
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_are_escaped_and_json_keeps_its_value() {
        let text = "é\u{1b}[2J\n\u{7f}\u{9b}\u{202e}한";
        assert_eq!(printable(text), r"é\u{1b}[2J\n\u{7f}\u{9b}\u{202e}한");
        let line = json(&text.into());
        assert_eq!(line, r#""é\u001b[2J\n\u007f\u009b\u202e한""#);
        assert_eq!(serde_json::from_str::<String>(&line).unwrap(), text);
    }
}
