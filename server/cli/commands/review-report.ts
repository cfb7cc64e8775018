/** `scorepad replay --review`. */
import { Budget } from '../../engine/budget.ts';
import { coachGame, weigh } from '../../engine/coaching.ts';
import { turnQuestion, type GameReview, type Standing, type TurnReview } from '../../engine/questions.ts';
import { reviewGame } from '../../engine/review.ts';
import type { GameRecord } from '../../scrabble/gcg/record.ts';
import { loadLexicon } from '../../services/analysis/lexicons.ts';
import { clean } from '../../terminal/width.ts';
import { counted } from '../../text/prose.ts';
import { alphabetOf } from '../../words/alphabet.ts';
import { hasWords, type WordList } from '../../words/catalogue.ts';
import { installed } from '../../words/installed.ts';
import { isMiss, needsSharpening, turnsThatMattered, verdictOn, type Judged } from '../review/verdict.ts';
import {
  describeCost,
  describePlayed,
  describeTally,
  describeVerdict,
  describeWhy,
  named,
  percent,
} from '../review/wording.ts';
import { playableListAndTiles } from './options.ts';

interface RecordReview extends GameReview {
  readonly list: string;
}

type Turn = TurnReview & Judged & { readonly standing: Standing };

function listFor({ setup, headers: { lexicon = setup.rules.list } }: GameRecord): WordList {
  const nearest = installed.nearest(lexicon, alphabetOf(setup.design.tiles).language);
  if (installed.find(lexicon) || !hasWords(nearest)) return nearest;
  const name = clean(lexicon).slice(0, 32);
  console.error(`warning: there is no word list called ${name} here, so the review uses ${nearest.name}. See --list.`);
  return nearest;
}

export function reviewRecord(record: GameRecord, asked: WordList | undefined): RecordReview {
  const { list } = playableListAndTiles({
    list: asked ?? listFor(record),
    tiles: alphabetOf(record.setup.design.tiles).language,
  });
  return { list: list.name, ...reviewGame(loadLexicon(list.id), record.setup, record.events, new Budget()) };
}

/** Each turn as sharp as a review on screen would make it. */
function judgedTurns({ setup, events }: GameRecord, review: RecordReview): Turn[] {
  const words = { full: loadLexicon(installed.nearest(review.list).id), everyday: undefined };
  const question = { setup, events, people: [...setup.players.keys()], byComputer: [] };
  return coachGame(words, question, review, new Budget()).turns.map(({ at, standing }) => {
    const turn = review.turns[at]!;
    const asked = turnQuestion(setup, turn, standing);
    const first = weigh(words, { ...asked, round: 1 });
    const weighing = needsSharpening(first) ? weigh(words, { ...asked, round: 2 }) : first;
    return { ...turn, standing, weighing, verdict: verdictOn(weighing) };
  });
}

function turnRows(turn: Turn, name: string, isAlone: boolean): string[] {
  const { weighing, verdict, standing } = turn;
  const better = isMiss(verdict) && verdict.first;
  const chance = isAlone ? '' : `, ${percent(weighing.played)} to win`;
  return [
    `${turn.turn}. ${name} with ${turn.rack}: ${describePlayed(turn)}${chance}`,
    `   ${describeVerdict(turn, isAlone)}`,
    ...(better ? [`   ${named(better)} ${describeWhy(better, weighing.played, standing.bagCount)}.`] : []),
  ];
}

function summaryRows(turns: readonly Turn[], name: string, isAlone: boolean): string[] {
  if (turns.length === 0) return [`${name}: no turn has a whole rack recorded.`];
  return [
    `${name}: ${describeTally(turns, isAlone)}`,
    ...turnsThatMattered(turns).map((turn) => `   Turn ${turn.turn}, ${describePlayed(turn)}: ${describeCost(turn)}`),
  ];
}

export function reviewReport(record: GameRecord, review: RecordReview): string[] {
  if (review.turns.length === 0) return ['There is nothing to review: no turn has a whole rack recorded.'];
  const names = record.setup.players.map(clean);
  const isAlone = names.length === 1;
  const turns = judgedTurns(record, review);
  const skipped = `${counted(review.turnsSkipped, 'turn was', 'turns were')} left out, for want of a whole rack.`;
  return [
    `Review in ${review.list}. Each move is measured by the chance of winning that it leaves.`,
    ...turns.flatMap((turn) => turnRows(turn, names[turn.player] ?? '', isAlone)),
    '',
    ...names.flatMap((name, seat) =>
      summaryRows(
        turns.filter(({ player }) => player === seat),
        name,
        isAlone,
      ),
    ),
    ...(review.turnsSkipped > 0 ? [skipped] : []),
  ];
}
