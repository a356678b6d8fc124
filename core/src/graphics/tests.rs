//! `MockDisplay` also fails a test that draws a pixel twice.

use std::collections::HashSet;

use embedded_graphics::mock_display::MockDisplay;
use embedded_graphics::pixelcolor::{BinaryColor, Gray4, Rgb565, Rgb888};
use embedded_graphics::{prelude::*, primitives::Rectangle};

use super::{BoardView, GridView, Style};
use crate::Position;
use crate::shark::Board;
use crate::tetromino::Grid;

const MONO: Style<BinaryColor> = Style::MONOCHROME;
const ORIGIN: Point = Point::zero();

fn drawn<C: PixelColor>(view: impl Drawable<Color = C>) -> MockDisplay<C> {
    let mut display = MockDisplay::new();
    view.draw(&mut display).unwrap();
    display
}

fn board(picture: &str) -> Board {
    picture.parse().unwrap()
}

fn grid(picture: &str) -> Grid {
    picture.parse().unwrap()
}

/// A style in the colours that `MockDisplay` has letters for.
fn primaries() -> Style<Rgb888> {
    let mut style = Style::colour();
    style.background = Rgb888::BLACK;
    style.blocks[0] = Rgb888::RED;
    style.blocks[3] = Rgb888::GREEN;
    style.tile = Rgb888::BLUE;
    style.highlight = Rgb888::YELLOW;
    style
}

#[test]
fn each_block_has_its_shape() {
    drawn(BoardView::new(&board("1 2 3 / 4 5 6 / # * ."), Point::new(1, 0), 6, MONO))
        .assert_pattern(&[
            " .###....#.....#...",
            " #####...#....#.#..",
            " #####..###..#...#.",
            " #####..###...#.#..",
            " .###..#####...#...",
            " ..................",
            " ..#...#####.#####.",
            " ..#...#...#..###..",
            " #####.#...#...#...",
            " ..#...#...#..###..",
            " ..#...#####.#####.",
            " ..................",
            " #.#.#.#####.......",
            " .#.#..............",
            " #.#.#.#####.......",
            " .#.#..............",
            " #.#.#.#####.......",
            " ..................",
        ]);
}

#[test]
fn in_monochrome_a_group_is_inverted_except_under_the_cursor() {
    let board = board("4 4 / 2 *");
    let group = board.group_at(Position::new(0, 0)).unwrap();
    let view = BoardView::new(&board, ORIGIN, 9, MONO);
    drawn(view.with_highlight(&group).with_cursor(Position::new(0, 1))).assert_pattern(&[
        "##################",
        "##########.......#",
        "####.#####...#...#",
        "####.#####...#...#",
        "##.....###.#####.#",
        "####.#####...#...#",
        "####.#####...#...#",
        "##########.......#",
        "##################",
        ".........#########",
        ".........#########",
        "....#....##.....##",
        "....#....#########",
        "...###...##.....##",
        "...###...#########",
        "..#####..##.....##",
        ".........#########",
        ".........#########",
    ]);
}

#[test]
fn in_colour_blocks_are_filled_and_a_group_is_outlined() {
    let board = board("4 . / 1 1");
    let group = board.group_at(Position::new(1, 0)).unwrap();
    let view = BoardView::new(&board, ORIGIN, 9, primaries());
    drawn(view.with_highlight(&group).with_cursor(Position::new(1, 1))).assert_pattern(&[
        "KKKKKKKKKKKKKKKKKK",
        "KGGGGGGGKKKKKKKKKK",
        "KGGGKGGGKKKKKKKKKK",
        "KGGGKGGGKKKKKKKKKK",
        "KGKKKKKGKKKKKKKKKK",
        "KGGGKGGGKKKKKKKKKK",
        "KGGGKGGGKKKKKKKKKK",
        "KGGGGGGGKKKKKKKKKK",
        "KKKKKKKKKKKKKKKKKK",
        "YYYYYYYYYWWWWWWWWW",
        "YRRRRRRRYWRRRRRRRW",
        "YRRKKKRRYWRRKKKRRW",
        "YRKKKKKRYWRKKKKKRW",
        "YRKKKKKRYWRKKKKKRW",
        "YRKKKKKRYWRKKKKKRW",
        "YRRKKKRRYWRRKKKRRW",
        "YRRRRRRRYWRRRRRRRW",
        "YYYYYYYYYWWWWWWWWW",
    ]);
}

#[test]
fn a_block_too_small_for_a_shape_is_a_square() {
    drawn(BoardView::new(&board("4 . / 1 *"), ORIGIN, 2, primaries()))
        .assert_pattern(&["GGKK", "GGKK", "RRWW", "RRWW"]);
}

#[test]
fn a_grid_shows_its_numbers_and_its_piece() {
    let grid = grid("12 34 56 / -9 78 0");
    let view = GridView::new(&grid, ORIGIN, Size::new(9, 7), MONO);
    drawn(view.with_highlight(grid.best()).with_cursor(Position::new(1, 2))).assert_pattern(&[
        "###########################",
        "##.##...##...#.#.##...#...#",
        "#..####.####.#.#.##.###.###",
        "##.##...###..#...##...#...#",
        "##.##.######.###.####.#.#.#",
        "#...#...##...###.##...#...#",
        "###########################",
        ".........##################",
        ".....###.#...#...##..###..#",
        ".....#.#.###.#.#.##..#.#..#",
        ".###.###.###.#...##..#.#..#",
        ".......#.##.##.#.##..#.#..#",
        ".....###.##.##...##..###..#",
        ".........##################",
    ]);
}

#[test]
fn a_number_that_does_not_fit_is_a_cross_and_never_cut_short() {
    drawn(GridView::new(&grid("10 -8000"), ORIGIN, Size::new(9, 7), primaries())).assert_pattern(
        &[
            "KKKKKKKKKKKKKKKKKK",
            "KBWBBWWWKKBBBBBBBK",
            "KWWBBWBWKKBBWBWBBK",
            "KBWBBWBWKKBBBWBBBK",
            "KBWBBWBWKKBBWBWBBK",
            "KWWWBWWWKKBBBBBBBK",
            "KKKKKKKKKKKKKKKKKK",
        ],
    );
}

#[test]
fn from_five_pixels_every_block_differs_by_shape_alone() {
    let mut filled = MONO;
    filled.filled = true;
    for (size, style) in (5..=64).flat_map(|size| [(size, MONO), (size, filled)]) {
        let picture =
            |block| format!("{:?}", drawn(BoardView::new(&board(block), ORIGIN, size, style)));
        let pictures = HashSet::from(["1", "2", "3", "4", "5", "6", "#", "*", "."].map(picture));
        assert_eq!(pictures.len(), 9, "at {size} pixels");
    }
}

#[test]
fn a_view_of_any_size_fills_its_bounding_box() {
    fn check<C: PixelColor>(view: impl Drawable<Color = C> + Dimensions, size: Size) {
        let area = Rectangle::new(Point::new(1, 2), size);
        assert_eq!(view.bounding_box(), area);
        let display = drawn(view);
        let mut points = display.bounding_box().points();
        assert!(points.all(|point| display.get_pixel(point).is_some() == area.contains(point)));
    }
    let board = board("1 * / # 1");
    let grid = grid("-8000 7 / 0 42");
    let corner = Point::new(1, 2);
    for size in 0..=31 {
        let view = BoardView::new(&board, corner, size, Style::<Rgb565>::colour());
        check(view.with_cursor(Position::new(0, 1)), Size::new_equal(2 * size));
        let cell = Size::new(size, 31 - size);
        check(GridView::new(&grid, corner, cell, Style::<Gray4>::colour()), cell * 2);
    }
}

#[test]
fn a_view_that_is_partly_off_the_display_draws_the_rest() {
    let grid = grid("1 2 / 3 4");
    let view = GridView::new(&grid, ORIGIN, Size::new(5, 7), MONO).translate(Point::new(-7, -9));
    drawn(view).assert_pattern(&[".#.", "##.", ".#.", ".#.", "..."]);
}

#[test]
fn the_cell_under_a_point() {
    let grid = grid("1 2 3 / 4 5 6");
    let view = GridView::new(&grid, Point::new(-5, 10), Size::new(10, 7), MONO);
    let cell_at = |x, y| view.cell_at(Point::new(x, y)).map(|cell| (cell.row, cell.column));
    assert_eq!([cell_at(-5, 10), cell_at(4, 16)], [Some((0, 0)); 2]);
    assert_eq!([cell_at(5, 17), cell_at(24, 23)], [Some((1, 1)), Some((1, 2))]);
    assert_eq!([cell_at(-6, 10), cell_at(0, 9), cell_at(25, 10), cell_at(0, 24)], [None; 4]);

    let board = board("1 2 / 3 4");
    let view = BoardView::new(&board, ORIGIN, 8, MONO).translate(Point::new(8, 0));
    assert_eq!(view.cell_at(Point::new(15, 8)), Some(Position::new(1, 0)));
    assert_eq!(BoardView::new(&board, ORIGIN, 0, MONO).cell_at(ORIGIN), None);
}
