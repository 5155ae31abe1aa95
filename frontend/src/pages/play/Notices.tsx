import { signal } from "@preact/signals";
import type { RenderableProps, VNode } from "preact";
import { useState } from "preact/hooks";
import { useSeconds } from "../../browser/useSeconds";
import { formatDuration } from "../../lib/format";
import { attemptNoun } from "../../lib/labels";
import { traitsOf } from "../../lib/traits";
import type { FollowedGame } from "../../play/following/followedGame";
import { type Game, ranOut, wasPlayed } from "../../play/game";
import { offlineSince } from "../../play/table/outages";
import {
  absenceMs,
  failure,
  isPlaying,
  lostAtSignIn,
  strandedAttempt,
  table,
} from "../../play/table/table";
import { ranOutWords } from "../../play/words";
import { clearing, Dismissible, Problem } from "../../ui/Dismissible";
import { scrollInColumn } from "../../ui/scrollInColumn";
import "./notices.css";

/** News of the match that the player was last in. */
export const matchNotice = signal<VNode | null>(null);
/** What became of the replay files that were dropped on the page. */
export const filesNotice = signal<VNode | null>(null);

/** What needs the player's attention, the most urgent first. The page keeps room for it. */
export function Notices({ followed }: { followed: FollowedGame }) {
  return (
    <div class="play-notices">
      <Warnings followed={followed} />
      {strandedAttempt.value && <SignedOut game={strandedAttempt.value} />}
      <Problem message={failure} />
      <Problem message={followed.problem} />
      <Problem message={lostAtSignIn} />
      {matchNotice.value}
      {filesNotice.value}
    </div>
  );
}

/** For the other pages. */
export function AwayNotices() {
  return (
    <div class="play-notices away">
      <LeftGame />
      <Problem message={lostAtSignIn} />
      {matchNotice.value}
      {filesNotice.value}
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

function Warnings({ followed, children }: RenderableProps<{ followed: FollowedGame }>) {
  const idleAt = followed.idleAt.value;
  const lostAt = offlineSince.value;
  return (
    <>
      {lostAt !== null && <Offline deadline={isPlaying.value ? lostAt + absenceMs.value : null} />}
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

function Offline({ deadline }: { deadline: number | null }) {
  const now = useSeconds(deadline);
  return (
    <p ref={scrollInColumn} class="notice warn">
      <b>Connection lost.</b> Reconnecting…{" "}
      {deadline !== null &&
        (now < deadline ? (
          <span key="waiting">
            Your moves are kept, and there is <TimeLeft ms={deadline - now} /> left to get back.
          </span>
        ) : (
          <span key="late">The game may have ended by now.</span>
        ))}
    </p>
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
