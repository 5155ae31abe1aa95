import { useRef } from "preact/hooks";
import { useResource } from "../api/hooks";
import { request } from "../api/http";
import { MatchReplaysDocument, type MatchReplaysQuery } from "../generated/api";
import { type FollowedMatch, stageOf, useReloadFor } from "./matchFollowing";
import { hasEnded } from "./matchWords";

/** The ended games of a match that the caller may watch, by the id of their standing. */
export function useReplays(match: FollowedMatch): ReadonlyMap<string, string> {
  const { id, isSealed, myStanding, standings } = match;
  // The server decides. This only spares it a question to which the answer is none.
  const maySeeAny = !isSealed || (myStanding !== null && hasEnded(myStanding));
  const stage = stageOf(match);
  const askedAt = useRef(stage);
  const replays = useResource<MatchReplaysQuery>(`${id} ${maySeeAny}`, (report) => {
    askedAt.current = stage;
    if (maySeeAny) report.from(request(MatchReplaysDocument, { id }));
  });
  useReloadFor(maySeeAny && stage !== askedAt.current ? stage : null, replays);

  const watchable = standings.filter((each) => hasEnded(each) && each.status !== "CUT_SHORT");
  const ids = new Set(watchable.map((each) => each.id));
  return new Map(
    replays.data?.match?.standings.flatMap(({ id, game }) =>
      game && ids.has(id) ? [[id, game.id] as const] : [],
    ),
  );
}
