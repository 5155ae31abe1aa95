import { useEffect, useState } from "preact/hooks";
import { type Resource, useAction } from "../../api/hooks";
import { request } from "../../api/http";
import { type ClicksFragment, MoreClicksDocument } from "../../generated/api";

export type Click = ClicksFragment["entries"][number];

/** All of a game's clicks. Nearly every game fits in the first page, which came with it. */
export function useClicks(id: string, firstPage: ClicksFragment): Resource<Click[]> {
  const [all, setAll] = useState(firstPage.nextCursor ? undefined : firstPage.entries);
  const fetchTheRest = useAction(async () => {
    const clicks = [...firstPage.entries];
    let after = firstPage.nextCursor;
    while (after) {
      const page = (await request(MoreClicksDocument, { id, after })).game?.replay?.clicks;
      clicks.push(...(page?.entries ?? []));
      after = page?.nextCursor ?? null;
    }
    setAll(clicks);
  });
  useEffect(() => {
    if (!all) fetchTheRest.run();
  }, []);
  return { data: all, error: fetchTheRest.error, reload: fetchTheRest.run };
}
