import type { ReadonlySignal } from "@preact/signals";
import { useSettledQuery } from "../api/hooks";
import { steadyNow } from "../browser/steadyTime";
import { MatchSplitsDocument } from "../generated/api";
import { type Clock, elapsedAt } from "../play/following/clock";
import { type Bar, barsAt, endsAfter } from "./bars";
import { useMatchNews, useReloadFor } from "./matchFollowing";

/** In a race, news of an ending may be a moment ahead of the clock. That is worth no request. */
const MOMENT_MS = 1000;

/** Follows a match for one of its players. The result gives the bars at the time of its call. */
export function useBars(id: string, yours: string, clock: ReadonlySignal<Clock>): () => Bar[] {
  const standings = useMatchNews(id)?.standings ?? [];
  const clockMs = () => elapsedAt(clock.peek(), steadyNow());

  const asked = useSettledQuery(MatchSplitsDocument, { id });
  const splits = new Map(asked.data?.match?.standings.map((each) => [each.id, each.splitsMs]));
  const lacking = standings.filter(
    (rival) => !splits.get(rival.id) && endsAfter(rival, clockMs() + MOMENT_MS),
  );
  useReloadFor(asked.data && lacking.length ? lacking.map(({ id }) => id).join() : null, asked);

  return () => barsAt(standings, yours, splits, clockMs());
}
