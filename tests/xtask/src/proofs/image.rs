//! A linked Thumb program: its functions, its constants, and the pointers between them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result};
use object::elf::{R_ARM_ABS32, SHF_ALLOC};
use object::{Object, ObjectSection, ObjectSymbol, RelocationFlags, SectionFlags, SymbolKind};

use super::thumb::Effects;

pub struct Function {
    pub name: String,
    pub addresses: Range<u32>,
}

pub struct Image {
    /// Code and constants, by address.
    sections: BTreeMap<u32, Vec<u8>>,
    /// Where each run of instructions (true) or of data between them (false) starts.
    runs: BTreeMap<u32, bool>,
    /// By address. Names that share an address are one function.
    pub functions: BTreeMap<u32, Function>,
    /// Every word that holds an address, with that address.
    pointers: BTreeMap<u32, u32>,
    pub entry: u32,
    pub state_size: u32,
}

impl Image {
    /// Reads a program that was linked with `--emit-relocs`.
    pub fn read(path: &Path) -> Result<Self> {
        let bytes =
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let elf = object::File::parse(&*bytes)?;
        let mut image = Self {
            sections: BTreeMap::new(),
            runs: BTreeMap::new(),
            functions: BTreeMap::new(),
            pointers: BTreeMap::new(),
            entry: without_thumb_bit(elf.entry() as u32),
            state_size: 0,
        };
        for section in elf.sections() {
            let is_loaded = matches!(section.flags(), SectionFlags::Elf { sh_flags } if sh_flags & u64::from(SHF_ALLOC) != 0);
            // Unwinding tables are dropped by any firmware's linker script.
            if is_loaded && !section.name()?.starts_with(".ARM.ex") {
                image.sections.insert(section.address() as u32, section.data()?.to_vec());
                for (place, relocation) in section.relocations() {
                    if relocation.flags() == (RelocationFlags::Elf { r_type: R_ARM_ABS32 }) {
                        let target = image.word(place as u32).context("a pointer is nowhere")?;
                        image.pointers.insert(place as u32, target);
                    }
                }
            }
        }
        for symbol in elf.symbols().filter(|symbol| symbol.section_index().is_some()) {
            let (name, start) = (symbol.name()?, without_thumb_bit(symbol.address() as u32));
            if name.starts_with("$t") || name.starts_with("$d") {
                image.runs.insert(symbol.address() as u32, name.starts_with("$t"));
            } else if name == "STATE_SIZE" {
                image.state_size = image.word(start).context("the state's size is nowhere")?;
            } else if symbol.kind() == SymbolKind::Text && symbol.size() > 0 {
                let name = format!("{:#}", rustc_demangle::demangle(name));
                let addresses = start..start + symbol.size() as u32;
                image.functions.insert(start, Function { name, addresses });
            }
        }
        Ok(image)
    }

    /// The bytes of flash that the program takes.
    pub fn size(&self) -> u32 {
        self.sections.values().map(|bytes| bytes.len() as u32).sum()
    }

    pub fn function_at(&self, address: u32) -> Option<&Function> {
        let (_, function) = self.functions.range(..=address).next_back()?;
        function.addresses.contains(&address).then_some(function)
    }

    pub fn effects(&self, function: &Function) -> Result<Effects> {
        let Range { start, end } = function.addresses;
        let later_runs = || self.runs.range(start + 1..end).map(|(&at, &is_code)| (at, is_code));
        let ends = later_runs().map(|(at, _)| at).chain([end]);
        let mut effects = Effects::default();
        for ((start, is_code), end) in [(start, true)].into_iter().chain(later_runs()).zip(ends) {
            if is_code {
                let code = self.bytes(start, end - start).context("a function is nowhere")?;
                effects
                    .add(start, code, |at| self.word(at))
                    .with_context(|| function.name.clone())?;
            }
        }
        Ok(effects)
    }

    /// The functions whose addresses `function` holds, itself or in constants that it points to.
    pub fn functions_named_by(&self, function: &Function) -> Vec<&Function> {
        let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
        let mut waiting = vec![function.addresses.clone()];
        while let Some(addresses) = waiting.pop() {
            for (_, &target) in self.pointers.range(addresses) {
                if self.function_at(target).is_some() {
                    found.extend(self.functions.get(&without_thumb_bit(target)));
                } else if seen.insert(target) {
                    // Constants have no symbols, so one is taken to end where the next begins.
                    let next = self.pointers.values().filter(|&&other| other > target).min();
                    waiting.push(target..next.copied().unwrap_or(u32::MAX));
                }
            }
        }
        found
    }

    /// The places in the source that a panic can name: records of a file, a line and a column.
    pub fn panic_places(&self) -> Vec<String> {
        let place = |(&at, &name): (&u32, &u32)| {
            let file =
                str::from_utf8(self.bytes(name, self.word(at + 4)?)?).ok()?.trim_end_matches('\0');
            let (line, column) = (self.word(at + 8)?, self.word(at + 12)?);
            file.ends_with(".rs").then(|| format!("{file}:{line}:{column}"))
        };
        self.pointers.iter().filter_map(place).collect()
    }

    fn bytes(&self, address: u32, length: u32) -> Option<&[u8]> {
        let (start, bytes) = self.sections.range(..=address).next_back()?;
        bytes.get((address - start) as usize..)?.get(..length as usize)
    }

    fn word(&self, address: u32) -> Option<u32> {
        Some(u32::from_le_bytes(self.bytes(address, 4)?.try_into().ok()?))
    }
}

/// The address of a Thumb function is written with its lowest bit set.
fn without_thumb_bit(address: u32) -> u32 {
    address & !1
}
