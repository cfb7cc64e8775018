import { expect, it, vi } from 'vitest';
import { describeEachStore } from '../store/testing/each-store.ts';
import { findVisitorId, hashSecret } from '../store/visitors.ts';
import { MAX_REQUESTS_PER_CONNECTION } from './requests/dispatcher.ts';
import { HostContext } from './host-context.ts';
import { openServices } from './host.ts';
import * as limits from './saves/limits.ts';
import { append, useHost, visit } from './testing/visits.ts';
import { EXPIRY_DAYS } from './visitors.ts';

const DAY_MS = 86_400_000;
const QUOTA = { code: 'quota', message: expect.stringContaining('/history') };

describeEachStore('limits', (kind) => {
  const shared = useHost(kind);
  const idOf = (visitor) => shared.store.read((db) => findVisitorId(db, hashSecret(visitor.secret)));

  it.each([
    ['constructor', {}],
    ['saves.read', null],
    ['saves.read', { id: 'a\0' }],
    ['saves.list', { kind: '\x1b[2J' }],
    ['saves.save', append('a', -1, [1])],
    ['saves.save', append('a', 0, [1n])],
    ['saves.save', append('a', 0, ['x'.repeat(limits.MAX_APPEND_BYTES)])],
    ['saves.save', { place: { program: 'pad', state: 'x'.repeat(limits.MAX_PLACE_BYTES) } }],
  ])('refuses bad request %# (%s) in plain text', async (method, request) => {
    const refusal = { code: 'refused', message: expect.stringMatching(/^[ -~]+$/) };
    await expect(visit(shared.host).handle(method, request)).rejects.toMatchObject(refusal);
  });

  it('bounds the events and the bytes of a document', async () => {
    const ann = visit(shared.host);
    await ann.call('saves.save', append('a', 0, Array(limits.MAX_DOCUMENT_EVENTS).fill(0)));
    await expect(ann.call('saves.save', append('a', limits.MAX_DOCUMENT_EVENTS, [0]))).rejects.toMatchObject(QUOTA);
    const sixth = 'x'.repeat(limits.MAX_DOCUMENT_BYTES / 6 - 100);
    for (let n = 0; n < 6; n++) await ann.call('saves.save', append('b', n, [sixth]));
    await expect(ann.call('saves.save', append('b', 6, [sixth]))).rejects.toMatchObject(QUOTA);
  });

  it.each([{ document_count: limits.MAX_DOCUMENTS }, { stored_bytes: limits.MAX_VISITOR_BYTES }])(
    'stops at %o until something is deleted',
    async (usage) => {
      const ann = visit(shared.host);
      await ann.call('saves.save', append('a', 0, [1]));
      const id = await idOf(ann);
      await shared.store.write(({ db }) => db.updateTable('visitors').set(usage).where('id', '=', id).execute());
      await expect(ann.call('saves.save', append('b', 0, [1]))).rejects.toMatchObject(QUOTA);
      await ann.call('saves.remove', { id: 'a' });
      await ann.call('saves.save', append('b', 0, [1]));
      await expect(ann.call('saves.save', append('c', 0, [1]))).rejects.toMatchObject(QUOTA);
    },
  );

  it('lists the latest documents that fit under a megabyte', async () => {
    const ann = visit(shared.host);
    const summary = { title: '', detail: 'é'.repeat(2_000) };
    for (let n = 0; n < 260; n++)
      await ann.call('saves.save', { append: { ...append(`d${n}`, 0, []).append, summary } });
    const listed = await ann.call('saves.list', {});
    expect(listed[0].id).toBe('d259');
    expect(listed.length).toBeGreaterThan(230);
    expect(Buffer.byteLength(JSON.stringify(listed))).toBeLessThan(1_000_000);
  });

  it('answers busy past the requests that one connection may have under way', async () => {
    const ann = visit(shared.host);
    const allowed = Array.from({ length: MAX_REQUESTS_PER_CONNECTION }, () => ann.call('saves.place', {}));
    await expect(ann.call('saves.place', {})).rejects.toMatchObject({ code: 'busy' });
    await Promise.all(allowed);
  });

  it('finishes the requests under way when it closes, and takes no more', async () => {
    const host = await openServices(shared.database.options);
    const ann = visit(host);
    await Promise.all([ann.call('saves.save', append('a', 0, [1])), host.close()]);
    await expect(ann.call('saves.list', {})).rejects.toMatchObject({ code: 'unavailable' });
    expect(await visit(shared.host, { secret: ann.secret }).call('saves.list', {})).toHaveLength(1);
  });

  it('erases visitors who have been away too long, with their part in other services', async () => {
    const [gone, recent] = [visit(shared.host), visit(shared.host)];
    const nowMs = Date.now();
    const clock = vi.spyOn(Date, 'now').mockReturnValue(nowMs - (EXPIRY_DAYS + 1) * DAY_MS);
    for (const visitor of [gone, recent]) await visitor.call('saves.save', append('a', 0, [1]));
    clock.mockReturnValue(nowMs - (EXPIRY_DAYS - 1) * DAY_MS);
    await recent.call('saves.save', { place: { program: 'pad', state: null }, ifKnown: true });
    clock.mockRestore();

    const goneId = await idOf(gone);
    const erased = [];
    const visitors = new HostContext(shared.store, vi.fn()).visitors;
    visitors.onErase(async (_writing, id) => void erased.push(id));
    expect(await visitors.sweep()).toBe(1);
    expect(erased).toEqual([goneId]);
    expect(await gone.call('saves.list', {})).toEqual([]);
    expect(await recent.call('saves.list', {})).toHaveLength(1);
  });
});
