import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { StoreUnavailable } from '../store/errors.ts';
import { Store } from '../store/store.ts';
import { describeEachStore, type StoreKind } from '../store/testing/each-store.ts';
import { proxyTo } from '../store/testing/proxy.ts';
import { openServices } from './host.ts';
import { COMPUTER, OPEN, optionsWith, person, sitter, SOON, startedTable } from './tables/testing/players.ts';
import { append } from './testing/visits.ts';

const PASS = { type: 'pass' } as const;
const attempt = 'first';

/** Where a write fails: with its commit made, or rolled back at the last moment. */
type Loss = 'the answer to its commit is lost' | 'its commit is lost';

async function openFaulty(kind: StoreKind, loss: Loss) {
  const database = await kind.create();
  const proxy = database.options.databaseUrl && (await proxyTo(database.options.databaseUrl));
  // No chore may meet the fault in a request's place.
  vi.useFakeTimers({ toFake: ['setInterval'] });
  const host = await openServices(proxy ? { databaseUrl: proxy.url } : database.options);
  const write = Store.prototype.write; // oxlint-disable-line typescript/unbound-method
  const writes = vi.spyOn(Store.prototype, 'write');
  onTestFinished(async () => {
    writes.mockRestore();
    vi.useRealTimers();
    await host.close();
    if (proxy) await proxy.close();
    await database.remove();
  });

  function fail(): never {
    throw new StoreUnavailable('down', 'connection lost');
  }

  return {
    host,
    /** Sends a request, which fails, and gives the answer to sending it again. */
    twice: async (send: () => Promise<unknown>, meanwhile = async () => {}) => {
      await vi.waitUntil(() => writes.mock.settledResults.every(({ type }) => type !== 'incomplete'), SOON);
      if (proxy && loss === 'the answer to its commit is lost') proxy.set('lose-commit');
      else {
        writes.mockImplementationOnce(function (work) {
          const doomed = (writing) => work(writing).then(fail);
          return write.call(this, loss === 'its commit is lost' ? doomed : work).then(fail);
        });
      }
      await expect(send()).rejects.toMatchObject({ code: 'unavailable' });
      await meanwhile();
      return send();
    },
  };
}

describeEachStore('a request sent again', (kind) => {
  describe.each<Loss>(['the answer to its commit is lost', 'its commit is lost'])('after %s', (loss) => {
    const typesOf = ({ game }) => game.sheet.map(({ type }) => type);
    const saidAt = ({ chat }) => chat.filter(({ name }) => name !== null).map(({ text }) => text);

    it('adds its events once, which from another tab are a conflict', async () => {
      const { host, twice } = await openFaulty(kind, loss);
      const north = sitter(host);
      for (const after of [0, 1]) await twice(() => north.call('saves.save', append('a', after, [24])));
      const otherTab = sitter(host, { secret: north.secret });
      await expect(otherTab.call('saves.save', append('a', 1, [24]))).rejects.toMatchObject({ code: 'conflict' });
      await expect(north.call('saves.save', append('a', 1, [12]))).rejects.toMatchObject({ code: 'conflict' });
      expect((await north.call('saves.read', { id: 'a' })).events).toEqual([24, 24]);
    });

    it('links a device, which another cannot then do with that code', async () => {
      const { host, twice } = await openFaulty(kind, loss);
      const [laptop, phone] = [sitter(host), sitter(host)];
      await laptop.call('saves.save', append('a', 0, [24]));
      await phone.call('saves.save', append('b', 0, [12]));
      const { code } = await laptop.call('link.create', null);
      expect(await twice(() => phone.call('link.redeem', { code }))).toBeNull();
      expect((await phone.call('saves.list', {})).map(({ id }) => id).sort()).toEqual(['a', 'b']);
      await expect(sitter(host).call('link.redeem', { code })).rejects.toThrow('used or has expired');
    });

    it('opens one table, and another for another attempt', async () => {
      const { host, twice } = await openFaulty(kind, loss);
      const north = sitter(host);
      const request = { seats: [person('North'), person('South')], options: optionsWith(), attempt };
      const { code } = await twice(() => north.call('tables.create', request));
      expect(await north.call('tables.list', null)).toMatchObject([{ code }]);
      await north.call('tables.create', { ...request, attempt: 'second' });
      expect(await north.call('tables.list', null)).toHaveLength(2);
    });

    it('takes one seat, adds one, and starts the game once', async () => {
      const { host, twice } = await openFaulty(kind, loss);
      const [north, south] = [sitter(host), sitter(host)];
      const { code } = await north.create([person('North'), OPEN, OPEN]);
      await twice(() => south.call('tables.join', { code, name: 'South' }));
      const lobby = (action) => twice(() => north.call('tables.lobby', { code, action, attempt }));
      expect((await lobby({ type: 'addSeat' })).seats.map(({ name }) => name)).toEqual(['North', 'South', '', '']);
      expect((await lobby({ type: 'remove', seat: 3 })).seats).toHaveLength(3);
      expect(await lobby({ type: 'start' })).toMatchObject({ phase: 'playing', seats: { length: 2 } });
    });

    it('says its line once, though someone else has spoken since', async () => {
      const { host, twice } = await openFaulty(kind, loss);
      const { code, players } = await startedTable([host, host]);
      const say = (player, text, key = attempt) => players[player].call('tables.chat', { code, text, attempt: key });
      const view = await twice(
        () => say(0, 'Good luck'),
        () => say(1, 'Thanks'),
      );
      expect(saidAt(view).toSorted()).toEqual(['Good luck', 'Thanks']);
      expect(saidAt(await say(0, 'Good luck', 'second'))).toHaveLength(3);
    });

    it("makes its move once, with the computer's reply, even from a newer view", async () => {
      const { host, twice } = await openFaulty(kind, loss);
      const north = sitter(host);
      const { code } = await north.create([person('North'), COMPUTER]);
      const ownTurn = () => vi.waitUntil(() => north.view(code).then(({ game }) => game.turn === 0 && game), SOON);
      let { version } = (await ownTurn()).mine[0];
      await twice(
        () => north.call('tables.command', { code, seat: 0, version, command: PASS, attempt }),
        async () => ({ version } = (await north.view(code)).game.mine[0]),
      );
      expect((await ownTurn()).sheet.filter(({ player }) => player === 0)).toHaveLength(1);
    });

    it('gives its hint, ends the game and opens one rematch', async () => {
      const { host, twice } = await openFaulty(kind, loss);
      const { code, players, firstSeat: seat } = await startedTable([host, host]);
      const [first, second] = players;
      const from = { code, seat, version: 0, attempt };
      const hint = await twice(() => first.call('tables.hint', from));
      expect(typesOf(await twice(() => first.call('tables.command', { ...from, command: hint })))).toEqual([hint.type]);
      await second.send(code, { type: 'resign' });
      const { events } = await first.call('tables.record', { code });
      expect(events.filter(({ type }) => type === 'hint')).toHaveLength(1);

      const offered = await twice(() => first.call('tables.rematch', { code }));
      const taken = await twice(() => second.call('tables.rematch', { code }));
      expect(taken).toMatchObject({ code: offered.code, phase: 'playing' });
      expect(await first.call('tables.list', null)).toHaveLength(2);
    });
  });
});
