//! The judge's languages: how each is built and run, and what time and memory it gets.

use std::path::Path;
use std::time::Duration;

use itertools::Itertools;
use sharkmino_core::Puzzle;

/// One of the judge's languages.
pub struct Language {
    pub(crate) name: &'static str,
    /// The source is built as `Main`, with the first of these.
    pub(crate) extensions: &'static [&'static str],
    /// `TOOL` in a command stands for the first of these that works.
    pub(crate) tools: &'static [&'static str],
    /// Build commands, to try in turn. The judge offers several versions of C++.
    pub(crate) builds: &'static [&'static str],
    /// The command that runs it; `None` if the build makes an executable.
    pub(crate) interpreter: Option<&'static str>,
    /// The programs that show a user's command to be in this language.
    launchers: &'static [&'static str],
    pub(crate) empty_program: &'static str,
    /// The judge's time limit is multiplied by the first, and then gains the second in seconds.
    time: [u64; 2],
    /// The same for memory, in megabytes.
    memory: [u64; 2],
}

/// The flags are the judge's, without `-Wall`, whose warnings would hide the errors, and `-static`,
/// which many systems cannot do.
const C: Language = Language {
    name: "C",
    extensions: &["c"],
    // On Windows the linker sets the size of the stack.
    tools: &[if cfg!(windows) { "gcc -Wl,--stack,268435456" } else { "gcc" }],
    builds: &["TOOL Main.c -o Main -O2 -w -lm -std=gnu11 -DONLINE_JUDGE -DBOJ"],
    interpreter: None,
    launchers: &[],
    empty_program: "int main() {}",
    time: [1, 0],
    memory: [1, 0],
};

static LANGUAGES: [Language; 6] = [
    C,
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        tools: &[if cfg!(windows) { "g++ -Wl,--stack,268435456" } else { "g++" }],
        // `-idirafter` finds our <bits/stdc++.h> if the compiler has none.
        builds: &[
            "TOOL Main.cpp -o Main -O2 -w -lm -std=gnu++17 -DONLINE_JUDGE -DBOJ -idirafter .",
            "TOOL Main.cpp -o Main -O2 -w -lm -std=gnu++20 -DONLINE_JUDGE -DBOJ -idirafter .",
            "TOOL Main.cpp -o Main -O2 -w -lm -std=gnu++14 -DONLINE_JUDGE -DBOJ -idirafter .",
        ],
        ..C
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        builds: &["TOOL -nowarn -encoding UTF-8 -cp . Main.java"],
        interpreter: Some(
            "java -Xms1024m -Xmx1920m -Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC \
             -XX:-UsePerfData -DONLINE_JUDGE=1 -DBOJ=1 -cp . Main",
        ),
        launchers: &["java"],
        empty_program: "class Main { public static void main(String[] a) {} }",
        time: [2, 1],
        memory: [2, 16],
    },
    Language {
        name: "Python",
        extensions: &["py"],
        // On Windows, `python3` is often a stub that opens the Store. Python 2 refuses `-X`.
        tools: &["python3", "py -3", "python"],
        builds: &["TOOL -X utf8 -W ignore -m py_compile Main.py"],
        interpreter: Some("TOOL -X utf8 -W ignore Main.py"),
        launchers: &["python", "py", "pypy"],
        empty_program: "",
        time: [3, 2],
        memory: [2, 32],
    },
    Language {
        name: "JavaScript",
        extensions: &["js"],
        tools: &["node"],
        builds: &["TOOL --check Main.js"],
        // On Windows the program's file fixes the size of its stack.
        interpreter: Some(if cfg!(windows) {
            "TOOL Main.js"
        } else {
            "TOOL --stack-size=65536 Main.js"
        }),
        launchers: &["node"],
        empty_program: "",
        time: [3, 2],
        memory: [2, 0],
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        builds: &["TOOL --edition 2021 -O -A warnings Main.rs"],
        empty_program: "fn main() {}",
        ..C
    },
];

impl Language {
    pub fn of_file(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.iter().any(|it| extension == *it))
    }

    /// The language that `program` interprets, such as Python for `/usr/bin/python3.12`.
    pub(crate) fn of_interpreter(program: &Path) -> Option<&'static Self> {
        let name = program.file_stem()?.to_str()?.trim_end_matches(char::is_numeric);
        LANGUAGES.iter().find(|language| language.launchers.contains(&name))
    }

    pub fn all_extensions() -> String {
        format!(".{}", LANGUAGES.iter().flat_map(|language| language.extensions).join(", ."))
    }

    pub(crate) fn main_file(&self) -> String {
        format!("Main.{}", self.extensions[0])
    }
}

/// What the judge gives one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub time: Duration,
    pub megabytes: u64,
}

impl Limits {
    pub fn new(puzzle: Puzzle, language: Option<&Language>) -> Self {
        let Language { time, memory, .. } = language.unwrap_or(&C);
        let allow = |base, [factor, extra]: &[u64; 2]| base * factor + extra;
        let (seconds, megabytes) = match puzzle {
            // Shark is one of the problems that give no language extra time.
            Puzzle::Shark => (1, allow(1024, memory)),
            Puzzle::Tetromino => (allow(2, time), allow(512, memory)),
        };
        Self { time: Duration::from_secs(seconds), megabytes }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slower_languages_get_more_time_except_in_shark() {
        let limits = |puzzle, program: &str| {
            let limits = Limits::new(puzzle, Language::of_interpreter(program.as_ref()));
            (limits.time.as_secs(), limits.megabytes)
        };
        let programs = ["./mine", "java", "/usr/bin/python3.12", "node"];
        assert_eq!(
            programs.map(|program| limits(Puzzle::Tetromino, program)),
            [(2, 512), (5, 1040), (8, 1056), (8, 1024)]
        );
        assert_eq!(limits(Puzzle::Shark, "python"), (1, 2080));
    }
}
