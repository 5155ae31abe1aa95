import { useEffect, useRef } from "preact/hooks";
import { useAction } from "../../api/hooks";
import { request } from "../../api/http";
import { accepted } from "../../api/operation";
import { connection } from "../../api/socket";
import { announce } from "../../browser/announce";
import { useSeconds } from "../../browser/useSeconds";
import { keepScreenAwake } from "../../browser/wakeLock";
import { LeaveMatchDocument, StartMatchDocument } from "../../generated/api";
import { plural } from "../../lib/format";
import { MatchShare } from "../../together/MatchShare";
import type { FollowedMatch } from "../../together/matchFollowing";
import { ErrorNotice } from "../../ui/Async";
import { Changing } from "../../ui/Changing";

interface Props {
  match: FollowedMatch;
  reload(): void;
}

/** Each of the last seconds is announced. */
const COUNTED_ALOUD = 3;

/** For a player who has a place, until the race starts. */
export function Lobby({ match, reload }: Props) {
  useEffect(keepScreenAwake, []);
  const leave = useAction(async () => {
    accepted((await request(LeaveMatchDocument, { match: match.id })).result);
    reload();
  });
  if (match.state === "COUNTDOWN")
    return <p class="match-ready">The board will appear by itself.</p>;

  const isAlone = match.playerCount < 2;
  const gathering = match.isRematch
    ? "This is a rematch, on a new board. Any of you can start it when everyone is here."
    : "Send the link, and start the race when everyone is here.";
  const next = match.canStart
    ? gathering
    : "Keep this page in view: after a countdown, the board appears by itself.";
  return (
    <>
      <p>
        <b>You have a place.</b> {next}
      </p>
      {connection.value === "offline" && (
        <p class="notice warn" role="alert">
          <b>Connection lost.</b> Reconnecting… Your place is kept.
        </p>
      )}
      <div class="row fill">
        <MatchShare match={match} isPrimary={match.canStart && isAlone} />
        <StartButton match={match} reload={reload} />
        <button type="button" class="button quiet" aria-disabled={leave.busy} onClick={leave.run}>
          Leave the race
        </button>
      </div>
      <ErrorNotice error={leave.error} />
    </>
  );
}

export function StartButton({ match, reload }: Props) {
  const { run, busy, error } = useAction(async () => {
    accepted((await request(StartMatchDocument, { match: match.id })).result);
    reload();
  });
  if (!match.canStart || match.state !== "LOBBY") return null;
  const isPrimary = match.myStanding && match.playerCount > 1;
  return (
    <>
      <button
        type="button"
        class={isPrimary ? "button primary" : "button"}
        aria-disabled={busy}
        onClick={run}
      >
        {match.myStanding ? "Start the race" : "Start without me"}
      </button>
      <ErrorNotice error={error} />
    </>
  );
}

/** `start` is by `steadyNow()`. */
export function Countdown({ start }: { start: number | null }) {
  const now = useSeconds(start);
  const seconds = Math.max(0, Math.ceil(((start ?? now) - now) / 1000));
  const first = useRef(seconds).current;
  useEffect(() => {
    if (seconds === 0) return;
    if (seconds === first) announce(`The race starts in ${plural(seconds, "second")}.`);
    else if (seconds <= COUNTED_ALOUD) announce(String(seconds));
  }, [seconds]);
  return (
    <p class="match-countdown" role="timer" aria-label="Seconds to the start" translate={false}>
      <Changing>{seconds > 0 ? String(seconds) : "Go"}</Changing>
    </p>
  );
}
