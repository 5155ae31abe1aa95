import { lastWin } from "../../review/lastWin";

/** Whether a win was clean. Its room is kept, so that no button shifts when the review comes. */
export function WinsLuck({ gameId }: { gameId: string }) {
  const luck = lastWin.value?.gameId === gameId ? lastWin.value : null;
  return (
    <p class="play-luck">
      {luck && <b>{luck.verdict}</b>}{" "}
      {luck?.guesses && (
        <button type="button" class="link-button" onClick={luck.showGuesses}>
          {luck.guesses}
        </button>
      )}
    </p>
  );
}
