/**
 * Opens the page with no network. The network is always asked first, so a new release is seen at once, and nothing in
 * the cache can keep a visitor from a server that is up.
 */
import { PrecacheController } from 'workbox-precaching';
import './notifications.ts';

declare const self: ServiceWorkerGlobalScope;
/** The files of this build. Their checksums keep out a host's own error pages, and the files of another release. */
declare const PRECACHED: { url: string; revision: string | null; integrity: string }[];

/** A host that is waking, or a signal that is barely there, is waited for no longer than this. */
const PATIENCE_MS = 1000;
const PAGE_PATH = /^\/(index\.html|t\/[^/]+\/?)?$/;

const precache = new PrecacheController();
precache.addToCacheList(PRECACHED);

/** While the page itself comes from the cache, its files are not worth asking the network for either. */
let silentUntilMs = 0;

async function respond(request: Request, path: string): Promise<Response> {
  const cached = precache.matchPrecache(path).catch(() => undefined);
  const isPage = request.mode === 'navigate';
  if (!isPage && Date.now() < silentUntilMs) return (await cached) ?? fetch(request);

  const fetched = fetch(request);
  const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const prompt = await Promise.race([fetched.catch(() => undefined), patience]);
  const isGood = prompt !== undefined && (prompt.ok || prompt.type === 'opaqueredirect');
  if (isPage) silentUntilMs = isGood ? 0 : Date.now() + 5 * PATIENCE_MS;
  return isGood ? prompt : ((await cached) ?? fetched);
}

async function integrityOf(response: Response): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', await response.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/** Fetches again whatever has been evicted or damaged. */
async function mend(): Promise<void> {
  const cache = await caches.open(precache.strategy.cacheName);
  for (const { url, integrity } of PRECACHED) {
    const key = precache.getCacheKeyForURL(url) ?? url;
    const cached = await cache.match(key);
    if (!cached || (await integrityOf(cached)) !== integrity) await cache.put(key, await fetch(url, { integrity }));
  }
}

self.addEventListener('install', (event) => {
  // A page that is open has all its code already, and its work is not in this cache.
  void self.skipWaiting();
  void precache.install(event);
});

self.addEventListener('activate', (event) => {
  void precache.activate(event);
  event.waitUntil(self.clients.claim());
});

// Each page says when it has loaded.
self.addEventListener('message', (event) => event.waitUntil(mend().catch(() => undefined)));

self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = PAGE_PATH.test(pathname) ? '/' : pathname;
  if (origin === self.location.origin && event.request.method === 'GET' && precache.getCacheKeyForURL(path))
    event.respondWith(respond(event.request, path));
});
