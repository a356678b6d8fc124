//! Everything that the solvers, the planner and the reader can be asked to do.

use sharkmino_core::shark::{self, Board, Cell, Colour, Group, Plan, Slot, Turn};
use sharkmino_core::tetromino::{self, Grid, Placement, Search, Shape};
use sharkmino_core::text;

use crate::{any, call};

/// The widest grid that the board takes.
const COLUMNS: usize = 1024;

pub type Planner = shark::Planner<[Slot; 8]>;
pub type Scan = tetromino::Scan<COLUMNS>;
pub type Reader = text::Reader<COLUMNS>;

pub fn shark() {
    let (board, group) = (any::<&mut Board>, any::<&Group>);
    call(|| (Colour::new(any()), Cell::from_number(any()), any::<Cell>().number()));
    call(|| Board::new(any()));
    call(|| (board().get(any()), board().set(any(), any()), board().set_row(any(), any())));
    call(|| board().apply(any()));
    call(|| board().groups().for_each(|group| call(|| group)));
    call(|| board().group_at(any()));
    call(|| board().best_group());
    call(|| board().choice());
    call(|| (group().anchor(), group().points(), group().rainbows(), group().contains(any())));
    call(|| group().cells().last());
    call(|| board().remove(group()));
    call(|| board().fall());
    call(|| board().rotate());
    call(|| any::<&mut Turn>().step(board()));
    call(|| board().play(any()));
    call(|| board().autoplay());
}

pub fn planner() {
    let planner = any::<&mut Planner>;
    call(|| planner().start(any()));
    call(|| planner().start_strategy(any(), any()));
    call(|| (planner().set_width(any()), planner().is_optimal()));
    call(|| planner().think(any()));
    call(|| planner().best());
    call(|| any::<&Plan>().moves().last());
}

pub fn search() {
    let (grid, search) = (any::<&mut Grid>, any::<&mut Search>);
    call(|| (grid().reset(any(), any()), grid().set_row(any(), any())));
    call(|| grid().apply(any()));
    call(|| (grid().row(any()), grid().get(any()), grid().place(any(), any())));
    call(|| (any::<Shape>().turned(), any::<Shape>().mirrored()));
    call(|| (search().step(grid()), search().path(), search().best()));
}

pub fn scan() {
    let scan = any::<&mut Scan>;
    call(|| scan().start(any()));
    call(|| scan().push_row(any()));
    call(|| scan().apply(any()));
    call(|| scan().finish());
    call(|| any::<&Grid>().best());
    call(|| (any::<&Placement>().sum(), any::<&Placement>().cells()));
}

/// The result is on the stack, and is counted.
pub fn board() {
    call(|| Board::from_rows(any::<&[&[i16]]>()));
    call(|| any::<&str>().parse::<Board>());
    call(|| text::read_board(any()));
}

pub fn grid() {
    call(|| Grid::from_rows(any::<&[&[i16]]>()));
    call(|| any::<&str>().parse::<Grid>());
    call(|| text::read_grid(any()));
}

pub fn reader() {
    let reader = any::<&mut Reader>;
    call(|| reader().restart(any()));
    call(|| reader().next(any()));
    call(|| (reader().pause(), reader().colours()));
    call(|| reader().finish());
}
