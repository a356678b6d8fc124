//! The logo, and the illustrations of the menus and the help.

use super::area::{Area, Cells};
use super::block::{block, block_in};
use super::board::BoardView;
use super::canvas::{Align, Canvas};
use super::font::FontSize::{Large, Small};
use super::grid::enlarged;
use super::page;
use super::palette::BLOCKS;
use super::raster::Corners;
use super::sprite::Shade;
use crate::Position;
use crate::console::shell::Key;
use crate::shark::{Board, Cell, Group, Phase, Turn};
use crate::tetromino::Shape;

pub fn logo(canvas: &mut Canvas) {
    let Canvas { layout, style, palette, .. } = *canvas;
    let line = if layout.is_full() { Area::new(18, 8, 204, 36) } else { layout.title() };
    let fin = canvas.icon_at(line.x, line, style.logo, palette.accent);
    let room = line.right_of(line.x + fin.width * 6 / 5);
    let shark = canvas.text(room, Align::Left, style.logo_font, palette.text, &"shark");
    canvas.text(line.right_of(shark.right()), Align::Left, style.logo_font, palette.gold, &"mino");
    if !layout.is_full() {
        page::rule(canvas);
    }
}

/// A block of each of the first `colours`, a rainbow and a black one, side by side.
pub fn blocks(canvas: &mut Canvas, area: Area, colours: u8) {
    let side = area.height.min(area.width / (i32::from(colours) + 2)).min(30);
    let cells = Cells::stretched(area, 1, usize::from(colours) + 2, side, side);
    let kinds = (1..=colours.into()).chain([0, -1]).filter_map(Cell::from_number);
    for (column, cell) in kinds.enumerate() {
        block(canvas, block_in(cells.cell(Position::new(0, column))), cell, Shade::NONE);
    }
}

/// The five pieces side by side.
pub fn pieces(canvas: &mut Canvas, area: Area) {
    // They are fifteen cells wide in all, with four gaps.
    let cell = (area.width / 19).min(area.height / 2).min(11);
    let mut x = area.x + (area.width - 19 * cell - 4) / 2;
    let lying = Shape::ALL.chunk_by(|a, b| a.piece() == b.piece());
    let lying = lying.filter_map(|shapes| shapes.iter().find(|shape| shape.rows() <= 2));
    for (shape, colour) in lying.zip(BLOCKS) {
        let room = area.right_of(x).left(shape.columns() as i32 * cell);
        let cells = Cells::stretched(room, shape.rows(), shape.columns(), cell, cell);
        for position in shape.cells() {
            let colour = if canvas.layout.is_monochrome() { canvas.palette.text } else { colour };
            canvas.rounded(
                block_in(cells.cell(position)),
                if cell > 6 { Corners::Slight } else { Corners::Square },
                colour,
            );
        }
        x = room.right() + cell + 1;
    }
}

/// A group on a small board, and its points.
pub fn group(canvas: &mut Canvas, area: Area) {
    let Some((board, group)) = example() else { return };
    let view = small_board(area, 0);
    view.draw(canvas, &board, None, Shade::NONE);
    view.highlight(canvas, &board, &group);
    let sum = format_args!("{0} x {0} = {1}", group.size(), group.points());
    let mut line = area.right_of(view.window.area.right() + area.width / 9);
    // Without colours, these two need their names.
    if canvas.layout.is_monochrome() {
        line.height /= 3;
        for (cell, name) in [(Cell::Rainbow, "rainbow"), (Cell::Black, "black")] {
            block(canvas, line.left(7).centred(7, 7), cell, Shade::NONE);
            canvas.text(line.right_of(line.x + 11), Align::Left, Small, canvas.palette.text, &name);
            line.y += line.height;
        }
    }
    canvas.text(line, Align::Left, Large, canvas.palette.accent, &sum);
}

/// The same board after that group has gone: fallen, turned and fallen again.
pub fn turn(canvas: &mut Canvas, area: Area) {
    let Some((mut board, group)) = example() else { return };
    let mut turn = Turn::new(group);
    turn.step(&mut board);
    for view in [0, 1, 2].map(|place| small_board(area, place)) {
        if turn.step(&mut board) != Some(Phase::FallAgain) {
            let x = view.window.area.right() + (area.width - 3 * view.window.area.width) / 4 + 3;
            canvas.arrowhead(
                (x, area.middle().1),
                Key::Right,
                canvas.style.arrow,
                canvas.palette.muted,
            );
        }
        view.draw(canvas, &board, None, Shade::NONE);
    }
}

/// A piece, and the sum under it.
pub fn sum(canvas: &mut Canvas, area: Area) {
    let values = [8, 7, 6, 8];
    enlarged(canvas, area.left(area.width * 100 / 216), Shape::ALL[3], values);
    let sum: i16 = values.iter().sum();
    let line = area.right_of(area.x + area.width * 5 / 9);
    canvas.text(line, Align::Left, Large, canvas.palette.accent, &format_args!("Sum {sum}"));
}

fn example() -> Option<(Board, Group)> {
    let board = Board::from_rows(&[[3, 4, 2], [1, 0, -1], [2, 1, 1]]).ok()?;
    board.group_at(Position::new(1, 0)).map(|group| (board, group))
}

/// The first, second or third of three small boards across `area`.
fn small_board(area: Area, place: i32) -> BoardView {
    let side = area.height.min(area.width * 60 / 216);
    BoardView::within(area.right_of(area.x + place * (area.width - side) / 2).left(side), 3)
}
