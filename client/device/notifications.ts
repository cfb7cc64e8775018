/** Phones show notifications only through a service worker. This one serves where the page is not kept for offline use. */
const WORKER_PATH = '/notifications.js';

export function canNotify(): boolean {
  return 'Notification' in window && 'serviceWorker' in navigator;
}

/** Call only from a control that the visitor pressed. */
export async function askToNotify(): Promise<boolean> {
  if ((await Notification.requestPermission()) !== 'granted') return false;
  try {
    if (!(await navigator.serviceWorker.getRegistration())) await navigator.serviceWorker.register(WORKER_PATH);
    await navigator.serviceWorker.ready;
    return true;
  } catch {
    return false;
  }
}

export async function notifyIfHidden(text: string): Promise<void> {
  if (!document.hidden || !canNotify() || Notification.permission !== 'granted') return;
  const worker = await navigator.serviceWorker.getRegistration();
  await worker?.showNotification('Scrabble ScorePAD', { body: text, icon: '/icon-192.png', tag: 'scorepad' });
}
