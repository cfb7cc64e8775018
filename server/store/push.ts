import type { Db, Tables } from './schema.ts';
import { statement, type Slots } from './statement.ts';

type Subscription = Tables['push_subscriptions'];
export type PendingPush = Tables['pending_pushes'];
export type PushKey = Pick<PendingPush, 'secret_hash' | 'code' | 'kind'>;

export async function selectSetting(db: Db, name: string): Promise<string | undefined> {
  return (await db.selectFrom('site_settings').select('value').where('name', '=', name).executeTakeFirst())?.value;
}

/** Of two servers that race to make a setting, the first has its way. */
export async function insertSetting(db: Db, name: string, value: string): Promise<void> {
  await db
    .insertInto('site_settings')
    .values({ name, value })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** A browser that has lost its cookie keeps its endpoint, and must not hear of its old visitor's games. */
export async function putSubscription(db: Db, subscription: Subscription): Promise<void> {
  await deleteEndpoint(db, subscription.endpoint);
  await deleteSubscription(db, subscription.secret_hash);
  await db.insertInto('push_subscriptions').values(subscription).execute();
}

export const selectSubscription = statement((db, given: Slots<{ device: string }>) =>
  db.selectFrom('push_subscriptions').selectAll().where('secret_hash', '=', given.device),
);

export async function deleteSubscription(db: Db, device: string): Promise<void> {
  await db.deleteFrom('push_subscriptions').where('secret_hash', '=', device).execute();
}

export async function deleteEndpoint(db: Db, endpoint: string): Promise<void> {
  await db.deleteFrom('push_subscriptions').where('endpoint', '=', endpoint).execute();
}

/** Every device of everyone who has sat at a table. `subscribed` is null for one that takes no pushes. */
export const selectAudience = statement((db, given: Slots<{ code: string }>) =>
  db
    .selectFrom('table_members')
    .innerJoin('devices', 'devices.visitor_id', 'table_members.visitor_id')
    .leftJoin('push_subscriptions', 'push_subscriptions.secret_hash', 'devices.secret_hash')
    .select(['member', 'has_left', 'devices.visitor_id', 'devices.secret_hash as device'])
    .select('push_subscriptions.secret_hash as subscribed')
    .where('code', '=', given.code),
);

/** A newer message takes the place of one that is waiting, and keeps its time. */
export const putPendingPush = statement((db, given: Slots<PendingPush>) =>
  db
    .insertInto('pending_pushes')
    .values(given)
    .onConflict((conflict) =>
      conflict.columns(['secret_hash', 'code', 'kind']).doUpdateSet({ message: given.message, tries: given.tries }),
    ),
);

/** For another try, unless a newer message has come meanwhile. */
export const putBackPush = statement((db, given: Slots<PendingPush>) =>
  db
    .insertInto('pending_pushes')
    .values(given)
    .onConflict((conflict) => conflict.doNothing()),
);

export const selectDuePushes = statement((db, given: Slots<{ nowMs: number; limit: number }>) =>
  db
    .selectFrom('pending_pushes')
    .select(['secret_hash', 'code', 'kind'])
    .where('due_ms', '<=', given.nowMs)
    .orderBy('due_ms')
    .limit(given.limit),
);

/** Those for any device of this device's visitor. */
export const selectPushesFor = statement((db, given: Slots<{ device: string }>) =>
  db
    .selectFrom('devices as own')
    .innerJoin('devices', 'devices.visitor_id', 'own.visitor_id')
    .innerJoin('pending_pushes', 'pending_pushes.secret_hash', 'devices.secret_hash')
    .select(['pending_pushes.secret_hash', 'code', 'kind'])
    .where('own.secret_hash', '=', given.device),
);

/** Gives the row to exactly one caller. One row at a time, so that it can never be locked against a move. */
export const takePush = statement((db, given: Slots<PushKey>) =>
  db
    .deleteFrom('pending_pushes')
    .where((row) => row.and(given))
    .returningAll(),
);
