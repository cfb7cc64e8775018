import { LINK_TOPIC } from '../../protocol/page.ts';
import { GAME_KIND, withoutAnnotations } from '../../scrabble/journal.ts';
import { selectDocument } from '../../store/documents.ts';
import { findLink, mergeVisitors, putLink, spendLink } from '../../store/links.ts';
import type { Db } from '../../store/schema.ts';
import { findSeatLink } from '../../store/seat-links.ts';
import { deleteShare, findShare, upsertShare } from '../../store/shares.ts';
import { selectTablesOf } from '../../store/table-members.ts';
import { selectHead } from '../../store/tables.ts';
import {
  attachDevice,
  devicesOf,
  findVisitorId,
  hashSecret,
  lockVisitor,
  lockVisitorById,
  type Visitor,
} from '../../store/visitors.ts';
import { refuse, ServiceFailure } from '../failure.ts';
import type { HostContext } from '../host-context.ts';
import { ROW_BYTES, type Charging } from '../quota.ts';
import type { Handlers, Requester } from '../requests/handler.ts';
import { publishNews, Watcher, type Watch } from '../requests/watcher.ts';
import { announceChange, documentWatch, EVERY_DOCUMENT, readSaved } from '../saves/documents.ts';
import { MAX_DOCUMENTS, MAX_VISITOR_BYTES } from '../saves/limits.ts';
import { MAX_TABLES } from '../tables/limits.ts';
import { announceTurns } from '../tables/telling.ts';
import { newCode, type Guesses } from './code.ts';
import type { CODES_METHODS } from './contract.ts';

/** Time to fetch the other device and scan a code. Whoever has the link can become the visitor, so no longer. */
export const LINK_LIFE_MS = 10 * 60_000;

const SPENT = 'That link has been used or has expired. Type /link on your other device for a new one.';

async function kindOf(db: Db, code: string): Promise<'seat' | 'share' | 'link' | undefined> {
  if (await findSeatLink(db, hashSecret(code))) return 'seat';
  if (await findShare(db, code)) return 'share';
  return (await findLink(db, hashSecret(code))) === undefined ? undefined : 'link';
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

async function redeem(writing: Charging, requester: Requester, ownerId: string, codeHash: string): Promise<void> {
  const { db } = writing;
  const ownId = await findVisitorId(db, requester.device);
  // Opening the link where it was made must not use it up.
  if (ownId === ownerId) refuse('This device is already linked. Open the link on another.');
  // In one order, in case the two are redeeming each other's links.
  if (ownId && ownId < ownerId) await lockVisitorById(db, ownId);
  const owner = await lockVisitorById(db, ownerId);
  const own = await lockVisitor(db, requester.device);
  if (!owner || !(await spendLink(db, codeHash))) refuse(SPENT);

  writing.charge(ROW_BYTES);
  if (!own) await attachDevice(db, requester.device, owner.id);
  else if (await fitTogether(db, own, owner)) await mergeVisitors(db, own, owner);
  else throw new ServiceFailure('quota', 'The two histories are too large to join. Delete some of one in /history.');
  await announceChange(writing, owner.id, EVERY_DOCUMENT, requester);
  for (const device of await devicesOf(db, owner.id)) announceTurns(writing, device);
  publishNews(writing, `link:${codeHash}`, 'used', requester);
}

export function codesHandlers(
  { store, quota, visitors }: HostContext,
  guesses: Guesses,
): Handlers<typeof CODES_METHODS> {
  const watcher = new Watcher(store);
  const linkWatcher = new Watcher(store);
  /** The link that each connection last spent, perhaps in a commit that it never heard of. */
  const lastSpent = new WeakMap<Requester, { codeHash: string; ownerId: string }>();

  return {
    async 'codes.resolve'({ code }, requester) {
      // A player's own table opens whatever others at their address have been trying.
      const head = await store.read((db) => selectHead(db, { code, device: requester.device }));
      if (head.some((row) => row.own_device)) return { kind: 'table', code };
      const kind = guesses.admit(requester, head.length > 0 ? 'table' : await store.read((db) => kindOf(db, code)));
      return kind ? { kind, code } : null;
    },

    'link.create': (_request, requester) =>
      quota.write(requester, async (writing) => {
        const code = newCode();
        const expiresAtMs = Date.now() + LINK_LIFE_MS;
        const { id } = await writing.claimVisitor();
        writing.charge(ROW_BYTES);
        await putLink(writing.db, { visitor_id: id, code_hash: hashSecret(code), expires_at_ms: expiresAtMs });
        const weigh: Watch['weigh'] = (news) => (news === null ? undefined : { wakes: true });
        linkWatcher.start(requester, { topic: LINK_TOPIC, channel: `link:${hashSecret(code)}`, weigh });
        return { code, expiresAtMs };
      }),

    async 'link.redeem'({ code }, requester) {
      const codeHash = hashSecret(code);
      const last = lastSpent.get(requester);
      const isRetry = last?.codeHash === codeHash;
      if (isRetry && last.ownerId === (await store.read((db) => findVisitorId(db, requester.device)))) return;
      const ownerId = guesses.admit(requester, await store.read((db) => findLink(db, codeHash))) ?? refuse(SPENT);
      await quota.write(requester, async (writing) => {
        await redeem(writing, requester, ownerId, codeHash);
        lastSpent.set(requester, { codeHash, ownerId });
      });
    },

    'share.open': ({ id }, requester) =>
      quota.write(requester, async (writing) => {
        const { db } = writing;
        writing.charge(ROW_BYTES);
        const key = { visitorId: (await writing.claimVisitor()).id, id };
        const [document] = await selectDocument(db, key);
        const [share] = document ? await upsertShare(db, { ...key, code: newCode() }) : [];
        return share ?? refuse('There is nothing saved to share yet.');
      }),

    'share.close': ({ id }, requester) =>
      visitors.eraseIfKnown(requester, async (writing, visitor) => {
        await deleteShare(writing.db, { visitorId: visitor.id, id });
        await announceChange(writing, visitor.id, id, requester);
      }),

    async 'share.read'({ code }, requester) {
      const topic = `share:${code}`;
      const found = await store.read((db) => findShare(db, code));
      // Someone who is already watching has shown that they know the code.
      const share = watcher.find(requester, topic) ? found : guesses.admit(requester, found);
      if (share) watcher.start(requester, documentWatch(share, { topic, wakes: true }));
      else watcher.stop(requester);
      const document = share ? await readSaved(store, share) : null;
      // A follower may be the opponent, and a note can give a rack away too.
      return document?.kind === GAME_KIND ? { ...document, events: withoutAnnotations(document.events) } : document;
    },

    'share.leave': async (_request, requester) => watcher.stop(requester),
  };
}
