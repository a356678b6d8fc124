import type { RP2040 } from "rp2040js";

/** Takes the waiting bytes from the first RTT channel, as a debug probe does. */
export function readRtt(chip: RP2040, controlBlock: number): number[] {
  const bytesAt = (address: number, length: number) =>
    Array.from({ length }, (_, index) => chip.readUint8(address + index));
  if (String.fromCharCode(...bytesAt(controlBlock, 10)) !== "SEGGER RTT") {
    return [];
  }
  const [buffer, size, written, read] = [28, 32, 36, 40].map((field) =>
    chip.readUint32(controlBlock + field),
  ) as [number, number, number, number];
  if (written === read) {
    return [];
  }
  chip.writeUint32(controlBlock + 40, written);
  return read < written
    ? bytesAt(buffer + read, written - read)
    : [...bytesAt(buffer + read, size - read), ...bytesAt(buffer, written)];
}
