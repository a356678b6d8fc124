import { Chip, Meter } from "./chip.js";
import { Flash } from "./flash.js";
import { Hat, type Key } from "./hat.js";
import { scramble } from "./noise.js";
import { Panel } from "./panel.js";
import { readRtt } from "./rtt.js";
import { UsbHost } from "./usb-host.js";

/** Something that can end a run early. An erase or a program ends it as it begins. */
export type Stop = "frame" | "reply" | "erase" | "program" | "reset";

/** How often the probe looks at the log, in cycles of work. */
const PROBE_CYCLES = 20_000;

/** The parts that start afresh at each reset. */
interface Powered {
  chip: Chip;
  hat: Hat;
  host: UsbHost;
  seed: bigint;
}

/** A Pico with its display, a USB cable and a debug probe, on a clock of its own. */
export class Board {
  readonly flash = new Flash();
  readonly panel = new Panel(() => this.millis);
  readonly meter = new Meter();
  private readonly counts = { erase: 0, program: 0, reset: 0 };
  private readonly held = new Set<Key>();
  private readonly log: number[] = [];
  private parts: Powered | undefined;
  private nanosAtReset = 0;

  constructor(private readonly rttAddress: number) {}

  get millis(): number {
    return (this.nanosAtReset + (this.parts?.chip.clock.nanos ?? 0)) / 1e6;
  }

  get powered(): Powered {
    if (!this.parts) {
      throw new Error("the board has no power");
    }
    return this.parts;
  }

  /** Switches on, first cutting the power if it is on. */
  powerOn(seed: bigint): void {
    this.parts?.chip.cutPower();
    this.start(seed);
    scramble(this.powered.chip.rp2040.sram);
    this.panel.powerOn();
  }

  /** Copies a UF2 file to the board. A waiting loader then restarts it through the watchdog. */
  loadUf2(file: Buffer): void {
    this.flash.loadUf2(file);
    if (this.parts?.chip.state === "loader") {
      this.parts.chip.timeOut();
    }
  }

  setKey(key: Key, down: boolean): void {
    this.held[down ? "add" : "delete"](key);
    this.parts?.hat.setKey(key, down);
  }

  /** Runs for `millis`, or until `stop` happens. Returns whether it did. */
  run(millis: number, stop?: Stop): boolean {
    const end = this.millis + millis;
    const before = this.count(stop);
    let probedAt = this.meter.cycles;
    while (end - this.millis > 1e-6 && this.count(stop) === before) {
      const { chip, seed } = this.powered;
      const wasFlashing = chip.flashing;
      chip.step((end - this.millis) * 1e6);
      if (chip.flashing && !wasFlashing) {
        this.counts[chip.flashing.operation.kind]++;
      }
      if (chip.state === "reset" || this.meter.cycles > probedAt + PROBE_CYCLES) {
        probedAt = this.meter.cycles;
        this.probe();
      }
      if (chip.state === "reset") {
        this.counts.reset++;
        this.start(seed);
        this.powered.chip.inherit(chip);
      }
    }
    this.probe();
    return this.count(stop) !== before;
  }

  /** The state of things, and what has come out since the last report. */
  report() {
    const { chip, hat, host } = this.powered;
    return {
      status: {
        millis: this.millis,
        cycles: this.meter.cycles,
        lowestStackPointer: this.meter.lowestStackPointer,
        panelBytes: this.panel.bytesReceived,
        backlight: hat.backlight,
        erases: this.counts.erase,
        programs: this.counts.program,
        resets: this.counts.reset,
        asleep: chip.rp2040.core.waiting,
        inLoader: chip.state === "loader",
        usb: host.identity ?? null,
        unsent: host.unsent.length,
      },
      frames: this.panel.frames.splice(0),
      serial: host.received.splice(0),
      log: this.log.splice(0),
    };
  }

  private count(stop: Stop | undefined): number {
    switch (stop) {
      case undefined:
        return 0;
      case "frame":
        return this.panel.frames.length;
      case "reply":
        return this.powered.host.received.length;
      default:
        return this.counts[stop];
    }
  }

  private probe(): void {
    this.log.push(...readRtt(this.powered.chip.rp2040, this.rttAddress));
  }

  private start(seed: bigint): void {
    this.nanosAtReset = this.millis * 1e6;
    const chip = new Chip(this.flash, this.meter, seed);
    const hat = new Hat(chip, this.panel, this.held);
    this.parts = { chip, hat, host: new UsbHost(chip.usb, chip.clock), seed };
  }
}
