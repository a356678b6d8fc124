//! What the display does about requests over the serial port.

use super::menu::{Menu, Source};
use super::screen::Screen;
use super::serial::{Activity, Loaded, Survey};
use super::{Console, Mode, Request};

impl Console {
    /// The grid in the intake, if it is too large to keep.
    pub(crate) fn survey(&self) -> Option<&Survey> {
        let Loaded::Survey(survey) = self.serial.intake().loaded()? else { return None };
        Some(survey)
    }

    pub(super) fn is_transferring(&self) -> bool {
        matches!(self.serial.activity(), Activity::Reading { .. } | Activity::Solving { .. })
    }

    /// Shows the port's progress or outcome. A player who has put the progress away sees only the
    /// outcome.
    pub(super) fn serial_changed(&mut self) {
        self.transfer_hidden &= self.is_transferring();
        // A survey is drawn straight from the intake, which now has other work.
        self.screens.close(|screen| matches!(screen, Screen::Transfer | Screen::Survey));
        if !self.transfer_hidden && !matches!(self.serial.activity(), Activity::Idle) {
            self.screens.open(Screen::Transfer);
        }
        self.wake();
        self.ask(Request::Draw);
    }

    /// Puts the intake's puzzle on the screen; with `ask`, only if the player lets their game go.
    pub(super) fn offer_loaded(&mut self, mode: Mode, ask: bool) {
        self.withdraw_offer();
        self.serial_changed();
        self.screens.close(|screen| screen == Screen::Transfer);
        if ask && self.survey().is_none() && mode == Mode::Play {
            self.ask_to_play(Source::Loaded);
        } else {
            if !ask {
                self.screens.go_home();
            }
            self.begin(Source::Loaded, mode);
        }
    }

    pub(super) fn withdraw_offer(&mut self) {
        self.screens
            .close(|screen| matches!(screen, Screen::Menu(Menu::Replace(Source::Loaded), _)));
    }
}
