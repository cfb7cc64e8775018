import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { MAX_PLACES } from '../../store/places.ts';
import { describeEachStore } from '../../store/testing/each-store.ts';
import { attachDevice, findVisitorId, hashSecret } from '../../store/visitors.ts';
import { append, useHost, visit } from '../testing/visits.ts';

const TABLES = ['visitors', 'devices', 'documents', 'appends', 'places'] as const;
const place = (program, state) => ({ place: { program, state } });

describeEachStore('saves', (kind) => {
  const shared = useHost(kind);
  const everything = () =>
    shared.store.read((db) => Promise.all(TABLES.map((table) => db.selectFrom(table).selectAll().execute())));

  it('stores nothing for starting up, or for a visit that enters nothing', async () => {
    const ann = visit(shared.host);
    expect((await ann.call('saves.place', {})).place).toBeNull();
    expect(await ann.call('saves.read', { id: 'a' })).toBeNull();
    expect(await ann.call('saves.list', {})).toEqual([]);
    await ann.call('saves.watch', { id: 'a' });
    await ann.call('saves.save', { ...place('pad', 1), ifKnown: true });
    await ann.call('saves.save', {});
    await ann.call('saves.remove', { id: 'a' });
    await ann.call('saves.forget', null);
    await expect(ann.call('saves.save', append('a', 3, [1]))).rejects.toMatchObject({ code: 'conflict' });
    expect((await everything()).flat()).toEqual([]);
  });

  it('reads back events in order, and lists the latest change first', async () => {
    const ann = visit(shared.host);
    await ann.call('saves.save', append('a', 0, [1, [2]]));
    await ann.call('saves.save', append('b', 0, [], 'bee'));
    await ann.call('saves.save', append('a', 2, [{ word: 'QI' }]));
    expect(await ann.call('saves.read', { id: 'a' })).toEqual({
      id: 'a',
      kind: 'pad',
      events: [1, [2], { word: 'QI' }],
    });
    expect(await ann.call('saves.read', { id: 'b' })).toEqual({ id: 'b', kind: 'bee', events: [] });
    const times = { createdAtMs: expect.any(Number), updatedAtMs: expect.any(Number) };
    expect(await ann.call('saves.list', {})).toEqual([
      { id: 'a', kind: 'pad', title: 'a', detail: '3 entries', ...times },
      { id: 'b', kind: 'bee', title: 'b', detail: '0 entries', ...times },
    ]);
    expect(await ann.call('saves.list', { kind: 'bee' })).toMatchObject([{ id: 'b' }]);
  });

  it('stores the place and the events together or not at all', async () => {
    const ann = visit(shared.host);
    await ann.call('saves.save', { ...place('pad', 'first'), ...append('a', 0, [1]) });
    const stale = ann.call('saves.save', { ...place('pad', 'second'), ...append('a', 0, [2]) });
    await expect(stale).rejects.toMatchObject({ name: 'ServiceFailure', code: 'conflict' });
    await expect(ann.call('saves.save', append('a', 1, [2], 'bee'))).rejects.toMatchObject({ code: 'refused' });
    expect((await ann.call('saves.place', {})).place).toEqual({ program: 'pad', state: 'first' });
  });

  it('lets exactly one of several tabs win a race, even for the first entry of all', async () => {
    const tabs = ['1', '2', '3', '4', '5', '6'].map((tab) => visit(shared.host, { secret: 'racing', tab }));
    const [visitorsBefore] = await everything();
    for (const after of [0, 1, 2]) {
      const results = await Promise.allSettled(tabs.map((tab, n) => tab.call('saves.save', append('a', after, [n]))));
      const codes = results.map((result) => (result.status === 'fulfilled' ? 'won' : result.reason.code));
      expect(codes.filter((code) => code !== 'conflict')).toEqual(['won']);
      expect((await tabs[0].call('saves.read', { id: 'a' })).events[after]).toBe(codes.indexOf('won'));
    }
    expect((await everything())[0]).toHaveLength(visitorsBefore.length + 1);
  });

  it('carries out requests in the order sent', async () => {
    const ann = visit(shared.host);
    const numbers = [...Array(20).keys()];
    await Promise.all(numbers.map((n) => ann.call('saves.save', append('a', n, [n]))));
    expect((await ann.call('saves.read', { id: 'a' })).events).toEqual(numbers);
  });

  it("keeps visitors out of each other's data, and stores no secret", async () => {
    const [ann, bob] = [visit(shared.host), visit(shared.host)];
    await ann.call('saves.save', { ...place('pad', 'ann'), ...append('a', 0, ['ann']) });
    await bob.call('saves.save', append('b', 0, ['bob']));
    expect(await bob.call('saves.read', { id: 'a' })).toBeNull();
    expect((await bob.call('saves.place', {})).place).toBeNull();
    expect(await bob.call('saves.list', {})).toMatchObject([{ id: 'b' }]);
    await bob.call('saves.save', append('a', 0, ['bob']));
    await bob.call('saves.remove', { id: 'a' });
    await bob.call('saves.forget', null);
    expect((await ann.call('saves.read', { id: 'a' })).events).toEqual(['ann']);
    expect(JSON.stringify(await everything())).not.toContain(ann.secret);
    expect(await visit(shared.host, { secret: hashSecret(ann.secret) }).call('saves.list', {})).toEqual([]);
  });

  it('shares a visitor between two devices, and forgets every row of both', async () => {
    const before = await everything();
    const [laptop, phone] = [visit(shared.host), visit(shared.host)];
    await laptop.call('saves.save', { ...place('pad', 1), ...append('a', 0, [1]) });
    await shared.store.write(async ({ db }) =>
      attachDevice(db, hashSecret(phone.secret), await findVisitorId(db, hashSecret(laptop.secret))),
    );
    await laptop.call('saves.watch', { id: 'a' });
    await phone.call('saves.save', append('a', 1, [2]));
    await vi.waitFor(() => expect(laptop.notices).toHaveLength(1), 20_000);
    expect((await laptop.call('saves.read', { id: 'a' })).events).toEqual([1, 2]);
    await phone.call('saves.forget', null);
    expect(await everything()).toEqual(before);
  });

  it('keeps the word list chosen last for every program, tab and linked device, until it is forgotten', async () => {
    const [laptop, phone] = [visit(shared.host), visit(shared.host, { tab: 'phone' })];
    await laptop.call('saves.save', { list: 'sowpods' });
    expect(await laptop.call('saves.place', {})).toEqual({ place: null, list: 'sowpods' });
    await phone.call('link.redeem', await laptop.call('link.create', null));
    await phone.call('saves.save', { ...place('pad', 1), list: 'twl06' });
    await phone.call('saves.save', place('pad', 2));
    await expect(phone.call('saves.save', { ...append('a', 1, [1]), list: 'sowpods' })).rejects.toThrow(/changed/);
    expect(await laptop.call('saves.place', {})).toEqual({ ...place('pad', 2), list: 'twl06' });
    expect(await laptop.call('saves.place', { program: 'words' })).toEqual({ place: null, list: 'twl06' });
    for (let tab = 0; tab <= MAX_PLACES; tab++) {
      await visit(shared.host, { secret: phone.secret, tab: `${tab}` }).call('saves.save', place('pad', tab));
    }
    expect((await phone.call('saves.place', {})).list).toBe('twl06');
    await laptop.call('saves.forget', null);
    expect(await phone.call('saves.place', {})).toEqual({ place: null, list: null });
  });

  it('gives no word list to a visitor who has chosen none, or one that is no longer installed', async () => {
    const north = visit(shared.host);
    await north.call('saves.save', place('pad', 1));
    expect((await north.call('saves.place', {})).list).toBeNull();
    await north.call('saves.save', { list: 'removed' });
    expect((await north.call('saves.place', {})).list).toBeNull();
  });

  it("prefers a tab's own place, then the latest, even within one millisecond", async () => {
    const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now());
    const [one, two, three] = ['1', '2', 'odd\0tab'].map((tab) => visit(shared.host, { secret: 'tabs', tab }));
    await one.call('saves.save', place('bee', 'one bee'));
    await one.call('saves.save', place('pad', 'one pad'));
    await two.call('saves.save', { ...place('pad', 'two pad'), ifKnown: true });
    now.mockRestore();
    expect((await one.call('saves.place', {})).place.state).toBe('one pad');
    expect((await three.call('saves.place', {})).place.state).toBe('two pad');
    expect((await two.call('saves.place', { program: 'bee' })).place.state).toBe('one bee');
    expect((await two.call('saves.place', { program: 'twist' })).place).toBeNull();
  });

  it("bounds places, dropping old tabs before a program's only place", async () => {
    const tab = (n) => visit(shared.host, { secret: 'many tabs', tab: String(n) });
    const placesBefore = (await everything())[4].length;
    await tab(0).call('saves.save', place('bee', 'kept'));
    for (let n = 1; n <= MAX_PLACES + 5; n++) await tab(n).call('saves.save', place('pad', n));
    expect((await everything())[4]).toHaveLength(placesBefore + MAX_PLACES);
    expect((await tab(1).call('saves.place', {})).place.state).toBe(MAX_PLACES + 5);
    expect((await tab(1).call('saves.place', { program: 'bee' })).place.state).toBe('kept');
  });

  it('gives back any text exactly, NUL and lone surrogates included', async () => {
    const unit = fc.oneof(
      fc.constantFrom('\0', '\ud800', '\udfff', "'", '\\', '$1', '🐝'),
      fc.string({ unit: 'binary' }),
    );
    const property = fc.asyncProperty(fc.string({ unit, maxLength: 8 }), async (text) => {
      const ann = visit(shared.host);
      const summary = { title: text, detail: text, facts: [text] };
      const events = [text, { [text]: text }];
      await ann.call('saves.save', { ...place('pad', text), append: { ...append('a', 0, events).append, summary } });
      expect((await ann.call('saves.read', { id: 'a' })).events).toEqual(events);
      expect((await ann.call('saves.place', {})).place.state).toBe(text);
      expect(await ann.call('saves.list', {})).toMatchObject([summary]);
    });
    await fc.assert(property, { seed: 3, numRuns: 40 });
  });

  it('notifies a watcher of what other connections do to that document alone', async () => {
    const [watcher, other] = ['1', '2'].map((tab) => visit(shared.host, { secret: 'watching', tab }));
    const stranger = visit(shared.host);
    const heard = (count) =>
      vi.waitFor(() => expect(watcher.notices).toEqual(Array(count).fill({ topic: 'a', wakes: false })), 20_000);
    await watcher.call('saves.watch', { id: 'b' });
    await watcher.call('saves.watch', { id: 'a' });
    await other.call('saves.save', append('a', 0, [1]));
    await heard(1);

    await watcher.call('saves.save', append('a', 1, [2]));
    await other.call('saves.save', append('b', 0, [1]));
    await stranger.call('saves.save', append('a', 0, [1]));
    await expect(other.call('saves.save', append('a', 0, [1]))).rejects.toThrow();
    await other.call('saves.remove', { id: 'a' });
    await other.call('saves.forget', null);
    // Notices keep their order, so once this last one is in, any stray one would be too.
    await other.call('saves.watch', { id: 'end' });
    await watcher.call('saves.save', append('end', 0, [1]));
    await vi.waitFor(() => expect(other.notices).toContainEqual({ topic: 'end', wakes: false }), 20_000);
    await heard(3);
  });
});
