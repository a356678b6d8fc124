import type { Chip } from "../chip.js";
import { scramble } from "../noise.js";
import { Display, present } from "./display.js";

const [WIDTH, HEIGHT, PAGE_HEIGHT] = [128, 64, 8];
const PINS = [4, 5];
const I2C_FUNCTION = 3;
const FASTEST_I2C = 400e3;
const INTERRUPT_MASK = 0x30;
const SPIKE_LENGTH = 0xa0;
const DATA_FOLLOWS = 0x40;
const HORIZONTAL_ADDRESSING = 0;
/** What a module has after power-on. */
const PAGE_ADDRESSING = 2;

enum Command {
  AddressMode = 0x20,
  Columns = 0x21,
  Pages = 0x22,
  StopScrolling = 0x2e,
  FirstLine = 0x40,
  Contrast = 0x81,
  ChargePump = 0x8d,
  MirrorColumns = 0xa1,
  ShowMemory = 0xa4,
  InversionOff = 0xa6,
  Multiplex = 0xa8,
  Off = 0xae,
  On = 0xaf,
  MirrorRows = 0xc8,
  Offset = 0xd3,
  ClockDivider = 0xd5,
  Precharge = 0xd9,
  RowWiring = 0xda,
  DeselectLevel = 0xdb,
}

/** The commands that take one parameter. */
const SETTINGS = [0x20, 0x81, 0x8d, 0xa8, 0xd3, 0xd5, 0xd9, 0xda, 0xdb];

/** A 128x64 OLED module on I2C0. It has no reset pin, so it keeps its picture through a reset. */
export class Ssd1306 extends Display {
  /** A module with a loose wire has no power, and does not answer. */
  isConnected = true;
  /** A resistor on the module picks this or 0x3d. */
  address = 0x3c;
  private readonly memory = new Uint8Array((WIDTH * HEIGHT) / PAGE_HEIGHT);
  /** The parameters of each command that has been sent. */
  private readonly sent = new Map<Command, number[]>();
  private command: number[] = [];
  private column = 0;
  private page = 0;

  constructor(millis: () => number) {
    super(WIDTH, HEIGHT, millis);
  }

  override get brightness(): number {
    return this.isLit ? (this.setting(Command.Contrast) ?? 0x7f) / 0xff : 0;
  }

  override powerOn(): void {
    scramble(this.memory);
    this.sent.clear();
    this.command = [];
    this.column = 0;
    this.page = 0;
  }

  override connect({ mcu, clock }: Chip): void {
    const i2c = present(mcu.i2c[0]);
    // Both packages ignore writes to the interrupt mask, and rp2350js has no spike length.
    let spikeLength = 7;
    const write = i2c.writeUint32.bind(i2c);
    i2c.writeUint32 = (offset, value) => {
      if (offset === INTERRUPT_MASK) {
        i2c.intEnable = value;
        i2c.checkInterrupts();
      } else if (offset === SPIKE_LENGTH) {
        spikeLength = value;
      } else {
        write(offset, value);
      }
    };
    const clockHz = () =>
      mcu.clkPeri / (i2c.sclHighPeriod + spikeLength + 7 + i2c.sclLowPeriod + 1);
    let next = () => {};
    const alarm = clock.createAlarm(() => next());
    const after = (clocks: number, action: () => void) => {
      next = action;
      alarm.schedule((clocks * 1e9) / clockHz());
    };
    let control: number | undefined;
    i2c.onStart = () => {
      if (
        PINS.some((n) => mcu.gpio[n]?.functionSelect !== I2C_FUNCTION) ||
        clockHz() > FASTEST_I2C
      ) {
        throw new Error("the display needs I2C0 on pins 4 and 5, at most 400 kHz");
      }
      control = undefined;
      after(1, () => i2c.completeStart());
    };
    i2c.onConnect = (address) =>
      after(9, () => i2c.completeConnect(this.isConnected && address === this.address));
    i2c.onWriteByte = (byte) =>
      after(9, () => {
        this.bytesReceived++;
        if (control === DATA_FOLLOWS) {
          this.receivePixels(byte);
        } else if (control !== undefined) {
          this.receiveCommand(byte);
        }
        control ??= byte;
        i2c.completeWrite(this.isConnected);
      });
    i2c.onStop = () => after(1, () => i2c.completeStop());
  }

  /** The usual module is the right way up with both its rows and its columns mirrored. */
  protected override pixel(x: number, y: number): number {
    const column = this.sent.has(Command.MirrorColumns) ? x : WIDTH - 1 - x;
    const row = this.sent.has(Command.MirrorRows) ? y : HEIGHT - 1 - y;
    const byte = this.memory[Math.floor(row / PAGE_HEIGHT) * WIDTH + column] ?? 0;
    return this.isLit && (byte >> (row % PAGE_HEIGHT)) & 1 ? 0xffff : 0;
  }

  private get isLit(): boolean {
    return this.sent.has(Command.On) && this.setting(Command.ChargePump) === 0x14;
  }

  private setting(command: Command): number | undefined {
    return this.sent.get(command)?.[0];
  }

  private receiveCommand(byte: number): void {
    this.command.push(byte);
    const [command = 0, ...parameters] = this.command;
    const isSpan = command === Command.Columns || command === Command.Pages;
    if (!(command in Command)) {
      throw new Error(`display command 0x${command.toString(16)} is not modelled`);
    }
    if (parameters.length === (isSpan ? 2 : Number(SETTINGS.includes(command)))) {
      this.command = [];
      this.sent.set(command, parameters);
      if (command === Command.Off) {
        this.sent.delete(Command.On);
      } else if (isSpan) {
        this[command === Command.Columns ? "column" : "page"] = parameters[0] ?? 0;
      }
    }
  }

  private receivePixels(byte: number): void {
    const mode = this.setting(Command.AddressMode) ?? PAGE_ADDRESSING;
    if (mode !== HORIZONTAL_ADDRESSING && mode !== PAGE_ADDRESSING) {
      throw new Error("vertical addressing is not modelled");
    }
    const [firstColumn = 0, lastColumn = WIDTH - 1] = this.sent.get(Command.Columns) ?? [];
    const [firstPage = 0, lastPage = 7] = this.sent.get(Command.Pages) ?? [];
    const at = this.page * WIDTH + this.column;
    this.notePixels((byte ^ (this.memory[at] ?? 0)).toString(2).replaceAll("0", "").length);
    this.memory[at] = byte;
    if (++this.column > lastColumn) {
      this.column = firstColumn;
      if (mode === HORIZONTAL_ADDRESSING) {
        this.page = this.page < lastPage ? this.page + 1 : firstPage;
      }
    }
  }
}
