import { WORD_FILES_PATH } from '../../protocol/worker.ts';
import type { ServiceHost } from '../../services/contract.ts';
import { pageFiles } from '../../words/catalogue.ts';
import { installed, readBuilt } from '../../words/installed.ts';
import { CopyStore, type DeviceStorage } from '../copy-store.ts';
import { DeviceServices } from '../device-services.ts';
import { forDownload } from '../page-file.ts';
import { Remote, type Post } from '../remote.ts';
import { Sync } from '../sync.ts';
import type { Download } from '../word-files.ts';

/** `cut`: the request never arrives. `lost`: it is carried out, and the reply never arrives. */
export type Fate = 'ok' | 'cut' | 'lost';

/** One browser's storage. It copies what goes in and out, as IndexedDB does. */
export class MemoryStorage implements DeviceStorage {
  readonly kept = new Map<string, unknown>();
  isFull = false;

  async get(key: string) {
    return structuredClone(this.kept.get(key));
  }

  async update(key: string, change: (before: unknown) => unknown) {
    const before = structuredClone(this.kept.get(key));
    const after = change(before);
    if (after === before) return;
    if (this.isFull) throw new DOMException('Full', 'QuotaExceededError');
    this.kept.set(key, structuredClone(after));
  }
}

/** A link to the real services, on which each post meets the next of `fates`, and then `usual`. */
export class Wire {
  fates: Fate[] = [];
  usual: Fate = 'ok';
  readonly host: ServiceHost;

  constructor(host: ServiceHost) {
    this.host = host;
  }

  connect(tab: string) {
    return this.host.connect({ secret: 'secret of the first visitor', tab, address: '127.0.0.1', onNotice() {} });
  }

  readonly post: Post = async ({ tab, calls }) => {
    const fate = this.fates.shift() ?? this.usual;
    if (fate === 'cut') throw new Error('Cut');
    const connection = this.connect(tab);
    const replies = [];
    for (const { method, request } of JSON.parse(JSON.stringify(calls))) {
      const reply = connection.handle(method, request).then((result) => ({ result }));
      replies.push(await reply.catch(({ code, message }) => ({ failure: { code, message } })));
    }
    connection.close();
    if (fate === 'lost') throw new Error('Lost');
    return JSON.parse(JSON.stringify({ replies, hasRoom: true }));
  };

  readonly download: Download = async (address) => {
    if (this.usual !== 'ok') throw new Error('Cut');
    if (address !== WORD_FILES_PATH) return forDownload(address, new Uint8Array(readBuilt(address)));
    const files = pageFiles(installed.all);
    return new TextEncoder().encode(JSON.stringify(Object.fromEntries(files.map((file) => [file, file]))));
  };
}

/** A tab's saves with no screen: it stores only when told to. */
export function openTab(tab: string, storage: DeviceStorage, wire: Wire) {
  const told: string[] = [];
  const store = new CopyStore(storage, () => {});
  const remote = new Remote(tab, wire.post, () => {});
  const sync = new Sync(store, remote, { onChanged() {}, tell: (text) => told.push(text) });
  return { told, store, remote, sync, services: new DeviceServices({ store, remote, sync, onSaved() {} }) };
}
