import { afterEach, expect, it, vi } from 'vitest';
import { STANDARD_DESIGN } from '../../scrabble/design.ts';
import { replay } from '../../scrabble/game.ts';
import { describeEachStore } from '../../store/testing/each-store.ts';
import { HAND_OVER_ABSENT_MS, HAND_OVER_IDLE_MS } from './limits.ts';
import { useHost } from '../testing/visits.ts';
import { ALL_AS, COMPUTER, optionsWith, person, playOf, sitter, SOON, startedTable } from './testing/players.ts';

const PASS = { type: 'pass' } as const;

afterEach(() => void vi.useRealTimers());

function skipAhead(ms: number) {
  vi.setSystemTime(Date.now() + ms);
}

describeEachStore('playing at a table', (kind) => {
  const shared = useHost(kind);
  const pair = (options = optionsWith()) => startedTable([shared.host, shared.host], options);

  it('plays a whole game against the computer, whose record replays to the same scores', async () => {
    const ann = sitter(shared.host);
    const { code } = await ann.create([person('Ann'), COMPUTER]);
    await expect(ann.call('tables.record', { code })).rejects.toThrow('secret until the game is over');
    await expect(ann.call('tables.review', { code })).rejects.toThrow('secret until the game is over');
    for (;;) {
      const { game } = await vi.waitUntil(async () => {
        const view = await ann.view(code);
        return !view.game!.waitingOn.includes(1) && view;
      }, SOON);
      if (game!.result) break;
      await ann.send(code, await ann.call('tables.hint', { code, seat: 0, version: game!.mine[0]!.version }));
    }

    const game = (await ann.view(code)).game!;
    const { setup, events } = await ann.call('tables.record', { code });
    expect(replay(setup, events)).toMatchObject({ scores: game.scores, board: game.board, ended: game.result!.reason });
    expect((await ann.call('tables.review', { code })).review.turns).toHaveLength(replay(setup, events).turnsTaken);
    await expect(sitter(shared.host).call('tables.review', { code })).rejects.toThrow('Only its players');
    expect(Math.min(...game.scores)).toBeGreaterThan(50);
    for (const row of game.sheet.filter(({ type }) => type === 'play'))
      expect(row.help).toEqual(row.player === 0 ? ['hint'] : undefined);
    expect(await ann.call('tables.list', null)).toMatchObject([
      { code, phase: 'over', title: 'Ann v Computer (beginner)', waitingOnMe: false, players: [{ mine: true }, {}] },
    ]);
  });

  it.each(['box', 'tournament'] as const)('ends a %s game that computers are left to finish', async (rulebook) => {
    // Nothing can be played with the first set, and every tile of the second.
    const allVs = { ...ALL_AS, tiles: { ...ALL_AS.tiles, counts: ALL_AS.tiles.counts.map(() => 0).with(21, 40) } };
    for (const design of [allVs, STANDARD_DESIGN]) {
      const ann = sitter(shared.host);
      const { code } = await ann.create(
        [person('Ann'), COMPUTER, COMPUTER],
        optionsWith({ design, rules: { rulebook } }),
      );
      await vi.waitUntil(async () => (await ann.view(code)).game!.turn === 0, SOON);
      await ann.send(code, { type: 'resign' });
      const { winners } = await vi.waitUntil(async () => (await ann.view(code)).game!.result, SOON);
      expect(winners).not.toContain(0);
    }
  });

  it('refuses the wrong seat, the wrong turn, a repeat and a stale version, and changes nothing', async () => {
    const { code, players, firstSeat: seat } = await pair();
    const [first, second] = players;
    const before = (await first.view(code)).game;
    const pass = { code, seat, version: 0, command: PASS };

    await expect(second.call('tables.command', pass)).rejects.toThrow('not your seat');
    await expect(sitter(shared.host).call('tables.command', pass)).rejects.toThrow('not your seat');
    await expect(second.send(code, PASS)).rejects.toThrow(`It is P${seat}'s turn`);
    expect((await first.view(code)).game!.sheet).toEqual(before!.sheet);

    await first.call('tables.command', pass);
    await expect(first.call('tables.command', pass)).rejects.toMatchObject({ code: 'conflict' });
    await second.send(code, PASS);
    await expect(first.call('tables.command', pass)).rejects.toMatchObject({ code: 'conflict' });
    expect((await first.view(code)).game!.sheet).toHaveLength(2);
  });

  it('keeps a play fresh through chat, proposals and arrivals', async () => {
    const { code, players, firstSeat: seat } = await pair();
    await players[1].call('tables.chat', { code, text: 'Hurry up' });
    await players[1].send(code, { type: 'proposeEnd' });
    await sitter(shared.host).view(code);
    const { game } = await players[0].call('tables.command', { code, seat, version: 0, command: PASS });
    expect(game).toMatchObject({ turn: 1 - seat, endProposal: null });
  });

  it('puts each verdict in the chat, and takes a bad play back', async () => {
    const { code, players, firstSeat } = await pair(optionsWith({ design: ALL_AS, rules: { challenge: 'five' } }));
    const [first, second] = players;
    await first.send(code, (view) => playOf(view, 'AAA'));
    const off = await second.send(code, { type: 'challenge' });
    expect(off.chat.at(-1)).toMatchObject({ name: null, text: expect.stringContaining('challenged AAA: not a word') });
    expect(off.game).toMatchObject({ scores: [0, 0], lastPlay: [], bagCount: 46, turn: 1 - firstSeat });

    await second.send(code, (view) => playOf(view, 'AA'));
    const stands = await first.send(code, { type: 'challenge' });
    expect(stands.chat.at(-1)!.text).toContain('challenged AA: valid');
    expect(stands.game!.scores[1 - firstSeat]).toBe(45);
  });

  it('sells a special tile once for one command, and lays it without a word to anyone else', async () => {
    const { code, players, firstSeat: seat } = await pair(optionsWith({ design: ALL_AS, specials: true }));
    const [first, second] = players;
    await expect(first.send(code, { type: 'buy', kind: 'boom' })).rejects.toThrow(
      'Boom costs 25 points, and you have 0',
    );
    await first.send(code, (view) => playOf(view, 'AA'));
    const { version } = (await second.send(code, PASS)).game!.mine[0]!;
    const buy = { code, seat, version, command: { type: 'buy', kind: 'shuffle' } } as const;
    await first.call('tables.command', buy);
    await expect(first.call('tables.command', buy)).rejects.toMatchObject({ code: 'conflict' });
    await first.send(code, PASS);
    await second.send(code, PASS);

    // Notices arrive in order, so one from a later table shows that those of the passes are not still on their way.
    const later = await pair();
    await later.players[1].view(later.code);
    await later.players[0].call('tables.chat', { code: later.code, text: 'marker' });
    await vi.waitUntil(() => later.players[1].notices.length > 0, SOON);

    // Likewise the chat's marks the point by which any other would have come.
    const wakings = () => second.notices.filter(({ wakes }) => wakes).length;
    const secondTab = sitter(shared.host, { secret: first.secret });
    await secondTab.view(code);
    await first.call('tables.chat', { code, text: 'before' });
    await vi.waitUntil(() => secondTab.notices.some(({ wakes }) => wakes), SOON);
    const [heard, before] = [wakings(), await second.view(code)];
    secondTab.notices.length = 0;
    const laid = await first.send(code, { type: 'lay', kind: 'shuffle', square: { row: 0, col: 0 } });
    await vi.waitUntil(() => secondTab.notices.some(({ wakes }) => wakes), SOON);
    expect(laid.game!.mine[0]!.specialsLaid).toEqual([{ kind: 'shuffle', row: 0, col: 0 }]);
    expect(await second.view(code)).toEqual(before);
    expect(wakings()).toBe(heard);
  });

  it('ends early only when every person agrees', async () => {
    const { code, players } = await startedTable([shared.host, shared.host, shared.host]);
    await players[0].send(code, { type: 'proposeEnd' });
    await players[1].send(code, { type: 'agreeEnd' });
    await expect(players[1].send(code, { type: 'agreeEnd' })).rejects.toThrow('already agreed');
    expect((await players[2].send(code, { type: 'declineEnd' })).game!.endProposal).toBeNull();

    await players[2].send(code, { type: 'proposeEnd' });
    expect((await players[0].send(code, { type: 'agreeEnd' })).phase).toBe('playing');
    const { game } = await players[1].send(code, { type: 'agreeEnd' });
    expect(game!.result!.reason).toBe('agreed');
    expect(game!.sheet.map(({ type }) => type)).toEqual(['leftover', 'leftover', 'leftover']);
  });

  it("runs the mover's clock, and takes ten points for each started minute over", async () => {
    const { code, players, firstSeat } = await pair(optionsWith({ design: ALL_AS, clockMinutes: 5 }));
    skipAhead(6.2 * 60_000);
    const { clock } = (await players[0].send(code, PASS)).game!;
    expect(clock!.running).toBe(1 - firstSeat);
    expect(clock!.usedMs[firstSeat]).toBeGreaterThan(6 * 60_000);
    expect(clock!.usedMs[1 - firstSeat]).toBeLessThan(60_000);
    await players[0].send(code, { type: 'proposeEnd' });
    const { game } = await players[1].send(code, { type: 'agreeEnd' });
    expect(game!.sheet.filter(({ type }) => type === 'overtime')).toMatchObject([{ player: firstSeat, points: -20 }]);
  });

  it("hands an absent player's seat to the computer, and gives it back on request", async () => {
    const { code, players, firstSeat: target } = await pair();
    const [slow, waiting] = players;
    const isPresent = async () => (await waiting.view(code)).seats[target]!.present;
    await vi.waitUntil(isPresent, SOON);
    expect((await waiting.view(code)).game!.handOver[0]!.fromMs).toBeGreaterThan(Date.now() + HAND_OVER_IDLE_MS / 2);
    await expect(waiting.send(code, { type: 'handOver', target })).rejects.toThrow('in 10 minutes');
    await expect(slow.send(code, { type: 'handOver', target: 1 - target })).rejects.toThrow('not holding the game up');

    slow.close();
    await vi.waitUntil(async () => !(await isPresent()), SOON);
    skipAhead(HAND_OVER_ABSENT_MS);
    await waiting.send(code, { type: 'handOver', target });
    await vi.waitUntil(async () => (await waiting.view(code)).game!.turn !== target, SOON);

    const back = sitter(shared.host, { secret: slow.secret });
    await expect(back.send(code, { type: 'resign' })).rejects.toThrow('Take it back first');
    expect((await back.send(code, { type: 'reclaim' })).seats[target]!.handedOver).toBe(false);

    await waiting.send(code, PASS);
    await back.send(code, PASS);
    await waiting.send(code, { type: 'resign' });
    const { review, coaching } = await back.call('tables.review', { code, coach: {} });
    expect(coaching!.byComputer).toEqual([review.turns[0]!.index]);
    expect(coaching!.turns.map(({ at }) => review.turns[at]!.turn)).toEqual([3]);
  });

  it('counts an absence from when the player was last present, up to the limit for one who stays', async () => {
    const { code, players, firstSeat: target } = await pair();
    const [slow, waiting] = players;
    const startedMs = Date.now();
    const becomes = (present: boolean) =>
      vi.waitUntil(async () => (await waiting.view(code)).seats[target]!.present === present, SOON);
    /** Both are in minutes from the start of the turn. */
    async function expectAfterLeaving(tab: typeof slow, minutes: number, handOverMinutes: number) {
      await tab.view(code);
      await becomes(true);
      vi.setSystemTime(startedMs + minutes * 60_000);
      tab.close();
      await vi.waitFor(async () => {
        const { fromMs } = (await waiting.view(code)).game!.handOver[0]!;
        expect(Math.round((fromMs - startedMs) / 60_000)).toBe(handOverMinutes);
      }, SOON);
    }

    await expectAfterLeaving(slow, 4, 7);
    skipAhead(2 * 60_000);
    await expect(waiting.send(code, { type: 'handOver', target })).rejects.toThrow('a little longer');
    await expectAfterLeaving(sitter(shared.host, { secret: slow.secret }), 9, 10);
  });

  it('starts one rematch when both ask at once, and keeps watchers out of it', async () => {
    const { code, players } = await pair(optionsWith({ rules: { rackSize: 9 } }));
    await expect(players[0].call('tables.rematch', { code })).rejects.toThrow('Finish this game');
    const { game } = await players[0].send(code, { type: 'resign' });
    expect(game!.result!.text).toMatch(/^P\d wins by resignation/);
    await expect(sitter(shared.host).call('tables.rematch', { code })).rejects.toThrow('Only its players');

    const [a, b] = await Promise.all(players.map((each) => each.call('tables.rematch', { code })));
    expect(a!.code).toBe(b!.code);
    const next = await players[0].view(a!.code);
    expect(next).toMatchObject({ phase: 'playing', seats: [{ name: 'P0' }, { name: 'P1' }] });
    expect(next.game!.mine.map(({ rack }) => rack.length)).toEqual([9]);
    expect(await players[1].call('tables.list', null)).toHaveLength(2);
  });
});
