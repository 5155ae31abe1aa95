/** Opening the app: from the server if it can, and else from the cache. */

import { assetsOf, cached, cachedPage } from "./release";

const PATIENCE_MS = 3000;
/** What the server answers with something other than the app. See server/web/pages.py. */
const NO_PAGE =
  /^\/(assets\/|healthz|readyz|metrics|graphi?ql$|replays(\/|$))|^(?!\/member\/).*\.\w+$/;

export const isPageOfApp = (path: string): boolean => !NO_PAGE.test(path);

/** The server's answer is never stored: it may hold a link's preview. */
export async function openPage(request: Request): Promise<Response> {
  const answer = fetch(request);
  const late = new Promise<void>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const usable = await Promise.race([answer.then(ifUsable).catch(() => {}), late]);
  return usable ?? (await cachedPage()) ?? answer;
}

/** During an upgrade, one server may send a page whose assets the next one lacks. */
async function ifUsable(page: Response): Promise<Response | undefined> {
  if (page.status >= 500) return;
  const arrivals = await Promise.all((await assetsOf(page)).map(isAtHand));
  if (arrivals.every(Boolean)) return page;
}

/** Once it has been read to its end, an asset is in the browser's own cache. */
async function isAtHand(asset: string): Promise<boolean> {
  if (await cached(asset)) return true;
  const response = await fetch(asset);
  await response.blob();
  return response.ok;
}
