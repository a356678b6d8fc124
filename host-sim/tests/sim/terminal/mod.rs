//! `sim --terminal`, through a pseudo-terminal whose output a terminal emulator reads.

mod pty;

use embedded_graphics::prelude::*;
use rustix::process::Signal;
use sharkmino_handheld::{Frame, rgb};
use vt100::{Color, Screen};

use self::pty::{PROGRAM, Terminal, wait_until};
use crate::{Desk, stderr};

const NEW_GAME: &str = "sim --terminal shark board.txt --save game.bin";

/// What a script leaves on the display, once everything is at rest.
fn expected(args: &str, script: &str) -> Frame {
    let desk = Desk::new();
    desk.play(&format!("{args} --png last.png"), &format!("wait 5000 {script} wait 5000"));
    desk.picture("last.png")
}

/// Whether the screen shows `frame` in half-blocks, from its top left corner.
fn shows_half_blocks(screen: &Screen, frame: &Frame) -> bool {
    (0..).zip(frame.rows()).all(|(y, row)| {
        (0..).zip(row).all(|(x, &pixel)| {
            let (cell, [red, green, blue]) = (screen.cell(y / 2, x).unwrap(), rgb(pixel));
            let is_foreground = y % 2 == 1 && cell.contents() == "▄";
            Color::Rgb(red, green, blue)
                == if is_foreground { cell.fgcolor() } else { cell.bgcolor() }
        })
    })
}

/// Whether the screen shows `frame` in braille, from its top left corner.
fn shows_braille(screen: &Screen, frame: &Frame) -> bool {
    const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
    (0..).zip(frame.rows()).all(|(y, row)| {
        (0..).zip(row).all(|(x, &pixel)| {
            let cell = screen.cell(y / 4, x / 2).unwrap();
            let glyph = cell.contents().chars().next();
            let dots = glyph.map_or(0, |glyph| u32::from(glyph).saturating_sub(0x2800));
            let is_dot = dots & DOTS[usize::from(y % 4)][usize::from(x % 2)] != 0;
            (is_dot != cell.inverse()) == (pixel.r() > 0)
        })
    })
}

#[test]
fn it_shows_the_simulators_pixels_follows_a_resize_and_sends_only_changes() {
    let desk = Desk::new();
    let mut terminal = Terminal::open(&desk, "sim --terminal --game S3-04217", (160, 65));
    let frame = |display, script| expected(&format!("--game S3-04217 --display {display}"), script);
    let first = frame("160x128", "");
    let whole = terminal.wait_for(|screen| shows_half_blocks(screen, &first));
    terminal.send("\x1b[C");
    let moved = frame("160x128", "right");
    let change = terminal.wait_for(|screen| shows_half_blocks(screen, &moved));
    assert!(change > 0 && change < whole / 3, "{change} bytes after {whole}");

    terminal.resize(80, 24);
    let small = frame("160x92 --mono", "right");
    terminal.wait_for(|screen| shows_braille(screen, &small));
    terminal.resize(40, 10);
    terminal.wait_for(|screen| screen.contents().contains("Enlarge the terminal to 64x16"));
    terminal.resize(128, 32);
    let least = frame("128x64", "right");
    terminal.wait_for(|screen| shows_half_blocks(screen, &least));
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn braille_fills_the_terminal_above_a_line_of_keys_that_work_in_any_layout() {
    const KEYS: &str =
        "Quit: Ctrl-C  Move: Arrows  Press: Space  A: Enter  B: Backspace  X: Tab  Y: Esc";
    for (columns, rows, display) in [(80, 24, "160x92"), (120, 30, "240x116"), (160, 20, "320x76")]
    {
        let desk = Desk::new();
        let mut terminal = Terminal::open(&desk, "sim --terminal --game S3-04217", (columns, rows));
        let frame = expected(&format!("--game S3-04217 --display {display} --mono"), "");
        terminal.wait_for(|screen| shows_braille(screen, &frame));
        let last_row = terminal.screen().rows(0, columns).last().unwrap();
        assert!(last_row.trim_start().starts_with(KEYS), "{last_row}");
    }
}

#[test]
fn however_it_ends_the_game_is_saved_and_the_terminal_restored() {
    let played = expected("shark board.txt --display 128x64", "a");
    let keys = [("q", 0), ("\x03", 130)].map(|(key, status)| (Ok(key), status));
    let signals = [Signal::TERM, Signal::HUP, Signal::QUIT].map(|signal| (Err(signal), 130));
    for (ending, status) in keys.into_iter().chain(signals) {
        let desk = Desk::new();
        let mut terminal = Terminal::open(&desk, NEW_GAME, (128, 32));
        terminal.wait_for(Screen::alternate_screen);
        terminal.send("\r");
        terminal.wait_for(|screen| shows_half_blocks(screen, &played));
        match ending {
            Ok(key) => terminal.send(key),
            Err(signal) => terminal.signal(signal),
        }
        assert_eq!(terminal.finish(), status, "{ending:?}");
        assert_eq!(desk.play("--save game.bin", "")["score"], 16, "{ending:?}");
    }
}

#[test]
fn a_terminal_that_goes_away_with_no_signal_ends_the_game_and_saves_it() {
    let desk = Desk::new();
    let mut command = pty::command(&desk, PROGRAM, NEW_GAME);
    // Only a controlling terminal sends SIGHUP.
    command.set_controlling_tty(false);
    let mut terminal = Terminal::spawn(command, (128, 32));
    terminal.wait_for(Screen::alternate_screen);
    terminal.send("\r");
    let played = expected("shark board.txt --display 128x64", "a");
    terminal.wait_for(|screen| shows_half_blocks(screen, &played));
    assert_eq!(terminal.hang_up().exit_status(), 130);
    assert_eq!(desk.play("--save game.bin", "")["score"], 16);
}

#[test]
fn sigtstp_leaves_a_clean_terminal_and_sigcont_brings_the_game_back_at_the_new_size() {
    let desk = Desk::new();
    let mut terminal = Terminal::open(&desk, NEW_GAME, (128, 32));
    terminal.wait_for(Screen::alternate_screen);
    terminal.signal(Signal::TSTP);
    terminal.wait_for(|screen| !screen.alternate_screen());
    wait_until(|| terminal.program.has_just_stopped());
    terminal.assert_restored();

    terminal.resize(80, 24);
    terminal.signal(Signal::CONT);
    let frame = expected("shark board.txt --display 160x92 --mono", "");
    terminal.wait_for(|screen| screen.alternate_screen() && shows_braille(screen, &frame));
    terminal.send("\rq");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(desk.play("--save game.bin", "")["score"], 16);
}

#[test]
fn a_shell_can_continue_a_stopped_game_or_kill_it() {
    let says = |text: &'static str| move |screen: &Screen| screen.contents().contains(text);
    let first = expected("shark board.txt --display 128x64", "");
    let played = expected("shark board.txt --display 128x64", "a");
    let desk = Desk::new();
    let mut terminal = Terminal::spawn(pty::command(&desk, "bash", "--norc -i"), (128, 32));
    terminal.send(&format!("'{PROGRAM}' {NEW_GAME}\r"));
    terminal.wait_for(|screen| shows_half_blocks(screen, &first));

    for (signal, command) in [(Signal::STOP, "fg\r"), (Signal::TSTP, "bg; wait %1; fg\r")] {
        terminal.signal(signal);
        terminal.wait_for(says("Stopped"));
        terminal.send(command);
        terminal.wait_for(|screen| !says("Stopped")(screen) && shows_half_blocks(screen, &first));
    }
    // With no newline, this arrives only in raw mode.
    terminal.send("a");
    terminal.wait_for(|screen| shows_half_blocks(screen, &played));

    terminal.signal(Signal::STOP);
    terminal.wait_for(says("Stopped"));
    terminal.send("kill %1; while kill -0 %1; do sleep 0.1; done; echo ended $((6 * 7))\r");
    terminal.wait_for(says("ended 42"));
    assert_eq!(desk.play("--save game.bin", "")["score"], 16);
}

#[test]
fn keys_after_a_burst_of_input_need_no_further_key() {
    let desk = Desk::new();
    let mut terminal = Terminal::open(&desk, NEW_GAME, (128, 32));
    terminal.wait_for(Screen::alternate_screen);
    terminal.send(&("\x1b[<35;20;20M".repeat(300) + "\rq"));
    assert_eq!(terminal.finish(), 0);
    assert_eq!(desk.play("--save game.bin", "")["score"], 16);
}

/// On macOS, closing a terminal waits for its output.
#[cfg(target_os = "linux")]
#[test]
fn a_terminal_that_takes_no_output_holds_up_neither_saving_nor_sigterm() {
    let desk = Desk::new();
    let mut terminal = Terminal::open(&desk, NEW_GAME, (128, 32));
    terminal.wait_for(Screen::alternate_screen);
    terminal.stall();
    terminal.send("\r");
    // The running game has locked its save, so a copy is read.
    wait_until(|| {
        let copied = std::fs::copy(desk.0.path().join("game.bin"), desk.0.path().join("copy.bin"));
        copied.is_ok() && desk.play("--save copy.bin", "")["score"] == 16
    });
    terminal.signal(Signal::TERM);
    assert_eq!(terminal.program.exit_status(), 130);
    assert!(terminal.has_first_settings());
}

#[test]
fn a_click_plays_and_a_failed_save_is_reported_afterwards() {
    let desk = Desk::new();
    let args = "sim shark board.txt --terminal --save board.txt/game.bin";
    let mut terminal = Terminal::open(&desk, args, (240, 121));
    terminal.wait_for(Screen::alternate_screen);
    terminal.send("\x1b[<0;100;50Mq");
    assert_eq!(terminal.finish(), 2);
    assert!(terminal.screen().contents().starts_with("error: cannot save to"));

    let mut terminal = Terminal::open(&desk, NEW_GAME, (240, 121));
    terminal.wait_for(Screen::alternate_screen);
    terminal.send("\x1b[<0;100;50Mq");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(desk.play("--save game.bin", "")["score"], 16);
}

#[test]
fn a_drag_picks_the_cells_that_it_crosses() {
    let desk = Desk::new();
    desk.write("grid.txt", "4 4\n1 1 1 1\n1 1 1 1\n1 1 1 1\n9 9 9 9\n");
    let args = "sim --terminal tetromino grid.txt --save game.bin";
    let mut terminal = Terminal::open(&desk, args, (240, 121));
    terminal.wait_for(Screen::alternate_screen);
    // Press on the bottom row's first cell, move to its last, and release.
    terminal.send("\x1b[<0;55;88M\x1b[<32;185;88M\x1b[<0;185;88m\rq");
    assert_eq!(terminal.finish(), 0);
    let score = |args, script| desk.play(args, script)["score"].clone();
    let best = score("tetromino grid.txt", "down down down a");
    assert_ne!(best, score("tetromino grid.txt", "a"));
    assert_eq!(score("--save game.bin", ""), best);
}

#[test]
fn an_id_is_typed_or_pasted_and_the_shortcuts_stand_for_keys() {
    let to_id_screen = "\x1b[B\x1b[B\r";
    let (wheel_down, right_click) = ("\x1b[<65;20;20M", "\x1b[<2;20;20M");
    for (args, keys, game, script) in [
        ("", format!("{to_id_screen}t2-049\x7f217\r"), "T2-04217", ""),
        ("", format!("{to_id_screen}S3 04218\x7f7\r"), "S3-04217", ""),
        ("", format!("{to_id_screen}\x1b[200~game S1-00042\x1b[201~a"), "S1-00042", ""),
        ("--game S1-00042", "a\x1a\x1b[200~aaa\x1b[201~".into(), "S1-00042", "a b wait 3000"),
        ("--game T2-04217", format!("{right_click}{right_click}{wheel_down}"), "T2-04217", "x x b"),
    ] {
        let desk = Desk::new();
        let mut terminal =
            Terminal::open(&desk, &format!("sim --terminal --save game.bin {args}"), (128, 32));
        terminal.wait_for(Screen::alternate_screen);
        terminal.send(&(keys + "q"));
        assert_eq!(terminal.finish(), 0);
        desk.play(&format!("--game {game} --save scripted.bin"), script);
        assert_eq!(desk.read("game.bin"), desk.read("scripted.bin"), "{game}: {script}");
    }
}

#[test]
fn without_a_terminal_it_is_an_error() {
    let desk = Desk::new();
    let mut command = desk.command(PROGRAM);
    let output = command.args(["sim", "--terminal"]).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(stderr(&output).contains("needs a terminal"));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_bare_command_plays_here_and_sleeps_while_idle() {
    let desk = Desk::new();
    let mut terminal = Terminal::open(&desk, "", (80, 24));
    let home = expected("--display 160x92 --mono", "");
    terminal.wait_for(|screen| shows_braille(screen, &home));

    // A loop that polled would wake dozens of times. A busy machine can only make it fewer.
    let threads = format!("/proc/{}/task", terminal.program.id());
    let wake_ups = || -> u64 {
        let of_thread = |thread: std::fs::DirEntry| {
            let status = std::fs::read_to_string(thread.path().join("status")).unwrap();
            let count =
                status.lines().find_map(|line| line.strip_prefix("voluntary_ctxt_switches:"));
            count.unwrap().trim().parse::<u64>().unwrap()
        };
        std::fs::read_dir(&threads).unwrap().flatten().map(of_thread).sum()
    };
    let before = wake_ups();
    std::thread::sleep(std::time::Duration::from_millis(1500));
    assert!(wake_ups() - before < 15);
    terminal.send("q");
    assert_eq!(terminal.finish(), 0);
    assert!(desk.0.path().join(".local/share/sharkmino/.save.bin.lock").exists());
}
