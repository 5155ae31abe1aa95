import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { BoardRef, Point } from "../../board";
import { formatDuration } from "../../lib/format";
import { Changing } from "../../ui/Changing";
import { Icon } from "../../ui/Icon";
import { Segmented } from "../../ui/Segmented";
import type { Playback } from "./usePlayback";

const SPEEDS = [0.5, 1, 2, 4, 8].map((value) => ({ value, label: `${value}×` }));

interface Props {
  playback: Playback;
  board: BoardRef;
  clickCount: number;
  /** What the present click did, in words. */
  caption: string;
  /** How the game stands against the one that it is compared with. */
  standing?: ComponentChildren;
  /** The page scrolls to keep these cells clear of the controls. */
  inView: readonly Point[] | undefined;
  /** Stands above the slider. */
  children: ComponentChildren;
}

/** On arrival, gives up some of the heading if the whole board will then show above the controls. */
function uncoverBoard(controls: HTMLElement | null) {
  const board = controls?.previousElementSibling?.getBoundingClientRect();
  if (!controls || !board || scrollY > 0) return;
  const covered = board.bottom - controls.getBoundingClientRect().top;
  if (covered > 0 && covered < board.top) scrollBy(0, Math.ceil(covered));
}

/** Play, pause, step, scrub and speed. */
export function Transport({ playback, board, clickCount, caption, inView, ...slots }: Props) {
  const { clicks, atMs, isPlaying, speed, goTo } = playback;
  const card = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!inView?.length || !card.current) return;
    const { top, height } = card.current.getBoundingClientRect();
    const isReadingOn = isPlaying && top < innerHeight / 2;
    // From below the window, the controls come in with the board.
    const floor = Math.min(top, innerHeight - height);
    if (!isReadingOn) board.current?.reveal(inView, floor);
  }, [inView]);

  // A comparison comes later than the board, and pushes it down.
  useEffect(() => uncoverBoard(card.current), [!slots.standing]);

  return (
    <div ref={card} class="replay-transport card">
      <div class="replay-track">
        <input
          type="range"
          aria-label="Position in the game"
          aria-valuetext={caption}
          max={clickCount}
          value={clicks}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <span class="numeric" translate={false}>
          <Changing>{formatDuration(atMs)}</Changing>
        </span>
        {slots.children}
      </div>
      <div class="replay-buttons">
        <button
          type="button"
          class="button square"
          aria-label="Previous click"
          aria-disabled={clicks === 0}
          onClick={() => goTo(clicks - 1)}
        >
          <Icon name="left" />
        </button>
        <button
          type="button"
          class="button primary"
          aria-disabled={clickCount === 0}
          onClick={playback.toggle}
        >
          <Icon name={isPlaying ? "pause" : "play"} />
          <span class="replay-play-label">
            <Changing>{isPlaying ? "Pause" : "Play"}</Changing>
          </span>
        </button>
        <button
          type="button"
          class="button square"
          aria-label="Next click"
          aria-disabled={clicks === clickCount}
          onClick={() => goTo(clicks + 1)}
        >
          <Icon name="right" />
        </button>
      </div>
      {/* Silent while playing, when it would never stop talking. */}
      <p class="replay-caption muted small numeric" aria-live={isPlaying ? "off" : "polite"}>
        <Changing>{caption}</Changing>
        {slots.standing && <b class="replay-standing">{slots.standing}</b>}
      </p>
      <Segmented label="Speed" options={SPEEDS} value={speed} onChange={playback.setSpeed} />
    </div>
  );
}
