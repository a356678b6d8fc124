//! `cargo xtask web`: builds the page in `host-sim/web`, serves it, and tests it in a browser.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::{fs, thread};

use anyhow::{Context, Result};
use embedded_graphics::pixelcolor::Rgb888;
use sharkmino_handheld::Frame;

use crate::{cross, emulator, shell};

/// The page's folder, from the top of the checkout.
pub const SOURCES: &str = "host-sim/web";
const TARGET: &str = "wasm32-unknown-unknown";
const WORKER: &str = "service-worker.js";

/// The icon: a fin over a tetromino. Its margin is what a round home-screen icon cuts off.
const ICON: [&str; 16] = [
    "................",
    "................",
    "................",
    "........fff.....",
    "......ffff......",
    ".....ffff.......",
    "....fffff.......",
    "....ffffff......",
    "...ffffffff.....",
    "..ooogggyyybbb..",
    "..ooogggyyybbb..",
    "..ooogggyyybbb..",
    "................",
    "................",
    "................",
    "................",
];

/// Build the web page, and print its folder
#[derive(clap::Args)]
pub struct Args {
    /// Serve it on localhost instead, until Ctrl-C
    #[arg(long)]
    serve: bool,
    /// Run its tests in Chromium, Firefox and WebKit instead
    #[arg(long, conflicts_with = "serve")]
    test: bool,
    /// The port to serve on; 0 picks a free one. A browser keeps one save for each port
    #[arg(long, default_value_t = 8000, requires = "serve")]
    port: u16,
}

/// Runs the task.
pub fn run(args: &Args) -> Result<()> {
    if args.test {
        return test();
    }
    let folder = build()?;
    if args.serve {
        let (listener, address) = listen(args.port)?;
        writeln!(io::stdout(), "{address}")?;
        serve(&listener, &folder);
        return Ok(());
    }
    Ok(writeln!(io::stdout(), "{}", folder.display())?)
}

/// Runs the browser tests on the built page.
pub fn test() -> Result<()> {
    let folder = build()?;
    let simulator =
        shell::build(shell::cargo(".").args(["build", "--locked", "--package", "sharkmino"]))?;
    let (listener, address) = listen(0)?;
    let variables = [
        ("PAGE_ADDRESS", address.as_ref()),
        ("PAGE_FOLDER", folder.as_ref()),
        ("SHARKMINO", simulator.as_ref()),
    ];
    let served = folder.clone();
    thread::spawn(move || serve(&listener, &served));
    emulator::npm_run_with(SOURCES, "test", &variables)
}

/// Makes `target/web`, with nothing in it but the page.
///
/// The scripts, the style sheet and the module get the page's version in their names, so that no
/// cache can mix two versions.
pub fn build() -> Result<PathBuf> {
    let mut cargo = cross::cargo(SOURCES, "build", TARGET)?;
    let module = shell::build(cargo.args(["--locked", "--profile", "wasm"]))?;
    let mut files = BTreeMap::from([("sharkmino.wasm".to_owned(), fs::read(module)?)]);
    for side in [192, 512] {
        files.insert(format!("icon-{side}.png"), icon(side).to_png()?);
    }
    for source in fs::read_dir(shell::root().join(SOURCES).join("page"))? {
        let source = source?;
        files.insert(source.file_name().to_string_lossy().into(), fs::read(source.path())?);
    }

    let version = BuildHasherDefault::<DefaultHasher>::new().hash_one(&files);
    let version = format!("{version:016x}");
    let versioned = |name: &str| match name.rsplit_once('.') {
        Some((stem, extension @ ("css" | "js" | "wasm"))) if name != WORKER => {
            format!("{stem}.{version}.{extension}")
        }
        _ => name.to_owned(),
    };
    let cached: Vec<_> = files.keys().filter(|it| *it != WORKER).map(|it| versioned(it)).collect();

    fs::remove_dir_all(shell::output_folder("web")?)?;
    let folder = shell::output_folder("web")?;
    for (name, bytes) in &files {
        let path = folder.join(versioned(name));
        let Ok(mut text) = String::from_utf8(bytes.clone()) else {
            fs::write(path, bytes)?;
            continue;
        };
        for other in files.keys() {
            text = text.replace(&format!("{other}\""), &format!("{}\"", versioned(other)));
        }
        fs::write(path, text.replace("@VERSION@", &version).replace("@FILES@", &cached.join(" ")))?;
    }
    Ok(folder)
}

fn icon(side: usize) -> Frame {
    let colour = |pixel: usize| {
        let row = ICON[pixel / side * ICON.len() / side].as_bytes();
        match row[pixel % side * row.len() / side] {
            b'f' => Rgb888::new(0xE6, 0xE9, 0xEF),
            b'o' => Rgb888::new(0xF8, 0x88, 0x48),
            b'y' => Rgb888::new(0xF8, 0xC8, 0x30),
            b'b' => Rgb888::new(0x5A, 0xB8, 0xFF),
            b'g' => Rgb888::new(0x00, 0xA8, 0x78),
            _ => Rgb888::new(0x10, 0x24, 0x40),
        }
    };
    Frame::from_pixels(side, (0..side * side).map(|pixel| colour(pixel).into()).collect())
}

/// A listener that only this computer can reach, and its address.
fn listen(port: u16) -> Result<(TcpListener, String)> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot serve on port {port}; choose another with --port"))?;
    let address = format!("http://localhost:{}/", listener.local_addr()?.port());
    Ok((listener, address))
}

/// Serves until the program ends. A browser opens idle connections, so each gets a thread.
fn serve(listener: &TcpListener, folder: &Path) {
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            scope.spawn(move || respond(&stream, folder));
        }
    });
}

fn respond(mut stream: &TcpStream, folder: &Path) -> io::Result<()> {
    let lines = BufReader::new(stream).lines().map_while(Result::ok);
    let request: String = lines.take_while(|line| !line.is_empty()).collect();
    let path = request.split([' ', '?']).nth(1).unwrap_or_default();
    // The folder is flat, so only a path's last name counts, and none leads out of it.
    let name = Path::new(path).file_name().map_or(Path::new("index.html"), Path::new);
    let media_type = match name.extension().and_then(|extension| extension.to_str()) {
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("wasm") => "application/wasm",
        _ => "text/html",
    };
    let (status, body) = match fs::read(folder.join(name)) {
        Ok(body) => ("200 OK", body),
        Err(_) => ("404 Not Found", b"Not found".to_vec()),
    };
    let head = format!("HTTP/1.0 {status}\r\nContent-Type: {media_type}\r\n\r\n");
    stream.write_all(&[head.into_bytes(), body].concat())
}
