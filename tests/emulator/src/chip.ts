import { type BasePeripheral, Simulator } from "rp2040js";
import { FLASH_ADDRESS, type Flash, type Operation } from "./flash.js";
import { PlainRegisters, RingOscillator } from "./peripherals.js";
import { RAM_ADDRESS, Rom } from "./rom.js";
import { UsbController } from "./usb-controller.js";

const CYCLE_NANOS = 8;
/** The clock, and so the peripherals, catch up with the processor this often. */
const BATCH_CYCLES = 64;
const HARD_FAULT = 3;
const RAM_END = 0x20042000;
const TIMED_OUT = 1;

enum Peripheral {
  FlashCache = 0x14000,
  Watchdog = 0x40058,
  RingOscillator = 0x40060,
  Usb = 0x50110,
}

/** The parts of rp2040js's watchdog that it does not export. */
interface Watchdog extends BasePeripheral {
  scratchData: Uint32Array;
  reason: number;
  alarm: { enable: boolean };
  onWatchdogTrigger: () => void;
}

/** What the processor has done since the emulator started. */
export class Meter {
  cycles = 0;
  lowestStackPointer = RAM_END;
  /** Cycles spent at each address, sampled once a batch. */
  readonly cyclesAt = new Map<number, number>();
}

/** An RP2040 from one reset to the next: rp2040js, with what it lacks added. */
export class Chip {
  private readonly simulator = new Simulator();
  readonly rp2040 = this.simulator.rp2040;
  readonly clock = this.simulator.clock;
  readonly usb = new UsbController(this.rp2040);
  /** A locked-up processor does nothing until the watchdog resets it. */
  state: "running" | "lockedUp" | "reset" | "loader" = "running";
  flashing: { operation: Operation; start: number } | undefined;
  private faulted = false;
  /** Makes sure that there is a next alarm to sleep until. */
  private readonly wakeUp = this.clock.createAlarm(() => {});

  constructor(
    private readonly flash: Flash,
    private readonly meter: Meter,
    seed: bigint,
  ) {
    const { rp2040 } = this;
    rp2040.flash.set(flash.bytes);
    rp2040.peripherals[Peripheral.FlashCache] = new PlainRegisters(rp2040, "XIP_CTRL");
    rp2040.peripherals[Peripheral.RingOscillator] = new RingOscillator(rp2040, seed);
    rp2040.peripherals[Peripheral.Usb] = this.usb;
    this.watchdog.onWatchdogTrigger = () => {
      // Or it would go off again, for ever, without time passing.
      this.watchdog.alarm.enable = false;
      this.state = "reset";
    };
    const rom = new Rom(rp2040, {
      erase: (offset, length) => this.begin(flash.erase(offset, length)),
      program: (offset, data) => this.begin(flash.program(offset, data)),
      enterLoader: () => {
        this.state = "loader";
      },
    });
    rp2040.onBreak = () => {
      this.faulted ||= !rom.call();
    };
    // rp2040js only logs these, where the real processor acts.
    const act = (_source: string, message: string) => {
      rp2040.core.eventRegistered ||= message === "SEV";
      this.faulted ||= /invalid memory|undefined address|not 32 bit aligned|^Opcode/.test(message);
    };
    rp2040.logger = { debug: () => {}, info: act, warn: act, error: act };
    checkSecondStage(flash.bytes);
    rp2040.core.PC = FLASH_ADDRESS;
    rp2040.core.SP = RAM_END;
  }

  /** Takes over what a watchdog reset leaves alone. */
  inherit(old: Chip): void {
    this.rp2040.sram.set(old.rp2040.sram);
    this.watchdog.scratchData.set(old.watchdog.scratchData);
    this.watchdog.reason = old.watchdog.reason;
  }

  /** Lets the watchdog run out. */
  timeOut(): void {
    this.watchdog.reason = TIMED_OUT;
    this.state = "reset";
  }

  /** Makes the processor call `address`, as a bug might. */
  jump(address: number, r0: number): void {
    const { core } = this.rp2040;
    core.PC = address & ~1;
    core.registers[0] = r0;
    core.waiting = false;
  }

  /** Lets some time pass, at most about `nanos`. Sleep and flash operations are skipped over. */
  step(nanos: number): void {
    const { clock, flashing } = this;
    if (flashing) {
      const left = flashing.start + flashing.operation.nanos - clock.nanos;
      clock.tick(Math.min(nanos, left));
      if (left <= nanos) {
        this.flash.finish(flashing.operation);
        this.rp2040.flash.set(flashing.operation.result, flashing.operation.offset);
        this.flashing = undefined;
      }
    } else if (this.state === "running" && !this.rp2040.core.waiting) {
      clock.tick(this.execute() * CYCLE_NANOS);
    } else if (this.state !== "reset") {
      this.wakeUp.schedule(nanos);
      clock.tick(clock.nanosToNextAlarm);
    }
  }

  cutPower(): void {
    if (this.flashing) {
      const { operation, start } = this.flashing;
      this.flash.tear(operation, (this.clock.nanos - start) / operation.nanos);
    }
  }

  private get watchdog(): Watchdog {
    return this.rp2040.peripherals[Peripheral.Watchdog] as Watchdog;
  }

  private begin(operation: Operation): void {
    if (!this.rp2040.core.PM || this.rp2040.core.LR < RAM_ADDRESS) {
      throw new Error("the flash was changed while code could run from it");
    }
    this.flashing = { operation, start: this.clock.nanos };
  }

  private execute(): number {
    const { meter } = this;
    const { core } = this.rp2040;
    let cycles = 0;
    while (cycles < BATCH_CYCLES && !core.waiting && !this.faulted && !this.flashing) {
      cycles += core.executeInstruction();
      if (core.SP < meter.lowestStackPointer) {
        meter.lowestStackPointer = core.SP;
      }
    }
    if (this.faulted) {
      if (core.IPSR === HARD_FAULT) {
        this.state = "lockedUp";
      }
      core.exceptionEntry(HARD_FAULT);
      this.faulted = false;
    }
    meter.cycles += cycles;
    meter.cyclesAt.set(core.PC, (meter.cyclesAt.get(core.PC) ?? 0) + cycles);
    return cycles;
  }
}

/** The boot ROM runs the first 256 bytes of flash only if they end in their own CRC. */
function checkSecondStage(flash: Uint8Array): void {
  let crc = -1;
  for (const byte of flash.subarray(0, 252)) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) {
      crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
    }
  }
  if (crc !== new DataView(flash.buffer).getInt32(252, true)) {
    throw new Error("the boot ROM would refuse the second-stage loader");
  }
}
