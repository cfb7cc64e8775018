/** Lists of words, each of which can be tapped for its meaning. */
import { command, type Action } from '../../terminal/actions.ts';
import { needsButtons, wordButtons } from '../../terminal/figure.ts';
import { fit, flow, spaces } from '../../terminal/layout.ts';
import { BLANK_LINE, heading, info, muted, strong, type Line, type Span, type Style } from '../../terminal/text.ts';
import { briefly, whyUndefined } from '../../words/meanings.ts';
import type { WordData } from '../../words/word-data.ts';
import type { Page } from '../shell/program.ts';
import type { Snapshot } from './state.ts';

export const FOUND = command('/found', 'My words', 'List the words you have found');
export const WORD_TARGET = 'word:';

/** A word that uses every letter is in capitals; the rest are in lower case. */
function wordSpan(word: string, { game, document }: Snapshot, style: Style = { fg: 'white' }): Span {
  const target = WORD_TARGET + word;
  if (!game.rules.usesAll(word, document.round.letters)) return { text: word.toLowerCase(), style, target };
  return { text: word, style: { fg: 'yellow', bold: true }, target };
}

/** Extras are marked with a plus. */
export function findSpan(word: string, snapshot: Snapshot): Span {
  if (!snapshot.tally.extras.includes(word)) return wordSpan(word, snapshot);
  const span = wordSpan(word, snapshot, { fg: 'cyan' });
  return { ...span, text: `+${span.text}` };
}

function defining(word: string): Action {
  return command(`/define ${word}`, word, '');
}

/** The words found, and once the puzzle is over those missed, longest first. */
export function wordGroups(snapshot: Snapshot, width: number): Line[] {
  const { frame } = snapshot;
  const { missed, found, extras } = snapshot.tally;
  const groups: [string, readonly string[]][] = [
    ['Missed', snapshot.phase === 'over' ? missed.toSorted((a, b) => b.length - a.length) : []],
    ['Found', found.toSorted()],
    ['Extra words', extras.toSorted()],
  ];
  return groups
    .filter(([, words]) => words.length > 0)
    .flatMap(([title, words]) => {
      const spans = words.map((word) => wordSpan(word, snapshot));
      const lines = needsButtons(frame)
        ? wordButtons(
            frame,
            title.charAt(0),
            spans.map(({ text }) => defining(text)),
            width,
          )
        : flow(
            spans.map((span) => [span]),
            width,
          );
      return [BLANK_LINE, heading(`${title} (${words.length})`), ...lines];
    });
}

/** During play the words are too small for a finger, so all of them together open the page where each is a button. */
export function asWayToWords(lines: readonly Line[], width: number, { frame }: Snapshot): Line[] {
  if (!needsButtons(frame)) return [...lines];
  return lines.map((line) => fit(line, width).map(({ text, style = {} }) => ({ text, style, action: FOUND })));
}

export function tapHint({ frame }: Snapshot): Line {
  if (frame.display.reader) return muted('/define WORD gives a meaning.');
  return muted(`${frame.display.touch ? 'Tap' : 'Click'} a word for its meaning.`);
}

export function foundPage(snapshot: Snapshot): Page {
  // A page passes no taps to the program, so here each word is a command.
  const asCommand = ({ target, ...span }: Span): Span =>
    target === undefined ? span : { ...span, action: defining(target.slice(WORD_TARGET.length)) };
  const groups = wordGroups(snapshot, snapshot.frame.cols).map((line) => line.map(asCommand));
  return { title: 'Your words', lines: groups.length > 0 ? [tapHint(snapshot), ...groups] : [info('None yet.')] };
}

export function briefMeaning(word: string, wordData: WordData): Line {
  return [...strong(word), ...spaces(1), ...info(briefly(word, wordData.define(word)))];
}

export function meaningPage(word: string, wordData: WordData): Page {
  const meanings = wordData.define(word);
  const lines = (meanings ?? []).flatMap(({ partOfSpeech, base, senses }) => [
    BLANK_LINE,
    strong(base === word ? partOfSpeech : `${partOfSpeech}, from ${base}`),
    ...senses.map((sense, index) => info(`  ${index + 1}. ${sense}`)),
  ]);
  return { title: word, lines: lines.length > 0 ? lines : [info(whyUndefined(meanings))] };
}
