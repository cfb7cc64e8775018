/** A tap on a notification brings the page back. This is also a service worker by itself, for a page that caches nothing. */
export {};

declare const self: ServiceWorkerGlobalScope;

async function showPage(): Promise<unknown> {
  const [page] = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return page ? page.focus() : self.clients.openWindow('/');
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(showPage());
});
