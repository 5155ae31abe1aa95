import { connection } from "../api/socket";
import { storedIds } from "../play/table/offlinePlay";
import { table } from "../play/table/table";
import { shelf } from "./storage";
import { boardsLeftWords } from "./words";

/** Stands where the choice of mode and grade would be. */
export function OfflineStatus() {
  const size = table.value?.game.peek().size;
  const left = size && shelf.value ? boardsLeftWords(shelf.value, size) : "";
  const [state, words] =
    connection.value === "online"
      ? ["Back online", "Your next game will be an online one."]
      : ["Offline", `${left} Hints, other modes and grades need a connection.`];
  return (
    <p key={words} class="offline-status">
      <span class="badge">{state}</span> {words}
    </p>
  );
}

/** In the result: where the game is kept, and so whether it can have its review yet. */
export function OfflineOutcome({ gameId }: { gameId: string }) {
  const storedId = storedIds.value[gameId];
  const isWaiting = shelf.value?.waiting.some(({ id }) => id === gameId);
  const words =
    connection.value === "online" ? "Saving it…" : "Its review comes once you are online.";
  return (
    <p key={storedId ?? words} class="play-cause">
      {storedId ? (
        <>
          <a href={`/game/${storedId}`}>Saved</a> in your <a href="/records">Records</a>, as
          practice.
        </>
      ) : (
        isWaiting && `Kept on this device. ${words}`
      )}
    </p>
  );
}
