import { deepStrictEqual, equal, throws } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { bagOf } from '../../scrabble/bag.ts';
import { replay, type Game } from '../../scrabble/game.ts';
import { helpOf } from '../../scrabble/help.ts';
import { isTurn } from '../../scrabble/score-sheet.ts';
import { seeded } from '../../scrabble/testing/refereed.ts';
import { describeEachStore } from '../../store/testing/each-store.ts';
import { useHost } from '../testing/visits.ts';
import { MAX_TAKE_BACKS } from './limits.ts';
import { carryOut } from './referee/commands.ts';
import { applyAppend } from './referee/fold.ts';
import { parseEntries, type TableAppend } from './referee/log.ts';
import { clockOf, versionOf, type Table } from './referee/table.ts';
import { COMPUTER, optionsWith, person, sitter, SOON, type Sitter } from './testing/players.ts';
import { randomGame } from './testing/random-game.ts';

const TAKE_BACK = { type: 'takeBack' } as const;

function decide(table: Table) {
  const world = { nowMs: table.updatedAtMs, random: seeded(1), isWord: () => true };
  return carryOut(table, { members: [0], present: [] }, 0, TAKE_BACK, world);
}

function takenBack(table: Table) {
  return applyAppend(table, { atMs: table.updatedAtMs, entries: decide(table) });
}

const turnsOf = ({ sheet }: Game) => sheet.filter((row) => row.player === 0 && isTurn(row)).length;
const position = (game: Game) => ({ ...game, help: [], eventCount: 0, bag: bagOf(game) });

it('goes back, turn by turn, to each position that a person alone with the computer moved from', () => {
  const undone = new Set<string>();
  for (let seed = 0; seed < 100; seed++) {
    /** By the number of turns that the person had taken. */
    const movedFrom: Game[] = [];
    let latest: Table | undefined;
    const { table: finished } = randomGame(seeded(seed), (table) => {
      if (table.game!.ended) return;
      movedFrom[turnsOf(table.game!)] = table.game!;
      if (!table.game!.resigned[0]) latest = table;
    });
    throws(() => decide(finished), /over/);
    if (!latest) continue;
    let table: Table = latest;
    if (table.seats.some(({ kind }, seat) => seat > 0 && kind === 'person')) {
      throws(() => decide(table), /no other person|Take it back first/);
      continue;
    }
    const turns = Math.min(turnsOf(table.game!), MAX_TAKE_BACKS);
    for (let count = 1; count <= turns; count++) {
      const after = takenBack(table);
      deepStrictEqual(position(after.game!), position(movedFrom[turnsOf(after.game!)]!));
      equal(turnsOf(after.game!), turnsOf(table.game!) - 1);
      equal(helpOf(after.game!, 0).filter((kind) => kind === 'takeBack').length, count);
      deepStrictEqual([clockOf(after).usedMs, clockOf(after).running], [clockOf(table).usedMs, 0]);
      for (const seat of table.seats.keys()) equal(versionOf(after, seat) > versionOf(table, seat), true);
      for (const { type } of table.events.slice(after.events.length - count)) undone.add(type);
      table = after;
    }
    throws(() => decide(table), /no move to take back|A game allows/);
  }
  expect([...undone]).toEqual(expect.arrayContaining(['play', 'exchange', 'withdrawn', 'buy', 'lay', 'special']));
});

it('opens a stored log with moves taken back, and stops at the limit', () => {
  // Never write it again.
  const lines = readFileSync(new URL('referee/fixtures/take-back.ndjson', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  const appends = lines.map((line) => JSON.parse(line) as TableAppend);
  let table = appends
    .map(({ atMs, entries }) => ({ atMs, entries: parseEntries(JSON.stringify(entries)) }))
    .reduce(applyAppend, undefined as Table | undefined)!;
  expect(table.game).toMatchObject({ scores: [14, 4], racks: ['AHUBADY', 'IREOMOT'], turn: 0 });
  expect(table.game!.sheet.map(({ help }) => help)).toEqual([['takeBack', 'best'], undefined]);

  const passed = (now: Table) =>
    applyAppend(now, { atMs: 0, entries: [{ type: 'events', events: [{ type: 'pass', player: 0 }] }] });
  for (let count = 1; count < MAX_TAKE_BACKS; count++) table = takenBack(passed(table));
  expect(() => decide(passed(table))).toThrow(`A game allows ${MAX_TAKE_BACKS} moves`);
});

describeEachStore('practice against the computer', (kind) => {
  const shared = useHost(kind);
  const ownTurn = (ann: Sitter, code: string) =>
    vi.waitUntil(async () => {
      const { game } = await ann.view(code);
      return game!.mine[0]!.may.move && game!;
    }, SOON);

  it('takes back one move for a request sent twice, and leaves it out of the record', async () => {
    const ann = sitter(shared.host);
    const { code } = await ann.create([person('Ann'), COMPUTER]);
    const positions = [];
    for (let turn = 0; turn < 2; turn++) {
      const { mine, board } = await ownTurn(ann, code);
      const { plays } = await ann.call('tables.bestPlays', { code, seat: 0, version: mine[0]!.version });
      expect(plays.map(({ equity }) => equity)).toEqual(plays.map(({ equity }) => equity).toSorted((a, b) => b - a));
      positions.push({ board, mine: [{ rack: mine[0]!.rack, unseen: mine[0]!.unseen }] });
      await ann.send(code, plays[0] ?? { type: 'pass' });
    }
    const { version } = (await ownTurn(ann, code)).mine[0]!;
    const request = { code, seat: 0, version, command: TAKE_BACK, attempt: 'first' };
    await ann.call('tables.command', request);
    await ann.call('tables.command', { ...request, version: version + 1 });
    await expect(ann.call('tables.command', { ...request, attempt: 'second' })).rejects.toMatchObject({
      code: 'conflict',
    });
    expect((await ann.view(code)).game).toMatchObject(positions[1]!);

    await ann.send(code, { type: 'resign' });
    const { setup, events } = await ann.call('tables.record', { code });
    expect(replay(setup, events).board).toEqual(positions[1]!.board);
    expect(helpOf(replay(setup, events), 0)).toEqual(['best', 'best', 'takeBack']);
    expect(await ann.call('tables.list', null)).toMatchObject([{ detail: expect.stringContaining('practice') }]);
  });

  it('is refused where another person is seated', async () => {
    const ann = sitter(shared.host);
    const { code } = await ann.create([person('Ann'), person('Ben')], optionsWith());
    await ann.send(code, { type: 'pass' });
    const { game } = await ann.send(code, { type: 'pass' });
    const { seat, version } = game!.mine[game!.turn]!;
    await expect(ann.send(code, TAKE_BACK)).rejects.toThrow('no other person');
    await expect(ann.call('tables.bestPlays', { code, seat, version })).rejects.toThrow('no other person');
  });
});
