//! The sizes and fonts of each class of display.

use super::font::FontSize::{self, Huge, Large, Small, Tiny};
use super::font::{BOLD_8, BOLD_11, BOLD_12, BOLD_14, BOLD_25, Font, MICRO_5, REGULAR_8, SLIM_6};
use super::icons::{BULB, FIN, Icon, SMALL_BULB, SMALL_FIN, TINY_BULB};
use super::raster::Corners::{self, Round, Slight, Soft};

/// Turns a table into the struct [`Style`], with a field for each row and a value for each column.
macro_rules! styles {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $full:expr, $medium:expr, $small:expr, $tiny:expr;)+) => {
        /// Lengths are in pixels.
        pub struct Style { $($(#[$doc])* pub $name: $type,)+ }

        /// For 240x240 or more.
        pub static FULL: Style = Style { $($name: $full,)+ };
        /// For such as 240x135.
        pub static MEDIUM: Style = Style { $($name: $medium,)+ };
        /// For such as 160x128.
        pub static SMALL: Style = Style { $($name: $small,)+ };
        /// For such as 128x64.
        pub static TINY: Style = Style { $($name: $tiny,)+ };
    };
}

styles! {
    //                           FULL         MEDIUM       SMALL        TINY
    tiny_font: &'static Font =   &BOLD_8,     &REGULAR_8,  &MICRO_5,    &MICRO_5;
    small_font: &'static Font =  &BOLD_11,    &BOLD_8,     &SLIM_6,     &SLIM_6;
    medium_font: &'static Font = &BOLD_12,    &BOLD_11,    &REGULAR_8,  &SLIM_6;
    large_font: &'static Font =  &BOLD_14,    &BOLD_11,    &BOLD_8,     &REGULAR_8;
    huge_font: &'static Font =   &BOLD_25,    &BOLD_14,    &BOLD_14,    &BOLD_11;
    logo_font: FontSize =        Huge,        Huge,        Large,       Large;
    score_font: FontSize =       Large,       Large,       Large,       Small;
    key_font: FontSize =         Small,       Small,       Tiny,        Tiny;
    tile_font: FontSize =        Large,       Small,       Small,       Tiny;
    ramp_font: FontSize =        Small,       Tiny,        Small,       Small;
    logo: &'static Icon =        &FIN,        &SMALL_FIN,  &SMALL_FIN,  &SMALL_FIN;
    bulb: &'static Icon =        &BULB,       &BULB,       &SMALL_BULB, &SMALL_BULB;
    tile_bulb: &'static Icon =   &SMALL_BULB, &SMALL_BULB, &TINY_BULB,  &TINY_BULB;
    large_corners: Corners =     Round,       Soft,        Soft,        Soft;
    row_corners: Corners =       Round,       Soft,        Soft,        Slight;
    small_corners: Corners =     Soft,        Soft,        Slight,      Slight;

    /// Between neighbours, such as rows or tiles.
    gap: i32 =                    1,   1,   1,   0;
    padding: i32 =                2,   1,   1,   0;
    /// From the edge of the HUD or the legend to its text.
    indent: i32 =                 4,   3,   2,   2;
    icon_gap: i32 =               3,   2,   1,   1;
    stroke: i32 =                 2,   1,   1,   1;
    arrow: i32 =                  7,   5,   4,   4;
    text_line: i32 =             24,  16,  12,   9;
    caption_line: i32 =          22,  14,  12,   9;
    caption_gap: i32 =            2,   0,   0,   0;

    page_margin: i32 =           12,   6,   3,   1;
    title_top: i32 =              4,   0,   0,   0;
    title_height: i32 =          26,  18,  14,  10;
    above_body: i32 =             8,   3,   3,   1;
    below_body: i32 =             4,   1,   1,   0;
    picture_gap: i32 =            4,   2,   2,   2;

    legend_row: i32 =            18,  14,  11,   9;
    /// The least room between two entries of a legend.
    legend_gap: i32 =             5,   4,   3,   3;
    key_icon: i32 =              15,  11,   7,   7;

    side_panel: i32 =             0,  96,  60,  52;
    hud_height: i32 =            20,  16,  12,   9;
    side_score_height: i32 =      0,  19,  13,   8;
    target_star: i32 =           13,   7,   5,   7;
    thinking_bar: i32 =           2,   2,   1,   1;
    lesson_line: i32 =           16,  12,   8,   7;
    beside_board: i32 =           2,   2,   1,   0;
    beside_grid: i32 =            4,   3,   2,   0;
    above_grid: i32 =             3,   2,   1,   0;
    below_grid: i32 =             5,   3,   2,   0;
    /// The cell of a board that is too large to show whole.
    scrolling_cell: i32 =         8,   8,   8,   6;
    /// The smallest cell whose outline is two pixels thick.
    thick_outline_cell: i32 =     9,  14,  14,  14;
    number_padding: i32 =         5,   3,   3,   2;
    stage_scroll_bar: i32 =       3,   2,   2,   1;
    heat_map_caption: i32 =       0,  24,  16,  14;

    min_row: i32 =               22,  16,  13,  11;
    max_row: i32 =               30,  20,  16,  11;
    row_padding: i32 =            8,   5,   3,   2;
    row_star: i32 =              13,   7,   7,   7;
    list_margin: i32 =            6,   1,   1,   0;
    list_scroll_bar: i32 =        3,   3,   2,   2;
    setting_width: i32 =        100,  76,  56,  52;
    setting_margin: i32 =         8,   6,   4,   3;

    tile_height: i32 =           36,  24,  20,  14;
    below_tile_number: i32 =     12,   9,   6,   5;
    tile_stars: i32 =             9,   7,   5,   5;

    min_table_row: i32 =         26,  13,  11,   8;
    table_lift: i32 =             2,   0,   0,  -2;
    table_padding: i32 =          6,   4,   2,   0;

    figure_height: i32 =         76,  56,  46,  34;
    figure_line: i32 =           20,  17,  13,   9;
    figure_panel_width: i32 =   168, 110,  80,  66;
    figure_panel_height: i32 =   88,  66,  52,  40;

    wheel_pitch: i32 =           30,  22,  16,  15;
    wheel_height: i32 =          44,  26,  22,  17;
    wheel_hyphen: i32 =          16,  12,   8,   8;
    wheel_lift: i32 =            20,  10,   8,   5;
    wheel_arrow: i32 =           10,   6,   5,   4;
    wheel_arrow_gap: i32 =        6,   3,   3,   1;
    below_wheels: i32 =          36,  16,  16,   7;

    test_key_pitch: i32 =        28,  16,  14,  12;
}
