import { useMemo } from "preact/hooks";
import { pointsWhere } from "../../board";
import { remembered } from "../../browser/navigation";
import { markAll } from "../../review/steps";
import { isWithin, placeOf } from "./comparing";
import type { Compared } from "./useComparison";
import type { Playback } from "./usePlayback";

/** Which stretch of a comparison is marked. Choosing one goes to the game's longest pause in it. */
export function useStretch(compared: Compared | undefined, playback: Playback) {
  const [chosen, setChosen] = remembered<number | null>("stretch", null);
  const all = useMemo(() => {
    if (!compared) return [];
    const { games, comparison } = compared;
    const cells = pointsWhere(games[0].rows, () => true);
    return comparison.stretches.map((stretch) => ({
      place: placeOf(stretch, comparison.steps[0]),
      marks: markAll(
        cells.filter((cell) => isWithin(stretch, cell)),
        { tone: "area", words: "in the chosen part" },
      ),
    }));
  }, [compared]);

  return {
    chosen,
    shown: chosen === null ? undefined : all[chosen],
    choose(index: number | null) {
      setChosen(index);
      const next = index === null ? undefined : all[index];
      if (next) playback.goTo(next.place);
    },
  };
}
