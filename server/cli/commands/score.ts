import { checkExtras, parseEntry, scoreWord, type EntryFault, type Extras } from '../../scrabble/entry.ts';
import { ENGLISH_TILES, excessTiles } from '../../scrabble/tiles.ts';
import { quoted } from '../../text/prose.ts';
import { loadGraph } from '../../words/catalogue.ts';
import { describeEntryFault, describeExcess } from '../entry-messages.ts';
import type { CommonOptions } from './options.ts';
import { EXIT_DONE, EXIT_NOT_VALID, printLine, UsageError } from './outcome.ts';

export interface ScoreOptions extends CommonOptions {
  readonly times?: string | undefined;
  readonly bingo?: boolean | undefined;
}

function refuse(fault: EntryFault): never {
  throw new UsageError(describeEntryFault(fault));
}

function extrasFrom(inEntry: Extras | undefined, { times, bingo = false }: ScoreOptions): Extras {
  const written = inEntry?.times ?? 1;
  if (times === undefined) return { times: written, bingo: bingo || inEntry?.bingo === true };
  const digits = /^\s*[x×]?(\d{1,4})\s*$/i.exec(times)?.[1];
  if (digits === undefined) throw new UsageError(`--times takes a number such as 2 or 3, not ${quoted(times)}.`);
  if (written !== 1 && written !== Number(digits)) {
    throw new UsageError(`the entry says x${written} and --times says ${digits}. Give the multiplier once.`);
  }
  return { times: Number(digits), bingo: bingo || inEntry?.bingo === true };
}

/** Scores one entry in the pad's notation, and returns the exit status. */
export function runScore(text: string, options: ScoreOptions): number {
  const entry = parseEntry(text);
  if ('fault' in entry) refuse(entry);
  const extras = extrasFrom(entry.extras, options);
  const fault = checkExtras(entry.tiles.length, extras);
  if (fault) refuse(fault);

  const { word } = entry;
  const { list, json } = options;
  const valid = loadGraph(list.id).has(word);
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
  return valid ? EXIT_DONE : EXIT_NOT_VALID;
}
