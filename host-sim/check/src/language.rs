//! The judge's languages: how each is built and run, and what time and memory it gets.

use std::path::Path;
use std::time::Duration;

use regex_lite::{Captures, Regex};
use sharkmino_core::Puzzle;

pub struct Language {
    pub name: &'static str,
    /// The source is built as `Main`, with the first of these.
    pub extensions: &'static [&'static str],
    /// Build commands, to try in turn. The judge offers several versions of C++.
    pub builds: &'static [&'static str],
    /// The command that runs it; `None` if the build makes an executable.
    pub interpreter: Option<&'static str>,
    /// The judge's time limit is multiplied by the first, and then gains the second in seconds.
    time: [u64; 2],
    /// The same for memory, in megabytes.
    memory: [u64; 2],
}

const COMPILED: Language = Language {
    name: "",
    extensions: &[],
    builds: &[],
    interpreter: None,
    time: [1, 0],
    memory: [1, 0],
};

/// The judge's flags, without `-Wall`, whose warnings would hide the errors, and `-static`, which
/// many systems cannot do.
static LANGUAGES: [Language; 6] = [
    Language {
        name: "C",
        extensions: &["c"],
        builds: &["gcc Main.c -o Main -O2 -w -lm -std=gnu11 -DONLINE_JUDGE -DBOJ"],
        ..COMPILED
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        builds: &[
            "g++ Main.cpp -o Main -O2 -w -lm -std=gnu++17 -DONLINE_JUDGE -DBOJ",
            "g++ Main.cpp -o Main -O2 -w -lm -std=gnu++20 -DONLINE_JUDGE -DBOJ",
            "g++ Main.cpp -o Main -O2 -w -lm -std=gnu++14 -DONLINE_JUDGE -DBOJ",
        ],
        ..COMPILED
    },
    Language {
        name: "Java",
        extensions: &["java"],
        builds: &["javac -nowarn -encoding UTF-8 Main.java"],
        interpreter: Some(
            "java -Xms1024m -Xmx1920m -Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC \
             -XX:-UsePerfData -DONLINE_JUDGE=1 -DBOJ=1 -cp . Main",
        ),
        time: [2, 1],
        memory: [2, 16],
    },
    Language {
        name: "Python",
        extensions: &["py"],
        builds: &["python3 -W ignore -m py_compile Main.py"],
        interpreter: Some("python3 -W ignore Main.py"),
        time: [3, 2],
        memory: [2, 32],
    },
    Language {
        name: "JavaScript",
        extensions: &["js"],
        builds: &["node --check Main.js"],
        interpreter: Some("node --stack-size=65536 Main.js"),
        time: [3, 2],
        memory: [2, 0],
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        builds: &["rustc --edition 2021 -O -A warnings Main.rs"],
        ..COMPILED
    },
];

impl Language {
    pub fn of_file(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.iter().any(|it| extension == *it))
    }

    /// The language that `program` interprets, such as Python for `/usr/bin/python3.12`.
    pub fn of_interpreter(program: &Path) -> Option<&'static Self> {
        let unversioned = |name: &str| name.trim_end_matches(char::is_numeric).to_owned();
        let name = unversioned(program.file_stem()?.to_str()?);
        LANGUAGES.iter().find(|language| {
            language.interpreter.and_then(|it| it.split(' ').next()).map(unversioned).as_ref()
                == Some(&name)
        })
    }

    pub fn all_extensions() -> String {
        let extensions = LANGUAGES.iter().flat_map(|language| language.extensions);
        extensions.map(|extension| format!(".{extension}")).collect::<Vec<_>>().join(", ")
    }

    /// The text to build. Line numbers stay as they were, for the compiler's messages.
    pub fn prepare(&self, bytes: &[u8]) -> String {
        // Comments in CP949 are not UTF-8. An underscore is harmless wherever they stand.
        let text = encoding_rs::UTF_8.decode(bytes).0.replace(char::REPLACEMENT_CHARACTER, "_");
        if self.name == "Java" { as_class_main(&text) } else { text }
    }
}

/// Java source without its package, and with the class that has `main` renamed to `Main`.
fn as_class_main(source: &str) -> String {
    let tokens = Regex::new(concat!(
        r#"(?s)//[^\r\n]*|/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[{}]"#,
        r"|(?<package>package[ \t][^;\r\n]*;)|void\s+main\s*\(|(?:[\w$]|[^\x00-\x7f])+",
    ))
    .expect("the pattern is valid");

    let (mut depth, mut previous, mut class, mut entries) = (0, "", "Main", Vec::new());
    for token in tokens.find_iter(source).map(|token| token.as_str()) {
        match token {
            "{" => depth += 1,
            "}" => depth -= 1,
            _ if depth == 0 && previous == "class" => class = token,
            _ if depth == 1 && token.starts_with("void") && token.ends_with('(') => {
                entries.push(class)
            }
            _ => {}
        }
        previous = token;
    }
    let entry = if entries.contains(&"Main") { "Main" } else { entries.first().unwrap_or(&"Main") };

    let mut depth = 0;
    let rewritten = tokens.replace_all(source, |found: &Captures<'_>| {
        let token = &found[0];
        depth += i32::from(token == "{") - i32::from(token == "}");
        match token {
            _ if found.name("package").is_some() => "",
            // A public class must have the name of its file.
            "public" if depth == 0 => "",
            "Main" => entry,
            _ if token == entry => "Main",
            _ => token,
        }
        .to_owned()
    });
    rewritten.into_owned()
}

/// What the judge gives one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub time: Duration,
    pub megabytes: u64,
}

impl Limits {
    pub fn new(puzzle: Puzzle, language: Option<&Language>) -> Self {
        let Language { time, memory, .. } = language.unwrap_or(&COMPILED);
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
    fn java_loses_its_package_and_its_entry_class_becomes_main() {
        for (source, built) in [
            (
                "package a.b;\npublic class 상어_1 { 상어_1() {} public static void main(String[] a) {} }",
                "\n class Main { Main() {} public static void main(String[] a) {} }",
            ),
            (
                "/* class A { */ class Main {} class main { char c = '}'; static void main () {} }",
                "/* class A { */ class main {} class Main { char c = '}'; static void main () {} }",
            ),
            (
                "public class B { void main() { f(\"B\"); } } class Main { void main() {} }",
                " class B { void main() { f(\"B\"); } } class Main { void main() {} }",
            ),
        ] {
            assert_eq!(as_class_main(source), built);
        }
    }

    #[test]
    fn source_in_cp949_or_with_a_byte_order_mark_becomes_plain_utf8() {
        let python = Language::of_file("a.PY".as_ref()).unwrap();
        assert_eq!(python.prepare(b"x = 1 # \xbb\xf3\xbe\xee\n"), "x = 1 # ___\n");
        assert_eq!(python.prepare(b"\xef\xbb\xbfx"), "x");
        assert_eq!(python.prepare(b"\xff\xfex\0"), "x");
    }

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
