import { signal } from "@preact/signals";
import type { RenderableProps, VNode } from "preact";
import { useState } from "preact/hooks";
import { useSeconds } from "../../browser/useSeconds";
import { formatDuration } from "../../lib/format";
import { attemptNoun } from "../../lib/labels";
import { traitsOf } from "../../lib/traits";
import type { FollowedGame } from "../../play/following/followedGame";
import { type Game, ranOut, wasPlayed } from "../../play/game";
import { offlinePlay } from "../../play/table/offlinePlay";
import { offlineSince } from "../../play/table/outages";
import {
  absenceMs,
  busy,
  failure,
  isPlaying,
  lostAtSignIn,
  strandedAttempt,
  table,
} from "../../play/table/table";
import { ranOutWords } from "../../play/words";
import { clearing, Dismissible, Problem } from "../../ui/Dismissible";
import { scrollInColumn } from "../../ui/scrollInColumn";
import { focusBoard } from "./playBoard";
import "./notices.css";

/** News of the match that the player was last in. */
export const matchNotice = signal<VNode | null>(null);
/** What became of the replay files that were dropped on the page. */
export const filesNotice = signal<VNode | null>(null);

/** What needs the player's attention, the most urgent first. The page keeps room for it. */
export function Notices({ followed }: { followed: FollowedGame }) {
  const offline = offlinePlay.value;
  return (
    <div class="play-notices">
      <Warnings followed={followed} offer={offline && <offline.Offer onDealt={focusBoard} />} />
      {strandedAttempt.value && <SignedOut game={strandedAttempt.value} />}
      <Problem message={failure} />
      <Problem message={followed.problem} />
      <Problem message={lostAtSignIn} />
      {matchNotice.value}
      {filesNotice.value}
      {offline && <offline.Notices onDealt={focusBoard} />}
    </div>
  );
}

/** For the other pages. */
export function AwayNotices() {
  const offline = offlinePlay.value;
  return (
    <div class="play-notices away">
      <LeftGame />
      <Problem message={lostAtSignIn} />
      {matchNotice.value}
      {filesNotice.value}
      {offline && <offline.Notices />}
    </div>
  );
}

/** A live game goes on meanwhile, and may run out. */
function LeftGame() {
  const followed = table.value;
  const [leftLive, setLeftLive] = useState<FollowedGame | null>(null);
  if (isPlaying.value && leftLive !== followed) setLeftLive(followed);
  if (!followed || followed !== leftLive) return null;
  const game = followed.game.value;
  const wayBack = <a href="/">Back to your game</a>;
  return (
    <>
      {isPlaying.value && <Warnings followed={followed}>{wayBack}</Warnings>}
      {ranOut(game) && wasPlayed(game) && (
        <Dismissible onDismiss={() => setLeftLive(null)} tone="warn">
          <p>
            {ranOutWords(game)} {wayBack}
          </p>
        </Dismissible>
      )}
    </>
  );
}

interface WarningsProps {
  followed: FollowedGame;
  /** What the player can do instead of waiting for the connection. */
  offer?: VNode | null;
}

function Warnings({ followed, offer, children }: RenderableProps<WarningsProps>) {
  const idleAt = followed.idleAt.value;
  // An offline game needs the server only for the deal that follows it.
  const lostAt = followed.isOffline && !busy.value ? null : offlineSince.value;
  const isAtStake = isPlaying.value && !followed.isOffline;
  return (
    <>
      {lostAt !== null && (
        <ConnectionLost deadline={isAtStake ? lostAt + absenceMs.value : null}>
          {offer}
        </ConnectionLost>
      )}
      {idleAt !== null && <IdleWarning deadline={idleAt}>{children}</IdleWarning>}
    </>
  );
}

function TimeLeft({ ms }: { ms: number }) {
  const time = formatDuration(Math.ceil(ms / 1000) * 1000);
  return (
    <span class="numeric" translate={false}>
      <b key={time}>{time}</b>
    </span>
  );
}

function ConnectionLost({ deadline, children }: RenderableProps<{ deadline: number | null }>) {
  const now = useSeconds(deadline);
  return (
    <div ref={scrollInColumn} class="notice warn play-with-button">
      <p>
        <b>Connection lost.</b> <span class="play-reconnecting">Reconnecting…</span>{" "}
        {deadline !== null &&
          (now < deadline ? (
            <span key="waiting">
              <span class="play-moves-kept">Your moves are kept, and there is </span>
              <TimeLeft ms={deadline - now} /> left to get back.
            </span>
          ) : (
            <span key="late">The game may have ended by now.</span>
          ))}
      </p>
      {children}
    </div>
  );
}

function IdleWarning({ deadline, children }: RenderableProps<{ deadline: number }>) {
  const now = useSeconds(deadline);
  return (
    <p ref={scrollInColumn} class="notice warn">
      <b>Still there?</b> Make a move within <TimeLeft ms={deadline - now} />, or the game ends.{" "}
      {children}
    </p>
  );
}

function SignedOut({ game }: { game: Game }) {
  // Signing in leads to Today, which offers only a daily again.
  const signIn = traitsOf(game.mode).isRanked ? "/sign-in" : "/sign-in?next=/";
  return (
    <Dismissible onDismiss={clearing(strandedAttempt)} tone="warn">
      <p role="alert">
        <b>You were signed out</b> in the middle of your {attemptNoun(game.mode)}.{" "}
        <a href={signIn}>Sign in</a> at once to go on with it.
      </p>
    </Dismissible>
  );
}
