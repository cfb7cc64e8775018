import { deepStrictEqual, equal, ok } from 'node:assert/strict';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { situationOf } from '../../engine/computer/situation.ts';
import { bagOf, drawTiles, type RandomBelow } from '../../scrabble/bag.ts';
import { tilesOnBoard } from '../../scrabble/board.ts';
import type { GameEvent } from '../../scrabble/events.ts';
import { replay, type Game } from '../../scrabble/game.ts';
import { asRackTiles, fullBag, sortTiles, takeTiles } from '../../scrabble/rack.ts';
import { seeded } from '../../scrabble/testing/refereed.ts';
import { applyAppend } from './referee/fold.ts';
import { parseEntries, type TableAppend } from './referee/log.ts';
import { summaryOf } from './referee/summary.ts';
import { membersOf, seatsOf, waitingOn, type Table } from './referee/table.ts';
import { viewOf } from './referee/view.ts';
import { randomGame } from './testing/random-game.ts';

// Thousands of games take half a minute on a busy machine.
vi.setConfig({ testTimeout: 300_000 });

function forSeeds(numRuns: number, check: (random: RandomBelow) => void) {
  fc.assert(
    fc.property(fc.noBias(fc.nat()), (seed) => check(seeded(seed))),
    { numRuns, seed: 1, endOnFailure: true },
  );
}

const eventsOf = (log: readonly TableAppend[]) =>
  log.flatMap(({ entries }) => entries.flatMap((entry) => (entry.type === 'events' ? entry.events : [])));

/** Follows the bag from the draws alone, where the referee works it out from the board and the racks. */
function bagAfter({ setup }: Game, events: readonly GameEvent[]) {
  let bag = fullBag(setup.design.tiles);
  let lastDrawn = '';
  for (const event of events) {
    const drawn = event.type === 'deal' ? event.racks.join('') : 'drawn' in event ? (event.drawn ?? '') : '';
    const { rest, missing } = takeTiles(bag, drawn);
    equal(missing, '');
    bag = rest;
    if (event.type === 'play') lastDrawn = drawn;
    if (event.type === 'withdrawn') bag += lastDrawn;
    if (event.type === 'exchange') bag += event.tiles;
    if (event.type === 'special') bag += event.returned ?? '';
  }
  return bag;
}

function totalsOf({ scores }: Game, events: readonly GameEvent[]) {
  const totals = scores.map(() => 0);
  let lastScore = 0;
  for (const event of events) {
    if (event.type === 'play') totals[event.player]! += lastScore = event.score;
    if (event.type === 'withdrawn') totals[event.player]! -= lastScore;
    if (event.type === 'stands') totals[event.player]! += event.bonus;
    if (event.type === 'buy') totals[event.player]! -= event.price;
    if ('points' in event) totals[event.player]! += event.points;
  }
  return totals;
}

it('ends every game, with its tiles conserved and its totals the sum of its events', () => {
  const seen = new Set<string>();
  forSeeds(2_000, (random) => {
    const { table, log } = randomGame(random, (now) => {
      const { ended, resigned, racks, counts } = now.game!;
      ok(ended || waitingOn(now).some((seat) => !resigned[seat]), 'the game waits on nobody');
      equal(racks!.map((rack) => rack.length).join(), counts!.racks.join());
    });
    const game = table.game!;
    const events = eventsOf(log);
    ok(game.ended);
    equal(
      events.findIndex(({ type }) => type === 'end'),
      events.length - 1,
    );
    const bag = bagAfter(game, events);
    const everywhere = bag + game.racks!.join('') + asRackTiles(tilesOnBoard(game.board)) + game.specials.destroyed;
    equal(sortTiles(everywhere), fullBag(game.setup.design.tiles));
    equal(game.counts!.bag, bag.length);
    equal(game.scores.join(), totalsOf(game, events).join());
    for (const event of events)
      seen.add(event.type === 'special' ? event.kind : event.type === 'end' ? event.reason : event.type);
  });
  const everything =
    'accept agreed boom buy deal exchange flip hint lay leftover negative out overtime pass play resign resigned ' +
    'reverse settle shuffle stalemate stands withdrawn';
  expect([...seen].toSorted().join(' ')).toBe(everything);
});

it('replays a stored log to the table that was played live', () => {
  const json = (value: unknown) => JSON.parse(JSON.stringify(value)) as unknown;
  forSeeds(150, (random) => {
    const { table, log } = randomGame(random);
    const stored = log.map(({ atMs, entries }) => ({ atMs, entries: parseEntries(JSON.stringify(entries)) }));
    deepStrictEqual(json(stored.reduce(applyAppend, undefined as Table | undefined)), json(table));
    deepStrictEqual(replay(table.game!.setup, eventsOf(log)), table.game);
  });
});

/** The same game as far as these seats can tell: all that is hidden from them is dealt again or thrown away. */
function withOtherSecrets(game: Game, own: readonly number[], random: RandomBelow): Game {
  const isOwn = ({ owner }: { owner: number }) => own.includes(owner);
  let hidden = bagOf(game) + game.racks!.filter((_, seat) => !own.includes(seat)).join('');
  const racks = game.racks!.map((rack, seat) => {
    if (own.includes(seat)) return rack;
    const other = drawTiles(hidden, rack.length, random);
    hidden = takeTiles(hidden, other).rest;
    return other;
  });
  const sheet = game.sheet.map((row) => {
    const event: Record<string, unknown> = { ...row.event };
    for (const field of ['drawn', 'returned', ...(event.type === 'exchange' ? ['tiles'] : [])]) {
      if (typeof event[field] === 'string') event[field] = 'Q'.repeat(event[field].length);
    }
    if (event.type === 'buy') event.kind = 'flip';
    return { ...row, rack: 'QQQ', index: row.index * 2, event: event as typeof row.event };
  });
  const specials = {
    ...game.specials,
    inHand: game.specials.inHand.filter(isOwn),
    laid: game.specials.laid.filter(isOwn),
  };
  return { ...game, racks, sheet, specials, eventCount: 0 };
}

it("shows nobody, person, watcher or computer, anything that depends on another's tiles or on the bag", () => {
  forSeeds(100, (random) => {
    randomGame(random, (table) => {
      const members = [...membersOf(table), -1].slice(random(membersOf(table).length + 1)).slice(0, 1);
      const own = seatsOf(table, members);
      const game = table.game!;
      const ownMoves = table.ownMoves.map((count, seat) => (own.includes(seat) ? count : 0));
      const other = { ...table, length: 0, ownMoves, game: withOtherSecrets(game, own, random) };
      const shown = (each: Table) =>
        JSON.stringify([
          viewOf({ code: 'code', table: each, rewrites: 0, viewer: { members, present: [] } }, 1e9),
          summaryOf(each),
        ]);
      equal(shown(other), shown(table));
      deepStrictEqual(
        situationOf(withOtherSecrets(game, [game.turn], random), game.turn),
        situationOf(game, game.turn),
      );
    });
  });
});
