import type { Signal } from "@preact/signals";
import type { RenderableProps } from "preact";
import { formatDuration } from "../lib/format";
import { Icon } from "../ui/Icon";
import type { FollowedGame } from "./followedGame";
import { type Game, isLive } from "./game";
import { offlineSince } from "./offline";
import { absenceMs, failure, missedEnding, strandedDaily, table } from "./table";
import { useSeconds } from "./useSeconds";
import { lastGameWords } from "./words";

/** What needs the player's attention. It floats at the foot of the screen and moves nothing. */
export function Notices({ followed }: { followed: FollowedGame }) {
  const game = followed.game.value;
  const untouched = isLive(game) && game.moves === 0;
  return (
    <div class="play-notices">
      <Warnings followed={followed} />
      {untouched && missedEnding.value && <MissedEnding game={missedEnding.value} />}
      {strandedDaily.value && <SignedOut />}
      <Problem message={failure} />
      <Problem message={followed.problem} />
    </div>
  );
}

/** For the other pages, where a live game goes on and may run out. */
export function AwayNotices() {
  const followed = table.value;
  if (!followed || !isLive(followed.game.value)) return null;
  return (
    <div class="play-notices">
      <Warnings followed={followed}>
        <a href="/">Back to your game</a>
      </Warnings>
    </div>
  );
}

function Warnings({ followed, children }: RenderableProps<{ followed: FollowedGame }>) {
  const idleAt = followed.idleAt.value;
  const lostAt = offlineSince.value;
  const live = isLive(followed.game.value);
  return (
    <>
      {lostAt !== null && <Offline deadline={live ? lostAt + absenceMs.value : null} />}
      {idleAt !== null && <IdleWarning deadline={idleAt}>{children}</IdleWarning>}
    </>
  );
}

const timeLeft = (deadline: number, now: number) =>
  formatDuration(Math.ceil((deadline - now) / 1000) * 1000);

function Offline({ deadline }: { deadline: number | null }) {
  const now = useSeconds(deadline);
  return (
    <p class="notice warn">
      <b>Connection lost.</b> Reconnecting…{" "}
      {deadline !== null &&
        (now < deadline ? (
          <>
            Your moves are kept, and there is <b class="numeric">{timeLeft(deadline, now)}</b> left
            to get back.
          </>
        ) : (
          "The game may have ended by now."
        ))}
    </p>
  );
}

function IdleWarning({ deadline, children }: RenderableProps<{ deadline: number }>) {
  const now = useSeconds(deadline);
  return (
    <p class="notice warn">
      <b>Still there?</b> Make a move within <b class="numeric">{timeLeft(deadline, now)}</b>, or
      the game ends. {children}
    </p>
  );
}

function MissedEnding({ game }: { game: Game }) {
  return (
    <Dismissible notice={missedEnding}>
      <p>
        {lastGameWords(game)}{" "}
        {game.mode === "DAILY" ? (
          <a href="/today">Go to today's deal</a>
        ) : (
          game.solution && <a href={`/game/${game.id}`}>See that game</a>
        )}
      </p>
    </Dismissible>
  );
}

function SignedOut() {
  return (
    <Dismissible notice={strandedDaily} tone="warn">
      <p role="alert">
        <b>You were signed out</b> in the middle of your daily. <a href="/sign-in">Sign in</a> at
        once to go on with it.
      </p>
    </Dismissible>
  );
}

function Problem({ message }: { message: Signal<string | null> }) {
  if (message.value === null) return null;
  return (
    <Dismissible notice={message} tone="error">
      <p role="alert">{message.value}</p>
    </Dismissible>
  );
}

interface DismissibleProps {
  /** What is being shown. Dismissing sets it to null. */
  notice: Signal<unknown>;
  tone?: "warn" | "error";
}

function Dismissible({ notice, tone, children }: RenderableProps<DismissibleProps>) {
  const dismiss = () => {
    notice.value = null;
  };
  return (
    <div class={`notice play-dismissible ${tone ?? ""}`}>
      {children}
      <button type="button" class="button quiet square" aria-label="Dismiss" onClick={dismiss}>
        <Icon name="close" />
      </button>
    </div>
  );
}
