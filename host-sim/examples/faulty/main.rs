//! A contest-style solution with a fault of your choice, to try `sharkmino check` on.
//!
//! ```sh
//! cargo build --example faulty
//! sharkmino check shark -- target/debug/examples/faulty shark heavy-black
//! ```
//!
//! It shares no code with the checker's own wrong solvers, so that each tests the other.

mod shark;
mod tetromino;

use std::io::{self, Read, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, thread};

fn main() -> io::Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [puzzle, fault, rest @ ..] = arguments.as_slice() else {
        return Err(io::Error::other("usage: faulty PUZZLE FAULT [PID_FILE]"));
    };
    if let [pid_file] = rest {
        leave_children(pid_file)?;
    }
    let mut out = io::stdout();
    match fault.as_str() {
        "deaf" => return writeln!(out, "4"),
        "hang" => sleep_for_ever(),
        "spin" => spin(),
        "babble-to-file" => {
            let mut file = fs::File::create("log.txt")?;
            // It ends by itself, so that a failing test does not fill the disk.
            return (0..1000).try_for_each(|_| file.write_all(&[b'1'; 1 << 20]));
        }
        "hog" => hog(),
        "babble" => loop {
            writeln!(out, "{}", "1 ".repeat(500))?;
        },
        _ => {}
    }

    let text = match fault.as_str() {
        "one-read" => {
            let mut buffer = vec![0; 4 << 20];
            let length = io::stdin().read(&mut buffer)?;
            String::from_utf8_lossy(&buffer[..length]).into_owned()
        }
        "fixed-file" => {
            fs::write("copy.txt", io::read_to_string(io::stdin())?)?;
            thread::sleep(Duration::from_millis(5));
            fs::read_to_string("copy.txt")?
        }
        _ => io::read_to_string(io::stdin())?,
    };
    let numbers = text.split_whitespace().map(str::parse).collect::<Result<Vec<i32>, _>>();
    let numbers = numbers.map_err(io::Error::other)?;
    let [n, m] = [numbers[0], numbers[1]].map(|side| side as usize);
    let cells = &numbers[2..];
    let answer = match (fault.as_str(), puzzle.as_str()) {
        ("slow-when-large", _) if n * m == 500 * 500 => spin(),
        ("crash-on-rainbow", _) if cells.contains(&0) => panic!("no colour for a rainbow"),
        ("short-of-a-row", _) => tetromino::solve(n.min(499), m, cells, fault),
        (_, "shark") => shark::solve(n, m, cells, fault),
        _ => tetromino::solve(n, m, cells, fault),
    };
    match fault.as_str() {
        "chatty" => writeln!(out, "\x1b[2Jthe answer is {answer}"),
        "debugs" => writeln!(out, "side {n}\n{answer}"),
        "debugs-a-lot" => {
            writeln!(out, "{}{answer}", "debugging\n".repeat(if n == 20 { 200_000 } else { 1 }))
        }
        "debugs-last" => writeln!(out, "{answer}\ndone"),
        "debugs-and-errs" => writeln!(out, "side {n}\n{}", shark::solve(n, m, cells, "turn-right")),
        "reserves" => {
            let untouched = std::hint::black_box(Vec::<u8>::with_capacity(1500 << 20));
            writeln!(out, "{}", answer + untouched.len() as i32)
        }
        "wrong-if-m-is-too-high" => {
            writeln!(out, "{}", answer + i32::from(m == 5 && cells == [1; 4]))
        }
        "padded" => writeln!(out, "0{answer}"),
        "huge" => writeln!(out, "{}", u128::MAX),
        "numbered" => writeln!(out, "#1 {answer}"),
        "twice" => ["0", &answer.to_string()]
            .iter()
            .try_for_each(|it| fs::write("/dev/stdout", format!("{it}\n"))),
        "naps" if cells == [1] => {
            thread::sleep(Duration::from_millis(1500));
            writeln!(out, "{answer}")
        }
        "logs" => writeln!(io::stderr(), "side {n}").and(writeln!(out, "{}", answer + 1)),
        "wrong-if-m-is-4" => {
            writeln!(out, "{}", answer + i32::from((n, m) == (1, 4) && cells == [3]))
        }
        "silent" => Ok(()),
        "noisy" => writeln!(io::stderr(), "{text}").and(write!(out, " {answer}\r\n\n")),
        "one-more-past-six" => writeln!(out, "{}", answer + i32::from(n > 6)),
        _ => writeln!(out, "{answer}"),
    }
}

fn spin() -> ! {
    loop {
        std::hint::spin_loop();
    }
}

/// Takes a gigabyte and a bit, and waits. It takes no more, so that a failing test does no harm.
fn hog() -> ! {
    let _blocks: Vec<Vec<u8>> = (0..1100).map(|_| std::hint::black_box(vec![1; 1 << 20])).collect();
    sleep_for_ever()
}

fn sleep_for_ever() -> ! {
    loop {
        thread::sleep(Duration::from_secs(60));
    }
}

/// Starts two children that never end, one outside our process group, and lists all three of us.
fn leave_children(pid_file: &str) -> io::Result<()> {
    let mut child = Command::new(env::current_exe()?);
    child.args(["shark", "hang"]);
    let first = child.spawn()?.id();
    #[cfg(target_os = "linux")]
    std::os::unix::process::CommandExt::process_group(&mut child, 0);
    let pids = format!("{} {first} {}\n", process::id(), child.spawn()?.id());
    fs::File::options().create(true).append(true).open(pid_file)?.write_all(pids.as_bytes())
}
