//! Finds boards among the serial ports, without opening any.

use anyhow::{Context, Result, bail};
use serialport::{SerialPortInfo, SerialPortType};
use sharkmino_core::console::{USB_ID, USB_PRODUCT};

pub const NONE_FOUND: &str = "no board found; plug it in with a cable that carries data, check that \
                              its screen lights up, or name its port with --port";

/// The port of every board.
pub fn boards() -> Result<Vec<String>> {
    Ok(boards_among(serialport::available_ports().context("cannot list the serial ports")?))
}

/// The port of the only board.
pub fn only_board() -> Result<String> {
    match boards()?.as_slice() {
        [] => bail!(NONE_FOUND),
        [port] => Ok(port.clone()),
        several => bail!("there are boards on {}; choose one with --port", several.join(" and ")),
    }
}

fn boards_among(ports: Vec<SerialPortInfo>) -> Vec<String> {
    let is_board = |port: &SerialPortInfo| {
        let SerialPortType::UsbPort(usb) = &port.port_type else { return false };
        // Windows reports its own driver's name in place of the product string.
        let is_ours = |product: &str| product == USB_PRODUCT || cfg!(windows);
        (usb.vid, usb.pid) == USB_ID && usb.product.as_deref().is_some_and(is_ours)
    };
    // macOS lists each port twice, and the `tty.` one waits for a modem's carrier.
    let names = ports.into_iter().filter(is_board).map(|port| port.port_name);
    let mut names: Vec<_> = names.filter(|name| !name.starts_with("/dev/tty.")).collect();
    names.sort();
    names
}

#[cfg(test)]
mod tests {
    use serialport::UsbPortInfo;

    use super::*;

    fn usb(name: &str, (vid, pid): (u16, u16), product: &str) -> SerialPortInfo {
        let product = Some(product.to_owned());
        let usb = UsbPortInfo { vid, pid, serial_number: None, manufacturer: None, product };
        SerialPortInfo { port_name: name.to_owned(), port_type: SerialPortType::UsbPort(usb) }
    }

    #[test]
    fn other_picos_and_other_ports_are_left_alone() {
        let ports = vec![
            usb("/dev/ttyACM2", USB_ID, USB_PRODUCT),
            usb("/dev/ttyACM0", USB_ID, "Pico"),
            usb("/dev/ttyACM1", (1, 2), USB_PRODUCT),
            usb("/dev/tty.usbmodem1", USB_ID, USB_PRODUCT),
            usb("/dev/cu.usbmodem1", USB_ID, USB_PRODUCT),
            SerialPortInfo { port_name: "/dev/ttyS0".into(), port_type: SerialPortType::Unknown },
        ];
        let mut expected = vec!["/dev/cu.usbmodem1", "/dev/ttyACM2"];
        // Windows cannot tell another Pico from ours.
        if cfg!(windows) {
            expected.insert(1, "/dev/ttyACM0");
        }
        assert_eq!(boards_among(ports), expected);
    }
}
