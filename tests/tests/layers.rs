//! The core's modules depend on each other in one direction only.

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up, as in `docs/architecture.md`.
const LAYERS: &[&str] = &[
    "shark",
    "tetromino",
    "text",
    "deals",
    "graphics",
    "console::shell",
    "console::game",
    "console::save",
    "console::intake",
    "console::serial",
    "console::ui",
    "console::screens",
    "console::input",
];

#[test]
fn no_module_uses_one_above_it() {
    let core = Path::new(env!("CARGO_MANIFEST_DIR")).join("../core/src");
    for (index, layer) in LAYERS.iter().enumerate() {
        let folder = core.join(layer.replace("::", "/"));
        let files =
            if folder.is_dir() { files(&folder) } else { vec![folder.with_extension("rs")] };
        for file in files {
            let source = fs::read_to_string(&file).unwrap();
            for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
                let uses = |above: &&str| line.contains(&format!("crate::{above}"));
                assert!(!LAYERS[index + 1..].iter().any(uses), "{file:?} has `{line}`");
            }
        }
    }
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}
