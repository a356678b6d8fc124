import { noise } from "./noise.js";

export const FLASH_ADDRESS = 0x10000000;
const SIZE = 2 * 1024 * 1024;
const SECTOR = 4096;
const PAGE = 256;
// The typical times of the Pico's W25Q16JV.
const SECTOR_ERASE_NANOS = 45e6;
const PAGE_PROGRAM_NANOS = 0.4e6;

/** An erase or a write that has begun. The chip can do nothing else until it ends. */
export interface Operation {
  kind: "erase" | "program";
  offset: number;
  /** What the bytes will be once it has ended. */
  result: Uint8Array;
  nanos: number;
}

/** NOR flash: erasing sets whole sectors to ones, and programming can only clear bits. */
export class Flash {
  readonly bytes = new Uint8Array(SIZE).fill(0xff);

  /** Does what the boot ROM does with a UF2 file: it erases only the sectors that it writes. */
  loadUf2(file: Buffer): void {
    const erased = new Set<number>();
    for (let at = 0; at < file.length; at += 512) {
      const word = (index: number) => file.readUInt32LE(at + 4 * index);
      const framed = word(0) === 0x0a324655 && word(1) === 0x9e5d5157 && word(127) === 0x0ab16f30;
      const forRp2040 = word(2) === 0x2000 && word(7) === 0xe48bff56 && word(4) === PAGE;
      const numbered = word(5) === at / 512 && word(6) === file.length / 512;
      if (!(framed && forRp2040 && numbered)) {
        throw new Error(`the boot ROM would refuse the UF2 block at byte ${at}`);
      }
      const offset = word(3) - FLASH_ADDRESS;
      const sector = offset - (offset % SECTOR);
      if (!erased.has(sector)) {
        erased.add(sector);
        this.finish(this.erase(sector, SECTOR));
      }
      this.finish(this.program(offset, file.subarray(at + 32, at + 32 + PAGE)));
    }
  }

  erase(offset: number, length: number): Operation {
    checkRange("erase", offset, length, SECTOR);
    const result = new Uint8Array(length).fill(0xff);
    return { kind: "erase", offset, result, nanos: (length / SECTOR) * SECTOR_ERASE_NANOS };
  }

  program(offset: number, data: Uint8Array): Operation {
    checkRange("program", offset, data.length, PAGE);
    const old = this.bytes.subarray(offset, offset + data.length);
    const result = old.map((byte, index) => byte & (data[index] ?? 0xff));
    return { kind: "program", offset, result, nanos: (data.length / PAGE) * PAGE_PROGRAM_NANOS };
  }

  finish({ offset, result }: Operation): void {
    this.bytes.set(result, offset);
  }

  /** Stops an operation part of the way: each bit has had that chance of changing. */
  tear({ offset, result }: Operation, fraction: number): void {
    const bytes = this.bytes.subarray(offset);
    result.forEach((byte, index) => {
      let changed = 0;
      for (let bit = 0; bit < 8; bit++) {
        changed |= Number(noise() < fraction) << bit;
      }
      bytes[index] = (byte & changed) | ((bytes[index] ?? 0) & ~changed);
    });
  }
}

function checkRange(action: string, offset: number, length: number, unit: number): void {
  if (offset < 0 || offset + length > SIZE || offset % unit !== 0 || length % unit !== 0) {
    throw new Error(`cannot ${action} ${length} bytes of flash at offset 0x${offset.toString(16)}`);
  }
}
