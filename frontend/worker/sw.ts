/** The service worker. It keeps the app's own files, and never an answer of the API. */

import { removeUnusedCaches, unmarkOwnCache } from "./oldCaches";
import { isPageOfApp, openPage } from "./pages";
import { cached, fillCache, holdsCore, isAsset, isInRelease } from "./release";

declare const self: ServiceWorkerGlobalScope;

/** A first download that is cut short may still give a game. The rest comes with the network. */
async function settleForCore(failure: unknown): Promise<void> {
  if (self.registration.active || !(await holdsCore())) throw failure;
}

// Taking over disturbs no tab, since each goes on finding the files of its own release.
self.addEventListener("install", (event) => {
  const filled = unmarkOwnCache().then(fillCache).catch(settleForCore);
  event.waitUntil(filled.then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (request.mode === "navigate") {
    if (isPageOfApp(pathname)) event.respondWith(openPage(request));
  } else if (isAsset(pathname) || isInRelease(pathname)) {
    event.respondWith(cached(pathname).then((file) => file ?? fetch(request)));
  }
});

// A tab names the script that it runs, and is told whether that is of this release.
self.addEventListener("message", (event) => {
  const script: string = event.data;
  const tab = event.source as Client;
  tab.postMessage({ isCurrent: isInRelease(script) });
  // A browser that is short of room may have emptied the cache.
  event.waitUntil(Promise.allSettled([removeUnusedCaches(tab.id, script), fillCache()]));
});
