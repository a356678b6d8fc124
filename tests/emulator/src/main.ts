// Drives the emulated board: each line of stdin is a JSON `[name, ...arguments]`, answered by a
// line of stdout. Time passes only in `run`, so the same requests always give the same answers.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Board, type Setup, type Stop } from "./board.js";
import { Ssd1306 } from "./displays/ssd1306.js";
import { FLASH_ADDRESS } from "./flash.js";

const board = new Board(JSON.parse(process.argv[2] ?? "") as Setup);

function oled(): Ssd1306 {
  if (!(board.display instanceof Ssd1306)) {
    throw new Error("this board has no I2C display");
  }
  return board.display;
}

const requests = {
  flash: (uf2: string) => board.loadUf2(readFileSync(uf2)),
  powerOn: (seed: string) => board.powerOn(BigInt(seed)),
  key: (key: string, down: boolean) => board.setKey(key, down),
  pressWhileArming: (key: string) => board.pressWhileArming(key),
  run: (millis: number, stop: Stop | null) => ({
    stopped: board.run(millis, stop ?? undefined),
    ...board.report(),
  }),
  picture: () => board.display.picture(),
  connectDisplay: (isConnected: boolean) => {
    oled().isConnected = isConnected;
    oled().powerOn();
  },
  displayAddress: (address: number) => {
    oled().address = address;
  },
  eraseTime: (millis: number) => {
    board.flash.sectorEraseMillis = millis;
  },
  plug: () => board.powered.host.plug(),
  unplug: () => board.powered.host.unplug(),
  port: (dtr: boolean, reading: boolean) => board.powered.host.setPort(dtr, reading),
  baud: (baud: number) => board.powered.host.setBaud(baud),
  send: (bytes: number[]) => board.powered.host.send(Uint8Array.from(bytes)),
  peek: (address: number, length: number) =>
    Array.from({ length }, (_, at) => board.powered.chip.mcu.readUint8(address + at)),
  poke: (address: number, bytes: number[]) => {
    for (const [at, byte] of bytes.entries()) {
      board.powered.chip.mcu.writeUint8(address + at, byte);
    }
  },
  preload: (address: number, bytes: number[]) =>
    board.flash.bytes.set(bytes, address - FLASH_ADDRESS),
  jump: (address: number, r0: number) => board.powered.chip.jump(address, r0),
  profile: () => {
    const samples = [...(board.meter.cyclesAt ?? [])];
    board.meter.cyclesAt = new Map();
    return samples;
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...parameters] = JSON.parse(line) as [keyof typeof requests, ...never[]];
  const request: (...parameters: never[]) => unknown = requests[name];
  let answer: { Ok: unknown } | { Err: string };
  try {
    answer = { Ok: request(...parameters) ?? null };
  } catch (error) {
    answer = { Err: `${error} (${board.millis.toFixed(3)} ms)` };
  }
  process.stdout.write(`${JSON.stringify(answer)}\n`);
}
