/** The files of the release that this worker was built with, and their cache. */

/** The build lists the files here. An asset has no `revision`, since its name holds its hash. */
declare const self: { __WB_MANIFEST: { url: string; revision: string | null; isCore?: true }[] };

const FILES = self.__WB_MANIFEST;
/** Enough to open the app and play offline. They come first, in case the visit is a short one. */
const CORE = FILES.filter(({ isCore }) => isCore).map(({ url }) => `/${url}`);
const PATHS = [...new Set([...CORE, ...FILES.map(({ url }) => `/${url}`)])];
const PAGE = "/index.html";
/** Few enough to leave the line to a game that is being played. */
const DOWNLOADS_AT_ONCE = 4;

export const CACHE_PREFIX = "surefoot.app.";
/** The page names the first script, whose hash covers every other asset. */
export const CACHE = CACHE_PREFIX + FILES.map(({ revision }) => revision?.slice(0, 8)).join("");

export const isInRelease = (path: string): boolean => PATHS.includes(path);
export const isAsset = (path: string): boolean => path.startsWith("/assets/");

/** The scripts and styles that a page cannot start without. */
export async function assetsOf(page: Response): Promise<string[]> {
  return (await page.clone().text()).match(/\/assets\/[^"]+/g) ?? [];
}

/** Any release's copy of an asset will do. */
export function cached(path: string): Promise<Response | undefined> {
  const cacheName = isAsset(path) ? undefined : CACHE;
  return caches.match(path, { cacheName, ignoreVary: true }).catch(() => undefined);
}

export const cachedPage = () => cached(PAGE);

async function missingFrom(cache: Cache, paths: string[]): Promise<string[]> {
  const held = (await cache.keys()).map(({ url }) => new URL(url).pathname);
  return paths.filter((path) => !held.includes(path));
}

export async function holdsCore(): Promise<boolean> {
  return (await missingFrom(await caches.open(CACHE), CORE)).length === 0;
}

/** Fetches whatever the cache lacks. Throws unless it then holds the whole release. */
export async function fillCache(): Promise<void> {
  const cache = await caches.open(CACHE);
  const missing = await missingFrom(cache, PATHS);
  async function work() {
    for (let path = missing.shift(); path; path = missing.shift()) {
      const file = await fetch(path, { priority: "low", redirect: "error" });
      if (!(await isGenuine(path, file))) throw new Error(`${path} is not of this release.`);
      await cache.put(path, file);
    }
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
}

/** During an upgrade a server of another release may answer, or a proxy with a page of its own. */
async function isGenuine(path: string, file: Response): Promise<boolean> {
  if (!file.ok) return false;
  if (path !== PAGE) return !file.headers.get("Content-Type")?.startsWith("text/html");
  const assets = await assetsOf(file);
  return assets.length > 0 && assets.every(isInRelease);
}
