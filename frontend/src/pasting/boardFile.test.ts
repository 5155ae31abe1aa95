import { expect, test } from "vitest";
import { boardTextOf, isReplay, MOST_BOARD_BYTES } from "./boardFile";

const fileOf = (bytes: Iterable<number>, name = "board") =>
  new File([Uint8Array.from(bytes)], name);

const utf8 = (text: string) => [...new TextEncoder().encode(text)];
const units = (text: string) => text.split("").map((unit) => unit.charCodeAt(0));
const littleEndian = (text: string) => units(text).flatMap((unit) => [unit & 255, unit >> 8]);
const bigEndian = (text: string) => units(text).flatMap((unit) => [unit >> 8, unit & 255]);

const TEXTS = ["3x2x1\n01H\n01H", "⬜💣\n⬜⬜", "────\n│*.│\n────", "?b=75&m=1g04o82"];

for (const encode of [utf8, littleEndian, bigEndian]) {
  test.each(TEXTS)(
    `%j in ${encode.name} is read with or without its byte-order mark`,
    async (text) => {
      expect(await boardTextOf(fileOf(encode(text)))).toBe(text);
      expect(await boardTextOf(fileOf(encode(`\ufeff${text}`)))).toBe(text);
    },
  );
}

test("old Windows text keeps its letters, and gets a text box's line ends", async () => {
  expect(await boardTextOf(fileOf(units("Grün\r\n*·\r··")))).toBe("Grün\n*·\n··");
});

test("a binary MBF board becomes hex, whatever it is called", async () => {
  const file = fileOf([30, 16, 0, 2, 0, 3, 29, 15], "notes.txt");
  expect(await boardTextOf(file)).toBe("1e 10 00 02 00 03 1d 0f");
});

test.each([
  ["is neither text nor", [0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13]],
  ["a whole MBF board", [7, 5, 0, 2, 0, 3, 3]],
  ["a whole MBF board", [7, 5, 0, 1, 7, 0]],
  ["is empty", []],
  ["is empty", utf8("\ufeff \n")],
  ["too large", new Uint8Array(MOST_BOARD_BYTES + 1).fill(46)],
])("a file is refused with “%s”", async (cause, bytes) => {
  await expect(boardTextOf(fileOf(bytes))).rejects.toThrow(cause);
});

test("a replay is told from a board by its name or its first words", async () => {
  expect(await isReplay(fileOf([1, 2, 3], "Exp_41.20.AVF"))).toBe(true);
  expect(await isReplay(fileOf(utf8("\ufeffRawVF_Version: Rev5\n"), "game.txt"))).toBe(true);
  expect(await isReplay(fileOf(utf8("*..\n..."), "avf.txt"))).toBe(false);
});
