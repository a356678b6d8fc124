//! The firmware image: building it, and what its ELF file tells about it.

use std::fs;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result};
use object::elf::PT_LOAD;
use object::read::elf::{ElfFile32, ProgramHeader};
use object::{LittleEndian, Object, ObjectSegment, ObjectSymbol};

use crate::{arm, shell, uf2};

/// Where the flash appears in the address space.
pub const FLASH_ADDRESS: u32 = 0x1000_0000;

/// A function, a variable or a mark of the linker's.
pub struct Symbol {
    /// The name as it is written in Rust.
    pub name: String,
    /// The addresses that it takes up.
    pub span: Range<u32>,
}

/// A release build of the firmware.
pub struct Firmware {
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
    /// Builds the firmware and writes its UF2 file.
    pub fn build() -> Result<Self> {
        let elf = shell::build(arm::cargo("firmware", "build")?.args(["--release", "--locked"]))?;
        let elf = fs::read(&elf).with_context(|| format!("cannot read {}", elf.display()))?;
        let file = ElfFile32::<LittleEndian>::parse(&*elf)?;
        let image = flash_image(&file)?;

        // Written aside and renamed, since an emulator may be reading the old one.
        let folder = shell::output_folder("firmware")?;
        let (draft, uf2) =
            (folder.join(std::process::id().to_string()), folder.join("sharkmino.uf2"));
        fs::write(&draft, uf2::encode(FLASH_ADDRESS, &image))
            .and_then(|()| fs::rename(&draft, &uf2))
            .with_context(|| format!("cannot write {}", uf2.display()))?;

        let in_ram = file.segments().filter(|segment| segment.address() >= 0x2000_0000);
        let static_ram = in_ram.map(|segment| segment.size() as usize).sum();
        let symbols = symbols(&file)?;
        Ok(Self { uf2, flash_size: image.len(), static_ram, symbols, elf })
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
