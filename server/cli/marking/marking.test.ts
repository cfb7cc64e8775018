import { describe, expect, test } from 'vitest';
import { SeededRandom } from '../../engine/random.ts';
import { parseEntry, scoreWord } from '../../scrabble/entry.ts';
import { ENGLISH_TILES } from '../../scrabble/tiles.ts';
import { PHONE, scores, startTable, totals } from '../game/testing/table.ts';
import { visit } from '../testing/site.ts';
import { Marking } from './marking.ts';

async function tap(terminal, ...parts: string[]) {
  for (const part of parts) await terminal.tapPart('word', part);
  return terminal.figures.word.total;
}

async function openPad() {
  const pad = await visit(PHONE);
  await pad.enter('1');
  return pad;
}

test('whatever is tapped can be typed, for the same score', () => {
  const random = new SeededRandom(1);
  const targets = [...'0123456']
    .map((at) => `tile ${at}`)
    .concat(['d', 't', 'D', 'T', 'blank'].map((key) => `mark ${key}`));
  const entry = parseEntry('r2ain*bow');
  let marking = new Marking([entry]);
  const score = (word) => scoreWord(word, { times: 1, bingo: false }, ENGLISH_TILES).total;
  for (let taps = 0; taps < 300; taps++) {
    marking = new Marking([entry], marking.afterTap(targets[random.below(targets.length)]));
    expect(score(parseEntry(marking.words[0].typed))).toBe(score(marking.words[0]));
  }
});

describe('on the pad', () => {
  test('a tile goes through the premiums and a blank, and the score with it', async () => {
    const pad = await openPad();
    await pad.type('quiz');
    const seen = [];
    for (let taps = 0; taps < 6; taps++) seen.push(await tap(pad, 'tile 0'));
    expect(seen).toEqual([32, 42, 44, 66, 12, 22]);
  });

  test('a marked word is scored as shown, and leaves only its scored tiles behind', async () => {
    const pad = await openPad();
    await pad.type('rainbow');
    expect(await tap(pad, 'mark t', 'tile 0', 'tile 3', 'mark D', 'mark blank', 'mark bingo')).toBe(90);
    await pad.sleepAndWake();
    await pad.press('Score 90');
    expect(pad.text()).toContain('Total score: 90');
    expect(pad.text()).not.toMatch(/r2ain|Tap a tile/);
    expect(pad.settledFigures.filter(({ kind }) => kind === 'word')).toHaveLength(1);
  });

  test('"What next?" takes a word in the same way, with none of the last one\'s marks', async () => {
    const pad = await openPad();
    await pad.type('quiz');
    await tap(pad, 'mark T');
    await pad.enter('');
    await pad.type('quiz');
    expect(await tap(pad, 'tile 3')).toBe(32);
    await pad.enter('');
    expect(pad.text()).toContain('Total score: 98');
  });

  test('a word entered plainly can be tapped in place of the questions', async () => {
    const pad = await openPad();
    await pad.enter('quiz');
    expect(pad.screen()).toContain('Double or triple word');
    await tap(pad, 'tile 1', 'mark D');
    await pad.reload();
    await pad.press('Score 44');
    expect(pad.text()).toContain('Total score: 44');
  });

  test('a mark goes with its letter, and an impossible multiplier is refused', async () => {
    const pad = await openPad();
    await pad.type('quit');
    expect(await tap(pad, 'mark T', 'tile 0', 'mark D')).toBe(78);
    await pad.enter('');
    expect(pad.text()).toContain('cannot score x6');
    await pad.type('\x1b[F\x7f');
    await pad.type('t');
    expect(pad.figures.word.total).toBe(26);
  });
});

describe('in a game without its board', () => {
  test('each word of a play is marked by itself', async () => {
    const table = await startTable('North, South', ['1'], PHONE);
    await table.press('Word');
    expect(table.controls().keypad).toBe('letters');
    await table.type('quiz');
    await tap(table, 'mark D');
    for (const key of ' z#\x7f') await table.type(key);
    expect(table.figures.word.total).toBe(44);
    await table.type('a');
    expect(await tap(table, 'tile 4')).toBe(65);
    await table.enter('');
    expect(totals(table)).toBe('North 65, ▶South 0');
    expect(table.screen()).toContain('North QUIZ ZA');
    expect(table.controls().keypad).toBe('digits');
  });

  test('the tiles are text in a plain terminal, and both clicks of a quick pair count', async () => {
    const table = await startTable('North, South', ['1']);
    await table.type('qu2iz');
    await table.doubleTap({ ...table.find('Q   U'), col: 13 });
    expect(table.screen()).toContain('43 points');
    expect(table.screen()).toContain(' Q   U   I   Z\n10  DL   1  TL');
    await table.enter('');
    expect(scores(table)).toBe('North 43, ▶South 0');
  });
});
