//! The course of a request, from its first line to its `ok` or `error`.

use heapless::Vec;

use super::command::{Command, OtherLine, Verb};
use super::job::{Job, JobStep};
use super::line::PendingText;
use super::outbox::Outbox;
use super::reply::{Answer, Failure, Reply};
use super::status::{Activity, LoadOutcome, Update};
use super::terminal::{Input, Terminal};
use super::{SILENCE_SECONDS, TIMEOUT_SECONDS};
use crate::console::intake::Intake;
use crate::console::zeroed::Zeroed;

#[derive(Clone, Copy, PartialEq, Eq)]
enum RequestState {
    Idle,
    Reading,
    /// The input has ended, and the rest of it is being worked off.
    Ending,
    /// A loaded puzzle waits for the console to take it or turn it down.
    Offering,
    /// The request has failed, and the rest of its input is being thrown away.
    Draining,
}

pub(super) struct Protocol<const COLUMNS: usize> {
    state: RequestState,
    job: Job<COLUMNS>,
    outbox: Outbox,
    terminal: Terminal,
    update: Update,
    /// The last answer of the last request, or why it failed.
    result: Zeroed<Result<Answer, Failure>>,
    text: PendingText,
}

impl<const COLUMNS: usize> Protocol<COLUMNS> {
    pub(super) const fn new() -> Self {
        Self {
            state: RequestState::Idle,
            job: Job::new(),
            outbox: Outbox::new(),
            terminal: Terminal::new(),
            update: Update::None,
            result: Zeroed::None,
            text: PendingText::EMPTY,
        }
    }

    pub(super) fn activity(&self) -> Activity<'_> {
        let Job { puzzle, rows_read, rows, .. } = self.job;
        match (self.job.autoplay.get(), self.state, self.result.get()) {
            (Some(autoplay), ..) => Activity::Solving { score: autoplay.so_far.score },
            (_, RequestState::Reading | RequestState::Ending, _) => {
                Activity::Reading { puzzle, rows_read, rows }
            }
            (.., None) => Activity::Idle,
            (.., Some(Ok(Answer::Shark(end)))) => {
                Activity::SharkSolved { score: end.score, turns: end.turns }
            }
            (.., Some(Ok(Answer::Tetromino(best)))) => Activity::TetrominoSolved(*best),
            (.., Some(Err(failure))) => Activity::Failed(failure),
        }
    }

    pub(super) fn update(&self) -> Update {
        self.update
    }

    pub(super) fn take_update(&mut self) -> Update {
        core::mem::replace(&mut self.update, Update::None)
    }

    /// Whether there is room for another reply.
    pub(super) fn has_room(&self) -> bool {
        self.outbox.has_room()
    }

    pub(super) fn transmit(&mut self, buffer: &mut [u8]) -> usize {
        self.outbox.transmit(buffer)
    }

    /// Notes whether the next bytes are a lone keystroke after a pause, and so typed by hand.
    pub(super) fn expect_keystroke(&mut self, is_keystroke: bool) {
        if self.terminal.line.is_fresh() {
            self.terminal.typed = is_keystroke;
        }
    }

    /// Whether there is work left from bytes that were taken earlier.
    pub(super) fn is_busy(&self) -> bool {
        self.state == RequestState::Ending
            || self.job.autoplay.get().is_some()
            || !self.text.unread().is_empty()
    }

    /// Goes on until `bytes` are used up, or it must wait for a tick, the host or the console.
    pub(super) fn advance(&mut self, bytes: &mut &[u8], intake: &mut Intake<COLUMNS>) {
        // The puzzle on offer must stay as it is until the console knows how the offer stands.
        while self.outbox.has_room()
            && self.job.autoplay.get().is_none()
            && self.update < Update::Withdrawal
        {
            if !self.text.unread().is_empty() {
                let mut unread = self.text.unread();
                let progress = self.job.read(Some(&mut unread), intake);
                self.text.leave(unread.len());
                self.report(progress);
            } else if self.state == RequestState::Ending {
                match self.job.read(None, intake) {
                    Ok(JobStep::NeedsInput) => self.conclude(),
                    progress => self.report(progress),
                }
            } else {
                if self.state == RequestState::Idle {
                    self.outbox.unmute();
                }
                match self.terminal.take(bytes, &mut self.outbox) {
                    None => break,
                    Some(Input::Held) => {}
                    Some(Input::Numbers(numbers)) => self.stream(numbers, bytes, intake),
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
    pub(super) fn work(&mut self, intake: &mut Intake<COLUMNS>) {
        if self.outbox.has_room() {
            let progress = self.job.play();
            self.report(Ok(progress));
            self.advance(&mut &[][..], intake);
        }
    }

    /// Passes `numbers`, the start of `bytes`, straight to the reader.
    fn stream(&mut self, numbers: &[u8], bytes: &mut &[u8], intake: &mut Intake<COLUMNS>) {
        let mut unread = numbers;
        if self.state == RequestState::Reading {
            let progress = self.job.read(Some(&mut unread), intake);
            self.report(progress);
        } else {
            unread = &[];
        }
        let _ = bytes.split_off(..numbers.len().saturating_sub(unread.len()));
    }

    fn spill(&mut self) {
        if self.state == RequestState::Idle {
            if matches!(
                OtherLine::of(self.terminal.line.held()),
                OtherLine::Input | OtherLine::Unknown
            ) {
                self.refuse(Failure::NoRequest);
            }
            self.state = RequestState::Draining;
        }
        let text = self.terminal.line.spill();
        if self.state == RequestState::Reading {
            self.text = text;
        }
    }

    fn end_line(&mut self) {
        self.outbox.end_echo();
        let line = self.terminal.line.take();
        match (self.state, line.command()) {
            (_, Some((_, Command::Open(verb, puzzle)))) => {
                self.abandon(Failure::Superseded);
                self.job.start(verb, puzzle);
                self.state = RequestState::Reading;
                self.result = Zeroed::None;
                self.prompt(Reply::Paste);
            }
            (state, Some((numbers, Command::End))) => {
                if state == RequestState::Reading && numbers > 0 {
                    self.text = line.text(numbers);
                }
                self.end_input();
            }
            // Inside an input, any other word is a label.
            (RequestState::Reading, _) => self.text = line.text(line.held().len()),
            (_, Some((_, Command::Help))) => self.answer(Reply::Help),
            (_, Some((_, Command::Version))) => self.answer(Reply::Version),
            (_, Some((_, Command::Ping(word)))) => self.answer(match Vec::from_slice(word) {
                Ok(word) => Reply::Pong(word),
                Err(_) => Reply::Error(Failure::UnknownRequest),
            }),
            (RequestState::Idle, None) => match OtherLine::of(line.held()) {
                OtherLine::Blank => self.prompt(Reply::Greeting),
                OtherLine::Remark => {}
                OtherLine::Input => self.refuse(Failure::NoRequest),
                OtherLine::Unknown => self.outbox.say(Reply::Error(Failure::UnknownRequest)),
            },
            (_, None) => {}
        }
        self.terminal.typed = false;
    }

    fn end_input(&mut self) {
        self.state = match self.state {
            RequestState::Reading | RequestState::Ending => RequestState::Ending,
            RequestState::Offering => RequestState::Offering,
            RequestState::Idle | RequestState::Draining => RequestState::Idle,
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
        self.state = RequestState::Draining;
    }

    fn report(&mut self, progress: Result<JobStep, Failure>) {
        match progress {
            Ok(JobStep::NeedsInput) => return,
            Ok(JobStep::Advanced) => {}
            Ok(JobStep::Skipped(skipped)) => self.outbox.say(Reply::Skipped(skipped)),
            Ok(JobStep::Solved(answer)) => {
                self.result = Zeroed::Some(Ok(answer));
                self.outbox.say(Reply::Answer(answer));
            }
            Err(failure) => self.fail(failure),
        }
        self.update = self.update.max(Update::Progress);
    }

    fn conclude(&mut self) {
        if self.job.verb == Verb::Solve {
            self.outbox.say(Reply::Ok);
            self.state = RequestState::Idle;
            self.update = self.update.max(Update::Result);
            return;
        }
        if self.job.ended > 1 {
            self.outbox.say(Reply::OnlyFirst(self.job.ended));
        }
        self.state = RequestState::Offering;
        self.update = Update::Offer;
    }

    /// Ends the open request, if there is one, with an error.
    fn fail(&mut self, failure: Failure) {
        let (state, update) = match self.state {
            RequestState::Idle | RequestState::Draining => return,
            RequestState::Reading => (RequestState::Draining, self.update.max(Update::Result)),
            RequestState::Ending => (RequestState::Idle, self.update.max(Update::Result)),
            RequestState::Offering => (RequestState::Idle, Update::Withdrawal),
        };
        self.state = state;
        self.update = update;
        self.text = PendingText::EMPTY;
        self.job.autoplay = Zeroed::None;
        self.result = Zeroed::Some(Err(failure));
        self.outbox.say(Reply::Error(failure));
    }

    /// Fails the open request and forgets any half line, so that the next byte starts afresh.
    pub(super) fn abandon(&mut self, failure: Failure) {
        self.fail(failure);
        self.outbox.end_echo();
        self.outbox.unmute();
        self.terminal.line.take();
        self.state = RequestState::Idle;
    }

    pub(super) fn resolve_load(&mut self, outcome: LoadOutcome) {
        if self.state == RequestState::Offering {
            let (state, reply) = match outcome {
                LoadOutcome::Asking => (RequestState::Offering, Reply::Confirm),
                LoadOutcome::Accepted => (RequestState::Idle, Reply::Ok),
                LoadOutcome::Declined => (RequestState::Idle, Reply::Error(Failure::Declined)),
            };
            self.state = state;
            self.outbox.say(reply);
        }
    }

    /// A request whose input is complete finishes, and its replies are dropped: `cat` hangs up as
    /// soon as it has written.
    pub(super) fn hang_up(&mut self) {
        if !matches!(self.state, RequestState::Ending | RequestState::Offering) {
            self.abandon(Failure::HungUp);
        }
        self.terminal.line.take();
        self.outbox.mute();
    }

    /// For how long the host may be silent in the present state, if not for ever.
    pub(super) fn timeout_seconds(&self) -> Option<u32> {
        let has_half_a_line = !self.terminal.line.is_fresh();
        match self.state {
            RequestState::Reading | RequestState::Offering => Some(TIMEOUT_SECONDS),
            RequestState::Ending => None,
            RequestState::Idle if !has_half_a_line => None,
            _ if self.terminal.typed && has_half_a_line => Some(TIMEOUT_SECONDS),
            RequestState::Idle | RequestState::Draining => Some(SILENCE_SECONDS),
        }
    }

    pub(super) fn time_out(&mut self) {
        let is_asking = self.state == RequestState::Offering;
        self.abandon(if is_asking { Failure::Unanswered } else { Failure::Stopped });
    }

    /// Makes room by giving up on a host that does not read, and tells it so.
    pub(super) fn drop_unread(&mut self) {
        self.outbox.drop_unread();
        match self.state {
            RequestState::Idle | RequestState::Draining => {
                self.outbox.say(Reply::Error(Failure::Unread))
            }
            _ => self.fail(Failure::Unread),
        }
    }
}
