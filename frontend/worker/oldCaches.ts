/** An earlier release's cache stays for as long as a tab may still load code from it. */

import { CACHE, CACHE_PREFIX } from "./release";

declare const self: ServiceWorkerGlobalScope;

/** An entry of an old cache: the ids of the tabs that were open when it was replaced. */
const TABS = "/tabs";

/** A release that is installed again, as after a rollback, is no longer an old one. */
export async function unmarkOwnCache(): Promise<void> {
  await (await caches.open(CACHE)).delete(TABS);
}

/** `tab` has just said that it runs `script`, so it needs no cache that lacks it. */
export async function removeUnusedCaches(tab: string, script: string): Promise<void> {
  // One at a time, since opening a cache that was just removed would make it again.
  await navigator.locks.request("surefoot.caches", () => removeUnused(tab, script));
}

async function removeUnused(tab: string, script: string): Promise<void> {
  const open = (await self.clients.matchAll()).map(({ id }) => id);
  for (const name of await caches.keys()) {
    if (name === CACHE || !name.startsWith(CACHE_PREFIX)) continue;
    const cache = await caches.open(name);
    const noted: string[] = (await (await cache.match(TABS))?.json()) ?? open;
    const isNeededByTab = await cache.match(script, { ignoreVary: true });
    const tabs = noted.filter((id) => open.includes(id) && (id !== tab || isNeededByTab));
    // The cache may be that of a newer release, which is on its way.
    if (self.registration.installing || self.registration.waiting) return;
    if (tabs.length > 0) await cache.put(TABS, new Response(JSON.stringify(tabs)));
    else await caches.delete(name);
  }
}
