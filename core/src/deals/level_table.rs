//! The levels, which are the same in every release.
//!
//! Written by `cargo run --release -p sharkmino-tests --example levels`; do not edit. The tries
//! above each level are its difficulty, as `docs/levels.md` explains.

pub(crate) struct SharkLevel {
    /// A picture, as `Board` parses it.
    pub board: &'static str,
    /// The game that reaches the three-star score: for each move, 0xRC, the row and column (from 0)
    /// of the group's anchor.
    pub solution: &'static [u8],
    /// The scores for one, two and three stars. The third is the proven best.
    pub targets: [i16; 3],
}

pub(crate) struct TetrominoLevel {
    pub columns: u8,
    /// The numbers in reading order.
    pub values: &'static [i8],
    /// The sums for one, two and three stars. The third is the best sum.
    pub targets: [i16; 3],
}

#[rustfmt::skip]
pub(crate) static SHARK: [SharkLevel; 60] = [
    // Level 1, 1.0 tries
    SharkLevel { board: "113/213/223", targets: [13, 20, 27],
        solution: &[0x00, 0x12, 0x02] },
    // Level 2, 1.8 tries
    SharkLevel { board: "112/111/222", targets: [20, 30, 41],
        solution: &[0x00, 0x02] },
    // Level 3, 1.7 tries
    SharkLevel { board: "131/323/221", targets: [13, 20, 27],
        solution: &[0x11, 0x11, 0x02] },
    // Level 4, 1.7 tries
    SharkLevel { board: "1112/11#2/1#12/2222", targets: [49, 73, 98],
        solution: &[0x03, 0x20] },
    // Level 5, 1.0 tries
    SharkLevel { board: "112/1*2/12*", targets: [20, 30, 41],
        solution: &[0x00, 0x20] },
    // Level 6, 1.6 tries
    SharkLevel { board: "1222/1122/1211/2112", targets: [48, 81, 96],
        solution: &[0x00, 0x12, 0x03] },
    // Level 7, 2.3 tries
    SharkLevel { board: "1122/112#/#122/2211", targets: [39, 64, 78],
        solution: &[0x02, 0x23, 0x02] },
    // Level 8, 3.7 tries
    SharkLevel { board: "22222/12112/11212/11211/11221", targets: [124, 213, 249],
        solution: &[0x00, 0x14, 0x12] },
    // Level 9, 4.9 tries
    SharkLevel { board: "3211/2213/2133/3112", targets: [37, 62, 74],
        solution: &[0x13, 0x02, 0x12, 0x32] },
    // Level 10, 5.1 tries
    SharkLevel { board: "211*/2432/2443/*113", targets: [35, 56, 70],
        solution: &[0x11, 0x02, 0x02, 0x23] },
    // Level 11, 5.3 tries
    SharkLevel { board: "#21#/2211/1122/#1*#", targets: [29, 47, 58],
        solution: &[0x01, 0x20] },
    // Level 12, 6.5 tries
    SharkLevel { board: "*231/*233/2132/1112", targets: [40, 69, 81],
        solution: &[0x02, 0x13, 0x03] },
    // Level 13, 7.3 tries
    SharkLevel { board: "2211/#31*/233#/231*", targets: [30, 53, 61],
        solution: &[0x11, 0x23, 0x03] },
    // Level 14, 7.4 tries
    SharkLevel { board: "3113/2#12/22#3/3112", targets: [19, 32, 38],
        solution: &[0x01, 0x13, 0x02, 0x02] },
    // Level 15, 8.5 tries
    SharkLevel { board: "#221#/21111/22212/11121/#212#", targets: [94, 161, 189],
        solution: &[0x33, 0x03, 0x23] },
    // Level 16, 8.6 tries
    SharkLevel { board: "21112/21#11/2###2/11#22/112*2", targets: [72, 118, 145],
        solution: &[0x24, 0x40, 0x02] },
    // Level 17, 12.2 tries
    SharkLevel { board: "11131/32323/21223/12133/11232", targets: [64, 108, 128],
        solution: &[0x13, 0x02, 0x22, 0x24, 0x34] },
    // Level 18, 12.9 tries
    SharkLevel { board: "222#21/211221/#11222/22211#/211111/11#212", targets: [186, 291, 372],
        solution: &[0x30, 0x02, 0x05] },
    // Level 19, 13.7 tries
    SharkLevel { board: "22*33/12331/11#32/32111/22213", targets: [69, 113, 138],
        solution: &[0x10, 0x03, 0x03, 0x04] },
    // Level 20, 17.1 tries
    SharkLevel { board: "3*122/3#3#2/12213/1#2#*/11133", targets: [49, 79, 99],
        solution: &[0x21, 0x22, 0x14, 0x24] },
    // Level 21, 18.0 tries
    SharkLevel { board: "4321/3221/443*/1213", targets: [23, 39, 47],
        solution: &[0x02, 0x03, 0x22, 0x12, 0x13] },
    // Level 22, 19.9 tries
    SharkLevel { board: "112211/22#121/22###*/1###22/121#12/1*1122", targets: [94, 160, 189],
        solution: &[0x34, 0x05, 0x54, 0x04] },
    // Level 23, 21.6 tries
    SharkLevel { board: "*2111/4331*/43331/42214/4222*", targets: [81, 144, 163],
        solution: &[0x11, 0x14, 0x13, 0x34] },
    // Level 24, 22.9 tries
    SharkLevel { board: "#232#/11321/33#21/33111/#222#", targets: [52, 85, 105],
        solution: &[0x10, 0x02, 0x13, 0x14] },
    // Level 25, 30.1 tries
    SharkLevel { board: "*1#32/*1121/22321/*3331/23#21", targets: [68, 116, 137],
        solution: &[0x22, 0x13, 0x11, 0x23] },
    // Level 26, 37.3 tries
    SharkLevel { board: "2#1221/31122#/13##11/23##31/#32223/1333#1", targets: [66, 111, 133],
        solution: &[0x42, 0x11, 0x02, 0x24, 0x45, 0x44] },
    // Level 27, 46.4 tries
    SharkLevel { board: "*2214/42244/43#33/11213/11233", targets: [65, 114, 130],
        solution: &[0x30, 0x23, 0x14, 0x14, 0x14] },
    // Level 28, 54.3 tries
    SharkLevel { board: "**211/5*211/51#22/33445/33445", targets: [53, 107, 120],
        solution: &[0x30, 0x02, 0x03, 0x23, 0x23, 0x24] },
    // Level 29, 60.3 tries
    SharkLevel { board: "2211#1/211111/221#2#/#2#222/122121/1#1122", targets: [130, 225, 261],
        solution: &[0x24, 0x54, 0x14, 0x15] },
    // Level 30, 62.7 tries
    SharkLevel { board: "21214/13244/33234/41133/21124", targets: [63, 107, 126],
        solution: &[0x11, 0x23, 0x12, 0x31, 0x23] },
    // Level 31, 91.7 tries
    SharkLevel { board: "1**31*/113323/22##33/32##23/311122/2*1112", targets: [131, 231, 263],
        solution: &[0x20, 0x30, 0x02, 0x05, 0x35] },
    // Level 32, 99.1 tries
    SharkLevel { board: "1211112/11#1222/11#2##1/222#222/1##1#11/1222#11/1122222", targets: [180, 292, 361],
        solution: &[0x30, 0x04, 0x05, 0x26, 0x36, 0x56] },
    // Level 33, 103.3 tries
    SharkLevel { board: "13324/*244#/32112/#1112/4433*", targets: [51, 88, 103],
        solution: &[0x22, 0x32, 0x21, 0x33, 0x34] },
    // Level 34, 106.7 tries
    SharkLevel { board: "52244/3*311/*4412/13325/15325", targets: [55, 93, 115],
        solution: &[0x13, 0x11, 0x22, 0x13, 0x34, 0x33] },
    // Level 35, 140.1 tries
    SharkLevel { board: "23#233/33#21#/122311/323321/#*1#21/*11#21", targets: [101, 165, 203],
        solution: &[0x23, 0x10, 0x21, 0x23, 0x41] },
    // Level 36, 143.8 tries
    SharkLevel { board: "222223/111123/112133/332331/321122/323311", targets: [172, 295, 344],
        solution: &[0x05, 0x43, 0x12, 0x14, 0x45] },
    // Level 37, 153.8 tries
    SharkLevel { board: "11212#1/#212112/2112111/212#211/2122*21/212211#/1#21222", targets: [312, 554, 625],
        solution: &[0x64, 0x41, 0x14, 0x06] },
    // Level 38, 164.4 tries
    SharkLevel { board: "3#121/3112#/22332/#4434/1**#4", targets: [41, 71, 83],
        solution: &[0x02, 0x31, 0x32, 0x03, 0x13] },
    // Level 39, 166.0 tries
    SharkLevel { board: "11112/322#3/32112/3#332/22113", targets: [50, 86, 106],
        solution: &[0x11, 0x34, 0x11, 0x42, 0x11, 0x24] },
    // Level 40, 214.7 tries
    SharkLevel { board: "2223131/22131*1/3333112/2312212/221*232/1111133/2233133", targets: [327, 524, 655],
        solution: &[0x33, 0x12, 0x52, 0x34, 0x16] },
    // Level 41, 243.2 tries
    SharkLevel { board: "212133/211331/3#1331/2223#1/*32322/131122", targets: [123, 210, 246],
        solution: &[0x04, 0x44, 0x03, 0x34, 0x25] },
    // Level 42, 279.7 tries
    SharkLevel { board: "211*34/32113*/333133/424441/4241*1/422221", targets: [127, 218, 270],
        solution: &[0x05, 0x15, 0x05, 0x15, 0x34, 0x45] },
    // Level 43, 339.8 tries
    SharkLevel { board: "1#**54/12115#/*51153/23*342/#35344/2223#4", targets: [90, 147, 181],
        solution: &[0x50, 0x22, 0x13, 0x34, 0x45, 0x43, 0x43] },
    // Level 44, 400.7 tries
    SharkLevel { board: "2#433*/3*114#/412212/222114/#33244/3113#4", targets: [86, 144, 172],
        solution: &[0x22, 0x03, 0x33, 0x23, 0x24, 0x43] },
    // Level 45, 455.6 tries
    SharkLevel { board: "111111#1/#2112222/1111#222/11#22222/21211#12/222#1112/1212222#/2#112211", targets: [453, 711, 907],
        solution: &[0x62, 0x20, 0x21, 0x12, 0x04, 0x37, 0x47] },
    // Level 46, 505.2 tries
    SharkLevel { board: "2#33333/33#111#/31112#2/2223222/2#11232/#111#32/11331#2", targets: [161, 275, 322],
        solution: &[0x24, 0x43, 0x61, 0x23, 0x05, 0x05] },
    // Level 47, 554.3 tries
    SharkLevel { board: "344443/124143/331211/333123/244111/242222", targets: [122, 202, 244],
        solution: &[0x33, 0x33, 0x23, 0x15, 0x25, 0x35] },
    // Level 48, 685.6 tries
    SharkLevel { board: "1111#2/122224/133343/433444/412313/4#221*", targets: [110, 178, 221],
        solution: &[0x11, 0x03, 0x05, 0x13, 0x53, 0x05] },
    // Level 49, 731.9 tries
    SharkLevel { board: "*55442/35541*/311#22/42#331/422233/411155", targets: [72, 137, 160],
        solution: &[0x30, 0x25, 0x40, 0x25, 0x15, 0x12, 0x25, 0x13, 0x25] },
    // Level 50, 941.2 tries
    SharkLevel { board: "*22324/225524/335552/554144/333114/311411", targets: [102, 198, 240],
        solution: &[0x30, 0x12, 0x33, 0x03, 0x34, 0x25] },
    // Level 51, 993.6 tries
    SharkLevel { board: "21111222/11#12*22/11#1###1/12#22211/22221#22/1###1#12/12111#2*/12211222", targets: [362, 620, 849],
        solution: &[0x61, 0x02, 0x23, 0x03, 0x14, 0x07] },
    // Level 52, 1008.4 tries
    SharkLevel { board: "4222113/4222111/4233114/444#333/2211113/2224*13/34443*3", targets: [223, 391, 446],
        solution: &[0x00, 0x41, 0x23, 0x25, 0x26, 0x56, 0x36] },
    // Level 53, 1089.2 tries
    SharkLevel { board: "2122322/23*22*1/3113122/311#221/122*113/1333113/3333123", targets: [269, 437, 538],
        solution: &[0x02, 0x60, 0x44, 0x06, 0x16, 0x46] },
    // Level 54, 1371.2 tries
    SharkLevel { board: "33211212/23*11112/22233123/13133323/13133323/3*331111/32221111/2122*222", targets: [526, 906, 1052],
        solution: &[0x27, 0x60, 0x17, 0x16, 0x17] },
    // Level 55, 1583.1 tries
    SharkLevel { board: "1332222/1244442/1444443/1223331/1222111/13331**/**33144", targets: [255, 435, 511],
        solution: &[0x01, 0x34, 0x12, 0x14, 0x36, 0x26] },
    // Level 56, 2251.6 tries
    SharkLevel { board: "#11223#/2221332/3233321/322#113/33112*1/33*1213/#11122#", targets: [205, 345, 410],
        solution: &[0x05, 0x42, 0x22, 0x25, 0x03, 0x26] },
    // Level 57, 2526.3 tries
    SharkLevel { board: "#35544/*35544/332266/112666/**4115/22*13#", targets: [89, 160, 179],
        solution: &[0x24, 0x21, 0x22, 0x42, 0x32, 0x24, 0x15] },
    // Level 58, 2833.9 tries
    SharkLevel { board: "4444111/1444111/555*233/5*2#533/1*2255*/1523322/4433322", targets: [179, 305, 358],
        solution: &[0x04, 0x25, 0x15, 0x55, 0x16, 0x55, 0x36] },
    // Level 59, 3176.6 tries
    SharkLevel { board: "34312222/24111222/44122442/**233414/23233444/21413344/*1411131/33*11333", targets: [377, 678, 755],
        solution: &[0x66, 0x31, 0x27, 0x34, 0x44, 0x17] },
    // Level 60, 3918.3 tries
    SharkLevel { board: "32#33113/32333113/3122211#/32113221/*2113211/#3112221/33322221/11223#3*", targets: [442, 688, 926],
        solution: &[0x01, 0x33, 0x04, 0x62, 0x25, 0x47] },
];

/// The rule that each of the first levels teaches, or nothing.
pub(crate) static SHARK_LESSONS: [&str; 6] = [
    "Take a group: touching blocks of one colour.",
    "Blocks fall, and can join into new groups.",
    "Each move turns the board to the left.",
    "Black blocks never fall. They are shelves.",
    "A rainbow joins a group of any colour.",
    "Save a colour: 8 blocks at once score 8 x 8.",
];

#[rustfmt::skip]
pub(crate) static TETROMINO: [TetrominoLevel; 30] = [
    // Level 1, 1.2 tries
    TetrominoLevel { columns: 4, targets: [19, 26, 31],
        values: &[1, 2, 2, 2, 9, 7, 8, 7, 1, 1, 2, 2] },
    // Level 2, 1.3 tries
    TetrominoLevel { columns: 4, targets: [21, 28, 33],
        values: &[1, 1, 1, 8, 3, 2, 3, 9, 1, 2, 3, 8, 3, 3, 3, 8] },
    // Level 3, 1.5 tries
    TetrominoLevel { columns: 5, targets: [18, 25, 28],
        values: &[3, 2, 3, 1, 2, 2, 8, 6, 1, 3, 2, 6, 8, 3, 3] },
    // Level 4, 1.8 tries
    TetrominoLevel { columns: 4, targets: [22, 30, 33],
        values: &[2, 1, 3, 3, 1, 2, 2, 4, 4, 4, 7, 4, 2, 9, 9, 8] },
    // Level 5, 2.1 tries
    TetrominoLevel { columns: 5, targets: [20, 27, 30],
        values: &[3, 4, 2, 1, 3, 2, 3, 4, 4, 1, 3, 8, 6, 1, 4, 8, 8, 3, 3, 4] },
    // Level 6, 2.3 tries
    TetrominoLevel { columns: 5, targets: [23, 31, 33],
        values: &[3, 3, 2, 3, 4, 3, 4, 9, 9, 6, 3, 4, 9, 2, 1, 4, 1, 1, 3, 2] },
    // Level 7, 2.7 tries
    TetrominoLevel { columns: 5, targets: [18, 25, 27],
        values: &[2, 4, 1, 1, 4, 1, 3, 1, 9, 4, 2, 1, 3, 6, 1, 4, 1, 6, 6, 3] },
    // Level 8, 3.4 tries
    TetrominoLevel { columns: 5, targets: [24, 32, 33],
        values: &[2, 1, 3, 2, 3, 1, 8, 9, 1, 3, 5, 1, 8, 8, 3, 5, 5, 7, 3, 2] },
    // Level 9, 3.5 tries
    TetrominoLevel { columns: 5, targets: [15, 21, 24],
        values: &[2, 3, 2, 1, 3, 2, 9, 3, 3, 6, 3, 3, 3, 6, 5, 3, 2, 3, 2, 7] },
    // Level 10, 4.0 tries
    TetrominoLevel { columns: 6, targets: [19, 26, 28],
        values: &[1, 0, 0, 7, 7, 3, 1, 1, 0, 5, 9, 3, 7, 7, 5, 3, 3, 0, 7, 1, 3, 3, 0, 0] },
    // Level 11, 4.8 tries
    TetrominoLevel { columns: 5, targets: [17, 23, 24],
        values: &[3, 4, 1, 0, 9, 0, 5, 6, 1, 1, 2, 7, 1, 3, 0, 3, 1, 4, 2, 2, 5, 8, 7, 2, 1] },
    // Level 12, 5.8 tries
    TetrominoLevel { columns: 6, targets: [18, 25, 27],
        values: &[-2, -3, 7, 4, 8, -3, -4, 4, 1, 4, 2, 1, 1, 6, 8, -1, 2, -2, 2, -3, 9, 2, -3, 2] },
    // Level 13, 6.8 tries
    TetrominoLevel { columns: 5, targets: [15, 24, 27],
        values: &[6, -4, -4, -4, -1, 6, 3, -5, 9, -1, 7, 3, -5, -5, 4, 8, 2, 0, 4, 3, -3, -1, -4, 4, -4] },
    // Level 14, 7.7 tries
    TetrominoLevel { columns: 6, targets: [10, 17, 22],
        values: &[1, -2, -2, -4, -3, -4, 6, -2, -3, -6, -1, 0, 8, -1, 9, 1, 1, -4, -3, 0, -5, -2, 1, -4] },
    // Level 15, 8.8 tries
    TetrominoLevel { columns: 6, targets: [20, 27, 28],
        values: &[0, 7, 0, 0, 8, 0, 8, 4, 3, 3, 6, 7, 4, 0, 2, 3, 6, 2, 2, 3, 7, 8, 4, 3, 0, 1, 0, 9, 3, 2] },
    // Level 16, 9.9 tries
    TetrominoLevel { columns: 6, targets: [16, 23, 25],
        values: &[3, 4, 2, -3, 7, -3, 6, -3, 1, 8, 3, 2, 3, -3, 8, 4, 3, -1, -2, -3, 5, 2, 3, 9, 1, 0, -2, -1, 3, -2] },
    // Level 17, 10.7 tries
    TetrominoLevel { columns: 6, targets: [10, 23, 24],
        values: &[2, 2, 2, 2, -2, 2, 2, 2, 0, -2, 9, -2, 5, 1, 1, -7, 9, 7, 5, -2, 2, 0, -1, -2, 6, 7, -3, 1, 2, 1] },
    // Level 18, 12.3 tries
    TetrominoLevel { columns: 7, targets: [19, 26, 27],
        values: &[3, 1, 0, 5, 9, 3, 2, 4, 4, 7, 5, 4, 4, 3, 7, 7, 3, 2, 1, 4, 4, 2, 6, 0, 7, 6, 4, 1, 4, 7, 2, 4, 6, 7, 4] },
    // Level 19, 14.1 tries
    TetrominoLevel { columns: 7, targets: [12, 22, 23],
        values: &[-8, -2, 0, 0, 2, -3, 1, -2, 2, -7, -7, -6, -4, 0, 9, -1, 8, 7, -6, -8, -5, 3, -8, -2, -1, 7, 5, 5, -2, 3, -8, -6, 0, 5, -8] },
    // Level 20, 16.5 tries
    TetrominoLevel { columns: 6, targets: [3, 6, 7],
        values: &[-3, -3, -4, 6, 0, -3, -6, -6, -3, 1, -6, -6, -6, 0, -3, -3, 1, 0, -5, 5, -9, -7, -2, 4, -5, 5, -5, -5, -5, -8, -5, -4, -5, 9, -8, -4] },
    // Level 21, 18.8 tries
    TetrominoLevel { columns: 7, targets: [33, 44, 45],
        values: &[4, 2, 6, 3, 9, 13, 13, 6, 6, 14, 7, 6, 9, 5, 5, 11, 13, 4, 5, 6, 6, 5, 5, 4, 13, 2, 6, 5, 22, 1, 11, 9, 11, 4, 6] },
    // Level 22, 23.4 tries
    TetrominoLevel { columns: 7, targets: [19, 27, 29],
        values: &[0, 7, 6, -5, 2, 4, 4, 3, 7, -1, 9, 5, -1, 4, 0, 3, 1, 1, 8, 3, 2, 3, 3, 4, 3, 5, 7, 8, -3, 8, -2, 1, 4, 7, 7, 0, 5, 8, 7, 4, 2, 3] },
    // Level 23, 26.1 tries
    TetrominoLevel { columns: 7, targets: [14, 34, 35],
        values: &[-1, -1, -9, -7, -5, 0, 2, -7, -9, 0, -9, -4, -1, 1, 0, -9, 14, 1, 3, 2, -6, -3, -4, 8, -4, 1, 8, 10, -8, -1, -3, 16, -4, -1, 8, -1, -3, -2, 1, -6, -4, 8] },
    // Level 24, 29.2 tries
    TetrominoLevel { columns: 7, targets: [47, 63, 64],
        values: &[0, 9, 2, -6, 11, 9, 3, 10, 30, 0, 3, 20, 12, 20, 14, -5, 12, 6, 2, -9, 5, 5, 19, 14, 19, 7, 9, 7, 8, 7, 9, 4, 14, 17, 15, 4, 7, 8, 8, 7, 9, 17] },
    // Level 25, 32.9 tries
    TetrominoLevel { columns: 8, targets: [8, 18, 20],
        values: &[-2, -3, 1, -2, 1, 2, 0, 9, 0, 4, 4, 7, -7, 4, 4, -6, -9, 2, -4, 4, -3, 7, 0, 0, -2, -4, 0, -5, -2, 4, 2, 0, -1, -3, 1, 8, -2, -1, -3, 0, -1, 1, -1, -7, 8, 6, 1, 0] },
    // Level 26, 38.4 tries
    TetrominoLevel { columns: 8, targets: [66, 90, 98],
        values: &[23, 8, 1, -4, 16, 30, -17, 0, 18, 1, 45, 12, 24, 8, 9, 9, 22, 29, -7, 0, 6, 8, 2, 7, 9, 9, -20, 4, 30, 25, 19, 5, 26, 22, 5, 9, 9, 4, 24, 9, 20, 29, 9, 9, 6, -7, 8, 7] },
    // Level 27, 43.4 tries
    TetrominoLevel { columns: 7, targets: [31, 49, 56],
        values: &[8, -11, 2, 5, 0, -15, 30, 18, 10, 12, -7, 20, -2, 5, -3, -12, 0, 5, -2, -2, 2, 9, -7, 5, -3, 20, -3, 3, 14, 11, 0, 2, 18, -9, 5, -6, 19, 4, -2, 4, -11, 0, -1, -2, -11, 4, 4, 1, -1] },
    // Level 28, 50.6 tries
    TetrominoLevel { columns: 8, targets: [73, 109, 114],
        values: &[19, -9, 6, 3, 4, 8, 3, -4, 18, 23, 3, 13, 7, 15, -25, -3, 52, 20, 15, 24, 33, -24, 10, 25, -1, 4, 26, 25, 12, 15, 8, 29, 12, -5, 15, 5, 20, 10, 28, 28, 11, 1, 6, 13, 26, 34, 14, 12, -1, 15, -3, 14, 1, 34, 10, 12] },
    // Level 29, 59.7 tries
    TetrominoLevel { columns: 9, targets: [10, 18, 21],
        values: &[-1, 2, 9, -5, -4, -8, -1, 4, 4, 1, 0, -2, 0, -3, 7, 0, 6, 3, 1, 8, -5, 8, 8, -2, -9, 4, 2, -1, 4, 2, -1, 1, -6, 1, -1, 3, 4, 4, 3, -4, -2, 2, 5, 3, 3, 2, 0, 1, -7, 6, 5, 4, -3, 2, -6, 3, 2, -8, -1, 1, -2, -9, 2] },
    // Level 30, 72.6 tries
    TetrominoLevel { columns: 9, targets: [84, 123, 147],
        values: &[4, 14, -3, -10, 12, -3, 14, -8, 90, 13, 9, 7, -28, -26, 8, -4, -3, -40, -15, 14, -2, -2, 4, 34, 43, 26, -1, 12, 52, 15, -22, -11, -7, 2, 38, 11, 43, -2, -17, 31, 2, -5, 6, 2, 0, 2, 54, -16, 57, 36, 22, 31, 29, 40, 3, 15, 11, 13, -24, -9, 39, 9, 8] },
];

/// The rule that each of the first levels teaches, or nothing.
pub(crate) static TETROMINO_LESSONS: [&str; 15] = [
    "Move the piece to cover the largest sum.",
    "You can turn the piece.",
    "Change the piece. This one needs the square.",
    "Change to the T, then turn it.",
    "Two pairs, one step apart, make the S.",
    "The L is the last of the five pieces.",
    "If no turn fits, mirror the piece.",
    "",
    "The largest number can be a trap.",
    "",
    "",
    "A negative number lowers the sum.",
    "",
    "A negative number can be worth covering.",
    "Two places look alike. Add them up.",
];
