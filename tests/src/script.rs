//! Key scripts that find menu rows by their labels. `y [Restart] a` opens the menu, moves to the
//! row Restart, wherever that is, and presses A.

use sharkmino_core::console::{Console, Script, Step};

/// More rows than any menu has.
const MOST_ROWS: usize = 10;

/// Passes `script` to `play` in plain parts. `play` gives the label of the row that is then selected.
pub fn follow(script: &str, mut play: impl FnMut(&str) -> Option<&'static str>) {
    let mut rest = script;
    while let Some((keys, after)) = rest.split_once('[') {
        let (label, after) = after.split_once(']').expect("a label is not closed");
        let mut passed = vec![play(keys)];
        while passed.last() != Some(&Some(label)) {
            assert!(passed.len() < MOST_ROWS, "`{script}`: no row is {label} among {passed:?}");
            passed.push(play("down"));
        }
        rest = after;
    }
    play(rest);
}

/// Plays `script` on `console`, and gives it in plain keys, for a shell that cannot be asked for
/// its selected row.
pub fn spell_out(console: &mut Console, script: &str) -> String {
    let mut plain = String::new();
    follow(script, |keys| {
        plain += &format!("{keys} ");
        Script::parse(keys).unwrap().for_each(|step| match step {
            Step::Event(event) => console.event(event),
            Step::Ticks(count) => console.tick(count),
        });
        console.status().selected
    });
    plain
}
