import { useMemo } from "preact/hooks";
import { type Resource, useResource } from "../../api/hooks";
import { request } from "../../api/http";
import { OtherRecordingDocument, type RecordedGameFragment } from "../../generated/api";
import { type Both, type Comparison, compare, mismatchOf, type Recorded } from "./comparing";
import { type Click, withTheRest } from "./useClicks";

type Game = RecordedGameFragment;

/** The game that is being watched is the first of each pair. */
export interface Compared {
  readonly games: Both<Game>;
  readonly comparison: Comparison;
}

export type Comparing = Compared | { readonly whyNot: string };

const WHY_NOT = {
  UNSEEN: "The other game cannot be shown. Its link may be incomplete, or it may still be private.",
  NO_REPLAY: "The other game has no replay.",
  SAME: "A game cannot be compared with itself.",
  BOARD: "These games were played on different boards, so they cannot be compared.",
  START: "These games began from different positions, so they cannot be compared.",
};

interface Loaded {
  game: Game | null;
  clicks: readonly Click[];
}

async function load(id: string): Promise<Loaded> {
  const { game } = await request(OtherRecordingDocument, { id });
  return { game, clicks: game?.replay ? await withTheRest(id, game.replay.clicks) : [] };
}

function recorded({ replay, solution, elapsedMs }: Game, clicks: Recorded["clicks"]) {
  return replay && solution && { start: replay.startRows, solution, clicks, elapsedMs };
}

function comparing(game: Game, clicks: readonly Click[], other: Loaded): Comparing {
  if (!other.game) return { whyNot: WHY_NOT.UNSEEN };
  if (other.game.id === game.id) return { whyNot: WHY_NOT.SAME };
  const [first, second] = [recorded(game, clicks), recorded(other.game, other.clicks)];
  if (!first || !second) return { whyNot: WHY_NOT.NO_REPLAY };
  const mismatch = mismatchOf([first, second]);
  if (mismatch) return { whyNot: WHY_NOT[mismatch] };
  return { games: [game, other.game], comparison: compare([first, second]) };
}

/** With no `otherId`, it asks nothing and never has data. */
export function useComparison(
  game: Game,
  clicks: readonly Click[],
  otherId: string | null,
): Resource<Comparing> {
  const other = useResource<Loaded>(
    otherId ?? "",
    (report) => otherId && report.from(load(otherId)),
    (loaded) => Boolean(loaded.game?.replay),
  );
  const data = useMemo(() => other.data && comparing(game, clicks, other.data), [other.data]);
  return { ...other, data };
}
