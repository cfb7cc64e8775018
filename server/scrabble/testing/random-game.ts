import { bagOf, deal, drawTiles, rackOf, type RandomBelow } from '../bag.ts';
import { along, tileAt } from '../board.ts';
import { endDue, endingEvents, finisherOf } from '../ending.ts';
import type { EndReason, GameEvent } from '../events.ts';
import { advance, startGame, type Game } from '../game.ts';
import type { GameRecord } from '../gcg/record.ts';
import { place, type Placement } from '../placement.ts';
import { asRackTiles } from '../rack.ts';
import { CHALLENGE_RULES, costOfWrongChallenge, maxExchange, RULEBOOKS } from '../rules.ts';
import { scorePlacement } from '../scoring.ts';
import { setupFor } from './games.ts';
import { seeded } from './refereed.ts';

/** Words are not judged, so any place that the tiles fit will do. */
function placeSomewhere({ board }: Game, tiles: string, random: RandomBelow): Placement | undefined {
  for (let tries = 0; tries < 2000; tries++) {
    const start = { row: random(15), col: random(15), across: random(2) === 0 };
    let letters = '';
    for (const tile of tiles.replaceAll('?', 's')) {
      while (tileAt(board, along(start, letters.length))) letters += '.';
      letters += tile;
    }
    const placement = place(board, start, letters);
    if (!('fault' in placement)) return placement;
  }
  return undefined;
}

function randomTurn(game: Game, kind: 'play' | 'exchange' | 'pass', random: RandomBelow): GameEvent {
  const { turn: player, setup } = game;
  const [tiles, bag] = [drawTiles(rackOf(game, player), 2 + random(6), random), bagOf(game)];
  const drawn = drawTiles(bag, tiles.length, random);
  if (kind === 'exchange' && tiles.length <= maxExchange(setup.rules, bag.length)) {
    return { type: kind, player, count: tiles.length, tiles, drawn };
  }
  const placement = kind === 'play' && placeSomewhere(game, tiles, random);
  if (!placement) return { type: 'pass', player };
  return {
    type: 'play',
    player,
    placement,
    drawn,
    score: scorePlacement(setup.design, game.board, placement, 7).total,
  };
}

/** As a scorekeeper has it: no deal, no draws, and only some of the racks, or parts of them. */
function asKept(event: GameEvent, before: Game, random: RandomBelow): GameEvent[] {
  if (event.type === 'deal') return [];
  if (event.type !== 'play' && event.type !== 'exchange') return [event];
  const used = event.type === 'play' ? asRackTiles(event.placement.tiles) : event.tiles;
  const rack = [rackOf(before, event.player), used][random(6)];
  return [
    { ...event, rack, drawn: undefined, ...(event.type === 'exchange' && random(2) ? { tiles: undefined } : {}) },
  ];
}

/** A game with a little of everything: challenges, lost turns, long stalls, adjustments, overtime and any ending. */
export function randomGame(seed: number, playerCount: number): GameRecord {
  const random = seeded(seed * 7919);
  const rules = { rulebook: RULEBOOKS[random(2)]!, challenge: CHALLENGE_RULES[random(5)]! };
  const setup = { ...setupFor(playerCount, rules), first: random(playerCount) };
  const isKept = random(2) === 0;
  const stop = (['out', 'out', 'out', 'stalemate', 'agreed', 'resigned', 'unfinished'] as const)[random(7)];
  // The turns before the bag is empty and those after are both worth stopping in.
  const stopWithLeft = stop === 'out' ? -1 : random(2) ? random(101) : random(7 * playerCount);
  const events: GameEvent[] = [];
  let game = startGame(setup);
  const add = (...added: GameEvent[]): void => {
    for (const event of added) {
      events.push(...(isKept ? asKept(event, game, random) : [event]));
      game = advance(game, event);
    }
  };

  add(deal(setup, random));
  let reason: EndReason | undefined;
  for (let stall = 0; !(reason = endDue(game)); stall--) {
    const isStopping = bagOf(game).length + game.racks!.join('').length <= stopWithLeft;
    if (isStopping && stop === 'unfinished') return { setup, events, headers: {} };
    if (isStopping && stop === 'agreed') break;
    if (isStopping && stop === 'resigned') {
      add({ type: 'resign', player: game.turn });
      continue;
    }
    if (random(25) === 0) stall = random(rules.rulebook === 'box' ? 9 : 4);
    add(
      randomTurn(
        game,
        stall > 0 || isStopping ? (game.scoreless < 12 && random(3) ? 'exchange' : 'pass') : 'play',
        random,
      ),
    );
    const player = game.open?.row.player;
    const isChallenged = random(finisherOf(game) === undefined ? 6 : 2) === 0;
    if (player !== undefined && playerCount > 1 && rules.challenge !== 'void' && isChallenged) {
      const challenger = (player + 1 + random(playerCount - 1)) % playerCount;
      const stands = { type: 'stands', player, challenger, ...costOfWrongChallenge(rules.challenge) } as const;
      add(random(2) ? stands : { type: 'withdrawn', player, challenger });
    }
    if (isKept && random(30) === 0) {
      add({ type: 'adjust', player: random(playerCount), points: random(41) - 20, reason: 'a recount' });
    }
  }
  for (const player of game.scores.keys()) if (random(8) === 0) add({ type: 'overtime', player, points: -10 });
  add(...endingEvents(game, reason ?? 'agreed', game.racks!, finisherOf(game)));
  return { setup, events, headers: {} };
}
