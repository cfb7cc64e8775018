import { checkExtras, parseEntry, scoreWord, type EntryFault } from '../../scrabble/entry.ts';
import { excessTiles, standardTiles } from '../../scrabble/tiles.ts';
import { quoted } from '../../text/prose.ts';
import { ALPHABETS } from '../../words/alphabet.ts';
import { hasWords } from '../../words/catalogue.ts';
import { installed } from '../../words/installed.ts';
import { describeEntryFault, describeExcess } from '../entry-messages.ts';
import { listAndTiles, type CommonOptions } from './options.ts';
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
  const { list, language } = listAndTiles(options);
  const entry = parseEntry(typed.join(' '), ALPHABETS[language]);
  if ('fault' in entry) refuse(entry);
  const written = entry.extras ?? { times: 1, bingo: false };
  const extras = { times: timesFrom(written.times, options.times), bingo: written.bingo || options.bingo === true };
  const fault = checkExtras(entry.tiles.length, extras);
  if (fault) refuse(fault);

  const { word } = entry;
  const set = standardTiles(language);
  const valid = hasWords(list) ? installed.has(list.id, word) : null;
  const { letters, times, bonus, total } = scoreWord(entry, extras, set);
  const warnings = excessTiles(
    entry.tiles.map(({ tile }) => tile),
    set,
  ).map(describeExcess);
  if (options.json) {
    printLine(
      JSON.stringify({ word, valid, letters, total, times, bonus, list: valid === null ? null : list.id, warnings }),
    );
  } else if (valid !== false) {
    const verdict = valid ? `is valid in ${list.name}` : `was not checked: there is no ${list.name} word list here`;
    const sums = [`Letter score: ${letters}`, `Multiplied score (×${times}): ${letters * times}`, `Bonus: ${bonus}`];
    printLine([`${word} ${verdict}`, ...warnings, ...sums, `Final score: ${total}`].join('\n'));
  } else {
    printLine(`${word} is not valid in ${list.name}; it would have scored ${total}`);
  }
  if (valid === false) process.exitCode = EXIT_NOT_VALID;
}
