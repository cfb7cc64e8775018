import { MULTIPLIERS, type MarkedWord } from '../../scrabble/entry.ts';
import { excessTiles, type TileSet } from '../../scrabble/tiles.ts';
import { fit, spaces } from '../../terminal/layout.ts';
import { usesFingers, type Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, error, heading, info, muted, strong, type Line } from '../../terminal/text.ts';
import { writtenOut } from '../../text/digraphs.ts';
import { counted, listed } from '../../text/prose.ts';
import type { Judge } from '../../words/judge.ts';
import type { WordData } from '../../words/word-data.ts';
import { toCsv } from '../csv.ts';
import { describeExcess } from '../entry-messages.ts';
import { ageNotes, describeHouseWords, whyUnchecked } from '../house/judging.ts';
import type { LaidWord } from '../marking/marking.ts';
import { scoredTiles } from '../marking/tiles.ts';
import { totalOf, type Pad, type ScoredWord } from './document.ts';

export function totalLine(pad: Pad): Line {
  return strong(`Total score: ${totalOf(pad)}`);
}

export function validVerdict({ word, tiles }: MarkedWord, judge: Judge, set: TileSet): Line[] {
  const excess = excessTiles(
    tiles.map(({ tile }) => tile),
    set,
  );
  const ruling = judge.rulingOn(word);
  const good = ruling === 'house' ? describeHouseWords([word]) : `${word} is valid in ${judge.list.name}.`;
  return [
    ruling === 'unchecked' ? info(`${word} is not checked: ${whyUnchecked(judge)}.`) : strong(good),
    ...excess.map((each) => error(describeExcess(each))),
  ];
}

export function invalidVerdict(word: string, judge: Judge, wordData: WordData): Line[] {
  if (judge.rulingOn(word) === 'banned') return [error(`${word} is banned at this table.`)];
  const others = wordData.listsAtHand(judge.alphabet.language).filter(({ id }) => wordData.has(id, word));
  return [
    error(`${word} is not valid in ${judge.list.name}.`),
    ...(others.length > 0
      ? [
          info(
            `It is good in ${listed(
              others.map(({ name }) => name),
              'and',
            )}.`,
          ),
        ]
      : []),
    ...ageNotes([word], judge, wordData).map(info),
  ];
}

export function multiplierNote(times: number): Line {
  return info(`Word multiplier: ${MULTIPLIERS.find((each) => each.times === times)?.label} (×${times})`);
}

export function breakdown(scored: ScoredWord, laid: LaidWord, set: TileSet, pad: Pad, frame: Frame): Line[] {
  const { word, typed, letters, times, bonus, total } = scored;
  return [
    BLANK_LINE,
    [...heading(word), ...(usesFingers(frame) ? [] : info(` (entered as ${typed})`))],
    ...scoredTiles(laid, set, frame),
    info(`Letter score: ${letters}`),
    info(`Multiplied score (×${times}): ${letters * times}`),
    info(`Bonus: ${bonus}`),
    heading(`Final score: ${total}`),
    totalLine(pad),
  ];
}

function sum({ letters, times, bonus }: ScoredWord): string {
  return `${letters} ×${times}${bonus > 0 ? ` +${bonus}` : ''}`;
}

/** A table where one fits, two rows a word on a phone, and sentences for a screen reader. */
function wordRows(scored: readonly ScoredWord[], frame: Frame): Line[] {
  const words = scored.map((each) => ({
    ...each,
    word: writtenOut(each.word) + (each.ruling === 'house' ? ' (house)' : ''),
  }));
  const widest = (pick: (word: ScoredWord) => string, title: string): number =>
    Math.max(title.length, ...words.map((word) => pick(word).length)) + 2;
  const numberWidth = String(words.length).length + 2;
  const wordWidth = widest(({ word }) => word, 'Word');
  const typedWidth = widest(({ typed }) => typed, 'Entered');
  const row = (cells: readonly string[], tone: (text: string) => Line): Line =>
    [numberWidth, wordWidth, typedWidth, 9, 5, 7, 7].flatMap((width, column) =>
      fit(tone(cells[column] ?? ''), width, column < 3 ? 'left' : 'right'),
    );
  if (frame.display.reader) {
    return words.map((word, index) =>
      info(`${index + 1}. ${word.word}, entered as ${word.typed}: ${sum(word)} = ${word.total}`),
    );
  }
  if (numberWidth + wordWidth + typedWidth + 28 <= frame.cols) {
    return [
      row(['', 'Word', 'Entered', 'Letters', 'Word', 'Bonus', 'Score'], muted),
      ...words.map(({ word, typed, letters, times, bonus, total }, index) =>
        row([`${index + 1}.`, word, typed, `${letters}`, `×${times}`, `${bonus}`, `${total}`], info),
      ),
    ];
  }
  return words.flatMap((word, index) => [
    [
      ...fit(info(`${index + 1}.`), numberWidth),
      ...fit(strong(word.word), wordWidth),
      ...fit(strong(`${word.total}`), 4, 'right'),
    ],
    [...spaces(numberWidth), ...info(`${word.typed}: ${sum(word)}`)],
  ]);
}

export function totals(pad: Pad, frame: Frame): Line[] {
  const { words } = pad;
  const top = [BLANK_LINE, heading('Total score statistics')];
  const [best] = words.toSorted((a, b) => b.total - a.total);
  if (!best) return [...top, info('No words scored yet.'), totalLine(pad)];
  const average = Math.round((10 * totalOf(pad)) / words.length) / 10;
  return [
    ...top,
    ...wordRows(words, frame),
    info(`${counted(words.length, 'word')}, average ${average}, best ${best.word} (${best.total})`),
    totalLine(pad),
  ];
}

export function padCsv({ words }: Pad, wordData: WordData): string {
  let running = 0;
  return toCsv([
    ['Word', 'Entered', 'Word list', 'Letter score', 'Multiplier', 'Bonus', 'Score', 'Running total'],
    ...words.map(({ word, typed, list, ruling, letters, times, bonus, total }) => [
      word,
      typed,
      ruling ? { house: 'House word', unchecked: 'Not checked' }[ruling] : wordData.nameOf(list),
      letters,
      times,
      bonus,
      total,
      (running += total),
    ]),
  ]);
}
