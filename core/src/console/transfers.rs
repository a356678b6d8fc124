//! The serial port, and what the display shows of it.

use super::Console;
use super::game::Mode;
use super::screens::{AnyScreen, Question, Route, Screen, Source, Trigger, Work};
use super::serial::{Activity, LoadOutcome, Update};
use super::shell::Request;

/// The question that a `load` request asks.
const OFFER: Route = Route::Question(Question::Replace(Source::Usb));

impl<const H: usize, const U: usize, const C: usize> Console<H, U, C> {
    /// Takes bytes from the serial port, and says how many it took.
    ///
    /// The work of a call is bounded, so that may be fewer than all, or none. Keep the rest, and
    /// offer it again after [`transmit`](Self::transmit) and [`tick`](Self::tick).
    ///
    /// ```
    /// use sharkmino_core::console::Console;
    ///
    /// let mut console = Box::new(Console::new());
    /// console.start(1, None, None)?;
    /// let request = b"solve tetromino\n2 3\n1 2 3\n4 5 6\nend\n";
    /// assert_eq!(console.receive(request), request.len());
    ///
    /// let mut reply = [0; 64];
    /// let length = console.transmit(&mut reply);
    /// assert_eq!(&reply[..length], b"answer 18 piece=L cells=1,3;2,1;2,2;2,3\r\nok\r\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn receive(&mut self, bytes: &[u8]) -> usize {
        // The screens learn of it on the next tick, so that this call can be proved not to panic.
        self.serial.receive(bytes, &mut self.intake)
    }

    /// Fills the start of `buffer` with bytes for the serial port, and says how many there are.
    ///
    /// Call it after every other call until it gives 0, for as long as the host keeps reading. A
    /// host that does not read loses replies, and holds up nothing but its own input.
    pub fn transmit(&mut self, buffer: &mut [u8]) -> usize {
        self.serial.transmit(buffer)
    }

    /// Says that the host has closed the serial port, or that the cable is out.
    ///
    /// Waiting replies are dropped, and so is a request whose input had not ended.
    pub fn hang_up(&mut self) {
        self.serial.hang_up();
    }

    /// Shows what the port has done, and tells the host once its `load` has been settled.
    pub(super) fn poll_serial(&mut self) {
        let update = self.serial.take_update();
        match update {
            Update::None => {}
            Update::Progress | Update::Result | Update::Withdrawal => self.show_transfer(update),
            Update::Offer => self.offer_load(),
        }
        let outcome = match core::mem::take(&mut self.is_load_accepted) {
            true => LoadOutcome::Accepted,
            false if !self.stack.contains(OFFER) => LoadOutcome::Declined,
            false if update == Update::Offer => LoadOutcome::Asking,
            false => return,
        };
        self.serial.resolve_load(outcome);
    }

    fn offer_load(&mut self) {
        self.stack.close(|route| route == OFFER || shows_intake(route));
        self.idle.wake();
        self.transfer_hidden = false;
        // A large grid is only looked at, so it replaces no game.
        if self.intake.large_grid().is_some() {
            self.begin(Source::Usb, Mode::Watch);
        } else {
            // Nobody at the console asked for it.
            self.ask_to_play(Source::Usb, true);
        }
        if self.stack.route() == OFFER {
            self.cooldown.start(Trigger::Tick);
        }
    }

    /// Keeps the progress of the request under way off the display.
    pub(super) fn hide_transfer(&mut self) {
        self.transfer_hidden = self.serial.activity().is_under_way();
    }

    /// Shows the port's progress or outcome.
    fn show_transfer(&mut self, update: Update) {
        let was_on_top = self.stack.route() == Route::Transfer;
        self.stack
            .close(|route| shows_intake(route) || (route == OFFER && update == Update::Withdrawal));
        let activity = self.serial.activity();
        self.transfer_hidden &= activity.is_under_way();
        let is_shown = match activity {
            Activity::Idle => false,
            Activity::SharkSolved { .. } | Activity::TetrominoSolved(_) => true,
            // A request that stalls or fails must not stop a watch.
            Activity::Reading { .. } | Activity::Solving { .. } | Activity::Failed(_) => {
                !self.transfer_hidden && self.stack.top().work(&self.session) != Work::Lasting
            }
        };
        if is_shown && was_on_top {
            // The screen is the same to the player, so a long press goes on.
            self.stack.push(Route::Transfer, AnyScreen::open(Route::Transfer, &self.view()));
        } else if is_shown {
            self.push(Route::Transfer);
        }
        self.idle.wake();
        self.queue_request(Request::Draw);
    }
}

/// Whether this screen depends on the puzzle in the intake, which a request overwrites.
fn shows_intake(route: Route) -> bool {
    matches!(
        route,
        Route::Transfer | Route::LargeGrid | Route::Question(Question::Replace(Source::File))
    )
}
