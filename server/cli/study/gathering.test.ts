import { expect, test, vi } from 'vitest';
import type { Services } from '../../services/contract.ts';
import { ServiceFailure } from '../../services/failure.ts';
import { ALL_AS, playOf } from '../../services/tables/testing/players.ts';
import { emptyBoard } from '../../scrabble/board.ts';
import type { GameEvent } from '../../scrabble/events.ts';
import { installed } from '../../words/installed.ts';
import { onTwoDevices, roundOneScreen, sees, type Screen } from '../play/testing/tables.ts';
import { openSite, visit } from '../testing/site.ts';
import { loadStudy } from './document.ts';
import { loadRefusals, MAX_REFUSALS, noteRefusals } from './refusals.ts';
import { EVENTS, keepGame, PHONE, prose, tapTiles } from './testing/learner.ts';

/** Once this many games have been read. */
async function missesOf({ services }: Screen, count = 1) {
  await vi.waitUntil(async () => (await loadStudy(services)).games.length === count, { timeout: 20_000, interval: 5 });
  return (await loadStudy(services)).games.flatMap(({ misses }) => misses.map(({ type, word }) => `${type} ${word}`));
}

/** A learner with a finished game, whose every review first waits for `gate`, and comes back through `alter`. */
async function withReviewsBehind(gate: () => Promise<unknown>, alter = (reply) => reply) {
  const site = await openSite();
  const { services: real } = await site.visit({ tab: 'other' });
  await keepGame(real);
  const call = async (method, request) => {
    if (method !== 'analysis.review') return real.call(method, request);
    await gate();
    return alter(await real.call(method, request));
  };
  return site.visit({ run: 'study', environment: { services: { call } as Services } });
}

test("a kept game's missed bingos and phonies are asked, each with where it came from", async () => {
  const screen = await visit(PHONE);
  await keepGame(screen.services);
  await screen.enter('/study misses');
  await sees(screen, /From North's game with South.*all 7 tiles/);
  await tapTiles(screen, 'RETSINA');
  expect(prose(screen)).toMatch(/✓ Right.*RETSINA noun.*On turn 1 North could have played [AEINRST]{7} for 66./);
  await screen.enter('');
  await sees(screen, /From South's game with North, \w+ \d\d:\d\d\. E was on the board.*all 8 tiles/);
  await screen.enter('computer', '');
  expect(prose(screen)).toContain('Is TUC a word in SOWPODS?');
  expect(prose(screen)).not.toContain('challenged');
  await screen.enter('no');
  expect(prose(screen)).toMatch(/✓ Right: TUC is not a word.*Its tiles do make: CUT .*it was challenged off./);
});

test('of the bingos that one rack missed, the everyday one is asked, though a rare one scored more', async () => {
  const screen = await visit(PHONE);
  const second: GameEvent = { type: 'pass', player: 1, rack: 'AEILNSU' };
  await keepGame(screen.services, { played: [EVENTS[0], second, EVENTS.at(-1)] });
  await screen.enter('/study');
  const words = (await missesOf(screen)).map((miss) => miss.replace('bingo ', ''));
  expect(words).toHaveLength(2);
  expect(words.filter((word) => !installed.everyday.has(word))).toEqual([]);
});

test("a bingo that the computer missed while it minded a seat is not that player's miss", async () => {
  const minded = (reply) => ({ ...reply, coaching: { ...reply.coaching, byComputer: [0] } });
  const screen = await withReviewsBehind(() => Promise.resolve(), minded);
  expect((await missesOf(screen)).toSorted()).toEqual(['bingo COMPUTER', 'withdrawn TUC']);
});

test('the first question does not wait for a review, and the misses follow it', async () => {
  let release!: () => void;
  const gate = new Promise<void>((resolve) => (release = resolve));
  const screen = await withReviewsBehind(() => gate);
  await screen.enter('1');
  const question = /Which of these is a word.*4 - \w\w/.exec(prose(screen))![0];
  release();
  await missesOf(screen);
  await screen.settle();
  expect(prose(screen)).toContain(question);
  await screen.enter('1', '');
  expect(prose(screen)).toMatch(/2 of \d.*From North's game/);
});

test('a game is read once, again if the engine was busy, and again when it is corrected', async () => {
  const reviews = vi.fn().mockRejectedValueOnce(new ServiceFailure('busy', 'Busy.'));
  const screen = await withReviewsBehind(reviews);
  await screen.enter('2');
  await sees(screen, 'Nothing yet.');
  await screen.reload();
  expect(await missesOf(screen)).toContain('withdrawn TUC');
  await screen.reload();
  await screen.enter('2');
  expect(reviews).toHaveBeenCalledTimes(2);

  const { title, detail, facts } = (await screen.services.call('saves.list', { kind: 'game' }))[0]!;
  const events = [{ type: 'change', from: 1, events: EVENTS.slice(-1) }];
  await screen.services.call('saves.save', {
    append: { id: 'kept', kind: 'game', after: 2, events, summary: { title, detail, facts } },
  });
  await screen.enter('/back');
  await screen.reload();
  await sees(screen, 'Your misses 1 due of 1');
  expect(reviews).toHaveBeenCalledTimes(3);
});

test("strangers in an imported record are left out, and one player's misses can be chosen", async () => {
  const screen = await visit();
  await keepGame(screen.services, { imported: true, players: ['East', 'West'] });
  await screen.enter('/study');
  await missesOf(screen);
  await sees(screen, 'Your misses from your games');
  await screen.enter('/player nobody');
  expect(prose(screen)).toContain('Choose East, West or everyone.');
  await screen.enter('\x15/player', '3');
  expect(prose(screen)).toContain('Your misses 2 due of 2');
});

test('words kept as points are checked too, and only once the game is over', async () => {
  const screen = await visit({ run: 'game' });
  await screen.enter('1', 'North, South', 'zib', '1', '/study misses');
  await sees(screen, 'Nothing yet.');
  await screen.enter('/game', '/end', 'north', 'none', '/study');
  expect(await missesOf(screen)).toEqual(['phony ZIB']);
});

test("online, each gets their own phony or wrong challenge, and keeps nothing of the other's", async () => {
  const { code, mover, other } = await onTwoDevices({ rules: { challenge: 'single' } });
  const send = async ({ services }: Screen, command) => {
    const view = (await services.call('tables.view', { code }))!;
    const { seat, version } = view.game!.mine[0]!;
    await services.call('tables.command', {
      code,
      seat,
      version,
      command: command.type ? command : playOf(view, command),
    });
  };
  await send(mover, 'AAA');
  await send(other, { type: 'challenge' });
  await send(other, 'AA');
  await send(mover, { type: 'challenge' });
  await send(other, { type: 'resign' });
  await mover.enter('/study misses');
  await other.enter('/study');
  expect(await missesOf(mover)).toEqual(['withdrawn AAA', 'doubted AA']);
  expect(await missesOf(other)).toEqual([]);
  await sees(mover, 'From your game online');
  expect(JSON.stringify((await loadStudy(mover.services)).games)).not.toContain(other.name);
});

test('a word refused at the table is asked afterwards, unless the tiles could not have laid it', async () => {
  const { screen } = await roundOneScreen();
  await screen.enter('aaa', '\x15zzxq', '\x158h aaaa', '\x15/resign', '1', '/study');
  expect(await missesOf(screen)).toEqual(['refused AAA', 'refused AAAA']);
  await screen.enter('/history');
  expect(prose(screen)).not.toContain('Refused');
});

test('the refused words that wait are bounded', async () => {
  const { services } = await visit();
  const old = Array.from({ length: MAX_REFUSALS }, (_, at) => ({
    type: 'refusal',
    code: `${at}`,
    seat: 0,
    word: 'AAA',
  }));
  const append = { id: 'refusals', kind: 'refusals', after: 0, events: old, summary: { title: '', detail: '' } };
  await services.call('saves.save', { append });
  await noteRefusals({ code: 'new', seat: 0, board: emptyBoard(ALL_AS), rack: 'AA?', words: ['AAB'] }, services);
  expect(await loadRefusals(services)).toEqual([...old.slice(200), { ...old[0], code: 'new', word: 'AAB' }]);
});
