/** What a dropped or chosen file holds, as far as the page must know. The server reads the board. */

import { ApiError } from "../api/operation";

/** As much as the server takes in one request. */
export const MOST_BOARD_BYTES = 64 * 1024;

const REPLAY_NAME = /\.(avf|rmv|mvf|evf|rawvf)$/i;
/** The two kinds of replay that name themselves. RAWVF is text, and is often saved as `.txt`. */
const REPLAY_START = /^(RawVF_Version|\*rmv)/;
const CONTROL_CHARACTER = /[^\P{Cc}\t\n\r\f\u0085]/u;
const MBF_HEADER_BYTES = 4;

export async function isReplay(file: File): Promise<boolean> {
  if (REPLAY_NAME.test(file.name)) return true;
  return REPLAY_START.test(new TextDecoder().decode(await bytesOf(file, 32)));
}

/** The file as text for the box; a binary MBF board comes as hex. Throws ApiError. */
export async function boardTextOf(file: File): Promise<string> {
  if (file.size > MOST_BOARD_BYTES) {
    throw unfit(file, `is over ${MOST_BOARD_BYTES / 1024} KB, too large to be a board`);
  }
  const bytes = await bytesOf(file, file.size);
  const text = isMbf(bytes) ? hexOf(bytes) : textOf(bytes);
  if (text === undefined) throw unfit(file, "is neither text nor a whole MBF board");
  if (!text.trim()) throw unfit(file, "is empty");
  // A text box keeps only this kind of line end.
  return text.replace(/\r\n?/g, "\n");
}

const unfit = ({ name }: File, fault: string) =>
  new ApiError("INVALID_INPUT", `“${name}” ${fault}.`);

async function bytesOf(file: File, count: number): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(0, count).arrayBuffer());
  } catch {
    throw unfit(file, "could not be opened. It may be a folder, or have been moved");
  }
}

/** A width, a height and two bytes that count the mines, then a column and a row for each. */
function isMbf(bytes: Uint8Array): boolean {
  const [width = 0, height = 0, high = 0, low = 0] = bytes;
  const mines = high * 256 + low;
  return (
    mines > 0 &&
    bytes.length === MBF_HEADER_BYTES + 2 * mines &&
    bytes.subarray(MBF_HEADER_BYTES).every((at, index) => at < (index % 2 ? height : width))
  );
}

const hexOf = (bytes: Uint8Array) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(" ");

function textOf(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return decoded(bytes, "utf-16le");
  if (first === 0xfe && second === 0xff) return decoded(bytes, "utf-16be");
  if (!bytes.includes(0)) return decoded(bytes, "utf-8") ?? decoded(bytes, "windows-1252");
  // In the wrong byte order, UTF-16 has no line end and next to no ASCII.
  return [decoded(bytes, "utf-16le"), decoded(bytes, "utf-16be")].find(
    (text) => text && /\n|^[ -~]+$/.test(text),
  );
}

function decoded(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return CONTROL_CHARACTER.test(text) ? undefined : text;
  } catch {
    return undefined;
  }
}
