/** Keeping up with a match: its news by a subscription, and what depends on the caller by queries. */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Resource, useQuery } from "../api/hooks";
import { subscribe } from "../api/socket";
import { steadyNow } from "../browser/steadyTime";
import {
  MatchNewsDocument,
  type MatchNewsFragment,
  MatchViewDocument,
  type MatchViewFragment,
  type MatchViewQuery,
} from "../generated/api";
import { forgetMatch, matchInView, rememberMatch } from "../play/device/lastMatch";
import { hasEnded } from "./matchWords";

/** In a large match someone joins or ends all the time, and every page would ask again each time. */
const ASK_APART_MS = 2000;

/** Undefined until the first news, and null once there will be no more, as of a removed match. */
export function useMatchNews(id: string): MatchNewsFragment | null | undefined {
  const [news, setNews] = useState<MatchNewsFragment | null>();
  useEffect(() => {
    const end = () => setNews(null);
    return subscribe(
      MatchNewsDocument,
      { id },
      { next: ({ match }) => setNews(match), error: end, complete: end },
    );
  }, [id]);
  return news;
}

/** Asks again at each new `reason`, but not twice in quick succession. Null is no reason. */
export function useReloadFor(reason: string | null, { reload }: Resource<unknown>): void {
  const askedAt = useRef(Number.NEGATIVE_INFINITY);
  useEffect(() => {
    if (reason === null) return;
    function ask() {
      askedAt.current = steadyNow();
      reload();
    }
    const timer = setTimeout(ask, Math.max(0, askedAt.current + ASK_APART_MS - steadyNow()));
    return () => clearTimeout(timer);
  }, [reason]);
}

/** Changes whenever what the caller may do or see of a match may have. */
export function stageOf(match: MatchNewsFragment | null): string {
  if (!match) return "gone";
  const { state, isSealed, playerCount, standings } = match;
  return [state, isSealed, playerCount, standings.filter(hasEnded).length].join();
}

/** When a race starts or started, by `steadyNow()`. The device's date plays no part. */
function useStart(answer?: MatchViewQuery, news?: MatchNewsFragment | null): number | null {
  const told = useMemo(() => {
    const startsAt = answer?.match?.startsAt;
    return startsAt ? steadyNow() + Date.parse(startsAt) - Date.parse(answer.today.now) : null;
  }, [answer]);
  const heard = useMemo(() => (news?.startsInMs ? steadyNow() + news.startsInMs : null), [news]);
  // Every answer is late by its journey, so the soonest is the truest.
  const soonest = useRef<number | null>(null);
  for (const at of [told, heard]) {
    if (at !== null) soonest.current = Math.min(at, soonest.current ?? at);
  }
  return soonest.current;
}

/** Once this page is left, others tell of the match. A look at an old one changes nothing. */
function useRemembering(id: string, match: MatchViewFragment | null | undefined): void {
  useLayoutEffect(() => {
    matchInView.value = id;
    return () => {
      if (matchInView.peek() === id) matchInView.value = null;
    };
  }, [id]);
  const own = match?.myStanding;
  useLayoutEffect(() => {
    if (own === null) forgetMatch(id);
    else if (own && !hasEnded(own)) rememberMatch(id);
  }, [id, own === null, own?.status]);
}

export interface FollowedMatch extends MatchViewFragment {
  /** By `steadyNow()`. Null unless it is a race whose start has been set. */
  start: number | null;
  absenceMs: number;
}

/** One match as its caller sees it, kept up to date. The data is null if there is no such match. */
export function useMatch(id: string): Resource<FollowedMatch | null> {
  const view = useQuery(MatchViewDocument, { id });
  const news = useMatchNews(id);

  // A visitor becomes a guest by entering, and the form that they pressed must outlast that.
  const kept = useRef(view.data);
  kept.current = view.data ?? kept.current;
  const answer = kept.current;

  const isBehind = answer && news !== undefined && stageOf(news) !== stageOf(answer.match);
  useReloadFor(isBehind ? stageOf(news) : null, view);
  const start = useStart(answer, news);
  useRemembering(id, answer?.match);

  const { error, reload } = view;
  if (!answer) return { error, reload };
  if (!answer.match) return { data: null, reload };
  const asked = answer.match.myStanding;
  const myStanding = asked && { ...asked, ...news?.standings.find((each) => each.id === asked.id) };
  const { absenceMs } = answer.timeouts;
  return { data: { ...answer.match, ...news, myStanding, start, absenceMs }, reload };
}
