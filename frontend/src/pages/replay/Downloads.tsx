import { useAction } from "../../api/hooks";
import { fetchReplay, type ReplayFormat, replayPath } from "../../api/replays";
import { ErrorNotice } from "../../ui/Async";
import { saveFile } from "../../ui/saveFile";

/** Fetched rather than just linked to, since a browser keeps a refusal's reason to itself. */
export function Downloads({ gameId }: { gameId: string }) {
  // The whole id would lead to the game, and so to its player.
  const nameIn = (format: ReplayFormat) => `surefoot-${gameId.slice(0, 8)}.${format}`;
  const { run, error } = useAction(async (format: ReplayFormat) =>
    saveFile(await fetchReplay(gameId, format), nameIn(format)),
  );
  const link = (format: ReplayFormat) => (
    <a
      href={replayPath(gameId, format)}
      download={nameIn(format)}
      aria-label={`Download as ${format.toUpperCase()}`}
      onClick={(event) => {
        event.preventDefault();
        if (event.detail < 2) run(format);
      }}
    >
      {format.toUpperCase()}
    </a>
  );
  return (
    <div class="replay-extras stack">
      <p class="muted small">
        Download this game as {link("evf")} or {link("rawvf")}, to watch it in another program.
      </p>
      <ErrorNotice error={error && { message: `Nothing was downloaded. ${error.message}` }} />
    </div>
  );
}
