//! What all menus share. A question is a menu of two answers, and a notice is a menu of one.

use heapless::Vec;

use super::{Action, Context, Gesture, Screen, Trigger, View};
use crate::console::game::Session;
use crate::console::shell::{Hardware, Key};
use crate::console::ui::legend::{Entry, KeyIcon, Legend};
use crate::console::ui::list::{Detail, HeaderKind, Label, List};
use crate::console::ui::{Area, Canvas, Layout};

pub(crate) trait Menu {
    const NAME: &'static str = "menu";
    const HEADER: HeaderKind;
    const CAN_GO_BACK: bool = true;

    fn rows(&self, session: &Session, hardware: Hardware) -> Rows;

    /// Draws the title, and whatever belongs in the `room` between it and the rows.
    fn draw_heading(&self, canvas: &mut Canvas, room: Area, session: &Session);

    /// Draws more about the `selected` row's action, in the `room` under the rows.
    fn draw_note(&self, _canvas: &mut Canvas, _room: Area, _selected: Action) {}

    /// Whether this kind of input may be meant for another screen, and could do harm here.
    fn is_guarded(&self, _trigger: Trigger) -> bool {
        false
    }
}

/// Seven rows fill the default display, so no menu has more.
pub(crate) type Rows = Vec<Row, 7>;

#[derive(Clone, Copy)]
pub(crate) struct Row {
    label: Label,
    action: Action,
}

impl Row {
    pub fn new(text: &'static str, action: Action) -> Self {
        Self { label: Label { text, detail: Detail::None, enabled: true }, action }
    }

    pub fn with(mut self, detail: Detail) -> Self {
        self.label.detail = detail;
        self
    }

    pub fn when(mut self, enabled: bool) -> Self {
        self.label.enabled = enabled;
        self
    }
}

pub(crate) struct MenuScreen<M> {
    menu: M,
    selected: usize,
    /// The first row in view.
    first: usize,
}

impl<M: Menu> MenuScreen<M> {
    pub const fn new(menu: M) -> Self {
        Self { menu, selected: 0, first: 0 }
    }

    /// The rows, and their places with the selected one in view.
    fn list(&self, session: &Session, layout: Layout) -> (Rows, List) {
        let rows = self.menu.rows(session, layout.hardware);
        let list = List::new(layout, M::HEADER, rows.len());
        (rows, list.scrolled(self.first, self.selected..=self.selected))
    }
}

impl<M: Menu> Screen for MenuScreen<M> {
    fn name(&self) -> &'static str {
        M::NAME
    }

    fn legend(&self, view: &View) -> Legend {
        let rows = self.menu.rows(view.session, view.layout.hardware);
        let select = match rows.get(self.selected).map(|row| row.label.detail) {
            Some(Detail::Size(_)) => Entry::new(KeyIcon::LeftRight, "Change"),
            _ => Entry::key(Key::A, "Select"),
        };
        match (rows.len(), M::CAN_GO_BACK) {
            (1, _) => Legend::new(&[select]),
            (_, false) => Legend::new(&[Entry::new(KeyIcon::UpDown, "Move"), select]),
            (_, true) => Legend::new(&[Entry::new(KeyIcon::UpDown, "Move"), select, Entry::BACK]),
        }
    }

    fn selected_label(&self, view: &View) -> Option<&'static str> {
        Some(self.menu.rows(view.session, view.layout.hardware).get(self.selected)?.label.text)
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        let (rows, list) = self.list(view.session, view.layout);
        self.menu.draw_heading(canvas, list.above(), view.session);
        for (index, row) in rows.iter().enumerate() {
            list.draw_row(canvas, index, row.label, index == self.selected);
        }
        list.draw_scroll_bar(canvas);
        if let Some(row) = rows.get(self.selected) {
            self.menu.draw_note(canvas, list.beneath(), row.action);
        }
    }

    fn on_key(&mut self, key: Key, context: &mut Context) -> Action {
        let (rows, list) = self.list(context.session, context.layout);
        let row = rows[self.selected.min(rows.len() - 1)];
        match key {
            Key::Up => self.selected = (self.selected + rows.len() - 1) % rows.len(),
            Key::Down => self.selected = (self.selected + 1) % rows.len(),
            Key::B => return Action::Back,
            Key::A if row.label.enabled => return row.action,
            _ => {
                if let Detail::Size(size) = row.label.detail {
                    context.session.settings.choose(size.neighbour(key == Key::Right));
                    return Action::None;
                }
            }
        }
        // A row on either side shows that the list goes on.
        self.first =
            list.scrolled(self.first, self.selected.saturating_sub(1)..=self.selected + 1).first;
        Action::None
    }

    fn on_gesture(&mut self, gesture: Gesture, context: &mut Context) -> Option<Key> {
        let (rows, list) = self.list(context.session, context.layout);
        match gesture {
            Gesture::Point(pixel) => {
                self.first = list.first;
                self.selected = list.row_at(pixel)?;
                list.key_at(self.selected, rows[self.selected].label, pixel)
            }
            Gesture::Drag { from, to, .. } => {
                let list = list.dragged(from, to);
                self.first = list.first;
                self.selected = list.nearest_shown(list.row_at(to).unwrap_or(self.selected));
                None
            }
            Gesture::Wheel(key) => Some(key),
            _ => None,
        }
    }

    fn is_guarded(&self, _: Key, trigger: Trigger, _: &Session) -> bool {
        self.menu.is_guarded(trigger)
    }
}
