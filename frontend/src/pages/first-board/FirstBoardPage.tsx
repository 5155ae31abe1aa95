import { useEffect, useRef, useState } from "preact/hooks";
import { Board, type BoardHandle, type Move, placeWords } from "../../board";
import { remembered } from "../../browser/entryState";
import { closeOffer } from "../../play/device/newcomer";
import { boardPreferences } from "../../play/device/preferences";
import { coachingFor } from "./coaching";
import { useDevice } from "./device";
import { Farewell } from "./Farewell";
import GUIDE from "./guide.json";
import { afterMove, type Guide, isCleared, type Slip, start } from "./guiding";
import "./first-board.css";

export default function FirstBoardPage() {
  return (
    <div class="page medium first-board-page">
      <h1>Your first board</h1>
      <GuidedBoard guide={GUIDE as Guide} />
    </div>
  );
}

function GuidedBoard({ guide }: { guide: Guide }) {
  const [progress, setProgress] = remembered("first-board", start(guide));
  const [slip, setSlip] = useState<Slip | null>(null);
  const board = useRef<BoardHandle>(null);
  const device = useDevice(() => board.current?.focus());
  const isWon = isCleared(guide, progress);
  useEffect(() => (isWon ? closeOffer() : undefined), [isWon]);

  function play(move: Move) {
    const outcome = afterMove(guide, progress, move);
    if (outcome === null) return;
    if (typeof outcome === "string") return setSlip(outcome);
    setProgress(outcome);
    setSlip(null);
  }

  const { title, reason, task, marks, place } = coachingFor(guide, progress, slip, device);
  const steps = guide.moves.length + 1;
  return (
    <div class="first-board" data-step={isWon ? "done" : progress.led + 1}>
      <Board
        {...boardPreferences()}
        // It teaches the usual gestures on cells that are easy to hit, whatever the settings.
        cellSize={undefined}
        clickChords
        dimFinished={false}
        label="Your first board"
        description="Arrow keys move. Enter opens, and F flags."
        rows={isWon ? guide.wonRows : progress.rows}
        marks={isWon ? [] : marks}
        handle={board}
        onMove={isWon ? undefined : play}
      />
      <section class="first-board-words card" aria-label="What to do">
        <div aria-live="polite" aria-atomic="true">
          {isWon ? (
            <div key="won">
              <h2>You cleared it</h2>
              <p>
                That is the whole game. Here you never have to guess: Hint shows a way on, and{" "}
                <a href="/training">Training</a> teaches the patterns.
              </p>
            </div>
          ) : (
            <div key={`${progress.led} ${slip} ${task}`}>
              <p class="muted small">{`Step ${progress.led + 1} of ${steps}`}</p>
              <h2>{title}</h2>
              <p>{reason}</p>
              <p class={`notice ${slip ? "warn" : "good"}`}>
                {task}
                {place && (
                  <span class="visually-hidden">{` It is at ${placeWords(place, false)}.`}</span>
                )}
              </p>
            </div>
          )}
        </div>
        <Farewell isWon={isWon} />
      </section>
    </div>
  );
}
