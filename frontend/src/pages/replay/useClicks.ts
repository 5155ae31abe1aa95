import { type Resource, useResource } from "../../api/hooks";
import { request } from "../../api/http";
import { type ClicksFragment, MoreClicksDocument } from "../../generated/api";

export type Click = ClicksFragment["entries"][number];

export async function withTheRest(id: string, firstPage: ClicksFragment): Promise<Click[]> {
  const clicks = [...firstPage.entries];
  let after = firstPage.nextCursor;
  while (after) {
    const page = (await request(MoreClicksDocument, { id, after })).game?.replay?.clicks;
    clicks.push(...(page?.entries ?? []));
    after = page?.nextCursor ?? null;
  }
  return clicks;
}

/** All of a game's clicks. Nearly every game fits in the first page, which came with it. */
export function useClicks(id: string, firstPage: ClicksFragment): Resource<Click[]> {
  return useResource<Click[]>(
    id,
    (report) => report.from(withTheRest(id, firstPage)),
    () => true,
  );
}
