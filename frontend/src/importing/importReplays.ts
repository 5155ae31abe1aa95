/** The tab's one queue of files. It outlives each page, so a game can be watched meanwhile. */

import { askAgain } from "../api/freshness";
import { ApiError } from "../api/operation";
import { postReplay } from "../api/replays";
import { me } from "../api/session";
import { announce } from "../browser/announce";
import { address, navigate } from "../browser/navigation";
import { wasPlayed } from "../play/game";
import { isPlaying, table } from "../play/table/table";
import { CARD_ADDRESS } from "./card";
import { ImportQueue, type Outcome } from "./queue";
import { summaryOf } from "./summary";

/** Past the server's limit, so that it refuses a film without waiting for the whole of it. */
const MOST_BYTES_SENT = 8 * 1024 * 1024;

export const imports = new ImportQueue(send, finish);

/** Where the player was when they gave their files. If they have moved on, they are left there. */
let givenAt = "";
let isGuarded = false;

/** One file opens its replay, and several open their list; but a game under way goes on. */
export function importReplays(files: readonly File[]): void {
  if (!isGuarded) guard();
  imports.add(files);
  givenAt = address.peek().path;
  if (imports.waiting.peek().length > 1 && mayLeadAway()) navigate(CARD_ADDRESS);
}

function mayLeadAway(): boolean {
  const { path } = address.peek();
  const game = table.peek()?.game.peek();
  const isUnderWay = isPlaying.peek() && game && wasPlayed(game);
  return path === givenAt && (path === "/practice" || !isUnderWay);
}

async function send(file: File): Promise<string> {
  // To `fetch`, a file that cannot be read is the same as a cut line.
  const bytes = await (file.size > MOST_BYTES_SENT ? file.slice(0, MOST_BYTES_SENT) : file)
    .arrayBuffer()
    .catch(() => {
      const advice = "If it is a folder, choose the files inside it.";
      throw new ApiError("INVALID_INPUT", `Your browser could not read it. ${advice}`);
    });
  return postReplay(new Blob([bytes]));
}

function finish(outcomes: readonly Outcome[]) {
  askAgain();
  announce(summaryOf(outcomes, []));
  const [only, ...others] = outcomes;
  if (only && "gameId" in only && !others.length && mayLeadAway()) navigate(`/game/${only.gameId}`);
}

/** Asks before files are left unsent, and keeps one player's files from the next. */
function guard() {
  isGuarded = true;
  addEventListener("beforeunload", (event) => {
    if (imports.waiting.peek().length) event.preventDefault();
  });
  let before = me.peek();
  me.subscribe((player) => {
    // A guest's games follow them into an account.
    const hasLeft = before && before.id !== player?.id && (before.isMember || !player);
    before = player;
    if (!hasLeft) return;
    imports.stop();
    imports.outcomes.value = [];
  });
}
