import { drawTiles, type RandomBelow } from '../bag.ts';
import { parseStart } from '../board.ts';
import type { GameEvent } from '../events.ts';
import { advance, replay } from '../game.ts';
import type { Move, Refereeing } from '../moves.ts';
import { fullBag, takeTiles } from '../rack.ts';
import { judge } from '../referee.ts';
import type { Rules } from '../rules.ts';
import type { SpecialKind } from '../specials.ts';
import { ALPHABET } from '../tiles.ts';
import { setupFor } from './games.ts';

/** A Lehmer generator: small, and the same on every machine. */
export function seeded(seed: number): RandomBelow {
  let state = (Math.abs(seed) % 2_147_483_646) + 1;
  const next = () => (state = (state * 48_271) % 2_147_483_647);
  next();
  return (bound) => next() % bound;
}

interface Scene extends Partial<Rules> {
  /** The start of each rack. With `bag` they are the whole racks; without, they are filled from the standard set. */
  racks: string[];
  bag?: string;
  notWords?: string[];
  computers?: number[];
  seed?: number;
}

function parseMove(text: string): Move {
  const [first = '', second = '', third = ''] = text.split(' ');
  const start = parseStart(first);
  if (start) return { type: 'play', placement: { ...start, tiles: second } };
  if (first === 'exchange') return { type: first, tiles: second };
  if (first === 'buy') return { type: first, kind: second as SpecialKind };
  if (first === 'lay') return { type: first, kind: second as SpecialKind, square: parseStart(third)! };
  return { type: first as 'pass' };
}

/** A dealt game in which everything is a word but `notWords`. Each move is made on a fresh replay, as after a reload. */
export function refereed({ racks, bag, notWords = [], computers = [], seed = 1, ...rules }: Scene) {
  const random = seeded(seed);
  let setup = setupFor(racks.length, rules);
  if (bag !== undefined) {
    const all = racks.join('') + bag;
    const counts = [...ALPHABET].map((letter) => all.split(letter).length - 1);
    setup = { ...setup, design: { ...setup.design, tiles: { ...setup.design.tiles, counts, blanks: 0 } } };
  }
  let rest = takeTiles(fullBag(setup.design.tiles), racks.join('')).rest;
  const dealt = racks.map((rack) => {
    const more = bag === undefined ? drawTiles(rest, setup.rules.rackSize - rack.length, random) : '';
    rest = takeTiles(rest, more).rest;
    return rack + more;
  });
  const events: GameEvent[] = [{ type: 'deal', racks: dealt }];
  const refereeing: Refereeing = {
    isWord: (word) => !notWords.includes(word),
    random,
    computers: racks.map((_, player) => computers.includes(player)),
    shop: true,
  };

  const attempt = (player: number, text: string) => judge(replay(setup, events), player, parseMove(text), refereeing);
  return {
    events,
    attempt,
    get game() {
      return events.reduce(advance, replay(setup, []));
    },
    /** Moves such as `0 8H CAT`, `1 challenge` and `0 lay boom H8`. Gives the types of the last one's events. */
    make(...moves: string[]) {
      let made: GameEvent[] = [];
      for (const move of moves) {
        const outcome = attempt(Number(move[0]), move.slice(2));
        if ('fault' in outcome) throw new Error(`${move}: ${outcome.fault}`);
        events.push(...(made = outcome));
      }
      return made.map(({ type }) => type);
    },
    /** Puts special tiles such as `boom H8` straight on the board, for nothing. */
    hide(player: number, ...specials: string[]) {
      for (const special of specials) {
        const [kind, square] = special.split(' ') as [SpecialKind, string];
        const { row, col } = parseStart(square)!;
        events.push({ type: 'buy', player, kind, price: 0 }, { type: 'lay', player, kind, row, col });
      }
    },
  };
}
