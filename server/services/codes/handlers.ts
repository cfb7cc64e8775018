import * as v from 'valibot';
import { selectDocument, selectEvents } from '../../store/documents.ts';
import { findLink, lockVisitorById, mergeVisitors, putLink, spendLink } from '../../store/links.ts';
import type { Db } from '../../store/schema.ts';
import { deleteShare, findShare, upsertShare } from '../../store/shares.ts';
import type { Writing } from '../../store/store.ts';
import { selectTablesOf } from '../../store/table-members.ts';
import { selectHead } from '../../store/tables.ts';
import { attachDevice, findVisitorId, hashSecret, lockVisitor, type Visitor } from '../../store/visitors.ts';
import type { CodesContract } from './contract.ts';
import { CODE, newCode, type Guesses } from './code.ts';
import { ServiceFailure } from '../failure.ts';
import type { Client, Handlers, HostContext } from '../requests/handler.ts';
import { MAX_DOCUMENTS, MAX_VISITOR_BYTES } from '../saves/limits.ts';
import { announceChange, EVERY_DOCUMENT } from '../saves/news.ts';
import { ShareWatches } from '../share-watch.ts';
import { MAX_TABLES } from '../tables/limits.ts';

/** Time to fetch the other device and scan a code. Whoever has the link can become the visitor, so no longer. */
export const LINK_LIFE_MS = 10 * 60_000;

const SPENT = 'That link has been used or has expired. Type /link on your other device for a new one.';

const BY_CODE = v.object({ code: CODE });
const BY_ID = v.object({ id: v.pipe(v.string(), v.regex(/^[A-Za-z0-9_:.-]{1,64}$/)) });

async function kindOf(db: Db, code: string): Promise<'share' | 'link' | undefined> {
  if (await findShare(db, code)) return 'share';
  return (await findLink(db, hashSecret(code), Date.now())) === undefined ? undefined : 'link';
}

async function fitTogether(db: Db, a: Visitor, b: Visitor): Promise<boolean> {
  const tablesOf = async ({ id }: Visitor): Promise<number> =>
    (await selectTablesOf(db, { visitorId: id })).filter((row) => !row.has_left).length;
  return (
    a.document_count + b.document_count <= MAX_DOCUMENTS &&
    a.stored_bytes + b.stored_bytes <= MAX_VISITOR_BYTES &&
    (await tablesOf(a)) + (await tablesOf(b)) <= MAX_TABLES
  );
}

async function redeem(writing: Writing, client: Client, ownerId: string, codeHash: string): Promise<void> {
  const { db } = writing;
  const nowMs = Date.now();
  const ownId = await findVisitorId(db, client.device);
  // Opening the link where it was made must not use it up.
  if (ownId === ownerId)
    throw new ServiceFailure('refused', 'This device is already linked. Open the link on another.');
  // In one order, in case the two are redeeming each other's links.
  if (ownId !== null && ownId < ownerId) await lockVisitorById(db, ownId, nowMs);
  const owner = await lockVisitorById(db, ownerId, nowMs);
  const own = await lockVisitor(db, client.device, nowMs);
  if (!owner || !(await spendLink(db, codeHash))) throw new ServiceFailure('refused', SPENT);

  if (!own) await attachDevice(db, client.device, owner.id);
  else if (await fitTogether(db, own, owner)) await mergeVisitors(db, own, owner);
  else throw new ServiceFailure('quota', 'The two histories are too large to join. Delete some of one in /history.');
  await announceChange(writing, owner.id, EVERY_DOCUMENT, client);
}

export function codesHandlers({ store, visitors }: HostContext, guesses: Guesses): Handlers<CodesContract> {
  const watches = new ShareWatches(store);

  return {
    'codes.resolve': {
      schema: BY_CODE,
      async run({ code }, client) {
        // A player's own table opens whatever others at their address have been trying.
        const head = await store.read((db) => selectHead(db, { code, device: client.device }));
        if (head.some((row) => row.own_device)) return { kind: 'table', code };
        const kind = guesses.admit(client, head.length > 0 ? 'table' : await store.read((db) => kindOf(db, code)));
        return kind ? { kind, code } : null;
      },
    },

    'link.create': {
      schema: v.null(),
      run: (_request, client) =>
        store.write(async (writing) => {
          const code = newCode();
          const expiresAtMs = Date.now() + LINK_LIFE_MS;
          const visitorId = await visitors.claim(writing, client);
          await putLink(writing.db, { visitor_id: visitorId, code_hash: hashSecret(code), expires_at_ms: expiresAtMs });
          return { code, expiresAtMs };
        }),
    },

    'link.redeem': {
      schema: BY_CODE,
      async run({ code }, client) {
        const codeHash = hashSecret(code);
        const ownerId = guesses.admit(client, await store.read((db) => findLink(db, codeHash, Date.now())));
        if (ownerId === undefined) throw new ServiceFailure('refused', SPENT);
        await store.write((writing) => redeem(writing, client, ownerId, codeHash));
        return null;
      },
    },

    'share.open': {
      schema: BY_ID,
      run: ({ id }, client) =>
        store.write(async (writing) => {
          const key = { visitorId: await visitors.claim(writing, client), id };
          const [document] = await selectDocument(writing.db, key);
          const [share] = document ? await upsertShare(writing.db, { ...key, code: newCode() }) : [];
          if (!share) throw new ServiceFailure('refused', 'There is nothing saved to share yet.');
          return { code: share.code };
        }),
    },

    'share.close': {
      schema: BY_ID,
      run: ({ id }, client) =>
        store.write(async (writing) => {
          const visitor = await lockVisitor(writing.db, client.device, Date.now());
          if (!visitor) return null;
          await deleteShare(writing.db, { visitorId: visitor.id, id });
          await announceChange(writing, visitor.id, id, client);
          return null;
        }),
    },

    'share.read': {
      schema: BY_CODE,
      async run({ code }, client) {
        const found = await store.read((db) => findShare(db, code));
        // Someone who is already watching has shown that they know the code.
        const share = watches.codeOf(client) === code ? found : guesses.admit(client, found);
        watches.set(client, share && { code, ...share });
        const rows = share ? await store.read((db) => selectEvents(db, share)) : [];
        if (!rows[0]) return null;
        return { kind: rows[0].kind, events: rows.flatMap((row) => JSON.parse(row.events ?? '[]') as unknown[]) };
      },
    },

    'share.leave': {
      schema: v.null(),
      async run(_request, client) {
        watches.set(client, undefined);
        return null;
      },
    },
  };
}
