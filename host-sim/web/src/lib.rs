//! The console as a WebAssembly module. `page/wasm.js` is the other side of these calls.
//!
//! Calls take and give numbers. Bytes and text go in through one buffer, and come out through
//! another.

mod puzzle;

use std::cell::RefCell;
use std::time::Duration;

use sharkmino_core::Puzzle;
use sharkmino_core::console::{
    Event, Game, GameId, Intake, Key, Mode, Request, SAVE_CAPACITY, SaveSummary,
};
use sharkmino_handheld::{COLUMNS, ComputerKey, Handheld, Model, legend, rgb};

struct Module {
    handheld: Handheld,
    /// The first puzzle of the last text that was read without an error.
    loaded: Option<Box<Intake<COLUMNS>>>,
    /// The save whose game the console may be asking about.
    imported: Vec<u8>,
    input: Vec<u8>,
    reply: Vec<u8>,
}

thread_local! {
    static MODULE: RefCell<Module> = RefCell::new(Module {
        handheld: Handheld::new(Model::DEFAULT),
        loaded: None,
        imported: Vec::new(),
        input: Vec::new(),
        reply: Vec::new(),
    });
}

/// Exports each function under its own name, with the module as its first argument.
macro_rules! export {
    ($(
        $(#[$doc:meta])*
        fn $name:ident($module:ident $(, $argument:ident: $type:ty)*) $(-> $result:ty)? $body:block
    )*) => {$(
        $(#[$doc])*
        #[expect(unsafe_code, reason = "the module imports nothing, so no name can clash")]
        #[unsafe(no_mangle)]
        pub extern "C" fn $name($($argument: $type),*) $(-> $result)? {
            MODULE.with_borrow_mut(|$module| $body)
        }
    )*};
}

export! {
    /// Makes room for the next call's input, and gives its address.
    fn input_address(module, length: usize) -> *mut u8 {
        module.input = vec![0; length];
        module.input.as_mut_ptr()
    }

    /// Where the last reply is.
    fn reply_address(module) -> *const u8 {
        module.reply.as_ptr()
    }

    /// How long the last reply is.
    fn reply_length(module) -> usize {
        module.reply.len()
    }

    /// Replies with a line for each board: its name, width, height and keys.
    fn list_boards(module) {
        module.reply_lines(Model::BOARDS.map(|Model { name, size, keys, .. }| {
            let keys: Vec<_> = keys.iter().map(|key| key.name()).collect();
            format!("{name}\t{}\t{}\t{}", size.width, size.height, keys.join("\t"))
        }));
    }

    /// Replies with a line for each control: its name, and how to work it.
    fn list_controls(module) {
        let legend = legend(module.handheld.model().keys);
        module.reply_lines(legend.iter().map(|(control, keys)| format!("{control}\t{keys}")));
    }

    /// Switches on a new handheld, with the input as its save unless that is empty.
    fn start(module, board: usize, seed: u64) -> bool {
        module.handheld = Handheld::new(Model::BOARDS[board]);
        let save = (!module.input.is_empty()).then_some(module.input.as_slice());
        module.handheld.console.start(seed, save, None).is_ok()
    }

    /// Brings the console up to this many milliseconds after its start.
    fn advance_to(module, now: f64) {
        module.handheld.advance_to(Duration::from_millis(now as u64));
    }

    /// When the console next has something to do, on the same clock; infinite for never.
    fn deadline(module) -> f64 {
        module.handheld.deadline().map_or(f64::INFINITY, |due| due.as_millis() as f64)
    }

    /// Presses the key that the input names, as `KeyboardEvent.key` does. Says whether it is ours.
    fn press_key(module, code: u32) -> bool {
        let key = computer_key(&module.text());
        key.map(|key| module.handheld.press(code, key)).is_some()
    }

    /// Releases the key that was pressed with this code.
    fn release_key(module, code: u32) {
        module.handheld.release(code);
    }

    /// Releases every key of the keyboard.
    fn release_keys(module) {
        module.handheld.release_all();
    }

    /// Moves the console's key that the input names.
    fn set_button(module, down: bool) {
        let key = Key::ALL.into_iter().find(|key| key.name().as_bytes() == module.input);
        key.into_iter().for_each(|key| module.handheld.set_key(key, down));
    }

    /// Moves the pointer to a pixel of the display.
    fn point_at(module, x: u16, y: u16) {
        module.handheld.console.event(Event::PointAt { x, y });
    }

    /// Clicks or taps a pixel.
    fn click_at(module, x: u16, y: u16) {
        module.handheld.console.event(Event::ClickAt { x, y });
    }

    /// Drags the pointer to a pixel.
    fn drag_to(module, x: u16, y: u16) {
        module.handheld.console.event(Event::DragTo { x, y });
    }

    /// Presses the pointer's other button.
    fn right_click(module) {
        module.handheld.console.event(Event::RightClick);
    }

    /// Moves the wheel one step.
    fn wheel(module, up: bool) {
        module.handheld.console.event(Event::Wheel { up });
    }

    /// Types the input, if the screen takes text.
    fn paste(module) {
        let text = module.text();
        module.handheld.type_text(&text);
    }

    /// The console's next request: 0 for none, 1 to save, 2 to clear the save, 3 for any other.
    fn next_request(module) -> u32 {
        match module.handheld.request() {
            None => 0,
            Some(Request::Save) => 1,
            Some(Request::ClearSaves) => 2,
            Some(Request::RestoreSave) => {
                let _ = module.handheld.console.restore(&module.imported);
                1
            }
            Some(_) => 3,
        }
    }

    /// Replies with the save and gives its game's fingerprint, or -1 if it has not changed.
    fn take_save(module) -> f64 {
        let mut buffer = [0; SAVE_CAPACITY];
        module.reply = module.handheld.console.save(&mut buffer).unwrap_or_default().to_vec();
        fingerprint(&module.reply)
    }

    /// Merges the input's progress, and gives its game's fingerprint. Replies with its summary, or
    /// with why it is unusable.
    fn merge_save(module) -> f64 {
        let save = &module.input;
        let summary = module.handheld.console.merge(save).and_then(|()| SaveSummary::of(save));
        module.reply = summary.map_or_else(|it| it.to_string(), |it| it.to_string()).into();
        fingerprint(save)
    }

    /// Takes the input's game.
    fn restore_save(module) -> bool {
        module.handheld.console.restore(&module.input).is_ok()
    }

    /// Offers the player the input's game. Says whether the input is usable.
    fn import_save(module) -> bool {
        module.imported.clone_from(&module.input);
        module.handheld.console.import(&module.input).is_ok()
    }

    /// Makes the console forget everything.
    fn saves_cleared(module) {
        module.handheld.console.event(Event::SavesCleared);
    }

    /// Replies with the picture as RGBA, or with nothing if that has not changed.
    fn take_frame(module) {
        module.reply.clear();
        if module.handheld.has_new_frame() {
            let pixels = module.handheld.frame().pixels().iter().copied().map(rgb);
            module.reply.extend(pixels.flat_map(|[red, green, blue]| [red, green, blue, 255]));
        }
    }

    /// Replies with the status in words for a screen reader, and then any game id on a second line.
    fn describe(module) {
        let status = module.handheld.console.status();
        let screen = status.screen.replace('-', " ");
        let mut parts = vec![format!("{screen}: score {}, moves {}", status.score, status.moves)];
        parts.extend(status.stars.map(|stars| format!("stars {stars}")));
        parts.extend(status.target.map(|target| format!("target {target}")));
        parts.extend(status.over.then(|| "finished".into()));
        parts.extend(status.selected.map(|row| format!("selected {row}")));
        let game = status.game.map(|id| id.to_string());
        module.reply_lines([parts.join(", "), game.unwrap_or_default()]);
    }

    /// Opens the game whose id is the input, asking first if that would discard one. Replies with
    /// what is wrong with the id.
    fn offer_game(module) {
        let id = module.text().parse::<GameId>();
        let offered = id.map(|id| module.handheld.console.offer(Game::Id(id)));
        module.reply_lines(offered.err().map(|error| error.to_string()));
    }

    /// Solves the puzzles in the input, and replies with the answers, notes and any error. Gives 0
    /// if there is nothing to open, 1 for a grid too large to play, and 2 otherwise.
    fn solve(module, is_shark: bool) -> u32 {
        let puzzle = if is_shark { Puzzle::Shark } else { Puzzle::Tetromino };
        let mut lines = Vec::new();
        let first = puzzle::solve(puzzle, &std::mem::take(&mut module.input), &mut lines);
        module.loaded = first.inspect_err(|error| lines.push(format!("error: {error}"))).ok();
        module.reply_lines(lines);
        module.loaded.as_ref().map_or(0, |intake| 1 + u32::from(intake.is_playable()))
    }

    /// Opens the puzzle that was solved last, asking first if that would discard a game.
    fn open_solved(module, is_watch: bool) -> bool {
        let mode = if is_watch { Mode::Watch } else { Mode::Play };
        let console = &mut module.handheld.console;
        module.loaded.as_ref().is_some_and(|intake| console.load(intake, mode).is_ok())
    }
}

impl Module {
    fn text(&self) -> String {
        String::from_utf8_lossy(&self.input).into_owned()
    }

    fn reply_lines(&mut self, lines: impl IntoIterator<Item = String>) {
        self.reply = lines.into_iter().collect::<Vec<_>>().join("\n").into_bytes();
    }
}

/// A number that tells the games in saves apart, or -1 for an unusable save.
fn fingerprint(save: &[u8]) -> f64 {
    SaveSummary::of(save).map_or(-1.0, |summary| summary.game_fingerprint().into())
}

/// Tab is left out, since it must move through the page.
fn computer_key(name: &str) -> Option<ComputerKey> {
    Some(match name {
        "ArrowUp" => ComputerKey::Up,
        "ArrowDown" => ComputerKey::Down,
        "ArrowLeft" => ComputerKey::Left,
        "ArrowRight" => ComputerKey::Right,
        "Enter" => ComputerKey::Enter,
        "Backspace" => ComputerKey::Backspace,
        "Undo" => ComputerKey::Undo,
        "Escape" => ComputerKey::Escape,
        _ => ComputerKey::Char(name.parse().ok()?),
    })
}
