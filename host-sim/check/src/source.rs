//! Adapts a source file to run here as it would on the judge, and finds the files that it needs.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use regex_lite::{Captures, Regex};

use crate::language::Language;
use crate::solution::STDIN_FILE;

/// A string such as `"C:/work/21609.txt"`. A lone `/` is kept, since it follows a folder's name.
const DATA_FILE: &str = concat!(
    r#"(?<open>["'`])(?:[^"'`\n]+[/\\]|(?<slash>/))?"#,
    r#"(?<name>[^"'`\n/\\:*?<>|]{1,64}\.(?:txt|in))(?<close>["'`])"#,
);

/// The text to build. Line numbers stay as they were, for the compiler's messages.
pub fn read(path: &Path, language: &Language) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    // Comments in CP949 are not UTF-8. An underscore is harmless wherever they stand.
    let text = encoding_rs::UTF_8.decode(&bytes).0.replace(char::REPLACEMENT_CHARACTER, "_");
    // Windows has no /dev/stdin. On the judge it works without its first slash too.
    let stdin = regex(r#"(?:__dirname *\+ *)?(["'`])\.?/?dev/stdin"#);
    let text = stdin.replace_all(&text, format!("${{1}}{STDIN_FILE}"));
    // Data files lose their folders, so that a run's own folder can hold them.
    let text = regex(DATA_FILE).replace_all(&text, "$open$slash$name$close");
    Ok(match language.name {
        "Java" => as_class_main(&text),
        "JavaScript" => text.replace("process.platform", "'linux'"),
        _ => text.into_owned(),
    })
}

/// The first few names in `source` that may be those of input files.
pub fn data_files(source: &str) -> Vec<String> {
    regex(DATA_FILE).captures_iter(source).map(|found| found["name"].to_owned()).take(8).collect()
}

/// The files that a compiler or an interpreter may mean when it cannot find a header or a module.
pub fn missing_files(errors: &str, language: &Language) -> Vec<String> {
    let complaint = regex(concat!(
        r"(?:fatal error: '?|No module named '|Cannot find module '|not found for module `",
        r"|symbol: +(?:class|variable) )(?:\./)?([^\s:'`]+)",
    ));
    let names = complaint.captures_iter(errors).map(|found| found[1].to_owned());
    names.flat_map(|name| [format!("{name}.{}", language.extensions[0]), name]).collect()
}

/// A stand-in for GCC's <bits/stdc++.h>, which clang's library lacks.
pub fn standard_headers() -> String {
    let names = "algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint \
        cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list \
        map memory numeric optional queue random ranges set sstream stack string tuple \
        unordered_map unordered_set utility vector";
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    names.split(' ').map(include).collect()
}

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// Java source without its package, and with the class that has `main` renamed to `Main`.
fn as_class_main(source: &str) -> String {
    let tokens = regex(concat!(
        r#"(?s)//[^\r\n]*|/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[{}]"#,
        r"|(?<package>package[ \t][^;\r\n]*;)|void\s+main\s*\(|(?:[\w$]|[^\x00-\x7f])+",
    ));

    let mut depth = 0;
    let mut previous = "";
    let mut class = "Main";
    let mut entries = Vec::new();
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

#[cfg(test)]
mod tests {
    use super::*;

    fn prepared(bytes: &[u8]) -> String {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        read(file.path(), Language::of_file("a.JS".as_ref()).unwrap()).unwrap()
    }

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
        assert_eq!(prepared(b"x = 1 # \xbb\xf3\xbe\xee\n"), "x = 1 # ___\n");
        assert_eq!(prepared(b"\xef\xbb\xbfx"), "x");
        assert_eq!(prepared(b"\xff\xfex\0"), "x");
    }

    #[test]
    fn paths_are_moved_into_the_folder_of_the_run() {
        for (source, built, names) in [
            (r#"f("C:\\work\\상어 1.txt", "r")"#, r#"f("상어 1.txt", "r")"#, &["상어 1.txt"][..]),
            ("f('../a.in'); f('/home/me/b.txt')", "f('a.in'); f('b.txt')", &["a.in", "b.txt"]),
            ("f(__dirname + '/input.txt')", "f(__dirname + '/input.txt')", &["input.txt"]),
            ("f('/dev/stdin', `./dev/stdin`)", "f('stdin', `stdin`)", &[]),
            ("process.platform == 'linux'", "'linux' == 'linux'", &[]),
            (r#"f("a", b / c, System.in, "d")"#, r#"f("a", b / c, System.in, "d")"#, &[]),
        ] {
            assert_eq!(prepared(source.as_bytes()), built);
            assert_eq!(data_files(built), names);
        }
    }
}
