import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { unseenTilesOf } from '../../engine/best-plays.ts';
import { LEVELS } from '../../engine/questions.ts';
import { contestantAt, playGame, tournamentSetup } from '../../engine/computer/selfplay.ts';
import { KNOWN_POSITIONS } from '../../engine/testing/positions.ts';
import { throwawaySqlite } from '../../store/testing/databases.ts';
import { Analyst, MAX_WAITING, MAX_WAITING_EACH } from './analyst.ts';
import { MAX_REVIEW_EVENTS } from './contract.ts';
import { loadLexicon } from './lexicons.ts';
import { openServices } from '../host.ts';
import { visit } from '../testing/visits.ts';

const { position, top } = KNOWN_POSITIONS[100];
const { design, rules, board, rack } = position;
const question = { design, rules, board, rack, count: 3, by: 'score' };
const situation = { ...position, ...unseenTilesOf(position) };

const turn = {
  situation: { ...situation, scores: [0, 0], scoreless: 0 },
  played: { type: 'pass' },
  round: 1,
  everyday: false,
};

describe('a terminal', () => {
  let database, host;
  beforeAll(async () => {
    database = await throwawaySqlite();
    host = await openServices(database.options);
  });
  afterAll(async () => {
    await host.close();
    await database.remove();
  });

  test('gets the best plays by score or by equity, and an exchange when that is best', async () => {
    const visitor = visit(host);
    const { plays, complete } = await visitor.call('analysis.bestPlays', question);
    expect([plays.length, plays[0].score, complete]).toEqual([3, top, true]);
    const valued = await visitor.call('analysis.bestPlays', {
      ...question,
      rack: 'UUUVVWW',
      by: 'equity',
      bagCount: 50,
    });
    expect(valued.exchange.equity).toBeGreaterThan(valued.plays[0].equity);
  });

  test("gets a review of their own saved game, and of nobody else's", async () => {
    const setup = tournamentSetup('twl06', 0);
    const greedy = contestantAt('greedy', 'twl06', loadLexicon);
    const { events } = playGame(setup, [greedy, greedy], 1);
    const visitor = visit(host);
    const save = (id, events) => {
      const config = { setup, board: true, hideVerdicts: false, clockMinutes: 0 };
      const entries = [{ type: 'game', version: 1, config, headers: {}, events }];
      const summary = { title: 'Game', detail: '' };
      return visitor.call('saves.save', { append: { id, kind: 'game', after: 0, events: entries, summary } });
    };
    await save('whole', events);
    const { turns, players } = (await visitor.call('analysis.review', { id: 'whole' })).review;
    expect(turns.length).toBeGreaterThan(15);
    expect(players.map(({ pointsMissed }) => pointsMissed)).toEqual([0, 0]);
    await expect(visit(host).call('analysis.review', { id: 'whole' })).rejects.toThrow('no longer saved');
    await save('long', Array(MAX_REVIEW_EVENTS + 1).fill({ type: 'pass', player: 0 }));
    await expect(visitor.call('analysis.review', { id: 'long' })).rejects.toThrow('too long to review');
  });

  test.each([
    [{ attempt: { type: 'exchange', tiles: 'QQ' } }, 'move'],
    [{ played: { type: 'play', placement: { row: 14, col: 14, across: true, tiles: 'AB' }, score: 1 } }, 'move'],
    [{ situation: { ...turn.situation, bagCount: 500 } }, 'position'],
    [{ round: 3 }, 'round'],
  ])('is refused a turn that cannot be weighed (%#)', async (changes, reason) => {
    const asking = visit(host).call('analysis.weigh', { ...turn, ...changes });
    await expect(asking).rejects.toMatchObject({ code: 'refused', message: expect.stringMatching(reason) });
  });

  test.each([
    [{ rack: 'ABCDEFGH' }, 'rack'],
    [{ rack: 'abc' }, 'rack'],
    [{ board: board.slice(1) }, 'board'],
    [{ count: 1000 }, 'count'],
    [{ rules: { ...rules, list: '../sowpods' } }, 'word list is not on this server'],
    [{ design: { ...design, tiles: { ...design.tiles, blanks: 1e9 } } }, /blanks|tiles/],
  ])('is refused a bad question (%#)', async (changes, reason) => {
    const asking = visit(host).call('analysis.bestPlays', { ...question, ...changes });
    await expect(asking).rejects.toMatchObject({ code: 'refused', message: expect.stringMatching(reason) });
  });
});

describe('the analyst', () => {
  const folder = mkdtempSync(join(tmpdir(), 'scorepad-analyst-'));
  let analyst, logged;

  function open(settings = {}) {
    logged = [];
    return (analyst = new Analyst((_level, _message, fields) => logged.push(fields.reason), settings));
  }
  afterEach(() => analyst.close());
  afterAll(() => rmSync(folder, { recursive: true }));

  test('starts its thread when asked, ends it when idle, and starts it again', async () => {
    open({ idleMs: 20 });
    expect(analyst.threadRunning).toBe(false);
    for (const level of LEVELS) expect((await analyst.choose('table', situation, level)).type).toBe('play');
    await expect.poll(() => analyst.threadRunning, { timeout: 30_000 }).toBe(false);
    expect(await analyst.choose('table', situation, 'greedy')).toMatchObject({ score: top });
  });

  test('has a play at every level for a rack of six blanks', async () => {
    const blanks = {
      ...situation,
      rules: { ...rules, rackSize: 9 },
      rack: 'ERS??????',
      unseen: 'AEINT????',
      bagCount: 0,
    };
    open();
    for (const level of LEVELS) expect((await analyst.choose('table', blanks, level)).type).toBe('play');
  });

  test('serves askers in rotation, and refuses one who asks too much at once', async () => {
    open();
    const served = [];
    const ask = (asker) => analyst.bestPlays(asker, question).then(() => served.push(asker));
    const asked = [...Array.from({ length: 1 + MAX_WAITING_EACH }, () => ask('eager')), ask('patient')];
    await expect(ask('eager')).rejects.toMatchObject({ code: 'busy' });
    await Promise.all(asked);
    expect(served.indexOf('patient')).toBe(2);
  });

  test('sharpens reviews only in spare time, gives way to others, and remembers what it found', async () => {
    open();
    const served = [];
    const noted = (name) => (answer) => (served.push(name), answer);
    const [interrupted, whole] = await Promise.all([
      analyst.weigh('first', { ...turn, everyday: true }).then(noted('first')),
      analyst.weigh('second', turn).then(noted('second')),
      analyst.bestPlays('player', question).then(noted('player')),
    ]);
    expect(served).toEqual(['first', 'player', 'second']);
    expect([interrupted.round, whole.round]).toEqual([0, 1]);
    expect(await analyst.weigh('third', turn)).toBe(whole);
  });

  test('refuses everyone when its queue is full, and all who wait when it closes', async () => {
    open();
    const asked = Array.from({ length: MAX_WAITING + 2 }, (_, asker) =>
      analyst.bestPlays(String(asker), question).catch(({ code }) => code),
    );
    await analyst.close();
    expect(await Promise.all(asked)).toEqual([...Array(MAX_WAITING + 1).fill('unavailable'), 'busy']);
    expect(logged).toEqual([]);
  });

  test.each([
    ['throws', 'throw new Error("broken")', 'broken', 60_000],
    ['exits', 'process.exit(3)', 'status 3', 60_000],
    ['outgrows its memory', 'for (const all = []; ; ) all.push(Array(10_000).fill(0.5))', 'memory', 60_000],
    ['never answers', 'for (;;);', 'in time', 3000],
  ])('replaces a thread that %s, and answers whoever was next', async (name, fault, reason, graceMs) => {
    const file = join(folder, `${name}.cjs`);
    writeFileSync(
      file,
      `const { parentPort } = require('node:worker_threads');
       parentPort.on('message', ({ question }) => { if (question.count === 1) { ${fault} } parentPort.postMessage({ answer: 'fine' }); });`,
    );
    open({ file, graceMs });
    const [failing, next] = [1, 2].map((count) => analyst.bestPlays('visitor', { ...question, count }));
    await expect(failing).rejects.toMatchObject({ code: 'unavailable' });
    expect(await next).toBe('fine');
    expect(logged).toEqual([expect.stringContaining(reason)]);
  });
});
