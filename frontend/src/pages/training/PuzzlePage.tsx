import type { Technique } from "../../generated/api";
import { LessonBadge } from "../../training/LessonBadge";
import { ABOUT, EVERY_TECHNIQUE } from "../../training/techniques";
import { Async, Loading } from "../../ui/Async";
import { Icon } from "../../ui/Icon";
import { NotFoundPage } from "../../ui/NotFoundPage";
import type { PageProps } from "../../ui/Page";
import { Advice } from "./Advice";
import { lessonOf, MISTAKES_SLUG } from "./nextStep";
import { Puzzle } from "./Puzzle";
import { usePuzzles } from "./usePuzzles";
import "./training.css";
import "./puzzle.css";

export default function PuzzlePage({ params: { subject } }: PageProps) {
  const technique = EVERY_TECHNIQUE.find((each) => ABOUT[each].slug === subject) ?? null;
  if (!technique && subject !== MISTAKES_SLUG) return <NotFoundPage />;
  return <Series key={subject} technique={technique} />;
}

/** With no technique, the puzzles are the player's own mistakes. */
function Series({ technique }: { technique: Technique | null }) {
  const puzzles = usePuzzles(technique);
  const { shown, next } = puzzles;
  const training = shown?.training ?? null;
  const due = technique ? 0 : training?.mistakesDue;
  return (
    <div class="puzzle-page">
      <header class="puzzle-head">
        <a class="button quiet square" href="/training" aria-label="Back to Training">
          <Icon name="left" />
        </a>
        <h1>{technique ? ABOUT[technique].name : "Your mistakes"}</h1>
        {technique && <LessonBadge progress={lessonOf(training, technique)} />}
        {Boolean(due) && (
          <span key={due} class="badge">
            {due} due
          </span>
        )}
      </header>
      {shown?.puzzle ? (
        <Puzzle key={shown.puzzle.id} puzzle={shown.puzzle} training={training} {...puzzles} />
      ) : (
        <Async of={next}>
          {(round) => (round.puzzle ? <Loading /> : <Advice training={round.training} />)}
        </Async>
      )}
    </div>
  );
}
