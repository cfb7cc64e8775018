/** A puzzle in words: for the history, a friend, and the player's own records. */
import { dayOf } from '../../puzzles/daily.ts';
import type { Summary } from '../../services/saves/contract.ts';
import { fit } from '../../terminal/layout.ts';
import { BLANK_LINE, info, muted, strong, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import type { Page } from '../shell/program.ts';
import { roundNumber, tallyOf, totalScore, type Rounds } from './document.ts';
import { bestsOf, factsOf } from './records.ts';
import type { PuzzleGame, Snapshot } from './state.ts';

/** "9 Mar 2026". */
function longDate(date: string): string {
  return new Date(date).toUTCString().replace(/^\w+, 0?(\d+ \w+ \d+).*/, '$1');
}

/** Which puzzle this is, in a word or two. */
export function labelOf({ document, today }: Snapshot): string {
  if (document.timed) return `Round ${roundNumber(document)}`;
  if (document.date === undefined) return document.ownList ? 'Your list' : 'Random';
  return ['Today', 'Yesterday'][dayOf(today) - dayOf(document.date)] ?? longDate(document.date);
}

function nameOf(game: PuzzleGame, { timed, date, round }: Rounds): string {
  const which = timed ? 'timed' : date === undefined ? round.letters : longDate(date);
  return `${game.title}, ${which}`;
}

/** "12 of 41 words, and 2 extra". */
export function wordCount({ tally, document }: Snapshot): string {
  const extras = tally.extras.length > 0 ? `, and ${tally.extras.length} extra` : '';
  return `${tally.found.length} of ${counted(document.round.answers.length, 'word')}${extras}`;
}

export function runSoFar(rounds: Rounds): string {
  return `${counted(totalScore(rounds), 'point')} in ${counted(roundNumber(rounds), 'round')}`;
}

export function summaryOf(game: PuzzleGame, rounds: Rounds): Summary {
  const tally = tallyOf(game.rules, rounds.round);
  const detail = rounds.timed
    ? runSoFar(rounds)
    : `${game.standing(tally)}, ${tally.found.length}/${rounds.round.answers.length}`;
  return { title: nameOf(game, rounds), detail, facts: factsOf(game.rules, rounds) };
}

/** What gives a friend this very puzzle. */
function codeOf({ date, timed, round, earlierRounds }: Rounds): string {
  return date ?? (timed ? 'timed-' : '') + (earlierRounds[0] ?? round).letters;
}

/** A link or, in a real terminal, the command that opens the same puzzle. */
export function invitation({ game, document, context: { origin } }: Snapshot): string {
  const { name } = game.rules;
  if (origin === undefined) return `In Scrabble ScorePAD: /${name} ${codeOf(document)}`;
  return `${origin}/?run=${name}&with=${codeOf(document)}`;
}

/** It names no word, so it can go to someone who has yet to play. */
export function sharedResult(snapshot: Snapshot): string {
  const { game, document, tally, streak } = snapshot;
  const figures = document.timed
    ? [runSoFar(document)]
    : [game.standing(tally), wordCount(snapshot), ...game.picture(snapshot)];
  const streakLine = document.streakDay && streak > 1 ? [`Streak: ${streak} days`] : [];
  return [nameOf(game, document), ...figures, ...streakLine, ...(document.ownList ? [] : [invitation(snapshot)])].join(
    '\n',
  );
}

const LABEL_WIDTH = 24;

export function recordsPage({ game, records, today }: Snapshot): Page {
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
