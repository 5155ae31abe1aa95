import "./marks.css";

import { formatTime } from "../lib/format";
import { Icon } from "../ui/Icon";

interface Props {
  win: { name: string; elapsedMs: number };
  /** Left out while the replay is sealed to the reader. */
  gameId?: string;
}

/** A winning time, which leads to its replay. */
export function WinTime({ win, gameId }: Props) {
  const time = formatTime(win.elapsedMs);
  if (!gameId) return <span>{time}</span>;
  const words = `${time}: watch ${win.name}'s win`;
  return (
    <a class="win-time" href={`/game/${gameId}`} aria-label={words} title="Watch the replay">
      <Icon name="play" />
      {time}
    </a>
  );
}
