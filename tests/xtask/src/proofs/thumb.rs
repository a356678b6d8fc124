//! The few ARMv6-M instructions that make calls or move the stack pointer.

use anyhow::{Context, Result, bail};

/// What one function's code does to the stack, and where it can go.
#[derive(Debug, Default, PartialEq)]
pub struct Effects {
    /// Every lowering of the stack pointer added up, so an upper bound on the function's frame.
    pub frame: u32,
    /// Addresses that are branched to with a link, as calls are.
    pub linked: Vec<u32>,
    /// Addresses that are branched to without one.
    pub jumped: Vec<u32>,
    /// Whether it calls through a register.
    pub calls_pointer: bool,
}

impl Effects {
    /// Takes in a run of instructions at `start`. `word_at` reads the program's constants.
    ///
    /// A way of moving the stack pointer that is not known here is an error, never a guess.
    pub fn add(
        &mut self,
        start: u32,
        code: &[u8],
        word_at: impl Fn(u32) -> Option<u32>,
    ) -> Result<()> {
        let halves =
            code.chunks_exact(2).map(|half| u32::from(u16::from_le_bytes([half[0], half[1]])));
        let mut halves = (start..).step_by(2).zip(halves);
        let (mut previous, mut constants) = (0, [None; 16]);
        while let Some((address, op)) = halves.next() {
            let pc = address + 4;
            let source = (op >> 3 & 15) as usize;
            match op {
                // PUSH
                0xB400..=0xB5FF => self.frame += 4 * (op & 0x1FF).count_ones(),
                // SUB SP, #immediate
                0xB080..=0xB0FF => self.frame += 4 * (op & 0x7F),
                // LDR Rt, [PC, #immediate]
                0x4800..=0x4FFF => {
                    constants[(op >> 8 & 7) as usize] = word_at((pc & !3) + 4 * (op & 0xFF))
                }
                // ADD SP, Rm: how frames of more than about 1.5 KiB are made and unmade.
                _ if op & 0xFF87 == 0x4485 => {
                    let change =
                        constants[source].take().context("the stack moves by a variable")?;
                    self.frame += (change as i32).min(0).unsigned_abs();
                }
                // MOV SP, Rm
                _ if op & 0xFF87 == 0x4685 => match previous {
                    // After LSLS it aligns the frame.
                    0x0040..=0x07FF => self.frame += 1 << (previous >> 6),
                    // After SUBS #immediate, or MOV from R7, it returns to the frame pointer.
                    0x1E00..=0x1FFF | 0x3800..=0x3FFF | 0x4638..=0x463F => {}
                    _ if source == 7 => {}
                    _ => bail!("the stack pointer is set to a variable"),
                },
                // BX LR
                0x4770 => {}
                // BX Rm and BLX Rm
                0x4700..=0x47FF => self.calls_pointer = true,
                // B with a condition, then without
                0xD000..=0xDDFF => self.jumped.push(pc.wrapping_add(signed(op << 1, 9))),
                0xE000..=0xE7FF => self.jumped.push(pc.wrapping_add(signed(op << 1, 12))),
                // The 32-bit instructions, of which only BL matters.
                0xE800.. => {
                    let (_, low) = halves.next().context("an instruction is cut short")?;
                    if op & 0xF800 == 0xF000 && low & 0xD000 == 0xD000 {
                        self.linked.push(pc.wrapping_add(long_offset(op, low)));
                    }
                }
                _ => {}
            }
            previous = op;
        }
        Ok(())
    }
}

fn long_offset(high: u32, low: u32) -> u32 {
    let sign = high >> 10 & 1;
    let [upper, lower] = [low >> 13, low >> 11].map(|bit| !(bit ^ sign) & 1);
    signed(sign << 24 | upper << 23 | lower << 22 | (high & 0x3FF) << 12 | (low & 0x7FF) << 1, 25)
}

/// Extends the sign of the lowest `bits` of `value`.
fn signed(value: u32, bits: u32) -> u32 {
    ((value << (32 - bits)) as i32 >> (32 - bits)) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    fn effects(halves: &[u16]) -> Result<Effects> {
        let code: Vec<u8> = halves.iter().flat_map(|half| half.to_le_bytes()).collect();
        let mut effects = Effects::default();
        effects.add(0x1000, &code, |address| (address == 0x100C).then_some(-2000_i32 as u32))?;
        Ok(effects)
    }

    #[test]
    fn a_frame_is_its_pushes_and_subtractions() {
        // push {r4-r7, lr}; sub sp, #12; ldr r6, [pc, #4]; add sp, r6; pop {r4-r7, pc}
        assert_eq!(
            effects(&[0xB5F0, 0xB083, 0x4E01, 0x44B5, 0xBDF0]).unwrap().frame,
            20 + 12 + 2000
        );
    }

    #[test]
    fn branches_go_both_ways() {
        // bl 0x1000; bl 0x2008; b 0x1008; beq 0x1010; blx r3
        let found = effects(&[0xF7FF, 0xFFFE, 0xF001, 0xF800, 0xE7FE, 0xD001, 0x4798]).unwrap();
        let (linked, jumped) = (vec![0x1000, 0x2008], vec![0x1008, 0x1010]);
        assert_eq!(found, Effects { frame: 0, linked, jumped, calls_pointer: true });
    }

    #[test]
    fn a_stack_that_moves_by_a_variable_is_refused() {
        // add sp, r0
        assert!(effects(&[0x4485]).is_err());
        // subs r0, r1, r2; mov sp, r0
        assert!(effects(&[0x1A88, 0x4685]).is_err());
    }
}
