import type { VapidKeys } from 'web-push';
import { insertSetting, selectSetting } from '../../store/push.ts';
import type { Store } from '../../store/store.ts';

const SETTING = 'push keys';

/** The pair that signs this site's pushes. It is in the store, so every server has the same, and a backup keeps it. */
export async function siteKeys(store: Store): Promise<VapidKeys> {
  const stored = await store.read((db) => selectSetting(db, SETTING));
  if (stored !== undefined) return JSON.parse(stored) as VapidKeys;
  const { generateVAPIDKeys } = await import('web-push');
  await store.write(({ db }) => insertSetting(db, SETTING, JSON.stringify(generateVAPIDKeys())));
  return siteKeys(store);
}
