/** Sets a person's turns beside the alternatives in one measure, the chance of winning. */
import { tilesOffBoard } from '../scrabble/bag.ts';
import { resultOf } from '../scrabble/ending.ts';
import { advance, startGame, type Game } from '../scrabble/game.ts';
import { takeTiles } from '../scrabble/rack.ts';
import { isBoardTurn } from '../scrabble/whole-rack.ts';
import { searchOn } from './best-plays.ts';
import { Budget } from './budget.ts';
import { situationOf } from './computer/situation.ts';
import { Appraisal } from './equity/appraisal.ts';
import type { Lexicon } from './lexicon/lexicon.ts';
import {
  choiceKey,
  turnQuestion,
  type Alternative,
  type AnalysedChoice,
  type Choice,
  type CoachedTurn,
  type Coaching,
  type CoachQuestion,
  type Estimate,
  type GameReview,
  type Situation,
  type Standing,
  type Weighing,
  type WeighQuestion,
} from './questions.ts';
import { bestBingo } from './review.ts';
import { analyse } from './simulation/analyse.ts';
import { endgameOf } from './simulation/ending.ts';
import { winChance } from './simulation/win-chance.ts';

/** `everyday` is given where the person is measured against the words that most people know. */
export interface Vocabularies {
  readonly full: Lexicon;
  readonly everyday: Lexicon | undefined;
}

/** What each round may spend on a turn. The steps are some 0.2 s and 0.6 s of work, and mostly bind in an endgame. */
const EFFORT = [
  { deals: 0, steps: 1_000_000 },
  { deals: 48, steps: 3_000_000 },
  { deals: 240, steps: 8_000_000 },
] as const;

/** The same draws at every visit, so that a review says the same each time that it is opened. */
const SEED = 1;
/** How far looking ahead tends to move a quick difference. It is further once who goes out is what matters. */
const QUICK_DOUBT = { usual: 0.02, late: 0.07, lateBag: 9 };
/** About what a turn's quick figures take, so that a long game's deadline is heeded. */
const STEPS_A_TURN = 50_000;
/** A screen has room for two alternatives. */
const LEADERS_KEPT = 2;

/** The best plays without looking ahead, and apart from them the best bingo. */
function leadingPlays(lexicon: Lexicon, situation: Situation): { plays: Choice[]; bingo: Choice[] } {
  const valued = new Appraisal(searchOn(lexicon, situation), situation, situation);
  const plays = valued.bestPlays(LEADERS_KEPT).map((play) => valued.playing(play));
  return { plays, bingo: [bestBingo(valued) ?? []].flat() };
}

function withDoubts(ranked: readonly AnalysedChoice[], situation: Situation): readonly AnalysedChoice[] {
  // Someone playing alone cannot lose, so only points tell their moves apart.
  if (situation.scores.length === 1) return ranked.map((choice) => ({ ...choice, win: 1, doubt: 0 }));
  if (endgameOf(situation)) return ranked;
  const doubt = situation.bagCount <= QUICK_DOUBT.lateBag ? QUICK_DOUBT.late : QUICK_DOUBT.usual;
  return ranked.map((choice, rank) => (rank > 0 && choice.deals === 0 ? { ...choice, doubt } : choice));
}

function distinct(choices: readonly AnalysedChoice[]): AnalysedChoice[] {
  const keys = choices.map(choiceKey);
  return choices.filter((_, index) => keys.indexOf(keys[index]!) === index);
}

/**
 * With everyday words, the turns that follow are played in them too: otherwise the best move would often be one that
 * keeps the tiles for a rare bingo. `deadline` may stop a round early, with fewer draws and more doubt.
 */
export function weigh({ full, everyday }: Vocabularies, question: WeighQuestion, deadline = new Budget()): Weighing {
  const { situation, played, attempt, round } = question;
  const { deals, steps } = EFFORT[round];
  const lexicon = everyday ?? full;
  const usual = leadingPlays(lexicon, situation);
  const usualKeys = [...usual.plays, ...usual.bingo].map(choiceKey);
  const ofAll = everyday ? leadingPlays(full, situation) : usual;
  const rare = [...ofAll.plays, ...ofAll.bingo].filter((choice) => !usualKeys.includes(choiceKey(choice)));
  const also = [played, attempt ?? [], usual.bingo, rare].flat();
  const all = analyse(searchOn(lexicon, situation, deadline.part(steps)), situation, { seed: SEED, deals, also });
  const ranked = distinct(withDoubts(all, situation));

  const keys = ranked.map(choiceKey);
  const rankOf = (choice: Choice): number => keys.indexOf(choiceKey(choice));
  const own = rankOf(played);
  const rareRanks = rare.map(rankOf);
  const others = ranked
    .map((choice, rank): Alternative => ({ ...choice, ahead: rank < own, rare: rareRanks.includes(rank) }))
    .toSpliced(own, 1);
  const kept = [others, others.filter((each) => !each.rare)].flatMap((list) => [
    ...list.slice(0, LEADERS_KEPT),
    list.find((each) => each.bingo),
  ]);
  return {
    round,
    played: ranked[own]!,
    others: others.filter((each) => kept.includes(each)),
    attempt: attempt && ranked[rankOf(attempt)],
  };
}

/** A record may hold more of a letter than the set does, so its count of the bag is not trusted. */
function standingOf(game: Game, player: number, rack: string): Standing {
  const { unseen, bagCount, scores, scoreless, nextKept } = situationOf(
    game,
    player,
    takeTiles(tilesOffBoard(game), rack).rest,
  );
  return { unseen, bagCount: Math.min(bagCount, unseen.length), scores, scoreless, nextKept };
}

/** From the scores and the bag alone, with the player about to move. */
function chanceOf(game: Game, player: number): number {
  return winChance(situationOf(game, player, ''));
}

function finalChance(game: Game, player: number): number {
  const { winners } = resultOf(game);
  return winners.includes(player) ? 1 / winners.length : 0;
}

/** Quick figures for each of the people's turns in `review`, and estimates where there is no rack or no time. */
export function coachGame(words: Vocabularies, question: CoachQuestion, review: GameReview, budget: Budget): Coaching {
  const { setup, events, people, byComputer } = question;
  const reviewed = new Map(review.turns.map(({ index }, at) => [index, at]));
  const turns: CoachedTurn[] = [];
  const estimates: Estimate[] = people.map((player) => ({ player, turn: 0, win: 1 / setup.players.length }));
  let game = startGame(setup);
  for (const [index, event] of events.entries()) {
    if (isBoardTurn(event) && people.includes(event.player)) {
      const { player } = event;
      const at = reviewed.get(index) ?? -1;
      const turn = review.turns[at];
      budget.spend(STEPS_A_TURN);
      if (turn && !byComputer.includes(index) && !budget.spent) {
        const standing = standingOf(game, player, turn.rack);
        turns.push({ at, standing, weighing: weigh(words, { ...turnQuestion(setup, turn, standing), round: 0 }) });
      } else if (game.counts) estimates.push({ player, turn: game.turnsTaken + 1, win: chanceOf(game, player) });
    }
    game = advance(game, event);
  }
  for (const player of game.ended ? people : [])
    estimates.push({ player, turn: game.turnsTaken + 1, win: finalChance(game, player) });
  return { turns, estimates, ended: game.ended !== undefined };
}
