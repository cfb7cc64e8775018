import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pointer } from '../../protocol/sequences.ts';
import { parseStart } from '../../scrabble/board.ts';
import { STANDARD_DESIGN } from '../../scrabble/design.ts';
import { bytesOfKey } from '../../terminal/input/decoder.ts';
import { openSite, visit, type VisitOptions } from '../testing/site.ts';
import fixture from './fixtures/design-v1.json' with { type: 'json' };
import { listDesigns, savedDesigns } from './library.ts';

type Visitor = Awaited<ReturnType<typeof visit>>;

const designer = (options: VisitOptions = {}) => visit({ run: 'design', ...options });
const stored = async (visitor: Visitor) => (await savedDesigns(visitor))[0]!.design;
const board = async (visitor: Visitor) => (await stored(visitor)).premiums.join(' ');
const offered = async (visitor: Visitor) => (await listDesigns(visitor)).map(({ name }) => name);
const press = (visitor: Visitor, ...keys: string[]) => visitor.type(keys.map(bytesOfKey).join(''));

/** Finds a square as a person does: under its column's letter, beside its row's number. */
function cellOf(visitor: Visitor, name: string) {
  const rows = visitor.rows();
  const header = rows.findIndex((text) => /A +B +C +D +E/.test(text));
  const left = rows[header]!.search(/A +B +C +D +E/);
  const number = ` ${parseStart(name)!.row + 1} `;
  return {
    row: rows.findIndex(
      (text, row) => row > header && ` ${text} `.slice(Math.max(0, left - 5), left + 1).includes(number),
    ),
    col: rows[header]!.indexOf(name[0]!, left),
  };
}

async function emptyFive(options?: VisitOptions) {
  const visitor = await designer(options);
  await visitor.enter('/size 5', '/clear', '/mirror off');
  return visitor;
}

test.each([
  ['off', '.T... ..... ..... ..... .....'],
  ['2', '.T.T. ..... ..... ..... .....'],
  ['4', '.T.T. ..... ..... ..... .T.T.'],
  ['8 ways', '.T.T. T...T ..... T...T .T.T.'],
])('mirror %s', async (ways, expected) => {
  const visitor = await emptyFive();
  await visitor.enter(`/mirror ${ways}`, 'b1 tw');
  expect(await board(visitor)).toBe(expected);
});

test.each([
  [40, 20, true],
  [80, 24, false],
  [160, 50, false],
])('taps and drags paint at %i×%i', async (cols, rows, touch) => {
  const visitor = await emptyFive({ cols, rows, display: { touch } });
  await visitor.tap(' TL ');
  await visitor.tap(cellOf(visitor, 'A1'));
  await visitor.tap(cellOf(visitor, 'B1'));
  await visitor.tap(cellOf(visitor, 'A1'));
  await visitor.drag(cellOf(visitor, 'A5'), cellOf(visitor, 'D5'));
  await visitor.drag(' DW ', cellOf(visitor, 'C3'));
  expect(await board(visitor)).toBe('.t... ..... ..D.. ..... tttt.');
  await visitor.enter('/undo', '/undo');
  expect(await board(visitor)).toBe('.t... ..... ..... ..... .....');
});

test('a drag shows as it goes, and is kept when it ends off the board', async () => {
  const visitor = await emptyFive();
  const [from, to] = [cellOf(visitor, 'A2'), cellOf(visitor, 'C2')];
  await visitor.type(pointer('down', from.row, from.col) + pointer('drag', to.row, to.col));
  expect(visitor.rows()[from.row]).toMatch(/2 +DL +DL +DL$/);
  await visitor.type(pointer('up', 23, 70));
  expect(await board(visitor)).toBe('..... ddd.. ..... ..... .....');
});

test('the keys paint, and stop at the edge', async () => {
  const visitor = await emptyFive();
  await press(visitor, 'up', ' ', 'up', 'up', 'up', 'tab', ' ', 'left', 'enter', 'left', ' ', 'backspace');
  expect(await board(visitor)).toBe('.tt.. ..... ..d.. ..... .....');
});

test('resizing keeps the centre, and undo brings back the edges', async () => {
  const visitor = await designer();
  await visitor.enter('/size 5x5');
  expect(await board(visitor)).toBe('t...t .d.d. ..D.. .d.d. t...t');
  await visitor.tap('[+]');
  expect((await stored(visitor)).premiums.slice(0, 2)).toEqual(['.......', '.t...t.']);
  await visitor.enter('/undo', '/undo', '/size 22');
  expect(visitor.screen()).toContain('5 to 21 squares a side, not 22');
  expect((await stored(visitor)).premiums).toEqual(STANDARD_DESIGN.premiums);
});

test('tiles are set by typing, keys and taps, within limits', async () => {
  const visitor = await designer();
  await visitor.enter('q 8 2', 'blanks 6');
  await press(visitor, '+');
  expect(visitor.screen()).toContain('6 blanks at most');
  await visitor.tap(' B 3');
  await visitor.type('half a line');
  await visitor.tap('[+]');
  await visitor.type('\x15');
  await press(visitor, 'right', '>', '-', '-', '-');
  const { points, counts, blanks } = (await stored(visitor)).tiles;
  expect([points[16], counts[16], blanks, points[1], points[2], counts[2]]).toEqual([8, 2, 6, 4, 4, 0]);
  expect(visitor.screen()).toContain('The bag has 103 tiles');
});

test('work, tools and undo survive a reload, and /history reopens a design', async () => {
  const visitor = await emptyFive();
  await visitor.enter('a1 tw', 'b1');
  await visitor.reload();
  await visitor.enter('/undo', 'e5');
  expect(await board(visitor)).toBe('T.... ..... ..... ..... ....T');
  await visitor.enter('/save Corners', '/new');
  expect(await visitor.enter('/history').then(() => visitor.screen())).toMatch(/1 - Design: Corners\s.*5×5, 100 tiles/);
  await visitor.enter('1');
  expect(visitor.screen()).toMatch(/^Corners/);
});

test('games are offered only named, playable designs, and names are unique', async () => {
  const visitor = await emptyFive();
  expect(await offered(visitor)).toEqual(['Standard']);
  await visitor.enter('/save "Family"', '/copy', '/save family');
  expect(visitor.screen()).toContain('Another design is called "family"');
  expect((await offered(visitor)).toSorted()).toEqual(['Family', 'Family 2', 'Standard']);
  await visitor.enter('e count 99', 'a count 99', 'i count 99', 'o count 99', '/export');
  expect(visitor.screen()).toContain('not exported. The bag holds 400 tiles at most');
  expect(await offered(visitor)).toEqual(['Standard', 'Family']);
  await visitor.enter('/open');
  await visitor.tap('2 - Family');
  expect(visitor.screen()).toContain('Opened "Family".');
  await visitor.enter('/open', '1');
  expect(visitor.screen()).toContain('Opened "Family 2".');
});

test.each([['/open cafe'], ['/open “Café”.'], ['/design CAFE'], ['/open', 'cafe'], ['/open', '2.']])(
  'a design is opened by %j %j',
  async (...lines) => {
    const visitor = await designer();
    await visitor.enter('/save Café', '/new', '/save Other', ...lines);
    expect(visitor.screen()).toContain('Opened "Café".');
  },
);

test('a double tap on a stepper counts twice, and on a square once', async () => {
  const visitor = await emptyFive();
  await visitor.doubleTap(cellOf(visitor, 'A1'));
  expect(await board(visitor)).toBe('d.... ..... ..... ..... .....');
  await visitor.doubleTap('[+]');
  expect((await stored(visitor)).premiums).toHaveLength(9);
});

test('an exported design imports, and a bad file changes nothing', async () => {
  const bytes = readFileSync(new URL('../../scrabble/fixtures/design-v1.json', import.meta.url));
  const visitor = await designer();
  const drop = async (file: Uint8Array) => {
    visitor.runtime.post({ type: 'file', name: 'mine.json', bytes: file });
    await visitor.settle();
  };
  await drop(bytes.subarray(0, 200));
  expect(visitor.screen()).toContain('"mine.json" was not imported. The JSON is broken');
  expect(await savedDesigns(visitor)).toEqual([]);
  await drop(bytes);
  await visitor.enter('/export');
  expect(visitor.messages).toContainEqual(
    expect.objectContaining({ name: 'café-table-design.json', text: String(bytes) }),
  );
  await drop(bytes);
  expect(visitor.screen()).toContain('Imported as "Café table 2".');
});

test('two tabs paint one design, and nothing is shown that was not stored', async () => {
  const site = await openSite();
  const first = await site.visit({ run: 'design' });
  await first.enter('/size 5', '/clear', '/mirror off');
  const second = await site.visit({ run: 'design', tab: 'other' });
  site.deaf = true;
  await first.enter('a1 tw');
  await second.enter('b1 dl');
  site.down = true;
  await second.tap(cellOf(second, 'C1'));
  site.down = false;
  expect(second.rows()[cellOf(second, 'C1').row]).toMatch(/1 +TW +DL$/);
  expect(await board(first)).toBe('Td... ..... ..... ..... .....');
});

test('a phone shows the whole standard board, and follows the cursor on the largest', async () => {
  const visitor = await designer({ cols: 40, rows: 20, colourLevel: 0 });
  expect(visitor.screen()).toMatch(/^ 8 3w\. \. 2l\. \. \. 2w\. [^]*^15 3w/m);
  await visitor.enter('/size 21', 'u21 tw');
  await press(visitor, ...Array<string>(12).fill('down'));
  expect(visitor.screen()).toMatch(/^21 T\.{9}#\.{9}T$/m);
});

test('a screen reader gets sentences', async () => {
  const visitor = await emptyFive({ display: { reader: true } });
  expect(await visitor.enter('a1 b2 dw')).toContain('A1 and B2: double word.');
  expect(await visitor.enter('q')).toContain('Q: 10 points, 1 tile.');
  expect(await visitor.enter('/describe')).toMatch(/double word: A1, B2\.\ntriple word: none\.[^]*Blank: 0 points, 2/);
  expect(visitor.text()).not.toMatch(/A +B +C/);
});

test('opens version 1 of what is stored', async () => {
  const visitor = await visit();
  const append = { id: fixture.place.id, kind: 'design', after: 0, events: fixture.events };
  await visitor.services.call('saves.save', {
    place: { program: 'design', state: fixture.place },
    append: { ...append, summary: { title: '', detail: '' } },
  });
  await visitor.enter('/design');
  expect(visitor.screen()).toMatch(/^Pocket[^]*> Q 20[^]*101 tiles/);
  await visitor.enter('a5');
  expect(await board(visitor)).toBe('.t... ..... ..D.. ..... T...T');
});

test('/game scores on a design, and keeps its own copy', async () => {
  const visitor = await emptyFive();
  await visitor.enter('c3 tw', 'q points 20', '/save Pocket', '/game');
  await visitor.tap('Board, tiles');
  expect(visitor.screen()).toContain('Pocket');
  await visitor.enter('', '3C QI');
  expect(visitor.screen()).toMatch(/Player 1 +63/);
  await visitor.enter('/design', '/clear', 'q points 1', '/game', 'C3 QAT');
  expect(visitor.screen()).toMatch(/Player 2 +22/);
});
