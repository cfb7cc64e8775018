/** This browser's subscription to pushes, and the server's copy of it. */
import { SAVES_PATH, type PostedCalls, type PostedReplies } from '../../server/protocol/saves.ts';

async function call(method: string, request: unknown): Promise<unknown> {
  const posted: PostedCalls = { tab: '', calls: [{ method, request }] };
  const headers = { 'Content-Type': 'application/json' };
  const response = await fetch(SAVES_PATH, { method: 'POST', headers, body: JSON.stringify(posted) });
  return ((await response.json()) as PostedReplies).replies[0]?.result;
}

function isFor({ options }: PushSubscription, key: string): boolean {
  const own = btoa(String.fromCharCode(...new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0))));
  return own.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '') === key;
}

/** False where the browser has no push service, or cannot reach it. The page then notifies by itself while it lives. */
export async function subscribe(): Promise<boolean> {
  try {
    const [{ pushManager }, key] = await Promise.all([navigator.serviceWorker.ready, call('push.key', null)]);
    if (typeof key !== 'string') return false;
    const earlier = await pushManager.getSubscription();
    // The site has other keys after starting again on an empty store.
    if (earlier && !isFor(earlier, key)) await earlier.unsubscribe();
    const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
    return (await call('push.subscribe', { ...subscription.toJSON(), origin: location.origin })) === true;
  } catch {
    return false;
  }
}

/** Either half is enough: the server drops a subscription that the push service says has ended. */
export async function unsubscribe(): Promise<void> {
  const inBrowser = async (): Promise<unknown> =>
    (await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription())?.unsubscribe();
  await Promise.allSettled([inBrowser(), call('push.unsubscribe', null)]);
}
