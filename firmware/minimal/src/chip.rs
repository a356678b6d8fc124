//! All that belongs to the chip: the display, keys and log of QEMU's `lm3s6965evb`.
//!
//! QEMU needs no clocks or pin functions set, and its keys do not bounce. On real hardware, write
//! these three functions with the chip's HAL and a display driver.

use defmt_semihosting as _;

use crate::game::Key;

const PORT_C: usize = 0x4000_6000;
const PORT_D: usize = 0x4000_7000;
const PORT_E: usize = 0x4002_4000;
const PORT_F: usize = 0x4002_5000;
// A port's registers. Each has a bit for each pin.
const LEVEL: usize = 0x3FC;
const IS_OUTPUT: usize = 0x400;
const DETECT_RISING: usize = 0x40C;
const INTERRUPT_MASK: usize = 0x410;
const EDGE_SEEN: usize = 0x414;
const CLEAR_EDGE: usize = 0x41C;

const SPI_FORMAT: usize = 0x4000_8000;
const SPI_CONTROL: usize = 0x4000_8004;
const SPI_DATA: usize = 0x4000_8008;

const NVIC_ENABLE: usize = 0xE000_E100;
const NVIC_UNPEND: usize = 0xE000_E280;
/// The interrupts of ports E and F.
const KEY_INTERRUPTS: u32 = 1 << 4 | 1 << 30;

/// The display's select pin on port D, and its data/command pin on port C.
const SELECT: u32 = 1 << 0;
const DATA: u32 = 1 << 7;

const KEYS: [(usize, u32, Key); 5] = [
    (PORT_E, 1 << 0, Key::Up),
    (PORT_E, 1 << 1, Key::Down),
    (PORT_E, 1 << 2, Key::Left),
    (PORT_E, 1 << 3, Key::Right),
    (PORT_F, 1 << 1, Key::Select),
];

pub fn init() {
    write(PORT_C + IS_OUTPUT, DATA);
    write(PORT_D + IS_OUTPUT, SELECT);
    write(PORT_D + LEVEL, SELECT);
    write(SPI_FORMAT, 7); // 8 bits
    write(SPI_CONTROL, 2); // enabled

    // A masked interrupt still ends `wfi`, so the keys need no handler.
    cortex_m::interrupt::disable();
    for (port, pin, _) in KEYS {
        write(port + DETECT_RISING, read(port + DETECT_RISING) | pin);
        write(port + INTERRUPT_MASK, read(port + INTERRUPT_MASK) | pin);
    }
    write(NVIC_ENABLE, KEY_INTERRUPTS);
}

/// Sleeps until a key is released. QEMU's pins start low, so a first press shows no edge.
pub fn wait_for_key() -> Key {
    loop {
        write(NVIC_UNPEND, KEY_INTERRUPTS);
        for (port, pin, key) in KEYS {
            if read(port + EDGE_SEEN) & pin != 0 {
                write(port + CLEAR_EDGE, pin);
                return key;
            }
        }
        cortex_m::asm::wfi();
    }
}

/// Sends 128x64 pixels of one bit each, high bit first, to the SSD0323, which takes four bits each.
pub fn show(frame: &[u8]) {
    write(PORT_C + LEVEL, 0);
    // The window: all the columns, in pairs, and all the rows.
    [0x15, 0, 63, 0x75, 0, 63].into_iter().for_each(send);
    write(PORT_C + LEVEL, DATA);
    for byte in frame {
        for shift in [6, 4, 2, 0] {
            send([0x00, 0x0F, 0xF0, 0xFF][usize::from(byte >> shift & 3)]);
        }
    }
}

fn send(byte: u8) {
    write(SPI_DATA, byte.into());
    // Sending stops if what is received is left unread.
    read(SPI_DATA);
}

fn read(register: usize) -> u32 {
    // SAFETY: this file passes only the registers above, and nothing else uses them.
    unsafe { (register as *const u32).read_volatile() }
}

fn write(register: usize, value: u32) {
    // SAFETY: as in `read`.
    unsafe { (register as *mut u32).write_volatile(value) }
}
