import { connection } from "../api/socket";
import type { NoticesProps } from "../play/table/offlinePlay";
import { isOffline, table } from "../play/table/table";
import { Dismissible, Problem } from "../ui/Dismissible";
import { problem } from "./dealing";
import { gameLeftOnline, goBackOnline } from "./returning";
import { newlyStored, refusals } from "./sending";
import { shelf } from "./storage";
import { lowStockWords, nounOf, storedWords } from "./words";

/** The most urgent first. Away from the board, only what became of ended games is told. */
export function OfflineNotices({ onDealt }: NoticesProps) {
  return (
    <>
      {onDealt && <LeftOnline onDealt={onDealt} />}
      {onDealt && <Problem message={problem} />}
      <Refused />
      {onDealt && isOffline.value && !problem.value && <LowStock />}
      <Stored />
    </>
  );
}

function LeftOnline({ onDealt }: { onDealt(): void }) {
  const game = gameLeftOnline.value;
  if (!game) return null;
  return (
    <p class="notice warn play-with-button">
      <b>Your {nounOf(game)} is still under way.</b>
      <button type="button" class="button small" onClick={() => goBackOnline().then(onDealt)}>
        Go back to it
      </button>
    </p>
  );
}

function Refused() {
  const [message] = Object.values(refusals.value);
  if (!message) return null;
  const dismiss = () => {
    refusals.value = Object.fromEntries(Object.entries(refusals.value).slice(1));
  };
  return (
    <Dismissible onDismiss={dismiss} tone="error">
      <p key={message} role="alert">
        {message}
      </p>
    </Dismissible>
  );
}

function Stored() {
  const ids = newlyStored.value;
  if (ids.length === 0) return null;
  const dismiss = () => {
    newlyStored.value = [];
  };
  const [href, words] =
    ids.length === 1
      ? [`/game/${ids[0]}`, "See its review"]
      : ["/records#history", "See them in Records"];
  return (
    <Dismissible onDismiss={dismiss} tone="good">
      <p key={ids.length}>
        {storedWords(ids.length)}{" "}
        <a href={href} onClick={dismiss}>
          {words}
        </a>
      </p>
    </Dismissible>
  );
}

function LowStock() {
  const size = table.value?.game.peek().size;
  const words = size && shelf.value && lowStockWords(shelf.value, size);
  if (!words || connection.value === "online") return null;
  return (
    <p key={words} class="notice warn">
      {words}
    </p>
  );
}
