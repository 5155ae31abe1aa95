import { useComputed } from "@preact/signals";
import { useQuery } from "../../api/hooks";
import { me } from "../../api/session";
import { useRollover } from "../../api/useRollover";
import { PlayTodayDocument } from "../../generated/api";
import { plural } from "../../lib/format";
import { traitsOf } from "../../lib/traits";
import { lastResult } from "../../play/device/results";
import type { FollowedGame } from "../../play/following/followedGame";
import { isPlaying, table } from "../../play/table/table";
import { Changing } from "../../ui/Changing";
import { Icon } from "../../ui/Icon";

/** What waits besides this game: today's deal, and the result that a new board has replaced. */
export function Waiting({ followed }: { followed: FollowedGame }) {
  const today = useQuery(PlayTodayDocument);
  useRollover(today);
  const isUntouched = useComputed(() => table.value?.game.value.moves === 0).value;
  if (!isPlaying.value || traitsOf(followed.game.peek().mode).isAttempt) return null;

  const left = today.data?.today.deals.filter((deal) => deal.canDeal).length;
  const isWaiting = !me.value?.isMember || left !== 0;
  const count = me.value?.isMember && left ? `: ${plural(left, "board")}` : "";
  const isShutOut = !me.value?.isMember && today.data?.signUpRules.policy === "CLOSED";
  const state = isShutOut ? "for members" : isWaiting ? `waiting${count}` : "played";
  return (
    <nav class="play-waiting" aria-label="Besides this game">
      <a class="play-today" href="/today" data-waiting={isWaiting}>
        <Icon name={isWaiting ? "sun" : "check"} />
        <Changing>{left === undefined ? "Today's deal" : `Today's deal is ${state}`}</Changing>
      </a>
      {isUntouched && lastResult.value && <a href={`/game/${lastResult.value}`}>Last result</a>}
    </nav>
  );
}
