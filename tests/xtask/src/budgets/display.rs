//! How long the player waits. Each time runs until the last pixel of a frame has reached the display.

use anyhow::{Context, Result, ensure};
use sharkmino_core::console::Key;

use super::{Budget, Limit, SEED};
use crate::board::{Board, Frame, Stop, routes};
use crate::firmware::Model;

/// Moments spread over the length of a frame, so that one of them is about the worst for a press.
const OFFSETS: [f64; 6] = [0.0, 3.5, 7.0, 10.5, 14.0, 17.5];

/// The console counts a long press in ticks, so it takes effect up to 10 ms after this.
const LONG_PRESS: f64 = 390.0;

struct Limits {
    key: f64,
    frame_rate: f64,
}

fn limits(board: &Board) -> Limits {
    match board.firmware.model {
        Model::Lcd13 | Model::Lcd114 => Limits { key: 40.0, frame_rate: 40.0 },
        Model::Ssd1306 => Limits { key: 60.0, frame_rate: 20.0 },
    }
}

pub fn start_and_keys(board: &mut Board) -> Result<Vec<Budget>> {
    let first_start = board.status.millis;
    let mut slowest: f64 = 0.0;
    let mut cursor: f64 = 0.0;
    let mut tap = |board: &mut Board, script: &str| {
        each_key(board, script, |board, name| {
            let (pressed, frames) = press(board, key(name)?, |board| board.wait(60.0))?;
            let first = frames.first().with_context(|| format!("`{name}` changed no pixel"))?;
            slowest = slowest.max(first.end - pressed);
            // A capital marks a key that moves a cursor, rather than turning a page.
            if name == "down" || name.starts_with(char::is_uppercase) {
                cursor = cursor.max(first.end - pressed);
            }
            Ok(())
        })
    };
    tap(board, "[How to play] a right b [Tetromino] a [Size] right right [Free game] a")?;
    tap(board, "Right Down b x a wait 300 a")?;
    tap(board, "y [Main menu] a [Shark] a [Size] right right right [Free game] a [Replace it] a")?;
    board.settle()?;
    tap(board, "Down Left Left Up Right")?;
    ensure!(board.screen()?.name == "shark", "the keys went astray");
    tap(board, "x")?;
    board.settle()?;
    tap(board, "a")?;
    board.settle()?;
    tap(board, "Left Up b")?;

    board.wait(3000.0)?;
    let switched_on = board.status.millis;
    board.restart(SEED)?;
    ensure!(board.screen()?.name == "shark", "the game was not saved");
    let resumed = board.status.millis - switched_on;
    let limits = limits(board);
    Ok(vec![
        Budget::millis("power-on to first frame", first_start.max(resumed), 250.0),
        Budget::millis("key to pixels: menus and games", slowest, limits.key),
        Budget::millis("key to pixels: a cursor move", cursor, limits.key),
    ])
}

pub fn animations(board: &mut Board) -> Result<Vec<Budget>> {
    board.play(routes::LARGEST_SHARK)?;
    board.settle()?;
    let (_, frames) = press(board, Key::A, Board::settle)?;
    let start = board.frames.partition_point(|frame| frame.end < frames[0].end);
    let rate = frame_rate("frame rate: a move on 20x20", board, start)?;
    let mut slowest: f64 = 0.0;
    for offset in OFFSETS {
        // Undo and redo, up to the quarter turn, which is the most work to draw. Where the menu
        // needs a long press, that takes as long.
        follow(board, "wait 300 b a")?;
        board.wait(if board.firmware.model == Model::Lcd13 { 300.0 } else { 0.0 })?;
        slowest = slowest.max(interrupt(board, offset)?);
    }
    Ok(vec![rate, Budget::millis("key to pixels: during an animation", slowest, limits(board).key)])
}

pub fn watches(board: &mut Board) -> Result<Vec<Budget>> {
    board.play(routes::LARGEST_SHARK_WATCH)?;
    board.settle()?;
    board.wait_for_change(2000.0)?;
    let start = board.frames.len() - 1;
    board.settle()?;
    let shark = frame_rate("frame rate: a Shark watch on 20x20", board, start)?;

    follow(board, "y [Main menu] a")?;
    board.play(routes::LARGEST_TETROMINO_WATCH)?;
    board.play("right right right right")?;
    let start = board.frames.len();
    board.wait(300.0)?;
    Ok(vec![shark, frame_rate("frame rate: the fastest Tetromino watch", board, start)?])
}

pub fn hints(board: &mut Board) -> Result<Vec<Budget>> {
    let hint = |board: &mut Board| -> Result<f64> {
        board.settle()?;
        let (pressed, frames) = press(board, Key::X, Board::settle)?;
        Ok(frames.last().context("the hint changed no pixel")?.end - pressed)
    };
    board.play(routes::SHARK)?;
    let usual = hint(board)?;

    follow(board, "y [Main menu] a")?;
    board.play(routes::LARGEST_SHARK)?;
    board.settle()?;
    let mut slowest: f64 = 0.0;
    for offset in OFFSETS {
        follow(board, "x")?;
        slowest = slowest.max(interrupt(board, offset)?);
    }
    follow(board, "y [New game] a")?;
    Ok(vec![
        Budget::millis("key to pixels: during a hint on 20x20", slowest, limits(board).key),
        Budget::millis("a hint on the default board", usual, 1200.0),
        Budget::millis("a hint on 20x20, to the end of the search", hint(board)?, 3500.0),
    ])
}

fn key(name: &str) -> Result<Key> {
    Key::ALL.into_iter().find(|key| key.name().eq_ignore_ascii_case(name)).context("not a key")
}

/// Goes through `script`, passing the name of each key to `press`.
fn each_key(
    board: &mut Board,
    script: &str,
    mut press: impl FnMut(&mut Board, &str) -> Result<()>,
) -> Result<()> {
    board.follow(script, |board, keys| {
        let mut words = keys.split_whitespace();
        while let Some(word) = words.next() {
            match word {
                "wait" => board.wait(words.next().context("no time to wait")?.parse()?)?,
                name => press(board, name)?,
            }
        }
        Ok(())
    })
}

/// Plays `script`, pressing each key in whatever way the board offers.
pub fn follow(board: &mut Board, script: &str) -> Result<()> {
    each_key(board, script, |board, name| {
        press(board, key(name)?, |board| board.wait(50.0)).map(drop)
    })
}

/// Does what `key` does, and then `wait`. Gives the time from which the console could know what was
/// meant, and the frames after that which changed pixels.
fn press<'a>(
    board: &mut Board<'a>,
    key: Key,
    wait: impl FnOnce(&mut Board<'a>) -> Result<()>,
) -> Result<(f64, Vec<Frame>)> {
    let is_in_game = |board: &Board| {
        let name = board.screen()?.name;
        anyhow::Ok(name.starts_with("shark") || name.starts_with("tetromino"))
    };
    // The key that stands for it, and whether that is held, or follows a long press of A.
    let (key, is_held, is_shifted) = match (board.firmware.model, key) {
        (Model::Lcd114, Key::X) => (Key::Press, true, false),
        (Model::Lcd114, Key::Y) => (Key::B, true, false),
        (Model::Ssd1306, Key::B) if !is_in_game(board)? => (Key::A, true, false),
        (Model::Ssd1306, Key::B) => (Key::Left, false, true),
        (Model::Ssd1306, Key::X) => (Key::Up, false, true),
        (Model::Ssd1306, Key::Y) => (Key::Down, false, true),
        _ => (key, false, false),
    };
    if is_shifted {
        board.key(Key::A, true)?;
        board.wait(LONG_PRESS + 70.0)?;
    }
    board.key(key, true)?;
    board.wait(if is_held { LONG_PRESS } else { 0.0 })?;
    let pressed = board.status.millis;
    let start = board.frames.len();
    board.wait(70.0)?;
    board.key(key, false)?;
    if is_shifted {
        board.key(Key::A, false)?;
    }
    let released = board.status.millis;
    wait(board)?;
    let changes = board.frames[start..].iter().filter(|frame| frame.changed_pixels > 0);
    let frames: Vec<Frame> = changes.copied().collect();
    // A button that also has a long press acts when it is released.
    let has_long_press = board.firmware.model != Model::Lcd13 && !is_held && !is_shifted;
    let waited = has_long_press && frames.first().is_some_and(|first| first.start > released);
    Ok((if waited { released } else { pressed }, frames))
}

/// Times how long a busy game takes to show its menu, which is the last change since it stops the
/// game. Then goes back to the game.
fn interrupt(board: &mut Board, offset: f64) -> Result<f64> {
    board.wait_for(Stop::Frame, 500.0)?;
    board.wait(offset)?;
    let (pressed, frames) = press(board, Key::Y, Board::settle)?;
    ensure!(board.screen()?.name == "menu", "the menu did not open");
    follow(board, "a")?;
    Ok(frames.last().context("the menu changed no pixel")?.end - pressed)
}

/// The rate at the longest gap between two of the frames from `start`, not the average.
fn frame_rate(what: &'static str, board: &Board, start: usize) -> Result<Budget> {
    // An OLED's refresh may follow the animation.
    let end = board.frames.iter().rposition(|frame| frame.changed_pixels > 0).unwrap_or_default();
    let frames = board.frames.get(start..=end).unwrap_or_default();
    ensure!(frames.len() > 5, "{what}: only {} frames came", frames.len());
    let gaps = || frames.windows(2).map(|pair| pair[1].end - pair[0].end);
    let mean = 1000.0 * gaps().count() as f64 / gaps().sum::<f64>();
    let limit = Limit::AtLeast(limits(board).frame_rate);
    let budget = Budget::new(what, 1000.0 / gaps().fold(0.0, f64::max), limit, "fps");
    Ok(budget.with_detail(format!("at the longest gap; {mean:.0} on average")))
}
