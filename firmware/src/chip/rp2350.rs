//! What is particular to the Pico 2's RP2350.

use embassy_rp::clocks::ClockConfig;

use crate::Flash;

/// The name of the drive that the boot ROM offers.
pub const LOADER_DRIVE: &str = "RP2350";

/// 125 MHz, from the 12 MHz crystal. At the usual 150, SPI would run at 37.5 MHz, not 62.5.
pub fn clocks() -> ClockConfig {
    let mut clocks = ClockConfig::crystal(12_000_000);
    if let Some(pll) = clocks.xosc.as_mut().and_then(|crystal| crystal.sys_pll.as_mut()) {
        pll.fbdiv = 125;
        pll.post_div1 = 6;
        pll.post_div2 = 2;
    }
    clocks
}

/// The number that the factory wrote into the chip.
pub fn unique_id(_: &mut Flash) -> u64 {
    embassy_rp::otp::get_chipid().unwrap_or_default()
}

/// Sets the processor's limit for the stack pointer.
pub fn guard_stack() {
    defmt::unwrap!(embassy_rp::install_core0_stack_guard());
}

/// The stack pointer stops at its limit, and the fault status says so.
pub fn stack_overflowed(_stack_pointer: usize) -> bool {
    const STKOF: u32 = 1 << 20;
    #[allow(unsafe_code)]
    // SAFETY: reading this register changes nothing.
    let status = unsafe { (*cortex_m::peripheral::SCB::PTR).cfsr.read() };
    status & STKOF != 0
}
