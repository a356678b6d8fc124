import { scramble } from "./noise.js";

/** The glass shows the first 240 of the controller's 320 rows. */
const SIDE = 240;
const ROWS = 320;

enum Command {
  SoftwareReset = 0x01,
  SleepIn = 0x10,
  SleepOut = 0x11,
  NormalMode = 0x13,
  InversionOff = 0x20,
  InversionOn = 0x21,
  DisplayOff = 0x28,
  DisplayOn = 0x29,
  Columns = 0x2a,
  Rows = 0x2b,
  WritePixels = 0x2c,
  AccessOrder = 0x36,
  PixelFormat = 0x3a,
}

/** The bits of the access order, MADCTL. */
const MIRROR_ROWS = 0x80;
const MIRROR_COLUMNS = 0x40;
const EXCHANGE = 0x20;
const BLUE_FIRST = 0x08;

/** One run of pixels, timed in milliseconds from its first byte to its last. */
export interface Frame {
  start: number;
  end: number;
  changedPixels: number;
}

/** The registers, as a reset leaves them. */
class Registers {
  awake = false;
  on = false;
  inverted = false;
  order = 0;
  format = 0x66;
  columns = { first: 0, last: SIDE - 1 };
  rows = { first: 0, last: ROWS - 1 };
}

/** An ST7789 behind 240x240 glass. It throws on what the real one would get wrong silently. */
export class Panel {
  bytesReceived = 0;
  /** Finished frames, for the caller to take. */
  readonly frames: Frame[] = [];

  private readonly memory = new Uint16Array(SIDE * ROWS);
  private registers = new Registers();
  private resetAt = 0;
  private busyUntil = 0;
  private command = 0;
  private parameters: number[] = [];
  private x = 0;
  private y = 0;
  private highByte: number | undefined;
  private frame: Frame | undefined;

  constructor(private readonly millis: () => number) {}

  powerOn(): void {
    scramble(this.memory);
    this.reset();
  }

  reset(): void {
    this.registers = new Registers();
    this.resetAt = this.millis();
    this.busyUntil = this.resetAt + 5;
    this.deselect();
  }

  deselect(): void {
    if (this.frame) {
      this.frames.push(this.frame);
    }
    this.frame = undefined;
    this.highByte = undefined;
  }

  receive(byte: number, isData: boolean): void {
    this.bytesReceived++;
    if (!isData) {
      this.begin(byte);
    } else if (this.command !== Command.WritePixels) {
      this.parameters.push(byte);
      this.configure();
    } else if (this.highByte === undefined) {
      this.highByte = byte;
    } else {
      this.writePixel((this.highByte << 8) | byte);
      this.highByte = undefined;
    }
  }

  /** The RGB565 pixels in reading order, as someone sees them with the joystick on the left. */
  picture(): number[] {
    const { awake, on, inverted, order } = this.registers;
    return Array.from({ length: SIDE * SIDE }, (_, index) => {
      const stored = this.memory[(index % SIDE) * SIDE + SIDE - 1 - Math.floor(index / SIDE)] ?? 0;
      // This glass shows true colours only with inversion on.
      const shown = inverted ? stored : stored ^ 0xffff;
      const swapped = (shown >> 11) | (shown & 0x07e0) | ((shown & 0x1f) << 11);
      return awake && on ? (order & BLUE_FIRST ? swapped : shown) : 0;
    });
  }

  private begin(command: number): void {
    const { registers } = this;
    const name = `panel command 0x${command.toString(16)}`;
    if (this.millis() < this.busyUntil) {
      throw new Error(`${name} came within 5 ms of a reset or of waking`);
    }
    this.deselect();
    this.command = command;
    this.parameters = [];
    switch (command) {
      case Command.SoftwareReset:
        this.reset();
        break;
      case Command.SleepOut:
        if (this.millis() < this.resetAt + 120) {
          throw new Error("the panel was woken within 120 ms of a reset");
        }
        this.busyUntil = this.millis() + 5;
        registers.awake = true;
        break;
      case Command.SleepIn:
        registers.awake = false;
        break;
      case Command.InversionOff:
      case Command.InversionOn:
        registers.inverted = command === Command.InversionOn;
        break;
      case Command.DisplayOff:
      case Command.DisplayOn:
        registers.on = command === Command.DisplayOn;
        break;
      case Command.WritePixels:
        if ((registers.format & 7) !== 5) {
          throw new Error("pixels were sent before the panel was set to 16-bit colour");
        }
        this.x = registers.columns.first;
        this.y = registers.rows.first;
        this.frame = { start: this.millis(), end: this.millis(), changedPixels: 0 };
        break;
      default:
        if (!(command in Command)) {
          throw new Error(`${name} is not modelled`);
        }
    }
  }

  private configure(): void {
    const { command, parameters, registers } = this;
    const [a = 0, b = 0, c = 0, d = 0] = parameters;
    const span = { first: (a << 8) | b, last: (c << 8) | d };
    if (command === Command.AccessOrder) {
      registers.order = a;
    } else if (command === Command.PixelFormat) {
      registers.format = a;
    } else if (command === Command.Columns && parameters.length === 4) {
      registers.columns = span;
    } else if (command === Command.Rows && parameters.length === 4) {
      registers.rows = span;
    }
  }

  private writePixel(colour: number): void {
    const { order, columns, rows } = this.registers;
    const across = order & EXCHANGE ? this.y : this.x;
    const down = order & EXCHANGE ? this.x : this.y;
    if (this.frame && across < SIDE && down < ROWS) {
      const column = order & MIRROR_COLUMNS ? SIDE - 1 - across : across;
      const row = order & MIRROR_ROWS ? ROWS - 1 - down : down;
      this.frame.changedPixels += Number(this.memory[row * SIDE + column] !== colour);
      this.frame.end = this.millis();
      this.memory[row * SIDE + column] = colour;
    }
    if (++this.x > columns.last) {
      this.x = columns.first;
      this.y = this.y < rows.last ? this.y + 1 : rows.first;
    }
  }
}
