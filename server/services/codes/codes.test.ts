import { afterEach, expect, it, vi } from 'vitest';
import { describeEachStore } from '../../store/testing/each-store.ts';
import { LINK_LIFE_MS } from './handlers.ts';
import { person, sitter, type Sitter } from '../tables/testing/players.ts';
import { append, useHost } from '../testing/visits.ts';

afterEach(() => void vi.useRealTimers());

async function everythingSaved(who: Sitter) {
  const listed = await who.call('saves.list', {});
  const documents = await Promise.all(listed.map(({ id }) => who.call('saves.read', { id })));
  return Object.fromEntries(documents.map((document) => [document!.id, document!.events]));
}

describeEachStore('a device link', (kind) => {
  const shared = useHost(kind);

  it('carries history and seats to a second device, which loses nothing of its own', async () => {
    const [laptop, phone] = [sitter(shared.host), sitter(shared.host)];
    await laptop.call('saves.save', append('today', 0, ['laptop']));
    await phone.call('saves.save', append('today', 0, ['phone']));
    await phone.call('saves.save', append('club', 0, ['game']));
    const share = await phone.call('share.open', { id: 'today' });
    const table = await laptop.create([person('Ann'), person('Bob')]);
    await phone.create([person('Cat'), person('Dan')]);

    const { code } = await laptop.call('link.create', null);
    expect(await phone.call('codes.resolve', { code })).toEqual({ kind: 'link', code });
    await phone.call('link.redeem', { code });
    await phone.call('saves.save', append('club', 1, ['more']));

    for (const device of [laptop, phone]) {
      expect(await everythingSaved(device)).toEqual({
        today: ['laptop'],
        'today.2': ['phone'],
        club: ['game', 'more'],
      });
      expect(await device.call('tables.list', null)).toHaveLength(2);
    }
    expect((await phone.view(table.code)).game!.mine).toEqual(table.game!.mine);
    expect(await sitter(shared.host).call('share.read', share)).toMatchObject({ events: ['phone'] });
  });

  it('works once, for one of several at the same moment, and not on the device that made it', async () => {
    const laptop = sitter(shared.host);
    const { code } = await laptop.call('link.create', null);
    await expect(laptop.call('link.redeem', { code })).rejects.toThrow('already linked');
    const tries = [1, 2, 3].map(() => sitter(shared.host).call('link.redeem', { code }));
    expect((await Promise.allSettled(tries)).filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
    expect(await laptop.call('codes.resolve', { code })).toBeNull();
  });

  it('lapses with time or with a newer one, and is not stored as it is', async () => {
    const [laptop, phone] = [sitter(shared.host), sitter(shared.host)];
    const older = await laptop.call('link.create', null);
    const { code } = await laptop.call('link.create', null);
    const stored = await shared.store.read((db) => db.selectFrom('links').selectAll().execute());
    expect(JSON.stringify(stored)).not.toContain(code);
    await expect(phone.call('link.redeem', older)).rejects.toThrow('used or has expired');
    vi.setSystemTime(Date.now() + LINK_LIFE_MS);
    await expect(phone.call('link.redeem', { code })).rejects.toThrow('used or has expired');
  });
});

describeEachStore('a shared document', (kind) => {
  const shared = useHost(kind);

  it('has one code, by which anyone reads it and hears of changes', async () => {
    const [keeper, friend] = [sitter(shared.host), sitter(shared.host)];
    await keeper.call('saves.save', append('g1', 0, ['first'], 'game'));
    await expect(friend.call('share.open', { id: 'g1' })).rejects.toThrow('nothing saved');
    const { code } = await keeper.call('share.open', { id: 'g1' });
    expect(await keeper.call('share.open', { id: 'g1' })).toEqual({ code });
    expect(await friend.call('codes.resolve', { code: code.toUpperCase() })).toEqual({ kind: 'share', code });
    expect(await friend.call('share.read', { code })).toEqual({ kind: 'game', events: ['first'] });

    await keeper.call('saves.save', append('private', 0, ['other']));
    await keeper.call('saves.save', append('g1', 1, ['second'], 'game'));
    await vi.waitUntil(() => friend.notices.length > 0, { timeout: 30_000 });
    expect((await friend.call('share.read', { code }))!.events).toEqual(['first', 'second']);
    expect(friend.notices).toEqual([{ topic: `share:${code}`, wakes: true }]);
  });

  it.each(['share.close', 'saves.remove', 'saves.forget'] as const)('is gone after %s', async (method) => {
    const [keeper, friend] = [sitter(shared.host), sitter(shared.host)];
    await keeper.call('saves.save', append('g1', 0, ['first'], 'game'));
    const share = await keeper.call('share.open', { id: 'g1' });
    await keeper.handle(method, method === 'saves.forget' ? null : { id: 'g1' });
    expect(await friend.call('share.read', share)).toBeNull();
  });
});
