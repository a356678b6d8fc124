//! What holds for the whole command line.

use assert_cmd::cargo::cargo_bin_cmd;

/// Windows allows no control character in a file's name.
#[cfg(unix)]
#[test]
fn no_argument_reaches_the_terminal_as_control_characters() {
    const NAME: &str = "x\u{1b}[31m\u{9b}\ny";
    let folder = tempfile::tempdir().unwrap();
    for line in [
        "@",
        "solve @",
        "solve shark --@",
        "solve shark @",
        "sim --seed @",
        "sim --script @",
        "sim --script - --png @/a.png",
        "sim --script - --gif @/a.gif",
        "device list --port ./@",
        "check shark -- ./@",
        "check shark --out @ -- false",
        "sim --script - --save @",
    ] {
        let mut command = cargo_bin_cmd!("sharkmino");
        command.args(line.split(' ').map(|word| word.replace('@', NAME)));
        let output = command.current_dir(&folder).env("CLICOLOR_FORCE", "1").output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            said.contains(r"x\u{1b}[31m\u{9b}\ny") && !said.contains('\u{9b}'),
            "{line}: {said}"
        );
    }
}

#[cfg(unix)]
#[test]
fn json_holds_no_control_characters() {
    let arguments = ["check", "shark", "--json", "--", "sh", "-c", r"cat >&2; printf '\302\233J'"];
    let output = cargo_bin_cmd!("sharkmino").args(arguments).output().unwrap();
    let line = String::from_utf8(output.stdout).unwrap();
    assert!(line.contains(r#""actual":"\u009bJ""#), "{line}");
}

#[test]
fn every_shell_gets_a_completion_script() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let output = cargo_bin_cmd!("sharkmino").args(["completions", shell]).unwrap();
        assert!(String::from_utf8(output.stdout).unwrap().contains("watch"), "{shell}");
    }
}

#[test]
fn in_a_script_the_first_key_after_an_hour_only_wakes_the_display_as_on_a_board() {
    let mut command = cargo_bin_cmd!("sharkmino");
    command.args(["sim", "--game", "S3-04217", "--script", "-"]).write_stdin("wait 3600000 a");
    let line = String::from_utf8(command.unwrap().stdout).unwrap();
    assert!(line.contains(r#""moves":0"#), "{line}");
}
