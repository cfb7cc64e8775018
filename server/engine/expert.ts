/**
 * What the expert does beyond the club player. All through the game it allows for the tiles still to come, and for what
 * a play offers the next player. With few tiles in the bag it plays its best ideas out, and with none it solves the game.
 */
import { fullBag } from '../scrabble/rack.ts';
import { BLANK } from '../scrabble/tiles.ts';
import { countLetters } from '../words/graph.ts';
import { Appraisal, LEARNT_LEAVES } from './appraisal.ts';
import { codeOf, TILE_KINDS } from './codes.ts';
import { solveEndgame } from './endgame.ts';
import { playOut } from './playout.ts';
import type { Play } from './plays.ts';
import type { Choice, Situation } from './questions.ts';
import { SeededRandom } from './random.ts';
import { meanReplies } from './replies.ts';

export const TUNE = { unseen: 1, replies: 1, playouts: 1, endgame: 1 };

/** Defence rarely makes up more equity than `margin`, so plays further behind the best are not candidates. */
const REPLIES = { candidates: 6, margin: 7, racks: 24 };
const PLAYOUTS = { candidates: 8, margin: 18, deals: 16, maxBag: 7 };
const ENDGAME = { steps: 600_000, decidedSteps: 100_000, tableBits: 14 };
/** With more, one rack has millions of plays, and listing them would take more memory than the thread may have. */
const MAX_ENDGAME_BLANKS = 2;
/** The most that the draw is allowed to add to a leave or take from it, in case of a very odd tile set. */
const MAX_DRAW_POINTS = 12;

function sharesOf(tiles: string): Float64Array {
  const shares = new Float64Array(TILE_KINDS);
  for (const tile of tiles) shares[codeOf(tile)]! += 1 / tiles.length;
  return shares;
}

/**
 * Leaves were learnt for draws from an average bag. When the unseen tiles are better than that, or suit a leave, each
 * tile drawn is worth more: so it keeps vowels when few are left, and turns over tiles while the blanks are out.
 */
export function allowForUnseen({ rack }: Appraisal, { unseen, bagCount, design }: Situation): void {
  if (bagCount === 0 || !TUNE.unseen) return;
  const usual = sharesOf(fullBag(design.tiles));
  const surplus = sharesOf(unseen).map((share, code) => share - usual[code]!);
  for (let kept = 0; kept < rack.whole; kept++) {
    const draws = Math.min(bagCount, countLetters(rack.whole ^ kept));
    const points = draws * LEARNT_LEAVES.worthOfDraw(rack.codes, kept, surplus);
    rack.worth[kept]! += Math.max(-MAX_DRAW_POINTS, Math.min(MAX_DRAW_POINTS, points));
  }
}

function candidatesOf(appraisal: Appraisal, { candidates, margin }: { candidates: number; margin: number }): Play[] {
  const plays = appraisal.bestPlays(candidates);
  return plays.filter(({ equity }) => equity >= plays[0]!.equity - margin);
}

function bestBy(plays: readonly Play[], values: readonly number[]): Play | undefined {
  return plays[values.indexOf(Math.max(...values))];
}

/** The lead after a play and an ordinary reply, as a multiple of how far the rest of the game usually moves it. */
function standing({ scores: [own = 0, ...others], bagCount }: Situation, { equity }: Play): number {
  const ordinaryReply = 20;
  return (own + equity - ordinaryReply - Math.max(0, ...others)) / Math.sqrt(900 + 110 * bagCount);
}

/** Whoever is ahead has more to fear from an open board, and whoever is behind more to hope for. */
function byReplies(
  appraisal: Appraisal,
  situation: Situation,
  random: SeededRandom,
  thought: number,
): Play | undefined {
  const plays = candidatesOf(appraisal, REPLIES);
  if (plays.length < 2 || !TUNE.replies) return plays[0];
  const lead = standing(situation, plays[0]!);
  const { search } = appraisal;
  const { rackSize } = situation.rules;
  // Dealing each shuffle out in full gives every unseen tile its fair share of the racks.
  const racks: string[] = [];
  while (racks.length < REPLIES.racks * thought * (Math.abs(lead) > 2 ? 0.25 : 1)) {
    racks.push(...(random.shuffled(situation.unseen).match(new RegExp(`.{${rackSize}}`, 'g')) ?? [situation.unseen]));
  }
  const ceilings = racks.map((rack) => new Appraisal(search, { ...situation, rack }).rackCeilings());
  const replies = meanReplies(search, plays, ceilings);
  const caution = (0.65 + 0.3 * Math.tanh(lead)) / Math.max(1, situation.scores.length - 1);
  return bestBy(
    plays,
    plays.map(({ equity }, index) => equity - caution * replies[index]!),
  );
}

/** A few playouts are noisy, so equity keeps a say. Points count most where they decide the game. */
function byPlayouts(
  appraisal: Appraisal,
  situation: Situation,
  random: SeededRandom,
  thought: number,
): Play | undefined {
  const plays = candidatesOf(appraisal, PLAYOUTS);
  if (plays.length < 2) return plays[0];
  if (Math.abs(standing(situation, plays[0]!)) > 2) return byReplies(appraisal, situation, random, thought);
  const {
    scores: [own = 0, other = 0],
    unseen,
    bagCount,
  } = situation;
  const deals = PLAYOUTS.deals * thought;
  const values = plays.map(({ equity }) => (0.3 * equity) / thought);
  for (let number = 0; number < deals && !appraisal.search.generator.budget.spent; number++) {
    const deal = random.shuffled(unseen);
    plays.forEach((play, index) => {
      const lead = own - other + playOut(appraisal, play, deal, bagCount);
      values[index]! += (25 * Math.tanh(lead / 25) + 0.2 * lead) / deals;
    });
  }
  return bestBy(plays, values);
}

function bySolving({ search }: Appraisal, situation: Situation, thought: number): Choice | undefined {
  const {
    rack,
    unseen,
    rules,
    scores: [own = 0, other = 0],
    scoreless,
  } = situation;
  const racks = [rack, unseen] as const;
  const solvable = (tiles: string): boolean =>
    tiles !== '' && tiles.length <= rules.rackSize && tiles.split(BLANK).length - 1 <= MAX_ENDGAME_BLANKS;
  if (!racks.every(solvable) || !TUNE.endgame) return undefined;
  const { generator } = search;
  const steps = Math.abs(own - other) > 120 ? ENDGAME.decidedSteps : ENDGAME.steps;
  const whole = generator.budget;
  generator.budget = whole.part(steps * thought ** 2);
  const endgame = { racks, rackSize: rules.rackSize, afterPass: scoreless > 0 };
  const solution = solveEndgame(generator, endgame, ENDGAME.tableBits + Math.ceil(Math.log2(thought)));
  generator.budget = whole;
  return solution?.line[0];
}

/** Nothing, if there is no play or time ran out before looking ahead had shown anything. */
export function lookAhead(
  appraisal: Appraisal,
  situation: Situation,
  seed: number,
  thought: number,
): Choice | undefined {
  const twoPlayers = situation.scores.length === 2;
  if (situation.bagCount === 0) return twoPlayers ? bySolving(appraisal, situation, thought) : undefined;
  const method = TUNE.playouts && twoPlayers && situation.bagCount <= PLAYOUTS.maxBag ? byPlayouts : byReplies;
  const play = method(appraisal, situation, new SeededRandom(seed), thought);
  return play && !appraisal.search.generator.budget.spent ? appraisal.playing(play) : undefined;
}
