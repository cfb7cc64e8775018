/** Shows pushes, and opens their tables. This is also a service worker by itself, for a page that caches nothing. */
import type { PushMessage } from '../../server/protocol/push.ts';

declare const self: ServiceWorkerGlobalScope;

/** Every push must be shown, or Safari ends the subscription. */
async function show({ title, body, code, kind, count }: PushMessage): Promise<void> {
  const options = { body, icon: '/icon-192.png', tag: `${code} ${kind}`, renotify: true, data: code };
  await self.registration.showNotification(title, options);
  await self.navigator.setAppBadge?.(count).catch(() => undefined);
}

async function showPage(code: unknown): Promise<unknown> {
  const [page] = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (!page) return self.clients.openWindow(typeof code === 'string' ? `/t/${code}` : '/');
  // An open page goes there by itself, and so keeps whatever it has not yet stored.
  if (typeof code === 'string') page.postMessage({ table: code });
  return page.focus();
}

self.addEventListener('push', (event) => event.waitUntil(show(event.data?.json() as PushMessage)));

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(showPage(event.notification.data));
});
