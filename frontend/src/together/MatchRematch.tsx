import "./rematch.css";

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useAction, useQuery } from "../api/hooks";
import { request } from "../api/http";
import { accepted } from "../api/operation";
import { announce } from "../browser/announce";
import { navigate } from "../browser/navigation";
import { steadyNow } from "../browser/steadyTime";
import { useSeconds } from "../browser/useSeconds";
import { MatchPartDocument, type MatchPartQuery, RematchDocument } from "../generated/api";
import { newKey } from "../lib/newKey";
import { ErrorNotice } from "../ui/Async";
import { Changing } from "../ui/Changing";
import { Name } from "../ui/Name";
import { matchAddress } from "./matchAddress";
import type { FollowedMatch } from "./matchFollowing";

/** How long a result is left to be read, before its player is taken along. */
const READING_MS = 5000;

type Rematch = MatchPartQuery["match"] | undefined;

function askerOf(rematch: Rematch): [name: string, rest: string] {
  if (rematch?.isYours) return ["", "You asked for a rematch."];
  if (!rematch?.makerName) return ["", "There is a rematch."];
  return [rematch.makerName, `${rematch.makerIsGuest ? " (guest)" : ""} asked for a rematch.`];
}

export const askerWords = (rematch: Rematch): string => askerOf(rematch).join("");

export function Asker({ rematch }: { rematch: Rematch }) {
  const [name, rest] = askerOf(rematch);
  return (
    <span key={name + rest} class="match-asker">
      {name && <Name>{name}</Name>}
      {rest}
    </span>
  );
}

/** Makes the rematch or joins it, and goes there. Whoever asks is given the same one. */
export function useJoinRematch(match: string) {
  const key = useMemo(newKey, []);
  const isShown = useRef(true);
  useEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );
  return useAction(async () => {
    const next = accepted((await request(RematchDocument, { match, key })).result).match;
    if (next && isShown.current) navigate(matchAddress(next.id));
  });
}

interface Props {
  match: FollowedMatch;
  /** Whether the player is in the middle of something, and should only be offered the rematch. */
  isBusy?(): boolean;
}

/** One that another player makes meanwhile is joined after a few seconds, unless the player stays. */
export function MatchRematch({ match: { id, rematchId }, isBusy }: Props) {
  const { run, busy, error } = useJoinRematch(id);
  const button = useRef<HTMLButtonElement>(null);
  const known = useRef(rematchId);
  // The news of the player's own press comes before its answer.
  if (busy) known.current = rematchId;
  return (
    <>
      <button ref={button} type="button" class="button primary" aria-disabled={busy} onClick={run}>
        <Changing>{rematchId ? "Join rematch" : "Rematch"}</Changing>
      </button>
      {rematchId && (
        <Asked
          key={rematchId}
          id={rematchId}
          isNews={rematchId !== known.current}
          isBusy={() => isBusy?.() || document.querySelector("dialog[open]") !== null}
          onGo={run}
          onStay={() => button.current?.focus()}
        />
      )}
      <ErrorNotice error={error} />
    </>
  );
}

interface AskedProps {
  id: string;
  isNews: boolean;
  isBusy(): boolean;
  onGo(): void;
  onStay(): void;
}

function Asked({ id, isNews, isBusy, onGo, onStay }: AskedProps) {
  const rematch = useQuery(MatchPartDocument, { id }).data?.match;
  const [goesAt, setGoesAt] = useState<number | null>(null);
  const now = useSeconds(goesAt);

  useEffect(() => {
    if (!rematch || !isNews) return;
    const goes = !isBusy() && !rematch.whyNot;
    const next = goes ? ` You join it in ${READING_MS / 1000} seconds, unless you press Stay.` : "";
    announce(askerWords(rematch) + next);
    if (goes) setGoesAt(steadyNow() + READING_MS);
  }, [!rematch]);

  useEffect(() => {
    if (goesAt === null) return;
    const timer = setTimeout(() => {
      setGoesAt(null);
      if (!isBusy()) onGo();
    }, goesAt - steadyNow());
    return () => clearTimeout(timer);
  }, [goesAt]);

  function stay() {
    setGoesAt(null);
    onStay();
  }
  if (!rematch) return null;
  return (
    <p class="match-asked">
      <span>
        <Asker rematch={rematch} />{" "}
        {goesAt !== null && (
          <Changing>{`Joining\u00a0in\u00a0${Math.max(1, Math.ceil((goesAt - now) / 1000))}\u00a0s.`}</Changing>
        )}
      </span>
      {goesAt !== null && (
        <button type="button" class="button small" onClick={stay}>
          Stay
        </button>
      )}
    </p>
  );
}
