import { useEffect } from "preact/hooks";
import { type Resource, useResource } from "../api/hooks";
import { request } from "../api/http";
import { subscribe } from "../api/socket";
import {
  LiveRankingDocument,
  RankingPageDocument,
  type RankingPageQuery,
  type Size,
} from "../generated/api";

const LOOK_AGAIN_MS = 10_000;

interface Wanted {
  size: Size;
  /** Null for whichever day it is now. */
  day?: string | null;
  unmarkedOnly?: boolean;
  after?: string | null;
  /** Whether wins may still come in to a page that is not live. */
  isOpen?: boolean;
}

/** A page of a ranking. The first page of the current day is live, and rolls over at midnight. */
export function useRanking({
  size,
  day = null,
  unmarkedOnly = false,
  after = null,
  isOpen = false,
}: Wanted): Resource<RankingPageQuery> {
  const variables = { size, day, unmarkedOnly, after };
  const ranking = useResource<RankingPageQuery>(JSON.stringify(variables), (report) =>
    day || after
      ? report.from(request(RankingPageDocument, variables))
      : subscribe(LiveRankingDocument, { size, unmarkedOnly }, report),
  );
  const changesUntold = isOpen && Boolean(day || after);
  useEffect(() => {
    if (!changesUntold) return;
    const timer = setInterval(() => document.hidden || ranking.reload(), LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [changesUntold]);
  return ranking;
}
