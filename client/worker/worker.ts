/** The page's Web Worker: the browser's storage and network, for the host of the programs. */
import { Host } from '../../server/offline/host.ts';
import { SAVES_PATH, type PostedCalls, type PostedReplies } from '../../server/protocol/saves.ts';
import type { ToWorker } from '../../server/protocol/worker.ts';
import { indexedStorage } from './storage.ts';

/** A word list over a poor link. */
const DOWNLOAD_MS = 120_000;

/** Rejects unless a good answer has come whole in time. */
async function fetchWithin(timeoutMs: number, address: string, options?: RequestInit): Promise<Uint8Array> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), timeoutMs);
  try {
    const response = await fetch(address, { ...options, signal: timeout.signal });
    if (!response.ok) throw new Error(`${address} answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } finally {
    clearTimeout(timer);
  }
}

async function post(calls: PostedCalls, timeoutMs: number): Promise<PostedReplies> {
  const options = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(calls) };
  return JSON.parse(new TextDecoder().decode(await fetchWithin(timeoutMs, SAVES_PATH, options))) as PostedReplies;
}

const tabs = new BroadcastChannel('scorepad');
let host: Host | undefined;

tabs.addEventListener('message', ({ data }: MessageEvent<string>) => host?.onChanged(data));
addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  if (data.type !== 'prepare') return host?.receive(data);
  host = new Host(data.tab, {
    storage: indexedStorage,
    post,
    download: (address) => fetchWithin(DOWNLOAD_MS, address),
    toPage: (message) => postMessage(message),
    toTabs: (id) => tabs.postMessage(id),
  });
});
