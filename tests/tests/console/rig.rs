//! A shell for tests: a console, a store, and puzzles to load.

use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
use sharkmino_core::Puzzle;
use sharkmino_core::console::{
    Console, Event, Game, Hardware, Intake, Key, Level, Mode, Request, SAVE_CAPACITY, Script,
    Status, Step,
};
use sharkmino_core::text::Reader;
use sharkmino_handheld::Frame;
use sharkmino_tests::{script, workload};

pub type Rows = Vec<Vec<i16>>;

/// Takes the hinted group, on a board small enough for the planner to finish within a second.
pub const HINTED_MOVE: &str = "x wait 1500 a";

/// The default hardware, and the other displays that are looked at with care.
pub fn displays() -> [(&'static str, Hardware); 6] {
    let sized = |width, height| Hardware::new(width, height).unwrap().with_loader("RPI-RP2");
    [
        ("", Hardware::DEFAULT),
        ("-320x240", sized(320, 240)),
        ("-240x135", sized(240, 135).with_buttons(&[Key::Press, Key::B])),
        ("-160x128", sized(160, 128)),
        ("-128x128", sized(128, 128).with_buttons(&[Key::B])),
        ("-128x64", sized(128, 64).monochrome().with_buttons(&[])),
    ]
}

pub struct Rig {
    pub hardware: Hardware,
    pub console: Box<Console>,
    /// The last save that the console asked to have stored.
    pub stored: Option<Vec<u8>>,
    /// Every request so far, oldest first.
    pub requests: Vec<Request>,
}

impl Rig {
    /// A console that has not been started.
    pub fn unplugged() -> Self {
        Self {
            hardware: Hardware::DEFAULT,
            console: Box::default(),
            stored: None,
            requests: Vec::new(),
        }
    }

    pub fn new() -> Self {
        let mut rig = Self::unplugged();
        rig.console.start(1, None, None).unwrap();
        rig
    }

    pub fn restored(save: &[u8]) -> Self {
        let mut rig = Self::unplugged();
        rig.console.start(2, Some(save), None).unwrap();
        rig.stored = Some(save.to_vec());
        rig
    }

    pub fn game(id: &str, mode: Mode) -> Self {
        let mut rig = Self::new();
        rig.console.open(Game::Id(id.parse().unwrap()), mode);
        rig
    }

    pub fn level(puzzle: Puzzle, number: usize) -> Self {
        let mut rig = Self::new();
        rig.console.open(Game::Level(Level::new(puzzle, number).unwrap()), Mode::Play);
        rig
    }

    pub fn board(picture: &str) -> Self {
        let mut rig = Self::new();
        rig.console.open_board(&picture.parse().unwrap(), Mode::Play);
        rig
    }

    pub fn grid(picture: &str) -> Self {
        let mut rig = Self::new();
        rig.console.open_grid(&picture.parse().unwrap(), Mode::Play).unwrap();
        rig
    }

    pub fn loaded(puzzle: Puzzle, rows: &Rows, mode: Mode) -> Self {
        let mut rig = Self::new();
        rig.load(puzzle, rows, mode);
        rig
    }

    pub fn load(&mut self, puzzle: Puzzle, rows: &Rows, mode: Mode) {
        let (mut reader, mut intake) = (Reader::<512>::new(puzzle), Intake::<512>::new(puzzle));
        let input = text(puzzle, rows);
        let mut input = input.as_bytes();
        while let Some(event) = reader.next(&mut input).unwrap() {
            intake.take(event).unwrap();
        }
        while let Some(event) = reader.finish().unwrap() {
            intake.take(event).unwrap();
        }
        self.console.load(&intake, mode).unwrap();
    }

    pub fn on(&mut self, hardware: Hardware) -> &mut Self {
        self.hardware = hardware;
        self.console.set_hardware(hardware);
        self
    }

    /// Plays a script, in which `[Label]` moves to that row of a menu.
    pub fn run(&mut self, script: &str) -> &mut Self {
        script::follow(script, |keys| {
            for step in Script::parse(keys).unwrap() {
                match step {
                    Step::Event(event) => self.console.event(event),
                    Step::Ticks(count) => self.console.tick(count),
                }
                self.serve();
            }
            self.status().selected
        });
        self
    }

    /// Plays `script` until the game is over.
    pub fn finish(&mut self, script: &str) -> &mut Self {
        for _ in 0..600 {
            if self.status().over {
                return self;
            }
            self.run(script);
        }
        panic!("`{script}` does not finish the game: {:?}", self.status());
    }

    /// Lets time pass until nothing is moving or thinking.
    pub fn settle(&mut self) -> &mut Self {
        while self.console.next_tick() == Some(1) {
            self.run("wait 10");
        }
        self
    }

    pub fn click(&mut self, x: u16, y: u16) -> &mut Self {
        self.console.event(Event::ClickAt { x, y });
        self.serve();
        self
    }

    /// Sends bytes over the serial port, and gives the replies so far.
    pub fn send(&mut self, text: &str) -> String {
        let (mut rest, mut replies, mut buffer) = (text.as_bytes(), Vec::new(), [0; 512]);
        loop {
            rest = &rest[self.console.receive(rest)..];
            self.run("wait 10");
            let length = self.console.transmit(&mut buffer);
            replies.extend(&buffer[..length]);
            if rest.is_empty() && length == 0 {
                return String::from_utf8(replies).unwrap();
            }
        }
    }

    pub fn serve(&mut self) {
        while let Some(request) = self.console.request() {
            self.requests.push(request);
            match request {
                Request::Save => drop(self.save()),
                Request::ClearSaves => self.stored = None,
                _ => {}
            }
        }
    }

    /// What the store would hold if the shell exited now.
    pub fn save(&mut self) -> Option<Vec<u8>> {
        if let Some(save) = self.console.save(&mut [0; SAVE_CAPACITY]) {
            self.stored = Some(save.to_vec());
        }
        self.stored.clone()
    }

    /// The console after being switched off and on again.
    pub fn restarted(&mut self) -> Self {
        let mut rig = self.save().map_or_else(Self::new, |save| Self::restored(&save));
        rig.on(self.hardware);
        rig
    }

    /// The part of the save that follows the best scores and the kind of game.
    pub fn saved_game(&mut self) -> Vec<u8> {
        let save = self.save().unwrap();
        save[10 + 9 * usize::from(save[8])..].to_vec()
    }

    pub fn is_hinted(&mut self) -> bool {
        self.saved_game()[0] == 1
    }

    /// The cells of the piece that is held in a generated Tetromino game.
    pub fn shape(&mut self) -> Vec<u8> {
        self.saved_game()[10..12].to_vec()
    }

    pub fn open(&mut self, id: &str) -> &mut Self {
        self.console.open(Game::Id(id.parse().unwrap()), Mode::Play);
        self
    }

    /// Ends a chain of calls with the rig itself.
    pub fn kept(&mut self) -> Self {
        std::mem::replace(self, Self::unplugged())
    }

    pub fn drag(&mut self, path: &[(u16, u16)]) -> &mut Self {
        self.console.event(Event::PointAt { x: path[0].0, y: path[0].1 });
        path[1..].iter().for_each(|&(x, y)| self.console.event(Event::DragTo { x, y }));
        self
    }

    pub fn status(&self) -> Status {
        self.console.status()
    }

    /// The screen's name, the score and the moves.
    pub fn standing(&self) -> (&'static str, i32, u32) {
        let Status { screen, score, moves, .. } = self.status();
        (screen, score, moves)
    }

    pub fn frame(&self) -> Frame {
        let mut frame = Frame::new(
            Size::new(self.hardware.width().into(), self.hardware.height().into()),
            Rgb565::MAGENTA,
        );
        let Ok(()) = self.console.draw(&mut frame);
        frame
    }
}

pub fn text(puzzle: Puzzle, rows: &Rows) -> String {
    let second = if puzzle == Puzzle::Shark { 6 } else { rows[0].len() };
    workload::text(rows, second)
}

pub fn rows<const N: usize>(rows: &[[i16; N]]) -> Rows {
    rows.iter().map(|row| row.to_vec()).collect()
}
