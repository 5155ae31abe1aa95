import { useLayoutEffect, useState } from "preact/hooks";
import { remembered } from "../../browser/navigation";
import { advance, type Playhead, type RecordedClick, seek } from "./timeline";

export interface Playback extends Playhead {
  readonly isPlaying: boolean;
  readonly speed: number;
  /** Plays or pauses. At the end, it plays again from the start. */
  toggle(): void;
  /** Pauses at the position after this many clicks. */
  goTo(clicks: number): void;
  setSpeed(speed: number): void;
}

/** A hidden tab gets no frames, and should not leap ahead when it is shown again. */
const LONGEST_FRAME_MS = 250;

export function usePlayback(clicks: readonly RecordedClick[]): Playback {
  const [place, setPlace] = remembered("place", 0);
  const [head, setHead] = useState(() => seek(clicks, place));
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const [speed, setSpeed] = remembered("speed", 1);
  const isAtEnd = head.clicks === clicks.length;
  const isPlaying = wantsToPlay && !isAtEnd;

  useLayoutEffect(() => {
    if (place !== head.clicks) setPlace(head.clicks);
  }, [head.clicks]);

  useLayoutEffect(() => {
    if (!isPlaying) return;
    let previous: number | undefined;
    let frame = requestAnimationFrame(function tick(now) {
      const passed = Math.min(now - (previous ?? now), LONGEST_FRAME_MS);
      previous = now;
      setHead((from) => advance(clicks, from, passed * speed));
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying, speed]);

  return {
    ...head,
    isPlaying,
    speed,
    setSpeed,
    toggle() {
      if (isAtEnd) setHead(seek(clicks, 0));
      setWantsToPlay(!isPlaying);
    },
    goTo(count) {
      setWantsToPlay(false);
      setHead(seek(clicks, count));
    },
  };
}
