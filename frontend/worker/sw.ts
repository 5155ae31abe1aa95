/** The service worker. It keeps the app's own files, and never an answer of the API. */

import { removeUnusedCaches, unmarkOwnCache } from "./oldCaches";
import { isPageOfApp, openPage } from "./pages";
import { cached, fillCache, isAsset, isInRelease } from "./release";

declare const self: ServiceWorkerGlobalScope;

// Taking over disturbs no tab, since each goes on finding the files of its own release.
self.addEventListener("install", (event) => {
  const filled = unmarkOwnCache().then(fillCache);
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
