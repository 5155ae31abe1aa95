/** Unanswered moves, kept on the device until some tab hears their answer. */

import type { Move } from "../../board";
import { readStored, writeStored } from "../../browser/storage";
import type { KeyedMove, Outbox } from "../following/source";

const KEY = "unsent-moves";

function isMove(move: Partial<Move & { on: boolean }> | undefined): boolean {
  if (!Number.isInteger(move?.x) || !Number.isInteger(move?.y)) return false;
  if (move?.kind === "flag") return typeof move.on === "boolean";
  return move?.kind === "open" || move?.kind === "chord";
}

export const hasUnsentMoves = (): boolean =>
  readStored(KEY, (stored) => Boolean((stored as { entries?: unknown[] })?.entries?.length));

/** A player has one live game, so a `place` keeps one game's moves. */
export function outboxOf(game: string, place = KEY): Outbox {
  // Read afresh for each change, since other tabs write here too.
  const read = () =>
    readStored(place, (stored): KeyedMove[] => {
      const kept = stored as { game?: unknown; entries?: unknown } | undefined;
      if (kept?.game !== game || !Array.isArray(kept.entries)) return [];
      return kept.entries.filter((entry) => typeof entry?.key === "string" && isMove(entry.move));
    });
  return {
    read,
    add: (entry) => writeStored(place, { game, entries: [...read(), entry] }),
    remove({ key }) {
      const kept = read();
      const entries = kept.filter((entry) => entry.key !== key);
      if (entries.length < kept.length) writeStored(place, { game, entries });
    },
  };
}
