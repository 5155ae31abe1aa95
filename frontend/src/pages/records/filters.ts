import type { Grade, RecordFiguresFragment, Size } from "../../generated/api";
import { GRADE_LABELS, SIZE_LABELS } from "../../lib/labels";

export interface Filters {
  size: Size | null;
  grade: Grade | null;
  wonOnly: boolean;
}

export const UNFILTERED: Filters = { size: null, grade: null, wonOnly: false };

type Line = Pick<RecordFiguresFragment, "size" | "grade" | "played" | "solved">;

/** "Tough Expert wins". */
function gamesUnder({ size, grade, wonOnly }: Filters): string {
  const words = [grade && GRADE_LABELS[grade], size && SIZE_LABELS[size]];
  return [...words, wonOnly ? "wins" : "games"].filter(Boolean).join(" ");
}

function finds({ size, grade, wonOnly }: Filters, line: Line): boolean {
  const isOfKind = (!size || size === line.size) && (!grade || grade === line.grade);
  return isOfKind && (wonOnly ? line.solved : line.played) > 0;
}

/** Why the history is empty, and the nearest filters that would show some games. */
export function explainEmpty(filters: Filters, records: Line[]) {
  const { size, grade, wonOnly } = filters;
  const inUse = [
    wonOnly && { name: "Wins only", without: { ...filters, wonOnly: false } },
    grade && { name: GRADE_LABELS[grade], without: { ...filters, grade: null } },
    size && { name: SIZE_LABELS[size], without: { ...filters, size: null } },
  ].filter((filter) => !!filter);
  if (!inUse.length) return undefined;
  const culprit = inUse.find(({ without }) => records.some((line) => finds(without, line)));
  const names = (culprit ? [culprit] : inUse).map(({ name }) => `“${name}”`);
  const blamed = `${new Intl.ListFormat("en-GB").format(names)} ${names.length > 1 ? "filters hide" : "filter hides"}`;
  const wider = culprit?.without ?? UNFILTERED;
  return {
    reason: `You have no ${gamesUnder(filters)}. The ${blamed} the rest.`,
    offer: `Show all ${gamesUnder(wider)}`,
    wider,
  };
}
