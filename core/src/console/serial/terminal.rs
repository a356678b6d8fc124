//! Cuts the incoming bytes into lines, and gives a person at a keyboard echo and backspace.

use super::line::{LineBuffer, continues_character, numeric_prefix};
use super::outbox::Outbox;
use super::reply::Echo;

const CTRL_C: u8 = 0x03;
const CTRL_D: u8 = 0x04;
const BACKSPACE: u8 = 0x08;
const DELETE: u8 = 0x7F;

/// What the next bytes amount to.
pub(super) enum Input<'a> {
    /// Nothing yet: they are held in the line.
    Held,
    /// More numbers of a long row. They have not been taken from the incoming bytes.
    Numbers(&'a [u8]),
    /// The line must spill before it can hold more.
    Overflow,
    LineEnd,
    CtrlD,
    CtrlC,
}

pub(super) struct Terminal {
    pub(super) line: LineBuffer,
    /// Whether this line is being typed by hand. Pasted text and programs get no echo.
    pub(super) typed: bool,
    after_carriage_return: bool,
}

impl Terminal {
    pub(super) const fn new() -> Self {
        Self { line: LineBuffer::new(), typed: false, after_carriage_return: false }
    }

    /// Takes a run of numbers or one other byte, if there are any.
    pub(super) fn take<'a>(
        &mut self,
        bytes: &mut &'a [u8],
        outbox: &mut Outbox,
    ) -> Option<Input<'a>> {
        let (&byte, after) = bytes.split_first()?;
        let second_half = self.after_carriage_return && byte == b'\n';
        self.after_carriage_return = byte == b'\r';

        let is_streaming = self.line.is_streaming();
        let wanted = if is_streaming { *bytes } else { self.line.fitting(bytes) };
        let numbers = if self.typed { &[] } else { numeric_prefix(wanted) };
        if is_streaming && !numbers.is_empty() {
            return Some(Input::Numbers(numbers));
        }
        let input = match byte {
            _ if second_half => Input::Held,
            b'\r' | b'\n' => Input::LineEnd,
            CTRL_C => Input::CtrlC,
            CTRL_D => Input::CtrlD,
            BACKSPACE | DELETE if self.line.is_fresh() => Input::Held,
            // Where the character has gone to the reader, this follows it and is refused there.
            BACKSPACE | DELETE if self.line.erase() => {
                if self.typed {
                    outbox.echo(Echo::Erase);
                }
                Input::Held
            }
            _ if self.line.is_full() => return Some(Input::Overflow),
            _ if !numbers.is_empty() => {
                self.line.hold(numbers);
                *bytes = bytes.get(numbers.len()..)?;
                return Some(Input::Held);
            }
            _ => {
                self.line.hold(&[byte]);
                if self.typed && !continues_character(byte) {
                    let shown = if byte.is_ascii_graphic() || byte == b' ' { byte } else { b'?' };
                    outbox.echo(Echo::Key(shown.into()));
                }
                Input::Held
            }
        };
        *bytes = after;
        Some(input)
    }
}
