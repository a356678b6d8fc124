import { Simulator } from "rp2040js";
import { Chip, HARD_FAULT, type Meter } from "../chip.js";
import { FLASH_ADDRESS, type Flash, type Operation } from "../flash.js";
import { PlainRegisters, RingOscillator } from "../peripherals.js";
import { Processor } from "./processor.js";
import { checkSecondStage, Rom } from "./rom.js";

const RAM_END = 0x20042000;
const CRYSTAL_HZ = 12e6;

enum Peripheral {
  FlashCache = 0x14000,
  Crystal = 0x40024,
  Timer = 0x40054,
  Watchdog = 0x40058,
  RingOscillator = 0x40060,
}

enum Mpu {
  Control = 0xd94,
  Base = 0xd9c,
  Attributes = 0xda0,
}

/** An RP2040: rp2040js, with a boot ROM, start-up clocks, a flash cache, an MPU and faults. */
export class Rp2040 extends Chip {
  private readonly processor = new Processor(this.mcu, this.meter);
  private readonly mpu = new PlainRegisters(this.mcu, "MPU");
  private faulted = false;

  constructor(flash: Flash, meter: Meter, seed: bigint) {
    const layout = { watchdog: Peripheral.Watchdog, timer: Peripheral.Timer, usbInterrupt: 5 };
    super(new Simulator().rp2040, flash, meter, layout);
    const { mcu } = this;
    const { core } = mcu;
    mcu.peripherals[Peripheral.FlashCache] = new PlainRegisters(mcu, "XIP_CTRL");
    mcu.peripherals[Peripheral.RingOscillator] = new RingOscillator(mcu, 0x1c, seed);
    mcu.clkSys = mcu.roscFreq;
    this.delayTheCrystal();
    this.addMpu();
    const begin = (operation: Operation) => this.beginFlashing(operation, core.PM, core.LR);
    const rom = new Rom(mcu, {
      erase: (offset, length) => begin(flash.erase(offset, length)),
      program: (offset, data, length) => begin(flash.program(offset, this.readRam(data, length))),
      flushCache: () => this.processor.flushCache(),
      enterLoader: () => {
        this.state = "loader";
      },
    });
    mcu.onBreak = () => {
      if (!rom.call()) {
        // The processor stacks the address of the instruction that faulted, not of the next.
        core.PC -= core.breakRewind;
        this.faulted = true;
      }
    };
    // rp2040js only logs these, where the real processor acts.
    const act = (_source: string, message: string) => {
      core.eventRegistered ||= message === "SEV";
      const unmapped = /(?:invalid memory|undefined) address: (\w+)/.exec(message)?.[1];
      this.faulted ||= unmapped
        ? this.faults(Number.parseInt(unmapped, 16))
        : /not 32 bit aligned|^Opcode/.test(message);
    };
    mcu.logger = { debug: () => {}, info: act, warn: act, error: act };
    checkSecondStage(flash.bytes);
    core.PC = FLASH_ADDRESS;
    core.SP = RAM_END;
  }

  override get isAsleep(): boolean {
    return this.mcu.core.waiting;
  }

  override jump(address: number, r0: number): void {
    const { core } = this.mcu;
    core.PC = address & ~1;
    core.registers[0] = r0;
    core.waiting = false;
  }

  protected override get programCounter(): number {
    return this.mcu.core.PC;
  }

  protected override execute(limit: number): number {
    const { core } = this.mcu;
    const cycles = this.processor.execute(limit);
    if (this.faulted) {
      if (core.IPSR === HARD_FAULT) {
        this.state = "lockedUp";
      }
      core.exceptionEntry(HARD_FAULT);
      this.faulted = false;
    }
    return cycles;
  }

  /** No source says that the addresses just below RAM fault, so here only the MPU makes them. */
  private faults(unmapped: number): boolean {
    const attributes = this.mpu.readUint32(Mpu.Attributes);
    const size = 2 ** (((attributes >> 1) & 31) + 1);
    const offset = unmapped - (this.mpu.readUint32(Mpu.Base) & ~0xff);
    const enabled = this.mpu.readUint32(Mpu.Control) & attributes & 1;
    const forbidsAll = (attributes & 0x0700ff00) === 0;
    return (
      unmapped >>> 24 !== 0x1f || (enabled === 1 && forbidsAll && offset >= 0 && offset < size)
    );
  }

  /** One region is modelled, and only for addresses where there is no memory. */
  private addMpu(): void {
    const { ppb } = this.mcu;
    const write = ppb.writeUint32.bind(ppb);
    ppb.writeUint32 = (offset, value) =>
      offset in Mpu ? this.mpu.writeUint32(offset, value) : write(offset, value);
  }

  /** The crystal is reported stable only after the delay that the firmware has set. */
  private delayTheCrystal(): void {
    const [CONTROL, STATUS, STARTUP, STABLE] = [0, 4, 12, 1 << 31];
    const crystal = this.mcu.peripherals[Peripheral.Crystal] as PlainRegisters;
    const [read, write] = [crystal.readUint32.bind(crystal), crystal.writeUint32.bind(crystal)];
    let stableAt = 0;
    crystal.writeUint32 = (offset, value) => {
      write(offset, value);
      if (offset === CONTROL) {
        stableAt = this.clock.nanos + (read(STARTUP) * 256e9) / CRYSTAL_HZ;
      }
    };
    crystal.readUint32 = (offset) =>
      offset === STATUS && this.clock.nanos < stableAt ? read(offset) & ~STABLE : read(offset);
  }
}
