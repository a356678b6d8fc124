//! The firmware's images: building them, and what their ELF files tell about them.

use std::ops::Range;
use std::path::PathBuf;
use std::{fs, process, thread};

use anyhow::{Context, Result};
use clap::ValueEnum;
use object::elf::PT_LOAD;
use object::read::elf::{ElfFile32, ProgramHeader};
use object::{LittleEndian, Object, ObjectSegment, ObjectSymbol};
use serde::Serialize;

use crate::{cross, shell};

/// Where the flash appears in the address space.
pub const FLASH_ADDRESS: u32 = 0x1000_0000;

/// The display and keys that a Pico is joined to.
#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
pub enum Model {
    /// The Waveshare Pico-LCD-1.3
    #[default]
    #[value(name = "lcd-1.3")]
    Lcd13,
    /// The Waveshare Pico-LCD-1.14 with a joystick
    #[value(name = "lcd-1.14")]
    Lcd114,
    /// A 128x64 OLED and five buttons
    Ssd1306,
}

impl Model {
    /// Its name on the command line.
    pub fn name(self) -> String {
        self.to_possible_value().expect("no board is hidden").get_name().to_owned()
    }
}

/// The microcontroller.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Chip {
    /// The Pico's
    #[default]
    Rp2040,
    /// The Pico 2's
    Rp2350,
}

impl Chip {
    /// Rust's name for its processor.
    pub fn target(self) -> &'static str {
        match self {
            Self::Rp2040 => cross::CORTEX_M0,
            Self::Rp2350 => "thumbv8m.main-none-eabihf",
        }
    }

    fn board_name(self) -> &'static str {
        match self {
            Self::Rp2040 => "pico",
            Self::Rp2350 => "pico2",
        }
    }

    fn uf2_family(self) -> u32 {
        match self {
            Self::Rp2040 => 0xE48B_FF56,
            Self::Rp2350 => 0xE48B_FF59,
        }
    }
}

/// A function, a variable or a mark of the linker's.
pub struct Symbol {
    /// The name as it is written in Rust.
    pub name: String,
    /// The addresses that it takes up.
    pub span: Range<u32>,
}

/// A release build of the firmware for one chip.
pub struct Firmware {
    /// The board that it is for.
    pub model: Model,
    /// The chip that it is for.
    pub chip: Chip,
    /// The file that users copy to the board.
    pub uf2: PathBuf,
    /// The ELF file, which holds the log's format strings.
    pub elf: Vec<u8>,
    /// Bytes of flash that the image takes.
    pub flash_size: usize,
    /// Bytes of RAM that variables take.
    pub static_ram: usize,
    /// Every symbol, in order of address.
    pub symbols: Vec<Symbol>,
}

impl Firmware {
    /// Builds the firmware for one chip, and writes its UF2 file.
    pub fn build(model: Model, chip: Chip) -> Result<Self> {
        let mut cargo = cross::cargo("firmware", "build", chip.target())?;
        cargo.args(["--release", "--locked", "--bin", &model.name().replace('.', "-")]);
        let path = shell::build(&mut cargo)?;
        let elf = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;

        let file = ElfFile32::<LittleEndian>::parse(&*elf)?;
        let image = flash_image(&file)?;
        let name = format!("sharkmino-{}-{}.uf2", model.name(), chip.board_name());
        let uf2 = write_uf2(&name, &uf2_blocks(chip, &image))?;
        let in_ram = file.segments().filter(|segment| segment.address() >= 0x2000_0000);
        let static_ram = in_ram.map(|segment| segment.size() as usize).sum();
        let symbols = symbols(&file)?;
        Ok(Self { model, chip, uf2, flash_size: image.len(), static_ram, symbols, elf })
    }

    /// The address of the symbol `name`.
    pub fn address(&self, name: &str) -> Result<u32> {
        let symbol = self.symbols.iter().find(|symbol| symbol.name == name);
        Ok(symbol.with_context(|| format!("the firmware has no symbol {name}"))?.span.start)
    }

    /// The name of the function that holds `address`.
    pub fn function_at(&self, address: u32) -> Option<&str> {
        let before = &self.symbols[..self.symbols.partition_point(|s| s.span.start <= address)];
        before.iter().rfind(|symbol| symbol.span.contains(&address)).map(|symbol| &*symbol.name)
    }
}

/// The UF2 files of one board.
pub struct Uf2Files {
    /// For a Pico.
    pub pico: PathBuf,
    /// For a Pico 2.
    pub pico_2: PathBuf,
    /// Both in one. A boot ROM skips the other chip's blocks, but picotool reads only the first's.
    pub joined: PathBuf,
}

impl Uf2Files {
    /// Builds the firmware for both chips.
    pub fn build(model: Model) -> Result<Self> {
        let pico = Firmware::build(model, Chip::Rp2040)?.uf2;
        let pico_2 = Firmware::build(model, Chip::Rp2350)?.uf2;
        let name = match model {
            Model::Lcd13 => "sharkmino.uf2".to_owned(),
            _ => format!("sharkmino-{}.uf2", model.name()),
        };
        let joined = write_uf2(&name, &[fs::read(&pico)?, fs::read(&pico_2)?].concat())?;
        Ok(Self { pico, pico_2, joined })
    }
}

/// Writes under another name first, since an emulator may be reading the old file.
fn write_uf2(name: &str, blocks: &[u8]) -> Result<PathBuf> {
    let path = shell::output_folder("firmware")?.join(name);
    let draft = path.with_extension(format!("{}-{:?}", process::id(), thread::current().id()));
    fs::write(&draft, blocks)
        .and_then(|()| fs::rename(&draft, &path))
        .with_context(|| format!("cannot write {}", path.display()))?;
    Ok(path)
}

fn flash_image(file: &ElfFile32<LittleEndian>) -> Result<Vec<u8>> {
    let mut image = Vec::new();
    for header in file.elf_program_headers() {
        let bytes =
            header.data(LittleEndian, file.data()).ok().context("a segment is cut short")?;
        if header.p_type(LittleEndian) == PT_LOAD && !bytes.is_empty() {
            let start = header.p_paddr(LittleEndian).wrapping_sub(FLASH_ADDRESS) as usize;
            anyhow::ensure!(start < 2 << 20, "a segment is loaded outside the flash");
            image.resize(image.len().max(start + bytes.len()), 0xFF);
            image[start..][..bytes.len()].copy_from_slice(bytes);
        }
    }
    Ok(image)
}

/// The UF2 blocks that put `image` at the start of `chip`'s flash, one for each page.
fn uf2_blocks(chip: Chip, image: &[u8]) -> Vec<u8> {
    const START: [u32; 2] = [0x0A32_4655, 0x9E5D_5157];
    const END: u32 = 0x0AB1_6F30;
    const HAS_FAMILY: u32 = 0x2000;
    const BLOCK: usize = 512;
    const PAGE: usize = 256;
    let count = image.len().div_ceil(PAGE) as u32;
    let mut file = Vec::new();
    for (number, page) in (0..).zip(image.chunks(PAGE)) {
        let end = file.len() + BLOCK;
        let address = FLASH_ADDRESS + number * PAGE as u32;
        let header = [HAS_FAMILY, address, PAGE as u32, number, count, chip.uf2_family()];
        file.extend(START.into_iter().chain(header).flat_map(u32::to_le_bytes));
        file.extend(page);
        file.resize(end - size_of_val(&END), 0);
        file.extend(END.to_le_bytes());
    }
    file
}

fn symbols(file: &ElfFile32<LittleEndian>) -> Result<Vec<Symbol>> {
    let mut symbols = Vec::new();
    for symbol in file.symbols() {
        // The lowest bit of a function's address only says that it is Thumb code.
        let start = symbol.address() as u32 & !u32::from(symbol.kind() == object::SymbolKind::Text);
        let name = format!("{:#}", rustc_demangle::demangle(symbol.name()?));
        symbols.push(Symbol { name, span: start..start + symbol.size() as u32 });
    }
    symbols.sort_by_key(|symbol| symbol.span.start);
    Ok(symbols)
}
