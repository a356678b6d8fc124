let state = 0x2545f491;

/** A number from 0 to 1, from a sequence that is the same on every run. */
export function noise(): number {
  state ^= state << 13;
  state ^= state >>> 17;
  state ^= state << 5;
  return (state >>> 0) / 2 ** 32;
}

/** Fills `memory` with what it might hold after power-on. */
export function scramble(memory: Uint8Array | Uint16Array): void {
  for (let index = 0; index < memory.length; index++) {
    memory[index] = noise() * 0x10000;
  }
}
