import type { HistoryQuery, PastGameFragment } from "../../generated/api";
import { traitsOf } from "../../lib/traits";

export type HistoryPage = NonNullable<HistoryQuery["me"]>["games"];

const PAGE_LENGTH = 10;

/**
 * A page of the history. The server lists practice among the wins, and the totals do not count it,
 * so for "Wins only" it is left out, and further pages are read to make up the length.
 */
export async function historyPage(
  read: (after: string | null) => Promise<HistoryPage | undefined>,
  { wonOnly, after }: { wonOnly: boolean; after: string | null },
): Promise<HistoryPage> {
  const entries: PastGameFragment[] = [];
  let nextCursor = after;
  do {
    const page = await read(nextCursor);
    entries.push(
      ...(page?.entries ?? []).filter(({ mode }) => !wonOnly || traitsOf(mode).inTotals),
    );
    nextCursor = page?.nextCursor ?? null;
  } while (nextCursor && entries.length < PAGE_LENGTH);
  return { entries, nextCursor };
}
