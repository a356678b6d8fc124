//! How a handheld on a computer differs from a board, and how it takes text.

use sharkmino_core::console::Event;
use sharkmino_handheld::{ComputerKey, Handheld, Model};

const AN_HOUR: u32 = 360_000;

fn started(model: Model) -> Handheld {
    let mut handheld = Handheld::new(model);
    handheld.console.start(0, None, None).unwrap();
    handheld
}

/// Opens the menu's row with this label, if there is one.
fn open_row(handheld: &mut Handheld, label: &str) -> bool {
    for _ in 0..10 {
        handheld.console.tick(50);
        if handheld.console.status().selected == Some(label) {
            handheld.tap(ComputerKey::Enter);
            handheld.console.tick(50);
            return true;
        }
        handheld.tap(ComputerKey::Down);
    }
    false
}

#[test]
fn only_a_board_needs_a_key_to_wake_and_offers_the_loader() {
    for model in Model::BOARDS {
        for acts_as_board in [false, true] {
            let mut handheld = started(Model { acts_as_board, ..model });
            let first = handheld.console.status().selected;
            handheld.console.tick(AN_HOUR);
            handheld.tap(ComputerKey::Down);
            assert_eq!(handheld.console.status().selected == first, acts_as_board);

            assert!(open_row(&mut handheld, "Device"));
            assert_eq!(open_row(&mut handheld, "Update firmware"), acts_as_board);
        }
    }
}

#[test]
fn typed_and_pasted_text_reaches_the_id_screen_character_by_character() {
    const TEXT: &str = "t2 04218\u{8}7";
    let after = |enter: &dyn Fn(&mut Handheld)| {
        let mut handheld = started(Model::DEFAULT);
        assert!(open_row(&mut handheld, "Enter a game id"));
        enter(&mut handheld);
        assert!(handheld.console.takes_text());
        handheld.frame().clone()
    };
    let key =
        |typed| if typed == '\u{8}' { ComputerKey::Backspace } else { ComputerKey::Char(typed) };
    let sent = after(&|it| TEXT.chars().for_each(|typed| it.console.event(Event::Char(typed))));
    assert!(sent != after(&|_| {}));
    assert!(sent == after(&|it| TEXT.chars().for_each(|typed| it.tap(key(typed)))));
    assert!(sent == after(&|it| it.type_text(TEXT)));
}
