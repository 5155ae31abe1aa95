import type { Point } from "../board";
import { listPlaces } from "./steps";

/** Words that point at cells. The board marks them, so only a screen reader hears their places. */
export type Words = readonly (string | { readonly at: readonly Point[]; readonly lead?: string })[];

export function Wording({ words, upright }: { words: Words; upright: boolean }) {
  return (
    <span key={JSON.stringify(words)}>
      {words.map((piece) =>
        typeof piece === "string" ? (
          piece
        ) : (
          <span class="visually-hidden">
            {piece.lead} at {listPlaces(piece.at, upright)}
          </span>
        ),
      )}
    </span>
  );
}
