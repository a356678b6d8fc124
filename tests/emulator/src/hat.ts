import { GPIOPinState } from "rp2040js";
import type { Chip } from "./chip.js";
import type { Panel } from "./panel.js";

const KEY_PINS = { up: 2, down: 18, left: 16, right: 20, press: 3, a: 15, b: 17, x: 19, y: 21 };
export type Key = keyof typeof KEY_PINS;

enum Pin {
  DataCommand = 8,
  ChipSelect = 9,
  Clock = 10,
  Data = 11,
  Reset = 12,
  Backlight = 13,
}

const SPI_FUNCTION = 1;
const PWM_FUNCTION = 4;
const FASTEST_SPI = 62.5e6;
/** The registers of PWM slice 6, whose B output is the backlight's pin. */
const BACKLIGHT_SLICE = 0x40050000 + 6 * 20;

/** The wiring of the Pico-LCD-1.3: its panel, backlight and keys on the chip's pins. */
export class Hat {
  constructor(
    private readonly chip: Chip,
    panel: Panel,
    held: ReadonlySet<Key>,
  ) {
    for (const key of Object.keys(KEY_PINS) as Key[]) {
      this.pin(KEY_PINS[key]).setInputValue(!held.has(key));
    }
    let isData = false;
    let selected = false;
    let inReset = false;
    this.pin(Pin.DataCommand).addListener((state) => {
      isData = state === GPIOPinState.High;
    });
    this.pin(Pin.ChipSelect).addListener((state) => {
      selected = state === GPIOPinState.Low;
      if (selected) {
        this.checkBus();
      } else {
        panel.deselect();
      }
    });
    this.pin(Pin.Reset).addListener((state) => {
      if (inReset) {
        panel.reset();
      }
      inReset = state === GPIOPinState.Low;
    });

    // A byte arrives after its eighth clock, so moving DC or CS too early garbles it.
    let byte = 0;
    const arrival = chip.clock.createAlarm(() => {
      if (selected && !inReset) {
        panel.receive(byte, isData);
      }
      this.spi.completeTransmit(0);
    });
    this.spi.onTransmit = (value) => {
      byte = value;
      arrival.schedule(8e9 / this.spi.clockFrequency);
    };
  }

  setKey(key: Key, down: boolean): void {
    const pin = this.pin(KEY_PINS[key]);
    if (!down && !pin.pullupEnabled) {
      throw new Error(`nothing pulls the pin of key ${key} up`);
    }
    pin.setInputValue(!down);
  }

  /** The share of the time for which the backlight is lit. */
  get backlight(): number {
    const pin = this.pin(Pin.Backlight);
    if (pin.functionSelect !== PWM_FUNCTION) {
      return Number(pin.value === GPIOPinState.High);
    }
    const register = (offset: number) => this.chip.rp2040.readUint32(BACKLIGHT_SLICE + offset);
    const [enabled, compare, top] = [register(0) & 1, register(12) >>> 16, register(16)];
    return enabled * Math.min(1, compare / (top + 1));
  }

  private get spi() {
    return this.chip.rp2040.spi[1] ?? missing("SPI1");
  }

  private pin(number: number) {
    return this.chip.rp2040.gpio[number] ?? missing(`pin ${number}`);
  }

  private checkBus(): void {
    const { spi } = this;
    const wired = [Pin.Clock, Pin.Data].every((n) => this.pin(n).functionSelect === SPI_FUNCTION);
    if (!wired || spi.spiMode !== 0 || spi.dataBits !== 8 || spi.clockFrequency > FASTEST_SPI) {
      throw new Error("the panel needs SPI1 on pins 10 and 11: mode 0, 8 bits, at most 62.5 MHz");
    }
  }
}

function missing(part: string): never {
  throw new Error(`the chip has no ${part}`);
}
