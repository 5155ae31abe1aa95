/** Imports a part of the app, although browsers remember a failed import until a reload. */

import { answersOverHttp } from "../api/probe";
import { connection } from "../api/socket";
import { isKeptOnDevice } from "../browser/keptOnDevice";
import { readStored, writeStored } from "../browser/storage";
import { isLive } from "../lib/labels";
import { traitsOf } from "../lib/traits";
import { table } from "../play/table/table";

const RELOADS_APART_MS = 60_000;

export interface Code<Part> {
  default: Part;
}

/** A file that a new release has renamed answers too, with a 404. */
const answers = (file: string) =>
  fetch(file, { method: "HEAD", cache: "no-store" }).then(
    (response) => response.status < 500,
    () => false,
  );

/** On another page, a reload would let go of the game, which would then end as absent. */
export function isPlaying(): boolean {
  const game = table.peek()?.progress;
  if (!game || !isLive(game.status)) return false;
  return location.pathname === "/" || game.moves > 0 || traitsOf(game.mode).isAttempt;
}

/** Undefined if the code cannot be had just now. A retry may reload the page to get it. */
export async function fetchCode<Part>(
  load: () => Promise<Code<Part>>,
  { isRetry, isAsked }: { isRetry: boolean; isAsked: boolean },
): Promise<Part | undefined> {
  // An import that is bound to fail is not made, so there is nothing to remember.
  const isOutOfReach = connection.peek() === "offline" && !isKeptOnDevice();
  if ((isRetry || isOutOfReach) && !(await answersOverHttp())) return;
  const page = location.href;
  try {
    return (await load()).default;
  } catch (error) {
    if (!isRetry) return;
    // Safari does not name the file.
    const file = String(error).match(/http\S+\.js/)?.[0];
    if (file) {
      if (!(await answers(file))) return;
      const again = await import(/* @vite-ignore */ `${file}?${Date.now()}`).catch(() => null);
      if (again?.default) return again.default;
    }
    // What is left is a failed file behind this one, or a new release that has renamed them all.
    const hasJustReloaded =
      Math.abs(Date.now() - readStored("reloaded", Number)) < RELOADS_APART_MS;
    if (isPlaying() || page !== location.href || (hasJustReloaded && !isAsked)) return;
    writeStored("reloaded", Date.now());
    location.reload();
  }
}

/** One try, which neither throws nor reloads the page. */
export const tryToFetch = <Module>(load: () => Promise<Module>): Promise<Module | undefined> =>
  fetchCode(async () => ({ default: await load() }), { isRetry: false, isAsked: false });
