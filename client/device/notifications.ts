import { subscribe, unsubscribe } from './push.ts';

/** Phones show notifications only through a service worker. This one serves where the page is not kept for offline use. */
const WORKER_PATH = '/notifications.js';

let subscribed: Promise<boolean> | undefined;

export function canNotify(): boolean {
  return 'Notification' in window && 'serviceWorker' in navigator;
}

/** An iPhone or iPad notifies only for a site that is on its Home Screen. */
export function needsHomeScreen(): boolean {
  return !canNotify() && isSecureContext && 'standalone' in navigator && navigator.standalone === false;
}

/** Call only from a control that the visitor pressed. */
export async function askToNotify(): Promise<boolean> {
  if ((await Notification.requestPermission()) !== 'granted') return false;
  try {
    if (!(await navigator.serviceWorker.getRegistration())) await navigator.serviceWorker.register(WORKER_PATH);
    await navigator.serviceWorker.ready;
  } catch {
    return false;
  }
  subscribed = subscribe();
  return true;
}

export function stopNotifying(): void {
  subscribed = undefined;
  void unsubscribe();
}

/** For a visitor who wants notifications and has a seat. A subscription can lapse or change between visits. */
export async function keepSubscribed(): Promise<void> {
  if (!canNotify() || Notification.permission !== 'granted') return;
  if (!(await (subscribed ??= subscribe()))) subscribed = undefined;
}

/** Where pushes work, the server says the same thing. */
export async function notifyIfHidden(text: string): Promise<void> {
  if (!document.hidden || !canNotify() || Notification.permission !== 'granted' || (await subscribed)) return;
  const worker = await navigator.serviceWorker.getRegistration();
  const options = { body: text, icon: '/icon-192.png', tag: 'scorepad', renotify: true };
  await worker?.showNotification('Scrabble ScorePAD', options);
}
