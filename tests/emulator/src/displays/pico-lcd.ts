import { GPIOPinState } from "rp2040js";
import type { Chip } from "../chip.js";
import { Display, present } from "./display.js";
import { St7789 } from "./st7789.js";

enum Pin {
  DataCommand = 8,
  ChipSelect = 9,
  Clock = 10,
  Data = 11,
  Reset = 12,
  Backlight = 13,
}

const SPI_PINS = [Pin.DataCommand, Pin.ChipSelect, Pin.Clock, Pin.Data];
/** The value of a pad's DRIVE field for 4 mA. */
const RESET_DRIVE = 1;
const SPI_FUNCTION = 1;
const PWM_FUNCTION = 4;
const FASTEST_SPI = 62.5e6;
/** In mode 0 the chip's SPI rests for one and a half clocks after each byte. */
const CLOCKS_A_BYTE = 9.5;
/** The registers of PWM slice 6, whose B output is the backlight's pin. */
const BACKLIGHT_SLICE = 6 * 20;

/** The parts of the packages' DMA channel that they do not export. */
interface DmaChannel {
  readAddr: number;
  transCount: number;
  scheduleTransfer(): void;
}

/** A Waveshare Pico-LCD: an ST7789 on SPI1, whose glass shows a part of its memory. */
export class PicoLcd extends Display {
  private readonly controller = new St7789(this.millis, (changed) => this.notePixels(changed));
  private chip: Chip | undefined;

  constructor(
    private readonly glass: { x: number; y: number; width: number; height: number },
    millis: () => number,
  ) {
    super(glass.width, glass.height, millis);
  }

  override get brightness(): number {
    const { mcu, state } = present(this.chip);
    const pin = present(mcu.gpio[Pin.Backlight]);
    if (state === "loader" || pin.functionSelect !== PWM_FUNCTION) {
      return Number(state !== "loader" && pin.value === GPIOPinState.High);
    }
    const register = (offset: number) => mcu.pwm.readUint32(BACKLIGHT_SLICE + offset);
    const [enabled, compare, top] = [register(0) & 1, register(12) >>> 16, register(16)];
    return enabled * Math.min(1, compare / (top + 1));
  }

  override powerOn(): void {
    this.controller.powerOn();
  }

  override connect(chip: Chip): void {
    const { controller } = this;
    const spi = present(chip.mcu.spi[1]);
    const pin = (number: Pin) => present(chip.mcu.gpio[number]);
    this.chip = chip;
    // A reset of the chip pulls every pin low, the panel's reset among them.
    let [isData, selected, inReset] = [false, false, true];
    controller.reset();
    pin(Pin.DataCommand).addListener((state) => {
      isData = state === GPIOPinState.High;
    });
    pin(Pin.ChipSelect).addListener((state) => {
      selected = state === GPIOPinState.Low;
      const wired = [Pin.Clock, Pin.Data].every((n) => pin(n).functionSelect === SPI_FUNCTION);
      const suits = spi.spiMode === 0 && spi.dataBits === 8 && spi.clockFrequency <= FASTEST_SPI;
      if (selected && !inReset && !(wired && suits)) {
        throw new Error("the panel needs SPI1 on pins 10 and 11: mode 0, 8 bits, at most 62.5 MHz");
      }
      if (selected && !inReset && SPI_PINS.some((n) => pin(n).driveStrength < RESET_DRIVE)) {
        throw new Error("the panel's pads need at least their reset drive of 4 mA");
      }
    });
    pin(Pin.Reset).addListener((state) => {
      if (inReset) {
        controller.reset();
      }
      inReset = state !== GPIOPinState.High;
    });
    this.carryBytes(chip, (bytes) => {
      if (selected && !inReset) {
        this.bytesReceived += bytes.length;
        controller.receive(bytes, isData);
      }
    });
  }

  /** The loader resets the pins too, which blanks the panel. */
  protected override pixel(x: number, y: number): number {
    const inReset = this.chip?.state === "loader";
    return inReset ? 0 : this.controller.pixel(this.glass.x + x, this.glass.y + y);
  }

  /** A byte arrives after its last clock, so moving DC or CS too early garbles it. */
  private carryBytes({ mcu, clock }: Chip, deliver: (bytes: ArrayLike<number>) => void): void {
    const spi = present(mcu.spi[1]);
    const byteNanos = () => (CLOCKS_A_BYTE * 1e9) / spi.clockFrequency;
    let byte = 0;
    const arrival = clock.createAlarm(() => {
      deliver([byte]);
      spi.completeTransmit(0);
    });
    spi.onTransmit = (value) => {
      byte = value;
      arrival.schedule(byteNanos());
    };

    // All but the end of a DMA transfer skips the FIFO, which saves the emulator much time.
    const BURST = 32;
    const channel = present(mcu.dma.channels[0]) as unknown as DmaChannel;
    const sendByByte = channel.scheduleTransfer.bind(channel);
    let inBurst = false;
    const burst = clock.createAlarm(() => {
      deliver(mcu.sram.subarray(channel.readAddr & 0xffffff).subarray(0, BURST));
      channel.readAddr += BURST;
      channel.transCount -= BURST;
      inBurst = false;
      channel.scheduleTransfer();
    });
    channel.scheduleTransfer = () => {
      if (channel.transCount <= BURST) {
        sendByByte();
      } else if (!inBurst) {
        inBurst = true;
        burst.schedule(BURST * byteNanos());
      }
    };
  }
}
