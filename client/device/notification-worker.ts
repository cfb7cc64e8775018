/** The service worker: a tap on a notification brings the page back. The DOM's types lack a worker's scope. */
interface NotificationClick {
  readonly notification: Notification;
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerScope {
  readonly clients: {
    matchAll(options: { type: 'window'; includeUncontrolled: boolean }): Promise<{ focus(): Promise<unknown> }[]>;
    openWindow(address: string): Promise<unknown>;
  };
  addEventListener(type: 'notificationclick', listener: (event: NotificationClick) => void): void;
}

const scope = self as unknown as WorkerScope;

async function showPage(): Promise<unknown> {
  const [page] = await scope.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return page ? page.focus() : scope.clients.openWindow('/');
}

scope.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(showPage());
});
