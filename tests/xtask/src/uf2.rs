//! UF2, the file format that the Pico's boot ROM takes.

const START: [u32; 2] = [0x0A32_4655, 0x9E5D_5157];
const END: u32 = 0x0AB1_6F30;
const HAS_FAMILY: u32 = 0x2000;
const RP2040_FAMILY: u32 = 0xE48B_FF56;
const BLOCK: usize = 512;
const PAGE: usize = 256;

/// The file that puts `image` at `address`: one block for each page of flash.
pub fn encode(address: u32, image: &[u8]) -> Vec<u8> {
    let count = image.len().div_ceil(PAGE) as u32;
    let mut file = Vec::new();
    for (number, page) in (0..).zip(image.chunks(PAGE)) {
        let end = file.len() + BLOCK;
        let address = address + number * PAGE as u32;
        let header = [HAS_FAMILY, address, PAGE as u32, number, count, RP2040_FAMILY];
        file.extend(START.into_iter().chain(header).flat_map(u32::to_le_bytes));
        file.extend(page);
        file.resize(end - size_of_val(&END), 0);
        file.extend(END.to_le_bytes());
    }
    file
}
