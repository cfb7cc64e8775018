/** A puzzle in words: for the history, a friend, and the player's own records. */
import { dayOf } from '../../puzzles/daily.ts';
import type { Summary } from '../../services/saves/contract.ts';
import { fit } from '../../terminal/layout.ts';
import { BLANK_LINE, info, muted, strong, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import type { Page } from '../shell/program.ts';
import type { Scene } from './game.ts';
import { bestsOf } from './records.ts';
import { roundNumber, totalScore } from './tally.ts';
import { codeOf } from './wish.ts';

/** "9 Mar 2026". */
export function longDate(date: string): string {
  return new Date(date).toUTCString().replace(/^\w+, 0?(\d+ \w+ \d+).*/, '$1');
}

/** Which puzzle this is, in a word or two. */
export function labelOf({ sitting, today }: Scene): string {
  if (sitting.timed) return `Round ${roundNumber(sitting)}`;
  if (sitting.date === undefined) return sitting.ownList ? 'Your list' : 'Random';
  return ['Today', 'Yesterday'][dayOf(today) - dayOf(sitting.date)] ?? longDate(sitting.date);
}

function nameOf({ game, sitting }: Scene): string {
  const which = sitting.timed ? 'timed' : sitting.date === undefined ? sitting.round.letters : longDate(sitting.date);
  return `${game.title}, ${which}`;
}

/** "12 of 41 words, and 2 extra". */
export function wordCount({ tally, sitting }: Scene): string {
  const extras = tally.extras.length > 0 ? `, and ${tally.extras.length} extra` : '';
  return `${tally.found.length} of ${counted(sitting.round.answers.length, 'word')}${extras}`;
}

export function runSoFar({ sitting }: Scene): string {
  return `${counted(totalScore(sitting), 'point')} in ${counted(roundNumber(sitting), 'round')}`;
}

export function summaryOf(scene: Scene): Summary {
  const { game, tally, sitting } = scene;
  const detail = `${game.standing(tally)}, ${tally.found.length}/${sitting.round.answers.length}`;
  return { title: nameOf(scene), detail: sitting.timed ? runSoFar(scene) : detail };
}

/** A link or, in a real terminal, the command that opens the same puzzle. */
export function invitation({ game, sitting }: Scene, origin: string | undefined): string {
  const { name } = game.rules;
  if (origin === undefined) return `In Scrabble ScorePAD: /${name} ${codeOf(sitting)}`;
  return `${origin}/?run=${name}&with=${codeOf(sitting)}`;
}

/** It names no word, so it can go to someone who has yet to play. */
export function sharedResult(scene: Scene, origin: string | undefined): string {
  const { game, sitting, tally, streak } = scene;
  const figures = sitting.timed ? [runSoFar(scene)] : [game.standing(tally), wordCount(scene), ...game.picture(scene)];
  const streakLine = sitting.streakDay && streak > 1 ? [`Streak: ${streak} days`] : [];
  return [nameOf(scene), ...figures, ...streakLine, ...(sitting.ownList ? [] : [invitation(scene, origin)])].join('\n');
}

const LABEL_WIDTH = 24;

export function recordsPage({ game, records, today }: Scene): Page {
  const bests = bestsOf(records, today);
  const row = (label: string, value: string | number): Line => [
    ...fit(info(`${label}:`), LABEL_WIDTH),
    ...strong(String(value)),
  ];
  const timed = [row('Best timed score', bests.timedScore), row('Most rounds', bests.timedRounds)];
  const lines = [
    BLANK_LINE,
    row('Daily streak', counted(bests.current, 'day')),
    row('Longest streak', counted(bests.longest, 'day')),
    row('Puzzles played', bests.played),
    row('Every word found', bests.completed),
    row('Best score', bests.score),
    row('Most words', bests.mostWords),
    ...(game.hasTimedMode ? timed : []),
    BLANK_LINE,
    muted("A day joins your streak when you find a word in that day's puzzle."),
  ];
  return { title: `Your ${game.title} records`, lines };
}
