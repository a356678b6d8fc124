//! Feeds a file or stdin to the core's reader.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use sharkmino_check::cases::Case;
use sharkmino_core::Puzzle;
use sharkmino_core::text::{Event, Reader};
use sharkmino_handheld::COLUMNS;

use crate::output::note;
use crate::simd;

/// Large enough to make system calls rare, small enough to stay in the processor's cache.
const CHUNK: usize = 64 * 1024;

/// Enough for millions of key presses. It stops an endless script, such as /dev/zero.
const TEXT_LIMIT_MIB: u64 = 16;

/// An open file, or stdin.
pub struct Input {
    /// What messages call it.
    pub name: String,
    bytes: Box<dyn Read>,
    is_typed: bool,
}

/// What [`Input::for_each_step`] reports.
pub enum Step<'a> {
    /// The reader's next event.
    Event(Event<'a>),
    /// The `M` of the Shark board that has just begun.
    Colours(u8),
    /// The next step may be long in coming, so this is the time to flush output.
    Waiting,
}

impl Input {
    /// Opens `path`. No path, or `-`, is stdin.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            return Ok(Self::new("stdin".into(), io::stdin(), io::stdin().is_terminal()));
        };
        let name = path.display().to_string();
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        Ok(Self::new(name, file, false))
    }

    pub fn of_case(case: &Case) -> Self {
        Self::new("the puzzle".into(), io::Cursor::new(case.to_string()), false)
    }

    fn new(name: String, source: impl Read + 'static, is_typed: bool) -> Self {
        // Only UTF-16 with a byte-order mark is changed. The reader judges all other bytes.
        let bytes =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        Self { name, bytes: Box::new(bytes), is_typed }
    }

    /// Bytes that are not text are replaced, for the caller to refuse where they matter.
    pub fn read_text(&mut self) -> Result<String> {
        let name = &self.name;
        let mut source = self.bytes.by_ref().take((TEXT_LIMIT_MIB << 20) + 1);
        let mut bytes = Vec::new();
        source.read_to_end(&mut bytes).context(format!("cannot read {name}"))?;
        ensure!(source.limit() > 0, "{name}: the limit is {TEXT_LIMIT_MIB} MiB");
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    /// Calls `visit` with the events of the first puzzle. The others are only checked and counted.
    pub fn for_first_puzzle(
        self,
        puzzle: Puzzle,
        mut visit: impl FnMut(Event<'_>) -> Result<()>,
    ) -> Result<()> {
        let name = self.name.clone();
        let mut puzzles = 0_u64;
        self.for_each_event(puzzle, |event| {
            puzzles += u64::from(matches!(event, Event::Begin { .. }));
            if puzzles == 1 { visit(event) } else { Ok(()) }
        })?;
        if puzzles > 1 {
            note(format_args!("{name}: only the first of {puzzles} puzzles is loaded"));
        }
        Ok(())
    }

    /// Calls `visit` with each event but `Skipped`, which becomes a note on stderr.
    pub fn for_each_event(
        self,
        puzzle: Puzzle,
        mut visit: impl FnMut(Event<'_>) -> Result<()>,
    ) -> Result<()> {
        // Through a pointer, all callers share one compiled copy of the reader.
        let visit: &mut dyn FnMut(Step<'_>) -> Result<()> = &mut |step| match step {
            Step::Event(event) => visit(event),
            Step::Colours(_) | Step::Waiting => Ok(()),
        };
        self.for_each_step(puzzle, visit)
    }

    /// The same, for a caller that buffers its output. If `visit` is `#[inline(always)]`, it is
    /// compiled for this processor's vectors too.
    pub fn for_each_step(
        mut self,
        puzzle: Puzzle,
        mut visit: impl FnMut(Step<'_>) -> Result<()>,
    ) -> Result<()> {
        if self.is_typed {
            note(format_args!(
                "type or paste a puzzle; an empty line ends it, and Ctrl-D the input"
            ));
        }
        let mut reader = Box::new(Reader::<COLUMNS>::new(puzzle));
        let mut buffer = vec![0; CHUNK];
        let mut is_at_line_start = true;
        loop {
            visit(Step::Waiting)?;
            let read = self.bytes.read(&mut buffer);
            let length = read.with_context(|| format!("cannot read {}", self.name))?;
            let mut chunk = &buffer[..length];
            if self.is_typed && is_at_line_start && length > 0 && chunk.trim_ascii().is_empty() {
                reader.pause();
            }
            is_at_line_start = chunk.ends_with(b"\n");
            simd::widest(
                #[inline(always)]
                || loop {
                    let outcome =
                        if length > 0 { reader.next(&mut chunk) } else { reader.finish() };
                    match outcome {
                        Ok(None) => return Ok(()),
                        Ok(Some(Event::Skipped(lines))) => {
                            visit(Step::Waiting)?;
                            note(format_args!("{}: {lines}", self.name));
                        }
                        Ok(Some(event)) => {
                            let is_begin = matches!(event, Event::Begin { .. });
                            visit(Step::Event(event))?;
                            if is_begin && let Some(colours) = reader.colours() {
                                visit(Step::Colours(colours))?;
                            }
                        }
                        Err(error) => {
                            visit(Step::Waiting)?;
                            return Err(error).context(self.name.clone());
                        }
                    }
                },
            )?;
            if length == 0 {
                return visit(Step::Waiting);
            }
        }
    }
}
