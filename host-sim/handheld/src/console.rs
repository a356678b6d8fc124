//! One type for consoles of any capacities.

use sharkmino_core::console::{
    Console, Event, Fault, Game, Hardware, Intake, IntakeError, Mode, Painter, Request,
    SAVE_CAPACITY, SaveError, Status,
};

use crate::{COLUMNS, Frame};

/// Declares each method in the trait, and forwards it to the console's own.
macro_rules! any_console {
    ($(fn $name:ident $(<$life:lifetime>)? (self: $this:ty $(, $argument:ident: $type:ty)*) -> $result:ty;)*) => {
        /// A [`Console`] whose capacities are chosen at run time.
        pub trait AnyConsole {
            $(
                #[doc = concat!("See [`Console::", stringify!($name), "`].")]
                fn $name $(<$life>)? (self: $this $(, $argument: $type)*) -> $result;
            )*

            /// Brings `frame` up to date, as a board does its display.
            fn paint(&self, painter: &mut Painter, frame: &mut Frame);
        }

        impl<const H: usize, const U: usize, const C: usize> AnyConsole for Console<H, U, C> {
            $(
                fn $name $(<$life>)? (self: $this $(, $argument: $type)*) -> $result {
                    Console::$name(self $(, $argument)*)
                }
            )*

            fn paint(&self, painter: &mut Painter, frame: &mut Frame) {
                let Ok(()) = painter.paint(self, &mut [0; 4096], frame);
            }
        }
    };
}

any_console! {
    fn set_hardware(self: &mut Self, hardware: Hardware) -> ();
    fn start(self: &mut Self, seed: u64, save: Option<&[u8]>, fault: Option<Fault>) -> Result<(), SaveError>;
    fn open(self: &mut Self, game: Game, mode: Mode) -> ();
    fn offer(self: &mut Self, game: Game) -> ();
    fn load(self: &mut Self, intake: &Intake<COLUMNS>, mode: Mode) -> Result<(), IntakeError>;
    fn merge(self: &mut Self, save: &[u8]) -> Result<(), SaveError>;
    fn import(self: &mut Self, save: &[u8]) -> Result<bool, SaveError>;
    fn restore(self: &mut Self, save: &[u8]) -> Result<(), SaveError>;
    fn takes_text(self: &Self) -> bool;
    fn event(self: &mut Self, event: Event) -> ();
    fn tick(self: &mut Self, count: u32) -> ();
    fn next_tick(self: &Self) -> Option<u32>;
    fn request(self: &mut Self) -> Option<Request>;
    fn status(self: &Self) -> Status;
    fn save<'a>(self: &mut Self, buffer: &'a mut [u8; SAVE_CAPACITY]) -> Option<&'a [u8]>;
}
