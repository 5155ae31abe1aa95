import { useLayoutEffect } from "preact/hooks";
import { type Resource, useResource } from "../../api/hooks";
import { ensurePlayer, me } from "../../api/session";
import { remembered } from "../../browser/navigation";
import type { Technique } from "../../generated/api";
import { type Answer, forgetAnswerTo, unsentAnswerTo } from "./answers";
import { fetchAgain, fetchNext, type Round, sendAnswer } from "./requests";

export interface Puzzles {
  /** What is on the page. A reload and Back find it as it was left. */
  shown: Round | undefined;
  /** The answer to it, while that waits for the server's verdict. */
  unsent: Answer | undefined;
  verdict: Resource<Round>;
  /** Fetched as soon as the shown puzzle has its verdict, so that going on needs no wait. */
  next: Resource<Round>;
  goOn(): void;
}

interface Kept extends Round {
  readonly owner: string | undefined;
  /** The last puzzle that was shown. It names the request for the one after it. */
  readonly last: string | undefined;
}

/** One puzzle after another: of a technique, or with none the player's own mistakes. */
export function usePuzzles(technique: Technique | null): Puzzles {
  const [kept, keep] = remembered<Kept | null>("round", null);
  const owner = me.value?.id;
  const isTheirs = me.value === undefined || kept?.owner === owner;
  const shown = kept && isTheirs ? kept : undefined;
  const open = shown?.puzzle?.answer ? undefined : shown?.puzzle?.id;
  const unsent = open ? unsentAnswerTo(open) : undefined;

  function show({ puzzle, training }: Round) {
    keep({ puzzle, training, owner, last: puzzle?.id ?? shown?.last });
  }

  // Even without an answer from here, another tab or device may have given one.
  const verdict = useResource<Round>(
    `${open} ${Boolean(unsent)}`,
    (report) => open && report.from(unsent ? sendAnswer(unsent) : fetchAgain(open)),
  );
  const next = useResource<Round>(`after ${shown?.last} ${Boolean(open)}`, (report) => {
    // A visitor's becoming a guest starts this again.
    if (!owner) ensurePlayer().catch(report.error);
    else if (!open) report.from(fetchNext(technique));
  });

  useLayoutEffect(() => {
    if (!open || !verdict.data) return;
    show(verdict.data);
    if (unsent || verdict.data.puzzle?.answer) forgetAnswerTo(open);
  }, [verdict.data]);
  useLayoutEffect(() => {
    if (next.data && !shown?.puzzle) show(next.data);
  }, [next.data]);

  const goOn = () => show(next.data ?? { puzzle: null, training: shown?.training ?? null });
  return { shown, unsent, verdict, next, goOn };
}
