/** Calls a player who has wandered off back to their race, or on to its rematch. It never deals. */

import "./match-call.css";

import type { Signal } from "@preact/signals";
import type { RenderableProps, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useQuery } from "../api/hooks";
import { subscribe } from "../api/socket";
import { announce } from "../browser/announce";
import { steadyNow } from "../browser/steadyTime";
import { useSeconds } from "../browser/useSeconds";
import { MatchCallDocument, type MatchCallSubscription, MatchPartDocument } from "../generated/api";
import { forgetMatch, type LastMatch, lastMatch, matchInView } from "../play/device/lastMatch";
import { Changing } from "../ui/Changing";
import { Icon } from "../ui/Icon";
import { scrollInColumn } from "../ui/scrollInColumn";
import { Asker, askerWords, useJoinRematch } from "./MatchRematch";
import { matchAddress } from "./matchAddress";

interface Props {
  last: LastMatch;
  /** Takes what there is to say. Each page shows it in its own place for notices. */
  notice: Signal<VNode | null>;
}

type News = MatchCallSubscription["match"];

export function MatchCall({ last, notice }: Props) {
  const { id, until } = last;
  const [news, setNews] = useState<News>();
  useEffect(() => {
    const forget = () => forgetMatch(id);
    const timer = setTimeout(forget, until - Date.now());
    const next = ({ match }: MatchCallSubscription) => setNews(match);
    const stop = subscribe(MatchCallDocument, { id }, { next, error: forget });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [id, until]);

  if (news?.rematchId) return <Rematch {...{ last, notice }} rematchId={news.rematchId} />;
  const hasStarted = news?.state === "COUNTDOWN" || news?.state === "OPEN";
  if (!hasStarted || !news.isRace || last.knowsOfStart) return null;
  return <Start {...{ last, notice, news }} />;
}

/** Announced here, once, since the notice is drawn afresh on each page. */
function useNotice(notice: Props["notice"], words: string | null, draw: () => VNode): null {
  useLayoutEffect(() => {
    if (words === null) return;
    announce(words);
    notice.value = draw();
    return () => {
      notice.value = null;
    };
  }, [words]);
  return null;
}

function Start({ last, notice, news: { state, startsInMs } }: Props & { news: News }) {
  const match = useQuery(MatchPartDocument, { id: last.id }).data?.match;
  const start = useMemo(() => (startsInMs ? steadyNow() + startsInMs : null), [state]);
  const isAwaited = match?.myStanding?.status === null && !match.whyNot;
  const words = start === null ? "Your race has started." : "Your race is about to start.";
  function dismiss() {
    lastMatch.value = { ...last, knowsOfStart: true };
  }
  return useNotice(notice, isAwaited ? words : null, () => (
    <Call onDismiss={dismiss}>
      <p>{start === null ? <Changing>{words}</Changing> : <StartsIn start={start} />}</p>
      <a class="button small primary" href={matchAddress(last.id)}>
        Go to it
      </a>
    </Call>
  ));
}

function StartsIn({ start }: { start: number }) {
  const seconds = Math.max(1, Math.ceil((start - useSeconds(start)) / 1000));
  return <Changing>{`Your race starts in ${seconds} s.`}</Changing>;
}

function Rematch({ last, notice, rematchId }: Props & { rematchId: string }) {
  const rematch = useQuery(MatchPartDocument, { id: rematchId }).data?.match;
  const isOffered = rematch && !rematch.myStanding && !rematch.whyNot;
  const words = isOffered && matchInView.value !== rematchId ? askerWords(rematch) : null;
  return useNotice(notice, words, () => (
    <Call onDismiss={() => forgetMatch(last.id)}>
      <Join id={last.id}>
        <Asker rematch={rematch} />
      </Join>
    </Call>
  ));
}

function Join({ id, children }: RenderableProps<{ id: string }>) {
  const { run, busy, error } = useJoinRematch(id);
  return (
    <>
      {error ? <p role="alert">{error.message}</p> : <p>{children}</p>}
      <button type="button" class="button small primary" aria-disabled={busy} onClick={run}>
        Join
      </button>
    </>
  );
}

function Call({ onDismiss, children }: RenderableProps<{ onDismiss(): void }>) {
  return (
    <div ref={scrollInColumn} class="notice play-dismissible match-call">
      {children}
      <button type="button" class="button quiet square" aria-label="Dismiss" onClick={onDismiss}>
        <Icon name="close" />
      </button>
    </div>
  );
}
