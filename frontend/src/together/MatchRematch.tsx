import { useEffect, useMemo, useRef } from "preact/hooks";
import { useAction } from "../api/hooks";
import { request } from "../api/http";
import { accepted } from "../api/operation";
import { announce } from "../browser/announce";
import { navigate } from "../browser/navigation";
import { RematchDocument } from "../generated/api";
import { newKey } from "../lib/newKey";
import { ErrorNotice } from "../ui/Async";
import { Changing } from "../ui/Changing";
import { matchAddress } from "./matchAddress";
import type { FollowedMatch } from "./matchFollowing";

interface Props {
  match: FollowedMatch;
  /** Whether the player is in the middle of something, and should only be offered the rematch. */
  isBusy?(): boolean;
}

/** Makes the rematch or joins it. One that another player makes meanwhile is joined unasked. */
export function MatchRematch({ match, isBusy }: Props) {
  const { id, rematchId } = match;
  const key = useMemo(newKey, []);
  const isShown = useRef(true);
  useEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );

  const { run, busy, error } = useAction(async () => {
    // Whoever asks is given the same one, with a place in it.
    const next = accepted((await request(RematchDocument, { match: id, key })).result).match;
    if (next && isShown.current) navigate(matchAddress(next.id));
  });

  const known = useRef(rematchId);
  useEffect(() => {
    if (!rematchId || rematchId === known.current || busy) return;
    announce("There is a rematch.");
    if (!isBusy?.() && !document.querySelector("dialog[open]")) void run();
  }, [rematchId]);

  return (
    <>
      <button type="button" class="button primary" aria-disabled={busy} onClick={run}>
        <Changing>{rematchId ? "Join rematch" : "Rematch"}</Changing>
      </button>
      <ErrorNotice error={error} />
    </>
  );
}
