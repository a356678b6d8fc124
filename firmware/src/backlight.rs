//! The panel's backlight.

use embassy_rp::pwm::{Config, Pwm};

const FULL: u16 = 100;

pub struct Backlight {
    pwm: Pwm<'static>,
    brightness: u8,
}

impl Backlight {
    /// Takes over the B output of `pwm`, which is dark.
    pub fn new(pwm: Pwm<'static>) -> Self {
        Self { pwm, brightness: 0 }
    }

    /// Sets the brightness, from 0 to 100.
    pub fn set(&mut self, brightness: u8) {
        if brightness != self.brightness {
            self.brightness = brightness;
            // 50,000 cycles a period is 2.5 kHz, too fast to flicker.
            const STEP: u16 = 500;
            let mut config = Config::default();
            config.top = FULL * STEP - 1;
            config.compare_b = u16::from(brightness).min(FULL) * STEP;
            self.pwm.set_config(&config);
        }
    }
}
