import type { LessonFragment } from "../generated/api";
import { Icon } from "../ui/Icon";

/** That a lesson is done, or how far its puzzles have got. Nothing for one that is not begun. */
export function LessonBadge({ progress }: { progress: LessonFragment | undefined }) {
  if (progress?.isDone) {
    return (
      <span class="badge good">
        <Icon name="check" />
        Done
      </span>
    );
  }
  if (!progress?.puzzlesSolved || !progress.puzzlesNeeded) return null;
  const words = `${progress.puzzlesNeeded - progress.puzzlesSolved} to go`;
  return (
    <span key={words} class="badge">
      {words}
    </span>
  );
}
