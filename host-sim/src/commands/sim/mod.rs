//! `sharkmino sim`: the console in a window or a terminal, or played by a script.

mod gif;
mod machine;
mod pictures;
mod save_file;
mod scripted;
mod terminal;
mod window;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use embedded_graphics::prelude::*;
use sharkmino_check::cases::{Dice, shark};
use sharkmino_core::Puzzle;
use sharkmino_core::console::{Game, GameId, Intake, Mode, Script};
use sharkmino_core::shark::Board;
use sharkmino_handheld::Model;

use self::machine::{Import, Machine, Opening};
use self::save_file::SaveFile;
use crate::explain::{self, Layout};
use crate::input::Input;
use crate::interrupt;
use crate::output::note;

const EXAMPLES: &str = "\
Examples:
  sharkmino sim                              carry on with the saved game
  sharkmino sim shark                        play a new Shark board
  sharkmino sim tetromino grid.txt --watch   watch the search on your own grid
  sharkmino sim --game S3-04217              play the board with this id
  sharkmino sim shark --level 12             play that level
  sharkmino sim --import phone.bin           bring in the stars from another save
  sharkmino sim --terminal                   play here, with no window
  sharkmino sim --board ssd1306              try the smallest board
  sharkmino sim shark --script keys.txt --png last.png --gif game.gif

Keys: the arrows move, Space presses the joystick, and A, B, X and Y are the buttons (so are
Enter, Backspace, Tab and Esc). The mouse selects and plays. Ctrl-Z undoes. Q quits.

A script is words, with # comments: `up down left right press a b x y` tap a key,
`hold KEY MS` holds one and `wait MS` lets time pass. It ends by printing
  {\"screen\":\"...\",\"score\":N,\"moves\":N,\"over\":B}
In a level, that line also has `stars` and `target`.";

/// Run the console in a window or a terminal, or by script
#[derive(clap::Args, Default)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Go straight into this puzzle
    #[arg(value_parser = super::puzzle_parser())]
    puzzle: Option<Puzzle>,
    /// The puzzle to load, or `-` for stdin [default: a new one]
    file: Option<PathBuf>,
    /// Go straight into the game with this id
    #[arg(long, value_name = "ID", conflicts_with = "file")]
    game: Option<GameId>,
    /// Go straight into this level of the puzzle, even one not yet reached
    #[arg(long, value_name = "N", requires = "puzzle", conflicts_with_all = ["file", "game"])]
    level: Option<usize>,
    /// Watch the solver instead of playing
    #[arg(long)]
    watch: bool,
    /// Play in the terminal [default: where there is no display for a window]
    #[arg(long, conflicts_with = "script")]
    terminal: bool,
    /// Have this board's display, keys and capacities [default: lcd-1.3]
    #[arg(long, value_name = "NAME", value_parser = board_parser())]
    board: Option<Model>,
    /// Have a display of this size, from 128x64 to 320x240, and all nine keys
    #[arg(long, value_name = "WxH", value_parser = display_size, conflicts_with = "board")]
    display: Option<Size>,
    /// Make that display monochrome
    #[arg(long, requires = "display")]
    mono: bool,
    /// Keep the save in this file [default: the data folder; with --script, none]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Merge this save's stars and best scores into the one in use, and offer its unfinished game
    #[arg(long, value_name = "FILE")]
    import: Option<PathBuf>,
    /// Pick the new games with this number [default: at random; with --script, fixed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Press the keys in this file, or `-` for stdin, with no window and on a virtual clock
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Write the script's last frame to this file
    #[arg(long, value_name = "FILE", requires = "script")]
    png: Option<PathBuf>,
    /// Write the script's whole run to this file
    #[arg(long, value_name = "FILE", requires = "script")]
    gif: Option<PathBuf>,
}

fn board_parser() -> impl TypedValueParser<Value = Model> {
    PossibleValuesParser::new(Model::BOARDS.map(|board| board.name)).try_map(|name| {
        Model::BOARDS.into_iter().find(|board| board.name == name).ok_or("no such board")
    })
}

fn display_size(text: &str) -> Result<Size, &'static str> {
    let parse =
        |(width, height): (&str, &str)| Some(Size::new(width.parse().ok()?, height.parse().ok()?));
    let fits =
        |size: &Size| Model::WIDTHS.contains(&size.width) && Model::HEIGHTS.contains(&size.height);
    let size = text.split_once(['x', 'X', '×']).and_then(parse);
    size.filter(fits)
        .ok_or("expected a width of 128 to 320 and a height of 64 to 240, such as 160x128")
}

pub fn run(args: Args) -> Result<ExitCode> {
    let stdin = Some(PathBuf::from("-"));
    ensure!(
        args.file != stdin || args.script != stdin,
        "the puzzle and the script cannot both come from stdin"
    );
    let opening = args.opening()?;
    let import = args.import.clone().map(Import::read).transpose()?;
    match &args.script {
        Some(script) => play_script(&args, Input::open(Some(script))?, opening, import)?,
        None => play_live(&args, opening, import)?,
    }
    Ok(if interrupt::requested() { interrupt::STATUS.into() } else { ExitCode::SUCCESS })
}

fn play_script(
    args: &Args,
    mut input: Input,
    opening: Option<Opening>,
    import: Option<Import>,
) -> Result<()> {
    let text = input.read_text()?;
    let script = Script::parse(&text).context(input.name)?;
    for (picture, other) in [(&args.png, &args.gif), (&args.gif, &args.png)] {
        let others = [
            ("the input", &args.file),
            ("the script", &args.script),
            ("the save", &args.save),
            ("the other picture", other),
        ];
        picture.iter().try_for_each(|path| pictures::check(path, &others))?;
    }
    let save = args.save.as_deref().map(|path| SaveFile::open(Some(path))).transpose()?;
    interrupt::catch()?;
    let seed = args.seed.unwrap_or(Script::DEFAULT_SEED);
    let machine = Machine::start(args.model(), seed, save, opening, import)?;
    scripted::play(machine, script, args.png.as_deref(), args.gif.as_deref())
}

fn play_live(args: &Args, opening: Option<Opening>, import: Option<Import>) -> Result<()> {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    ensure!(
        !args.terminal || terminal::is_available(),
        "--terminal needs a terminal on stdout that can move its cursor"
    );
    let window = (!args.terminal).then(|| window::open(args.model().size)).transpose();
    let has_terminal = terminal::is_available() && io::stdin().is_terminal();
    if !has_terminal && let Err(reason) = &window {
        if opening.is_some() {
            bail!(
                "{reason}; play with --terminal, or use --script with --png or --gif, or `sharkmino trace`"
            );
        } else if import.is_none() {
            return print_demonstration(reason, seed);
        }
    }
    let save = SaveFile::open(args.save.as_deref())?;
    interrupt::catch()?;
    let mut machine = Machine::start(args.model(), seed, Some(save), opening, import)?;
    match window {
        Ok(Some(window)) => {
            let played = window::play(window, &mut machine);
            machine.finish().and(played)
        }
        // An import needs no display.
        Err(_) if !has_terminal => machine.finish(),
        _ => terminal::play(machine, args.board.is_some() || args.display.is_some()),
    }
}

/// Prints a game of Shark that is small enough to read at a glance, and has at least three turns.
fn print_demonstration(reason: &anyhow::Error, seed: u64) -> Result<()> {
    note(format_args!("{reason}, so here is a game of Shark as text; see also `sharkmino --help`"));
    let mut dice = Dice::new(seed);
    let case = loop {
        let case = shark::typical(5, &mut dice);
        if Board::from_rows(&case.rows)?.autoplay().turns >= 3 {
            break case;
        }
    };
    // Nobody will diff this, so even a pipe gets the phases side by side.
    let layout =
        if io::stdout().is_terminal() { Layout::of_stdout() } else { Layout::Terminal(80) };
    explain::write(&mut anstream::stdout(), Puzzle::Shark, Input::of_case(&case), layout)
}

impl Args {
    fn model(&self) -> Model {
        let board = self.board.unwrap_or(Model::DEFAULT);
        let board = Model { acts_as_board: self.script.is_some(), ..board };
        self.display.map_or(board, |size| Model { size, is_mono: self.mono, ..board })
    }

    fn opening(&self) -> Result<Option<Opening>> {
        let mode = if self.watch { Mode::Watch } else { Mode::Play };
        let game = match (self.puzzle, &self.file, self.game, self.level) {
            (Some(puzzle), Some(file), ..) => {
                let mut intake = Box::new(Intake::new(puzzle));
                Input::open(Some(file))?
                    .for_first_puzzle(puzzle, |event| Ok(intake.take(event)?))?;
                return Ok(Some(Opening::Loaded(intake, mode)));
            }
            (puzzle, _, Some(id), _) => {
                Game::Id(super::game_of(puzzle.unwrap_or(id.puzzle()), id)?)
            }
            (Some(puzzle), .., Some(number)) => Game::Level(super::level_of(puzzle, number)?),
            (None, ..) if !self.watch => return Ok(None),
            (puzzle, ..) => Game::New(puzzle.unwrap_or(Puzzle::Shark)),
        };
        Ok(Some(Opening::Game(game, mode)))
    }
}
