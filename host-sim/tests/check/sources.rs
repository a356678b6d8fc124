//! Source files and folders are built and checked.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::stdout;

/// Reads a puzzle from `input.txt`, and prints the side of the board.
const RUST: &str =
    r#"fn main() { println!("{}", &std::fs::read_to_string("input.txt").unwrap()[..1]); }"#;

fn folder_of(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn check_in(folder: &TempDir, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sharkmino"));
    command.args(["check", "shark"]).args(arguments).current_dir(folder);
    command
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_folder_gets_one_result_for_each_solution_and_is_left_as_it_was() {
    // The example as one file, with its arguments written in.
    let read = |name| fs::read_to_string(Path::new("examples/faulty").join(name)).unwrap();
    let right = format!(
        "mod shark {{\n{}}}\nfn main() {{
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let n: Vec<i32> = text.split_whitespace().flat_map(str::parse).collect();
            println!(\"{{}}\", shark::solve(n[0] as _, n[1] as _, &n[2..], \"\"));
        }}",
        read("shark.rs")
    );
    let folder = folder_of(&[
        ("club/a/broken.rs", b"fn main() {\n oops }"),
        ("club/b.rs", RUST.as_bytes()),
        ("club/c.rs", right.as_bytes()),
        ("club/notes.txt", b"not a solution"),
        ("club/.git/hidden.rs", b""),
    ]);
    let lines = json_lines(&stdout(&mut check_in(&folder, &["club", "--json", "--runs", "1"]), 1));
    let results: Vec<_> = lines
        .iter()
        .map(|it| (Path::new(it["solution"].as_str().unwrap()), it["verdict"].as_str().unwrap()))
        .collect();
    assert_eq!(
        results,
        [
            ("club/a/broken.rs", "build-failed"),
            ("club/b.rs", "wrong-answer"),
            ("club/c.rs", "passed")
        ]
        .map(|(path, verdict)| (Path::new(path), verdict))
    );
    assert!(lines[0]["stderr"].as_str().unwrap().contains("broken.rs:2"), "{}", lines[0]);
    assert!(lines[1]["notes"][0].as_str().unwrap().contains("input.txt"), "{}", lines[1]);
    assert_eq!(lines[2]["notes"], Value::Null);
    assert_eq!(fs::read_dir(folder.path().join("club")).unwrap().count(), 5);
}

#[test]
fn a_missing_compiler_is_named_and_stops_no_other_solution() {
    let folder = folder_of(&[("a.cpp", b""), ("상어.java", b"")]);
    let table =
        stdout(check_in(&folder, &["a.cpp", "lost.py", "상어.java"]).env("PATH", folder.path()), 2);
    assert_eq!(
        table,
        "a.cpp      Build failed    C++ needs `g++`, which is not on the PATH\n\
         상어.java  Build failed    Java needs `javac`, which is not on the PATH\n"
    );
}

/// The verdict, the output and the notes of each line.
fn outcomes(command: &mut Command, status: i32) -> Vec<String> {
    let lines = json_lines(&stdout(command.arg("--json"), status));
    let outcome = |it: &Value| format!("{} {} {}", it["verdict"], it["actual"], it["notes"]);
    lines.iter().map(|line| outcome(line).replace('"', "")).collect()
}

#[test]
fn dependencies_are_not_run_and_what_is_skipped_is_named() {
    let folder = folder_of(&[
        ("a.py", b""),
        ("b.kt", b""),
        ("week/c.swift", b""),
        ("node_modules/left-pad/index.js", b""),
        ("env/pyvenv.cfg", b""),
        ("env/bin/activate_this.py", b""),
        ("mine/target/debug/build/out.rs", b""),
    ]);
    #[cfg(unix)]
    stdout(Command::new("mkfifo").arg(folder.path().join("fifo.c")), 0);
    let output = check_in(&folder, &[".", "--json"]).env("PATH", folder.path()).output().unwrap();
    let lines = json_lines(str::from_utf8(&output.stdout).unwrap());
    assert!(matches!(&lines[..], [line] if line["solution"].as_str().unwrap().ends_with("a.py")));
    let notes = String::from_utf8(output.stderr).unwrap();
    for name in ["b.kt: ", "c.swift: ", "node_modules: ", "env: ", "target: "] {
        assert!(notes.contains(name), "{notes}");
    }
    #[cfg(unix)]
    {
        assert!(notes.contains("fifo.c: it is not a regular file"), "{notes}");
        stdout(&mut check_in(&folder, &["fifo.c"]), 2);
    }
}

/// These have a folder `bin` of shell scripts that stand in for another system's tools.
#[cfg(target_os = "linux")]
mod other_systems {
    use super::*;

    fn check_with_tools(folder: &TempDir, arguments: &[&str]) -> Command {
        // Copied by another process, so that no thread of this one holds a script open as it runs.
        let install = "mkdir -p tools && install bin/* tools";
        stdout(Command::new("sh").args(["-c", install]).current_dir(folder), 0);
        let path = std::env::var("PATH").unwrap();
        let mut command = check_in(folder, arguments);
        command.env("PATH", format!("{}/tools:{path}", folder.path().display())).env("REAL", path);
        command
    }

    const STORE_STUB: &[u8] = b"#!/bin/sh\necho 'Python was not found; install it' >&2; exit 49";

    #[test]
    fn a_stub_in_place_of_every_python_is_not_the_solutions_fault() {
        let stubs = ["bin/python3", "bin/py", "bin/python"].map(|name| (name, STORE_STUB));
        let folder = folder_of(&[&stubs[..], &[("a.py", b"print(0)")]].concat());
        let text = stdout(&mut check_with_tools(&folder, &["a.py"]), 2);
        assert!(text.contains("Python cannot run any program here: Python was not"), "{text}");
        stdout(&mut check_with_tools(&folder, &["--", "python3", "a.py"]), 2);
    }

    #[test]
    fn a_jvm_that_cannot_start_is_not_the_solutions_fault() {
        let java = b"#!/bin/sh\necho 'Error occurred during initialization of VM\nNo room'; exit 1";
        let folder =
            folder_of(&[("bin/javac", b"#!/bin/sh\n"), ("bin/java", java), ("A.java", b"")]);
        let text = stdout(&mut check_with_tools(&folder, &["A.java"]), 2);
        assert!(
            text.contains("here: Error occurred during initialization of VM; No room"),
            "{text}"
        );
        stdout(&mut check_with_tools(&folder, &["--", "java", "A"]), 2);
    }

    #[test]
    #[ignore = "needs g++, python3 and node; `cargo xtask test` runs it"]
    fn solutions_run_without_python3_dev_stdin_or_gccs_header() {
        let node = b"#!/bin/sh\nPATH=$REAL exec node -r ${0%/*}/windows.js \"$@\"";
        let windows = b"Object.defineProperty(process, 'platform', { value: 'win32' });
            const fs = require('fs'), read = fs.readFileSync;
            fs.readFileSync = (path, how) => read(path === '/dev/stdin' ? '/none' : path, how);";
        // The same library, less the one header.
        let compiler = b"#!/bin/sh\nPATH=$REAL
            for folder in $(g++ -xc++ -E -v /dev/null 2>&1 | grep '^ /.*include.*/c++/'); do
                mkdir -p library && cp -rsf $folder/. library
            done
            rm library/bits/stdc++.h && exec g++ -nostdinc++ -isystem library \"$@\"";
        let folder = folder_of(&[
            ("bin/python3", STORE_STUB),
            ("bin/py", b"#!/bin/sh\nshift; PATH=$REAL exec python3 \"$@\""),
            ("bin/node", node),
            ("bin/windows.js", windows),
            ("bin/g++", compiler),
            ("club/a.py", b"print(input().split()[0])"),
            ("club/b.js", b"console.log(require('fs').readFileSync('/dev/stdin', 'utf8')[0])"),
            (
                "club/c.js",
                b"const name = process.platform === 'linux' ? '/dev/stdin' : './input.txt';
                console.log(require('fs').readFileSync(name, 'utf8')[0])",
            ),
            (
                "club/d.cpp",
                b"#include <bits/stdc++.h>\nint main() { std::vector<int> n(1); std::cin >> n[0];
                printf(\"%d\", n[0]); }",
            ),
        ]);
        let outcomes = outcomes(&mut check_with_tools(&folder, &["club"]), 1);
        assert_eq!(outcomes, ["wrong-answer 1 null"; 4]);
    }
}

/// Each program prints the side of the board, with the help of another file.
#[test]
#[ignore = "needs gcc, java, python3 and node; `cargo xtask test` runs it"]
fn a_solution_is_given_the_files_that_it_needs_and_told_that_the_judge_would_not() {
    let folder = folder_of(&[
        ("a.c", b"#include \"outer.h\"\nint main() { putchar(getchar()); }"),
        ("outer.h", b"#include \"inner.h\""),
        ("inner.h", b"#include <stdio.h>"),
        ("B.java", b"package p;\nclass B { public static void main(String[] a) { Side.show(); } }"),
        (
            "Side.java",
            b"package p;\npublic class Side { static void show() {
            System.out.println(new java.util.Scanner(System.in).nextInt()); } }",
        ),
        ("c.py", b"import queue, side"),
        ("side.py", b"print(input()[0])"),
        ("queue.py", b"exit('this must not hide the standard module')"),
        ("d.js", b"require('./side')"),
        ("side.js", b"console.log(require('fs').readFileSync(0, 'utf8')[0])"),
        ("e.py", b"import sys\nsys.stdin = open('C:/work/21609.txt')\nprint(input()[0])"),
        ("week/f.c", b"#include \"../inner.h\"\nint main() {}"),
        ("g.py", b"open(str(21609))"),
    ]);
    let given = |name| format!("It was given {name}. The judge takes only one file.");
    assert_eq!(
        outcomes(&mut check_in(&folder, &["a.c", "B.java", "c.py", "d.js", "e.py"]), 1),
        [
            format!("{},{}", given("outer.h"), given("inner.h")),
            given("Side.java"),
            given("side.py"),
            given("side.js"),
            "It opens 21609.txt, so it was given one. The judge would not: read stdin there."
                .into(),
        ]
        .map(|notes| format!("wrong-answer 1 [{notes}]"))
    );
    assert!(stdout(&mut check_in(&folder, &["week/f.c"]), 2).contains("it needs ../inner.h"));
    assert!(stdout(&mut check_in(&folder, &["g.py"]), 1).contains("It opens a file that is not"));
}

/// Each program starts with a comment in CP949, reads the puzzle in a way that people do, and prints
/// its side.
#[test]
#[ignore = "needs gcc, g++, java, python3 and node; `cargo xtask test` runs it"]
fn every_language_is_built_with_the_judges_flags_and_run() {
    let programs = [
        (
            "a.c",
            "//",
            "#include <sys/mman.h>\n#include <stdio.h>\n#if defined ONLINE_JUDGE && defined BOJ\n\
            int main() { volatile char big[30000000]; big[0] = *(char *)mmap(0, 9, PROT_READ, MAP_PRIVATE, 0, 0);\n\
            printf(\"%c\", big[0]); }\n#endif",
        ),
        (
            "b.cc",
            "//",
            "#include <iostream>\nconsteval int no() { return 0; }\n\
            int main() { int n; std::cin >> n; std::cout << n + no(); }",
        ),
        (
            "c.java",
            "//",
            "package club.week1;\npublic class 상어 { public static void main(String[] a) {\n\
            System.out.println(new java.util.Scanner(System.in).nextInt()); } }",
        ),
        (
            "d.js",
            "//",
            "console.log(require('fs').readFileSync('dev/stdin', 'utf8').split(' ')[0]);",
        ),
        ("e.py", "#", "print(input().split()[0])"),
    ];
    let sources = programs.map(|(name, comment, code)| {
        (name, [comment.as_bytes(), b" \xbb\xf3\xbe\xee\r\n", code.as_bytes()].concat())
    });
    let folder = folder_of(&sources.each_ref().map(|(name, bytes)| (*name, bytes.as_slice())));
    fs::write(folder.path().join("f.py"), "def (").unwrap();
    let mut lines = json_lines(&stdout(&mut check_in(&folder, &[".", "--json"]), 1));
    assert_eq!(lines.pop().unwrap()["verdict"], "build-failed");
    assert_eq!(lines.len(), programs.len());
    for line in lines {
        assert_eq!(
            (&line["verdict"], &line["actual"]),
            (&"wrong-answer".into(), &"1".into()),
            "{line}"
        );
    }
}
