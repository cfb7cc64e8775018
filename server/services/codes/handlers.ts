import * as v from 'valibot';
import { selectDocument } from '../../store/documents.ts';
import { findLink, lockVisitorById, mergeVisitors, putLink, spendLink } from '../../store/links.ts';
import type { Db } from '../../store/schema.ts';
import { deleteShare, findShare, upsertShare } from '../../store/shares.ts';
import type { Writing } from '../../store/store.ts';
import { selectTablesOf } from '../../store/table-members.ts';
import { selectHead } from '../../store/tables.ts';
import { attachDevice, findVisitorId, hashSecret, lockVisitor, type Visitor } from '../../store/visitors.ts';
import { refuse, ServiceFailure } from '../failure.ts';
import type { HostContext } from '../host-context.ts';
import type { Handlers, Requester } from '../requests/handler.ts';
import { Watcher } from '../requests/watcher.ts';
import { announceChange, BY_ID, documentWatch, EVERY_DOCUMENT, loadDocument } from '../saves/documents.ts';
import { MAX_DOCUMENTS, MAX_VISITOR_BYTES } from '../saves/limits.ts';
import { MAX_TABLES } from '../tables/limits.ts';
import { BY_CODE, newCode, type Guesses } from './code.ts';
import type { CodesContract } from './contract.ts';

/** Time to fetch the other device and scan a code. Whoever has the link can become the visitor, so no longer. */
export const LINK_LIFE_MS = 10 * 60_000;

const SPENT = 'That link has been used or has expired. Type /link on your other device for a new one.';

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

async function redeem(writing: Writing, requester: Requester, ownerId: string, codeHash: string): Promise<void> {
  const { db } = writing;
  const nowMs = Date.now();
  const ownId = await findVisitorId(db, requester.device);
  // Opening the link where it was made must not use it up.
  if (ownId === ownerId) refuse('This device is already linked. Open the link on another.');
  // In one order, in case the two are redeeming each other's links.
  if (ownId !== null && ownId < ownerId) await lockVisitorById(db, ownId, nowMs);
  const owner = await lockVisitorById(db, ownerId, nowMs);
  const own = await lockVisitor(db, requester.device, nowMs);
  if (!owner || !(await spendLink(db, codeHash))) refuse(SPENT);

  if (!own) await attachDevice(db, requester.device, owner.id);
  else if (await fitTogether(db, own, owner)) await mergeVisitors(db, own, owner);
  else throw new ServiceFailure('quota', 'The two histories are too large to join. Delete some of one in /history.');
  await announceChange(writing, owner.id, EVERY_DOCUMENT, requester);
}

export function codesHandlers({ store, visitors }: HostContext, guesses: Guesses): Handlers<CodesContract> {
  const watcher = new Watcher(store);

  return {
    'codes.resolve': {
      schema: BY_CODE,
      async run({ code }, requester) {
        // A player's own table opens whatever others at their address have been trying.
        const head = await store.read((db) => selectHead(db, { code, device: requester.device }));
        if (head.some((row) => row.own_device)) return { kind: 'table', code };
        const kind = guesses.admit(requester, head.length > 0 ? 'table' : await store.read((db) => kindOf(db, code)));
        return kind ? { kind, code } : null;
      },
    },

    'link.create': {
      schema: v.null(),
      run: (_request, requester) =>
        store.write(async (writing) => {
          const code = newCode();
          const expiresAtMs = Date.now() + LINK_LIFE_MS;
          const visitorId = await visitors.claim(writing, requester);
          await putLink(writing.db, { visitor_id: visitorId, code_hash: hashSecret(code), expires_at_ms: expiresAtMs });
          return { code, expiresAtMs };
        }),
    },

    'link.redeem': {
      schema: BY_CODE,
      async run({ code }, requester) {
        const codeHash = hashSecret(code);
        const ownerId = guesses.admit(requester, await store.read((db) => findLink(db, codeHash, Date.now())));
        if (ownerId === undefined) refuse(SPENT);
        await store.write((writing) => redeem(writing, requester, ownerId, codeHash));
        return null;
      },
    },

    'share.open': {
      schema: BY_ID,
      run: ({ id }, requester) =>
        store.write(async (writing) => {
          const key = { visitorId: await visitors.claim(writing, requester), id };
          const [document] = await selectDocument(writing.db, key);
          const [share] = document ? await upsertShare(writing.db, { ...key, code: newCode() }) : [];
          if (!share) refuse('There is nothing saved to share yet.');
          return { code: share.code };
        }),
    },

    'share.close': {
      schema: BY_ID,
      run: ({ id }, requester) =>
        store.write(async (writing) => {
          const visitor = await lockVisitor(writing.db, requester.device, Date.now());
          if (!visitor) return null;
          await deleteShare(writing.db, { visitorId: visitor.id, id });
          await announceChange(writing, visitor.id, id, requester);
          return null;
        }),
    },

    'share.read': {
      schema: BY_CODE,
      async run({ code }, requester) {
        const topic = `share:${code}`;
        const found = await store.read((db) => findShare(db, code));
        // Someone who is already watching has shown that they know the code.
        const share = watcher.find(requester, topic) ? found : guesses.admit(requester, found);
        if (share) watcher.start(requester, documentWatch(share, { topic, wakes: true }));
        else watcher.stop(requester);
        return share ? loadDocument(store, share) : null;
      },
    },

    'share.leave': {
      schema: v.null(),
      async run(_request, requester) {
        watcher.stop(requester);
        return null;
      },
    },
  };
}
