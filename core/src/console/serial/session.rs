//! The course of a request, from its first line to its `ok` or `error`.

use heapless::Vec;

use super::command::{Command, Stray, Verb};
use super::job::{Job, Progress};
use super::line::Text;
use super::outbox::Outbox;
use super::reply::{Answer, Failure, Reply};
use super::terminal::{Input, Terminal};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Idle,
    Reading,
    /// The input has ended, and the rest of it is being worked off.
    Ending,
    /// A loaded puzzle waits for the console to take it or turn it down.
    Offering,
    /// The request has failed, and the rest of its input is being thrown away.
    Draining,
}

/// What the console has yet to hear of. A later variant outranks an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum News {
    None,
    Progress,
    Result,
    Withdrawal,
    Offer,
}

pub(super) struct Session {
    pub(super) phase: Phase,
    pub(super) job: Job,
    pub(super) outbox: Outbox,
    pub(super) terminal: Terminal,
    pub(super) news: News,
    /// The last answer of the last request, or why it failed.
    pub(super) result: Option<Result<Answer, Failure>>,
    text: Text,
}

impl Session {
    pub(super) const fn new() -> Self {
        Self {
            phase: Phase::Idle,
            job: Job::new(),
            outbox: Outbox::new(),
            terminal: Terminal::new(),
            news: News::None,
            result: None,
            text: Text::EMPTY,
        }
    }

    /// Whether there is work left from bytes that were taken earlier.
    pub(super) fn is_busy(&self) -> bool {
        self.phase == Phase::Ending || self.job.autoplay.is_some() || !self.text.unread().is_empty()
    }

    /// Goes on until `bytes` are used up, or it must wait for a tick, the host or the console.
    pub(super) fn advance(&mut self, bytes: &mut &[u8]) {
        // The puzzle on offer must stay as it is until the console knows how the offer stands.
        while self.outbox.has_room() && self.job.autoplay.is_none() && self.news < News::Withdrawal
        {
            if !self.text.unread().is_empty() {
                let mut unread = self.text.unread();
                let progress = self.job.read(Some(&mut unread));
                self.text.leave(unread.len());
                self.report(progress);
            } else if self.phase == Phase::Ending {
                match self.job.read(None) {
                    Ok(Progress::Hungry) => self.conclude(),
                    progress => self.report(progress),
                }
            } else {
                if self.phase == Phase::Idle {
                    self.outbox.unmute();
                }
                match self.terminal.take(bytes, &mut self.outbox) {
                    None => break,
                    Some(Input::Held) => {}
                    Some(Input::Numbers(numbers)) => self.stream(numbers, bytes),
                    Some(Input::Overflow) => self.spill(),
                    Some(Input::LineEnd) => self.end_line(),
                    Some(Input::CtrlD) => {
                        if !self.terminal.line.is_fresh() {
                            self.end_line();
                        }
                        self.end_input();
                    }
                    Some(Input::CtrlC) => self.abandon(Failure::Cancelled),
                }
            }
        }
    }

    /// Does one tick's work.
    pub(super) fn work(&mut self) {
        if self.outbox.has_room() {
            let progress = self.job.play();
            self.report(Ok(progress));
            self.advance(&mut &[][..]);
        }
    }

    /// Passes `numbers`, the start of `bytes`, straight to the reader.
    fn stream(&mut self, numbers: &[u8], bytes: &mut &[u8]) {
        let mut unread = numbers;
        if self.phase == Phase::Reading {
            let progress = self.job.read(Some(&mut unread));
            self.report(progress);
        } else {
            unread = &[];
        }
        let _ = bytes.split_off(..numbers.len().saturating_sub(unread.len()));
    }

    fn spill(&mut self) {
        if self.phase == Phase::Idle {
            if matches!(Stray::of(self.terminal.line.held()), Stray::Input | Stray::Unknown) {
                self.refuse(Failure::NoRequest);
            }
            self.phase = Phase::Draining;
        }
        let text = self.terminal.line.spill();
        if self.phase == Phase::Reading {
            self.text = text;
        }
    }

    fn end_line(&mut self) {
        self.outbox.end_echo();
        let line = self.terminal.line.take();
        match (self.phase, line.command()) {
            (_, Some((_, Command::Open(verb, puzzle)))) => {
                self.abandon(Failure::Superseded);
                self.job.start(verb, puzzle);
                (self.phase, self.result) = (Phase::Reading, None);
                self.prompt(Reply::Paste);
            }
            (phase, Some((numbers, Command::End))) => {
                if phase == Phase::Reading && numbers > 0 {
                    self.text = line.text(numbers);
                }
                self.end_input();
            }
            // Inside an input, any other word is a label.
            (Phase::Reading, _) => self.text = line.text(line.held().len()),
            (_, Some((_, Command::Help))) => self.answer(Reply::Help),
            (_, Some((_, Command::Version))) => self.answer(Reply::Version),
            (_, Some((_, Command::Ping(word)))) => self.answer(match Vec::from_slice(word) {
                Ok(word) => Reply::Pong(word),
                Err(_) => Reply::Error(Failure::UnknownRequest),
            }),
            (Phase::Idle, None) => match Stray::of(line.held()) {
                Stray::Blank => self.prompt(Reply::Greeting),
                Stray::Remark => {}
                Stray::Input => self.refuse(Failure::NoRequest),
                Stray::Unknown => self.outbox.say(Reply::Error(Failure::UnknownRequest)),
            },
            (_, None) => {}
        }
        self.terminal.typed = false;
    }

    fn end_input(&mut self) {
        self.phase = match self.phase {
            Phase::Reading | Phase::Ending => Phase::Ending,
            Phase::Offering => Phase::Offering,
            Phase::Idle | Phase::Draining => Phase::Idle,
        };
    }

    /// Says something that only a person needs, if a person is typing.
    fn prompt(&mut self, reply: Reply) {
        if self.terminal.typed {
            self.outbox.say(reply);
        }
    }

    /// Answers a request of one line.
    fn answer(&mut self, reply: Reply) {
        self.abandon(Failure::Superseded);
        self.outbox.say(reply);
    }

    /// Turns down input that belongs to no request, without troubling the display.
    fn refuse(&mut self, failure: Failure) {
        self.outbox.say(Reply::Error(failure));
        self.phase = Phase::Draining;
    }

    fn report(&mut self, progress: Result<Progress, Failure>) {
        match progress {
            Ok(Progress::Hungry) => return,
            Ok(Progress::Advanced) => {}
            Ok(Progress::Skipped(skipped)) => self.outbox.say(Reply::Skipped(skipped)),
            Ok(Progress::Solved(answer)) => {
                self.result = Some(Ok(answer));
                self.outbox.say(Reply::Answer(answer));
            }
            Err(failure) => self.fail(failure),
        }
        self.news = self.news.max(News::Progress);
    }

    fn conclude(&mut self) {
        if self.job.verb == Verb::Solve {
            self.outbox.say(Reply::Ok);
            (self.phase, self.news) = (Phase::Idle, self.news.max(News::Result));
            return;
        }
        if self.job.ended > 1 {
            self.outbox.say(Reply::OnlyFirst(self.job.ended));
        }
        (self.phase, self.news) = (Phase::Offering, News::Offer);
    }

    /// Ends the open request, if there is one, with an error.
    pub(super) fn fail(&mut self, failure: Failure) {
        (self.phase, self.news) = match self.phase {
            Phase::Idle | Phase::Draining => return,
            Phase::Reading => (Phase::Draining, self.news.max(News::Result)),
            Phase::Ending => (Phase::Idle, self.news.max(News::Result)),
            Phase::Offering => (Phase::Idle, News::Withdrawal),
        };
        (self.text, self.job.autoplay) = (Text::EMPTY, None);
        self.result = Some(Err(failure));
        self.outbox.say(Reply::Error(failure));
    }

    /// Fails the open request and forgets any half line, so that the next byte starts afresh.
    pub(super) fn abandon(&mut self, failure: Failure) {
        self.fail(failure);
        self.outbox.end_echo();
        self.outbox.unmute();
        self.terminal.line.take();
        self.phase = Phase::Idle;
    }

    /// Makes room by giving up on a host that does not read, and leaves it word of that.
    pub(super) fn drop_unread(&mut self) {
        self.outbox.drop_unread();
        match self.phase {
            Phase::Idle | Phase::Draining => self.outbox.say(Reply::Error(Failure::Unread)),
            _ => self.fail(Failure::Unread),
        }
    }
}
