import { useMemo } from "preact/hooks";
import { useAction } from "../../api/hooks";
import { navigate } from "../../browser/navigation";
import type { Size } from "../../generated/api";
import { newKey } from "../../lib/newKey";
import type { Game } from "../../play/game";
import { table } from "../../play/table/table";
import { matchAddress } from "../../together/matchAddress";
import { makeMatch } from "../../together/matchMaking";
import { ErrorNotice } from "../../ui/Async";

/** After a win in a standard size: makes a match like it, to play and then send. */
export function ChallengeButton({ game: { id, status, size, grade } }: { game: Game }) {
  const key = useMemo(newKey, []);
  const { run, busy, error } = useAction(async (size: Size) => {
    const made = await makeMatch({ size, grade: grade ?? "STANDARD", key });
    // A hard board can take a while to find, and the player may have gone on.
    if (made && location.pathname === "/" && table.peek()?.id === id) navigate(matchAddress(made));
  });
  if (status !== "WON" || !size) return null;
  return (
    <>
      <button
        type="button"
        class="link-button play-challenge"
        aria-disabled={busy}
        onClick={() => run(size)}
      >
        Challenge a friend on a new board
      </button>
      <ErrorNotice error={error} />
    </>
  );
}
