import { describe, expect, test } from 'vitest';
import { SeededRandom } from '../engine/random.ts';
import { joined } from '../text/digraphs.ts';
import { ALPHABETS, LANGUAGES } from '../words/alphabet.ts';
import { parseCgp } from './cgp.ts';
import { readDesign, writeDesign } from './design-file.ts';
import { standardDesign } from './design.ts';
import { parseEntry, scoreWord } from './entry.ts';
import { advance, startGame } from './game.ts';
import { readGcg } from './gcg/read.ts';
import { beyondGcg, writeGcg } from './gcg/write.ts';
import { fullBag, rackValue, sortTiles } from './rack.ts';
import { playEvent, setupFor } from './testing/games.ts';
import { standardTiles } from './tiles.ts';

const OTHERS = LANGUAGES.slice(1);
const EMPTY_ROWS = '15/15/15/15/15/15/15';

test.each([
  ['english', 100, 187],
  ['french', 102, 197],
  ['spanish', 100, 192],
  ['german', 102, 202],
  ['dutch', 102, 230],
  ['polish', 100, 190],
  ['norwegian', 100, 202],
])('the %s set has %i tiles, worth %i', (language, count, worth) => {
  const bag = fullBag(standardTiles(language));
  expect([bag.length, rackValue(bag, standardTiles(language))]).toEqual([count, worth]);
  expect(sortTiles([...bag].reverse().join(''))).toBe(bag);
});

test.each([
  ['spanish', 'churro', 15],
  ['spanish', 'ch3urr*o', 17],
  ['spanish', 'c3hurro', 25],
  ['german', 'Größe', 14],
  ['french', 'cœur2', 8],
  ['polish', 'żół*w', 11],
  ['norwegian', 'øl', 6],
  ['dutch', 'ijs', 7],
])('in %s, %s scores %i', (language, typed, total) => {
  const entry = parseEntry(typed, ALPHABETS[language]);
  expect(scoreWord(entry, { times: 1, bingo: false }, standardTiles(language)).total).toBe(total);
});

test('a letter that the set lacks is named', () => {
  expect(parseEntry('kilo', ALPHABETS.spanish)).toEqual({ fault: 'noTile', why: 'The Spanish set has no K.' });
  expect(parseEntry('año')).toEqual({ fault: 'badCharacters', characters: ['ñ'] });
});

/** Rows of nonsense that use every tile of the set, one of each row as a blank. */
function recordIn(language) {
  const setup = {
    ...setupFor(2, { challenge: 'double', rulebook: 'tournament', list: language }),
    design: standardDesign(language),
  };
  const letters = new SeededRandom(1).shuffled(ALPHABETS[language].letters.repeat(2));
  const events = [];
  let game = startGame(setup);
  for (const [index, row] of letters.match(/.{7}/g).entries()) {
    const tiles = language === 'spanish' ? joined(row) : row;
    const played = playEvent(game, `${8 + index}H ${tiles[0].toLowerCase()}${tiles.slice(1)}`);
    events.push({ ...played, rack: sortTiles(`?${tiles.slice(1)}`) });
    game = advance(game, played);
    if (index === 6) break;
  }
  events.push({ type: 'exchange', player: game.turn, rack: letters.slice(0, 7), count: 7, tiles: letters.slice(0, 7) });
  return { setup, events, headers: {} };
}

describe.each(OTHERS)('in %s', (language) => {
  test('a record is written with its set, and reads back the same', () => {
    const record = recordIn(language);
    expect(beyondGcg(record)).toBeUndefined();
    const text = writeGcg(record);
    expect(text).toContain(`#tile-distribution ${language}\n`);
    expect(text).not.toMatch(/[Ⓐ-ⓩ]/);
    const read = readGcg(text);
    expect(read).toMatchObject({ setup: record.setup, events: record.events, mismatches: [] });
    expect(writeGcg(read)).toBe(text);
  });

  test('a record that names no set is known by its letters or its scores', () => {
    const bare = writeGcg(recordIn(language)).replaceAll(/^#(lexicon|tile-distribution).*\n/gm, '');
    expect(readGcg(bare).setup.design).toEqual(standardDesign(language));
  });

  test('a design file keeps its letters', () => {
    const design = standardDesign(language);
    expect(readDesign(new TextEncoder().encode(writeDesign(design)))).toEqual({ design });
  });
});

test("a record's set comes from its lexicon, unless one is asked for, and a strange one is refused", () => {
  const text = '#lexicon FRA24\n>a: KIWI 8H KIWI +44 44\n';
  expect(readGcg(text).mismatches).toEqual([]);
  expect(readGcg(text, 'english').mismatches).toMatchObject([{ computed: 22 }]);
  expect(readGcg(text, 'spanish')).toEqual({ line: 2, cause: 'The Spanish set has no K.' });
  expect(readGcg(`#tile-distribution klingon\n${text}`).cause).toMatch(/no tile set called "klingon"/);
  expect(readGcg('#lexicon FILE2017\n>a: 8H CHURRO +30 30\n').events[0].placement.tiles).toBe('ⒸUⓇO');
});

test('house words go with a record', () => {
  const house = { allowed: ['EW', 'OK'], banned: ['QI'], unchecked: true };
  const setup = setupFor(2, { house });
  const read = readGcg(
    writeGcg({ setup, events: [playEvent(startGame(setup), '8H OK')], headers: { description: 'Sunday' } }),
  );
  expect([read.setup.rules.house, read.setup.rules.challenge, read.headers.description]).toEqual([
    house,
    'single',
    'Sunday',
  ]);
});

test('a position takes its set from ld, its lexicon or the caller', () => {
  const board = `${EMPTY_ROWS}/7[CH]E[rr]5/${EMPTY_ROWS}`;
  const { position } = parseCgp(`${board} CH[LL]Ñ/ 0/0 0 ld spanish;`);
  expect([position.board[7], position.racks[0], position.language]).toEqual(['.......ⒸEⓡ.....', 'CHⓁÑ', 'spanish']);
  expect(parseCgp(`${board} A/ lex FILE2017;`).position.language).toBe('spanish');
  expect(parseCgp(`${board} A/`, { list: 'spanish' }).position.language).toBe('spanish');
  expect(parseCgp(`${board} A/ ld spanish;`, { tiles: 'german' }).problem).toMatch(/German set/);
  expect(parseCgp(`${board} A/ ld elvish;`).problem).toMatch(/no tile set called "elvish"/);
});
