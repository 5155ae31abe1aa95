/** What a ranking tells one reader alone. The live ranking is shared, so it is asked for apart. */

import { useEffect, useRef } from "preact/hooks";
import { useResource } from "../api/hooks";
import { request } from "../api/http";
import {
  type RankedWinFragment,
  type RankingFragment,
  type Size,
  WinnersDocument,
  type WinnersQuery,
} from "../generated/api";

/** On a busy day the ranking changes far more often than this is worth asking. */
const REST_MS = 5000;

interface Wanted {
  size: Size;
  first?: number;
  unmarkedOnly?: boolean;
  after?: string | null;
  withSpread?: boolean;
}

export type Winners = WinnersQuery["bestTimes"];

/** Nothing is asked until there is a ranking. */
export function useWinners(
  ranking: RankingFragment | undefined,
  { size, first = 20, unmarkedOnly = false, after = null, withSpread = false }: Wanted,
): Winners | undefined {
  const variables = ranking && { size, day: ranking.day, first, unmarkedOnly, after, withSpread };
  const { data, reload } = useResource<WinnersQuery>(
    JSON.stringify(variables),
    (report) => variables && report.from(request(WinnersDocument, variables)),
  );
  const winners = data?.bestTimes;
  const restsUntil = useRef(0);
  const isBehind = winners?.canWatch && ranking && !agree(winners, ranking);
  useEffect(() => {
    if (!isBehind) return;
    const timer = setTimeout(() => {
      restsUntil.current = performance.now() + REST_MS;
      reload();
    }, restsUntil.current - performance.now());
    return () => clearTimeout(timer);
  }, [isBehind, winners]);
  return winners;
}

const agree = (winners: Winners, ranking: RankingFragment) =>
  winners.total === ranking.total &&
  winners.entries.every(({ name }, at) => name === ranking.entries[at]?.name);

/** The id of a win's game, if the reader may watch it. */
export function gameOf(win: RankedWinFragment, winners?: Winners): string | undefined {
  const found = [winners?.myEntry, ...(winners?.entries ?? [])];
  return found.find((each) => each?.name === win.name)?.game?.id;
}
