/** Whole games between computer players, refereed by the rules core. A seed decides everything. */
import { STANDARD_DESIGN, type Design } from '../../scrabble/design.ts';
import { endDue, endingEvents, finisherOf } from '../../scrabble/ending.ts';
import type { GameEvent } from '../../scrabble/events.ts';
import { advance, startGame, type Game } from '../../scrabble/game.ts';
import { asRackTiles, fullBag } from '../../scrabble/rack.ts';
import type { Setup } from '../../scrabble/rules.ts';
import { searchOn } from '../best-plays.ts';
import { Budget } from '../budget.ts';
import type { Lexicon, Lexicons } from '../lexicon/lexicon.ts';
import type { BestSearch } from '../moves/best-search.ts';
import { cellAt } from '../moves/grid.ts';
import type { Choice, Level, Situation } from '../questions.ts';
import { SeededRandom, seedFor } from '../random.ts';
import { choose, vocabularyOf } from './levels.ts';
import { situationOf } from './situation.ts';

export interface Contestant {
  readonly lexicon: Lexicon;
  /** `search` is over the situation's board, and must be left so. */
  choose(search: BestSearch, situation: Situation, seed: number): Choice;
}

export function contestantAt(level: Level, list: string, lexicons: Lexicons, effort?: number): Contestant {
  return {
    lexicon: lexicons(list, vocabularyOf(level)),
    choose: (search, situation, seed) => choose(search, situation, level, seed, effort),
  };
}

/** Two players on the standard board, who take it in turns to start. */
export function tournamentSetup(list: string, gameNumber: number, design: Design = STANDARD_DESIGN): Setup {
  const rules = { rulebook: 'tournament', challenge: 'void', rackSize: 7, list } as const;
  return { players: ['A', 'B'], first: gameNumber % 2, rules, design };
}

export function playGame(
  setup: Setup,
  players: readonly Contestant[],
  seed: number,
): { game: Game; events: GameEvent[] } {
  const random = new SeededRandom(seed);
  const events: GameEvent[] = [];
  let game = startGame(setup);
  let bag = random.shuffled(fullBag(setup.design.tiles));

  function record(event: GameEvent): void {
    events.push(event);
    game = advance(game, event);
  }
  function draw(count: number): string {
    const drawn = bag.slice(0, count);
    bag = bag.slice(count);
    return drawn;
  }
  function situation(): Situation {
    return situationOf(game, game.turn, bag + game.racks!.toSpliced(game.turn, 1).join(''));
  }

  record({ type: 'deal', racks: players.map(() => draw(setup.rules.rackSize)) });
  const searches = players.map(({ lexicon }) => searchOn(lexicon, situation()));
  for (;;) {
    const reason = endDue(game);
    if (reason) {
      endingEvents(game, reason, game.racks ?? [], finisherOf(game)).forEach(record);
      return { game, events };
    }
    const player = game.turn;
    const search = searches[player]!;
    search.generator.budget = new Budget();
    const choice = players[player]!.choose(search, situation(), seedFor(seed, events.length));
    if (choice.type === 'play') {
      const { placement } = choice;
      const codes = Uint8Array.from(placement.tiles, (tile) => search.generator.grid.tileCodes.codeOf(tile));
      const first = cellAt(placement);
      for (const { generator } of searches) generator.grid.lay(first, first + codes.length, codes, 0);
      record({ ...choice, player, drawn: draw(asRackTiles(placement.tiles).length) });
    } else if (choice.type === 'exchange') {
      record({ ...choice, player, count: choice.tiles.length, drawn: draw(choice.tiles.length) });
      bag = random.shuffled(bag + choice.tiles);
    } else {
      record({ type: 'pass', player });
    }
  }
}
