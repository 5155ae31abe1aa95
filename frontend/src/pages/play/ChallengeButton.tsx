import { useMemo } from "preact/hooks";
import { useAction } from "../../api/hooks";
import { newKey } from "../../lib/newKey";
import type { Game } from "../../play/game";
import { makeMatch } from "../../together/matchMaking";
import { ErrorNotice } from "../../ui/Async";

/** After a win in a standard size: makes a match like it, to play and then send. */
export function ChallengeButton({ game: { status, size, grade } }: { game: Game }) {
  const key = useMemo(newKey, []);
  const { run, busy, error } = useAction(makeMatch);
  if (status !== "WON" || !size) return null;
  return (
    <>
      <button
        type="button"
        class="link-button play-challenge"
        aria-disabled={busy}
        onClick={() => run({ size, grade: grade ?? "STANDARD", key })}
      >
        Challenge a friend on a new board
      </button>
      <ErrorNotice error={error} />
    </>
  );
}
