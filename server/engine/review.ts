/** Goes back over a game, setting each turn beside the best that its rack could have done. */
import type { GameEvent } from '../scrabble/events.ts';
import { scoredTurns } from '../scrabble/figures.ts';
import { advance, replay, startGame, type Game } from '../scrabble/game.ts';
import type { Setup } from '../scrabble/rules.ts';
import { scorePlacement } from '../scrabble/scoring.ts';
import { isBoardTurn, wholeRack, type BoardTurn } from '../scrabble/whole-rack.ts';
import { searchOn, unseenTilesOf } from './best-plays.ts';
import type { Budget } from './budget.ts';
import { Appraisal, inTenths } from './equity/appraisal.ts';
import type { UnseenTiles } from './equity/leave-adjustments.ts';
import type { Lexicon } from './lexicon/lexicon.ts';
import type { Choice, GameReview, PlayerReview, Position, TurnReview, ValuedChoice, ValuedPlay } from './questions.ts';

const ALTERNATIVES = 3;
/** More than any play scores, so that a rack valued with it ranks its bingos first. */
const BINGO_FIRST = 1e9;

type Findings = Omit<TurnReview, 'index' | 'turn' | 'player' | 'scored'>;

/** Tiles can leave a game, so where the other racks are known they are better than counting what is missing. */
function unseenBy({ racks, counts }: Game, position: Position, player: number): UnseenTiles {
  if (racks && counts?.bag === 0) return { unseen: racks.toSpliced(player, 1).join(''), bagCount: 0 };
  return unseenTilesOf(position, counts?.bag);
}

export function bestBingo(valued: Appraisal): ValuedPlay | undefined {
  const bingos = new Appraisal(valued.search, valued.position);
  if (bingos.rack.bingoPoints === 0) return undefined;
  bingos.rack.worth[0] = BINGO_FIRST;
  const [play] = bingos.bestPlays(1);
  return play?.kept === 0 ? valued.describePlay(play) : undefined;
}

function playedOption(valued: Appraisal, event: BoardTurn, withdrawn: boolean): ValuedChoice {
  const { design, board, rules } = valued.position;
  if (event.type === 'play') {
    const { placement } = event;
    // The board's own arithmetic, so that a miscounted play is not taken for a better or worse one.
    const score = scorePlacement(design, board, placement, rules.rackSize).total;
    const option = valued.describe({ type: 'play', placement, score });
    const { leave, equity } = valued.describe({ type: 'pass' });
    return withdrawn ? { ...option, score: 0, bingo: false, leave, equity } : option;
  }
  if (event.type === 'pass') return valued.describe({ type: 'pass' });
  if (event.tiles) return valued.describe({ type: 'exchange', tiles: event.tiles });
  // The record says only how many, so the player has the benefit of the doubt.
  const kept = valued.bestKeep(event.count);
  const choice: Choice = kept === undefined ? { type: 'pass' } : valued.keeping(kept);
  return { ...valued.describe(choice), name: `Exchange ${event.count}` };
}

function examine(valued: Appraisal, event: BoardTurn, withdrawn: boolean): Findings {
  const { search, position } = valued;
  const played = playedOption(valued, event, withdrawn);
  const options: ValuedChoice[] = valued.bestPlays(ALTERNATIVES).map((play) => valued.describePlay(play));
  const kept = valued.bestKeep();
  if (kept !== undefined) options.push(valued.describe(valued.keeping(kept)));
  const best = options.sort((a, b) => b.equity - a.equity).slice(0, ALTERNATIVES);
  const [top] = new Appraisal(search, position).bestPlays(1);
  return {
    board: position.board,
    rack: position.rack,
    played,
    withdrawn,
    best,
    topScoring: top && valued.describePlay(top),
    pointsMissed: Math.max(0, (top?.score ?? 0) - played.score),
    equityLost: inTenths(Math.max(0, (best[0]?.equity ?? -Infinity) - played.equity)),
    missedBingo: played.bingo ? undefined : bestBingo(valued),
  };
}

function summarise(turns: readonly TurnReview[]): PlayerReview {
  const total = (measure: (turn: TurnReview) => number | boolean): number =>
    turns.reduce((sum, turn) => sum + Number(measure(turn)), 0);
  return {
    turnsReviewed: turns.length,
    bestTurns: total(({ equityLost }) => equityLost === 0),
    pointsScored: total(({ scored }) => scored),
    pointsMissed: total(({ pointsMissed }) => pointsMissed),
    equityLost: inTenths(total(({ equityLost }) => equityLost)),
    bingosPlayed: total(({ played }) => played.bingo),
    bingosMissed: total(({ missedBingo }) => missedBingo !== undefined),
  };
}

export function reviewGame(lexicon: Lexicon, setup: Setup, events: readonly GameEvent[], budget: Budget): GameReview {
  const whole = replay(setup, events);
  const outcomes = new Map(scoredTurns(whole).map((turn) => [turn.row.index, turn]));
  const turns: TurnReview[] = [];
  let turnsSkipped = 0;
  let game = startGame(setup);
  for (const [index, event] of events.entries()) {
    if (event.type === 'tally') turnsSkipped++;
    if (isBoardTurn(event)) {
      const rack = wholeRack(game, event);
      if (rack === undefined) turnsSkipped++;
      else {
        const position: Position = { design: setup.design, rules: setup.rules, board: game.board, rack };
        const search = searchOn(lexicon, position, budget);
        const valued = new Appraisal(search, position, unseenBy(game, position, event.player));
        const outcome = outcomes.get(index);
        const findings = examine(valued, event, outcome?.row.withdrawn ?? false);
        const scored = findings.played.score + (outcome?.fromSpecials ?? 0);
        if (budget.spent) break;
        turns.push({ index, turn: turns.length + turnsSkipped + 1, player: event.player, scored, ...findings });
      }
    }
    game = advance(game, event);
  }
  const players = setup.players.map((_, player) => summarise(turns.filter((turn) => turn.player === player)));
  return { turns, players, turnsSkipped, complete: !budget.spent };
}
