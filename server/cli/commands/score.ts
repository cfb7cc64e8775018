import { checkExtras, parseEntry, scoreWord, type EntryFault } from '../../scrabble/entry.ts';
import { ENGLISH_TILES, excessTiles } from '../../scrabble/tiles.ts';
import { quoted } from '../../text/prose.ts';
import { installed } from '../../words/installed.ts';
import { describeEntryFault, describeExcess } from '../entry-messages.ts';
import type { CommonOptions } from './options.ts';
import { EXIT_NOT_VALID, UsageError } from './outcome.ts';
import { printLine } from './print.ts';

interface ScoreOptions extends CommonOptions {
  readonly times?: string | undefined;
  readonly bingo?: boolean | undefined;
}

function refuse(fault: EntryFault): never {
  throw new UsageError(describeEntryFault(fault));
}

function timesFrom(written: number, times: string | undefined): number {
  if (times === undefined) return written;
  const digits = /^\s*[x×]?(\d{1,4})\s*$/i.exec(times)?.[1];
  if (digits === undefined) throw new UsageError(`--times takes a number such as 2 or 3, not ${quoted(times)}.`);
  if (written !== 1 && written !== Number(digits)) {
    throw new UsageError(`the entry says x${written} and --times says ${digits}. Give the multiplier once.`);
  }
  return Number(digits);
}

/** Scores one entry in the pad's notation. */
export function run(typed: readonly string[], options: ScoreOptions): void {
  const entry = parseEntry(typed.join(' '));
  if ('fault' in entry) refuse(entry);
  const written = entry.extras ?? { times: 1, bingo: false };
  const extras = { times: timesFrom(written.times, options.times), bingo: written.bingo || options.bingo === true };
  const fault = checkExtras(entry.tiles.length, extras);
  if (fault) refuse(fault);

  const { word } = entry;
  const { list, json } = options;
  const valid = installed.graph(list.id).has(word);
  const { letters, times, bonus, total } = scoreWord(entry, extras, ENGLISH_TILES);
  const warnings = excessTiles(
    entry.tiles.map(({ tile }) => tile),
    ENGLISH_TILES,
  ).map(describeExcess);
  if (json) {
    printLine(JSON.stringify({ word, valid, letters, total, times, bonus, list: list.id, warnings }));
  } else if (valid) {
    const sums = [`Letter score: ${letters}`, `Multiplied score (×${times}): ${letters * times}`, `Bonus: ${bonus}`];
    printLine([`${word} is valid in ${list.name}`, ...warnings, ...sums, `Final score: ${total}`].join('\n'));
  } else {
    printLine(`${word} is not valid in ${list.name}; it would have scored ${total}`);
  }
  if (!valid) process.exitCode = EXIT_NOT_VALID;
}
