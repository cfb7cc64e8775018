/** `scorepad replay --review`. */
import { Budget } from '../../engine/budget.ts';
import type { GameReview, PlayerReview, TurnReview, ValuedChoice } from '../../engine/questions.ts';
import { reviewGame } from '../../engine/review.ts';
import type { GameRecord } from '../../scrabble/gcg/record.ts';
import { loadLexicon } from '../../services/analysis/lexicons.ts';
import { clean } from '../../terminal/width.ts';
import { counted } from '../../text/prose.ts';
import { alphabetOf } from '../../words/alphabet.ts';
import { hasWords, type WordList } from '../../words/catalogue.ts';
import { installed } from '../../words/installed.ts';
import { playableListAndTiles } from './options.ts';

interface RecordReview extends GameReview {
  readonly list: string;
}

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

function optionRow(label: string, { name, score, leave, equity }: ValuedChoice): string {
  return `  ${label.padEnd(8)}${name.padEnd(22)}${String(score).padStart(5)}  ${leave.padEnd(10)}${equity.toFixed(1).padStart(6)}`;
}

function turnRows(turn: TurnReview, name: string): string[] {
  const { played, best, topScoring, missedBingo, equityLost, pointsMissed } = turn;
  const notes = [
    turn.withdrawn && 'challenged off',
    equityLost === 0 ? 'best' : `${equityLost.toFixed(1)} equity lost`,
    pointsMissed > 0 && `${pointsMissed} below the top score`,
    missedBingo && 'missed a bingo',
  ];
  const shown = new Set([played.name]);
  const alternatives: [string, ValuedChoice | undefined][] = [
    ...best.map((option): [string, ValuedChoice] => [option.equity > played.equity ? 'better' : 'also', option]),
    ['bingo', missedBingo],
    ['top', pointsMissed > 0 ? topScoring : undefined],
  ];
  return [
    `${turn.turn}. ${name} with ${turn.rack}: ${notes.filter(Boolean).join(', ')}`,
    optionRow('played', played),
    ...alternatives.flatMap(([label, option]) => {
      if (!option || shown.has(option.name)) return [];
      shown.add(option.name);
      return optionRow(label, option);
    }),
  ];
}

function summaryRows(player: PlayerReview, name: string): string[] {
  const { turnsReviewed, bestTurns, pointsMissed, equityLost, bingosPlayed, bingosMissed } = player;
  if (turnsReviewed === 0) return [`${name}: no turn has a whole rack recorded`];
  return [
    `${name}: best on ${bestTurns} of ${counted(turnsReviewed, 'turn')}`,
    `  Points missed  ${pointsMissed}`,
    `  Equity lost    ${equityLost.toFixed(1)}, or ${(equityLost / turnsReviewed).toFixed(1)} a turn`,
    `  Bingos         ${bingosPlayed} played, ${bingosMissed} missed`,
  ];
}

export function reviewReport({ list, turns, players, turnsSkipped }: RecordReview, given: readonly string[]): string[] {
  if (turns.length === 0) return ['There is nothing to review: no turn has a whole rack recorded.'];
  const names = given.map(clean);
  const skipped = `${counted(turnsSkipped, 'turn was', 'turns were')} left out, for want of a whole rack.`;
  return [
    `Review in ${list}. Equity is the score plus the worth of the tiles kept.`,
    `${''.padEnd(32)}Score  Kept      Equity`,
    ...turns.flatMap((turn) => turnRows(turn, names[turn.player] ?? '')),
    '',
    ...players.flatMap((player, index) => summaryRows(player, names[index] ?? '')),
    ...(turnsSkipped > 0 ? [skipped] : []),
  ];
}
