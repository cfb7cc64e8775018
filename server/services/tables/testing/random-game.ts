import { drawTiles, rackOf, type RandomBelow } from '../../../scrabble/bag.ts';
import { along, centreOf, isEmptyBoard, tileAt } from '../../../scrabble/board.ts';
import { STANDARD_DESIGN, type Design } from '../../../scrabble/design.ts';
import { SPECIAL_KINDS } from '../../../scrabble/events.ts';
import type { Game } from '../../../scrabble/game.ts';
import { place } from '../../../scrabble/placement.ts';
import { CHALLENGE_RULES, RULEBOOKS } from '../../../scrabble/rules.ts';
import { ServiceFailure } from '../../failure.ts';
import type { SeatRequest, TableCommand } from '../contract.ts';
import { carryOut, makeMove, type World } from '../referee/commands.ts';
import { applyAppend } from '../referee/fold.ts';
import { arrangeSeats, openTable, takeSeat } from '../referee/lobby.ts';
import type { TableAppend, TableEntry } from '../referee/log.ts';
import { computerToMove, memberAt, waitingOn, type Table } from '../referee/table.ts';
import { COMPUTER, OPEN, optionsWith, person } from './players.ts';

/** Five strings in six are words here, so a player needs no search and still makes bad plays. */
const isWord = (_rules: unknown, word: string) => (word.charCodeAt(0) * 7 + word.charCodeAt(word.length - 1)) % 6 > 0;

const pick = <Item>(items: readonly Item[], random: RandomBelow) => items[random(items.length)]!;

function randomDesign(random: RandomBelow, minTiles: number): Design {
  if (random(4) === 0) return STANDARD_DESIGN;
  const size = 5 + random(17);
  const premiums = Array.from({ length: size }, () =>
    Array.from({ length: size }, () => pick([...'....dtDT'], random)).join(''),
  );
  const counts = Array<number>(26).fill(0);
  for (let tiles = minTiles + random(30); tiles > 0; tiles--) counts[random(26)]!++;
  return { name: 'Random', premiums, tiles: { counts, points: counts.map(() => random(11)), blanks: random(4) } };
}

function randomPlay(game: Game, seat: number, random: RandomBelow) {
  const { board } = game;
  for (let tries = 0; tries < 30; tries++) {
    const square = isEmptyBoard(board) ? centreOf(board) : { row: random(board.length), col: random(board.length) };
    const start = { ...square, across: random(2) === 0 };
    let tiles = '';
    for (const tile of drawTiles(rackOf(game, seat), 1 + random(9), random)) {
      while (tileAt(board, along(start, tiles.length))) tiles += '.';
      tiles += tile === '?' ? 'e' : tile;
    }
    const placement = place(board, start, tiles);
    if (!('fault' in placement)) return { type: 'play', placement, score: 0 } as const;
  }
  return { type: 'exchange', tiles: rackOf(game, seat).slice(0, 1) } as const;
}

function randomCommand(table: Table, seat: number, random: RandomBelow): TableCommand | { type: 'hint' } {
  const game = table.game!;
  const roll = random(200);
  const kind = game.specials.inHand.find(({ owner }) => owner === seat)?.kind;
  if (roll < 1) return { type: 'resign' };
  if (roll < 10) return { type: pick(['proposeEnd', 'declineEnd', 'declineEnd', 'reclaim', 'hint'] as const, random) };
  if (roll < 13) return { type: 'handOver', target: waitingOn(table)[0]! };
  if (roll < 30) return { type: 'challenge' };
  if (game.held) return { type: 'accept' };
  if (roll < 45) return { type: 'pass' };
  if (roll < 55) return { type: 'exchange', tiles: rackOf(game, seat).slice(random(7)) };
  if (roll < 80 && table.options.specials) return { type: 'buy', kind: pick(SPECIAL_KINDS, random) };
  if (roll < 140 && kind) {
    const near = () => centreOf(game.board).row - 3 + random(7);
    return { type: 'lay', kind, square: { row: near(), col: near() } };
  }
  return randomPlay(game, seat, random);
}

function unlessRefused(decide: () => TableEntry[]): TableEntry[] {
  try {
    return decide();
  } catch (error) {
    if (error instanceof ServiceFailure) return [];
    throw error;
  }
}

/** Plays out a table of random options, with every sort of command from every seat. `watch` sees each change. */
export function randomGame(random: RandomBelow, watch: (table: Table) => void = () => {}) {
  const world = { nowMs: 0, random, isWord } satisfies World;
  const log: TableAppend[] = [];
  let table!: Table;
  function write(entries: TableEntry[]) {
    if (entries.length === 0) return;
    log.push({ atMs: world.nowMs, entries });
    table = applyAppend(table, log.at(-1)!);
    if (table.game) watch(table);
  }

  const others = Array.from({ length: 1 + random(5) }, (_, seat): SeatRequest =>
    pick([OPEN, COMPUTER, person(`Local ${seat}`)], random),
  );
  const rules = {
    rulebook: pick(RULEBOOKS, random),
    challenge: pick(CHALLENGE_RULES, random),
    rackSize: pick([7, 9], random),
  };
  const design = randomDesign(random, (others.length + 1) * rules.rackSize);
  const options = optionsWith({ rules, design, specials: random(3) > 0, clockMinutes: pick([undefined, 2], random) });
  write(openTable([person('Host'), ...others], options, random));
  while (table.seats.some(({ kind }) => kind === 'open')) write(takeSeat(table, [], `Guest ${table.length}`, random));
  if (!table.game) write(arrangeSeats(table, { members: [0], present: [] }, { type: 'start' }, world));

  for (let step = 0; step < 5_000 && !table.game!.ended; step++) {
    world.nowMs += random(20_000);
    const seat = random(5) === 0 ? random(table.seats.length) : pick(waitingOn(table), random);
    const member = memberAt(table, seat);
    if (seat === computerToMove(table)?.seat) {
      const choice = table.game!.scoreless < 6 ? randomPlay(table.game!, seat, random) : ({ type: 'pass' } as const);
      const entries = unlessRefused(() => makeMove(table, seat, choice, world));
      write(entries.length > 0 ? entries : makeMove(table, seat, { type: 'pass' }, world));
    } else if (member !== undefined) {
      const viewer = { members: [member], present: [] };
      write(unlessRefused(() => carryOut(table, viewer, seat, randomCommand(table, seat, random), world)));
    }
  }
  return { table, log };
}
