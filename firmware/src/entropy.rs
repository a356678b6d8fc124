//! A seed that differs from one power-on to the next.

use embassy_rp::clocks::RoscRng;
use embassy_time::Timer;

/// The ring oscillator's bits are biased, and alike when read in quick succession. So this spreads
/// its samples over some milliseconds, and folds many into each bit of the seed.
pub async fn seed() -> u64 {
    let mut seed = 0;
    for _ in 0..32 {
        let mut bytes = [0; 8];
        for byte in &mut bytes {
            *byte = RoscRng::next_u8();
            Timer::after_micros(20).await;
        }
        seed ^= u64::from_be_bytes(bytes);
    }
    seed
}
