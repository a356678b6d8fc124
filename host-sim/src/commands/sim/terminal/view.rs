//! Where the display and the help go in a terminal, and the escape codes that bring it up to date.

use anstyle::{Reset, Style};
use crossterm::cursor::MoveTo;
use crossterm::style::Attribute;
use crossterm::terminal::{Clear, ClearType};
use embedded_graphics::prelude::*;
use sharkmino_core::console::Key;
use sharkmino_handheld::{Handheld, Model, legend};

use super::cells::{self, BRAILLE, Cell, HALF_BLOCKS, Palette};

const SMALLEST: Size = Size::new(*Model::WIDTHS.start(), *Model::HEIGHTS.start());
const LARGEST: Size = Size::new(*Model::WIDTHS.end(), *Model::HEIGHTS.end());

/// The largest display for `room` columns and rows, and whether it is monochrome.
pub fn largest_display(room: Size, palette: Palette) -> (Size, bool) {
    let density = if fits(SMALLEST, HALF_BLOCKS, room) { HALF_BLOCKS } else { BRAILLE };
    // The last row is the help line, unless the display cannot do without it.
    let size = room.saturating_sub(Size::new(0, 1)).component_mul(density);
    let is_mono = density == BRAILLE || palette == Palette::None;
    (size.component_max(SMALLEST).component_min(LARGEST), is_mono)
}

fn fits(display: Size, density: Size, room: Size) -> bool {
    let size = cells::size_in_cells(display, density);
    size.width <= room.width && size.height <= room.height
}

/// What a terminal of one size shows.
pub struct View {
    palette: Palette,
    /// The pixels in a cell, or `None` if the display does not fit.
    density: Option<Size>,
    /// The display's place and size, in cells.
    corner: Size,
    size: Size,
    /// The codes that paint everything but the display, until they are sent.
    backdrop: String,
    shown: Vec<Cell>,
}

impl View {
    pub fn new(room: Size, model: Model, palette: Palette) -> Self {
        let finest = if model.is_mono { BRAILLE } else { HALF_BLOCKS };
        let density = [HALF_BLOCKS, finest].into_iter().find(|&cell| fits(model.size, cell, room));
        let size = cells::size_in_cells(model.size, density.unwrap_or(finest));

        let mut lines = vec![
            format!("Enlarge the terminal to {}x{},", size.width, size.height),
            "or make its font smaller.".to_owned(),
            "Ctrl-C quits.".to_owned(),
        ];
        let mut corner = Size::zero();
        let mut first_line = 0;
        if density.is_some() {
            lines = help_lines(room.width as usize);
            lines.truncate((room.height - size.height) as usize);
            corner = (room - size - Size::new(0, lines.len() as u32)) / 2;
            first_line = corner.height + size.height;
        }
        let style =
            Style::new().fg_color(palette.nearest([192; 3])).bg_color(palette.nearest([0; 3]));
        let mut backdrop = format!("{Reset}{style}{}", Clear(ClearType::All));
        for (row, line) in (first_line..room.height).zip(lines) {
            let left = room.width.saturating_sub(line.len() as u32) / 2;
            backdrop += &format!("{}{line}", MoveTo(left as u16, row as u16));
        }
        if density == Some(BRAILLE) {
            // Bold dots are larger.
            backdrop += &Attribute::Bold.to_string();
        }
        Self { palette, density, corner, size, backdrop, shown: Vec::new() }
    }

    pub fn fits(&self) -> bool {
        self.density.is_some()
    }

    /// The display's pixel in the middle of this cell, if there is one.
    pub fn display_pixel(&self, column: u16, row: u16) -> Option<(u16, u16)> {
        let along = |cell: u16, start, length, density: u32| {
            let cell = u32::from(cell).checked_sub(start).filter(|&cell| cell < length)?;
            Some((cell * density + (density - 1) / 2) as u16)
        };
        let density = self.density?;
        let x = along(column, self.corner.width, self.size.width, density.width)?;
        let y = along(row, self.corner.height, self.size.height, density.height)?;
        Some((x, y))
    }

    /// What to send for the cells that have changed since the last call.
    pub fn changes(&mut self, handheld: &mut Handheld) -> String {
        let mut out = std::mem::take(&mut self.backdrop);
        let is_stale = handheld.has_new_frame() || self.shown.is_empty();
        let Some(density) = self.density.filter(|_| is_stale) else { return out };
        let is_mono = handheld.model().is_mono;
        let cells = cells::render(handheld.frame(), density, is_mono, self.palette);

        // The terminal's state, where it is known. Only changes to it are sent.
        let mut cursor = None;
        let mut foreground = None;
        let mut background = None;
        let mut video = None;
        for (index, cell) in (0..).zip(&cells) {
            if self.shown.get(index as usize) == Some(cell) {
                continue;
            }
            let at = self.corner + Size::new(index % self.size.width, index / self.size.width);
            if cursor.replace(at + Size::new(1, 0)) != Some(at) {
                out += &MoveTo(at.width as u16, at.height as u16).to_string();
            }
            if let Some(colour) = cell.foreground.filter(|&it| foreground.replace(it) != Some(it)) {
                out += &colour.render_fg().to_string();
            }
            if let Some(colour) = cell.background.filter(|&it| background.replace(it) != Some(it)) {
                out += &colour.render_bg().to_string();
            }
            if video.replace(cell.video) != Some(cell.video) {
                out += &cell.video.to_string();
            }
            out.push(cell.glyph);
        }
        self.shown = cells;
        out
    }
}

/// The controls, in lines of at most `width` characters. Often only the first line shows, so the
/// keys that work under any keyboard layout come first, and the letters last.
fn help_lines(width: usize) -> Vec<String> {
    // A terminal cannot make a long press, so every board gets every key.
    let controls = legend(&Key::ALL).into_iter().map(|(control, keys)| {
        let (key, _letter) = keys.split_once(',').unwrap_or((keys, ""));
        format!("{control}: {key}")
    });
    let mut lines = vec!["Quit: Ctrl-C".to_owned()];
    for entry in controls.chain(["Or type A, B, X, Y, Q".to_owned()]) {
        match lines.last_mut() {
            Some(line) if line.len() + 2 + entry.len() <= width => line.extend(["  ", &entry]),
            _ => lines.push(entry),
        }
    }
    lines
}
