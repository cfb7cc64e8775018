import { expect, test } from 'vitest';
import { partPointer } from '../../protocol/sequences.ts';
import { STANDARD_DESIGN } from '../../scrabble/design.ts';
import { ALL_AS } from '../../services/tables/testing/players.ts';
import { roundOneScreen, type Screen } from './testing/tables.ts';

/** A phone 390 px wide, with the page's letter keys up. */
const PHONE = { cols: 42, rows: 26, display: { touch: true, figures: true } };
const LAPTOP = { cols: 86, rows: 28, display: { figures: true } };

async function drag(screen: Screen, [fromKey, from]: string[], [key, name]: string[]) {
  const end = { key, name };
  await screen.send(
    partPointer('down', { key: fromKey, name: from }) + partPointer('drag', end) + partPointer('up', end),
  );
}

test('the board takes the full width, with the rack and the bag in sight, however many rows are left', async () => {
  const { screen } = await roundOneScreen({}, PHONE);
  for (const rows of [26, 27, 32, 45]) {
    await screen.resize(42, rows);
    expect(screen.figures.board.at).toEqual({ row: rows < 28 ? 1 : 3, col: 0, width: 42, height: 21 });
    expect(screen.figures.rack.at.cut).toBeUndefined();
    expect(screen.rows().slice(0, 3).join('\n')).toMatch(/Bag/);
  }
});

test.each([
  [43, 25],
  [43, 31],
  [55, 21],
])('an exchange leaves the board as it was at %i×%i, and shows the tile that is chosen', async (cols, rows) => {
  const { screen } = await roundOneScreen({}, { ...PHONE, cols, rows });
  const before = screen.figures.board.at;
  await screen.enter('/swap');
  expect(screen.screen()).toContain('Tap the tiles to exchange');
  await screen.tapPart('rack', 'rack 1');
  expect(screen.figures.board.at).toEqual(before);
  expect(screen.figures.rack.tiles[1].look).toBe(screen.figures.tray ? 'away' : 'lifted');
});

test.each([PHONE, { ...PHONE, display: { touch: true }, rows: 21 }])(
  'a long message leaves the rack where it is, on %j',
  async (options) => {
    const { screen } = await roundOneScreen({}, options);
    const rackRow = () => screen.rows().findIndex((row) => /(A.{1,4}){6}A/.test(row));
    const before = rackRow();
    await screen.enter('/nosuchcommandatallanywhereinthisprogram');
    expect(screen.rows()[before - 2]).toContain('nosuch');
    expect(rackRow()).toBe(before);
    expect(screen.figures.rack?.at.cut).toBeUndefined();
  },
);

test('tiles are dragged and tapped by their parts, and a hand-over leaves no rack in the page', async () => {
  const { screen } = await roundOneScreen({}, PHONE);
  await drag(screen, ['rack', 'rack 0'], ['board', 'square H8']);
  await screen.tapPart('rack', 'rack 1');
  await screen.tapPart('board', 'square I8');
  await screen.sleepAndWake();
  expect(screen.figures.board.pending).toEqual([
    [112, 'A'],
    [113, 'A'],
  ]);
  await screen.enter('');
  expect(screen.figures.board).toMatchObject({ pending: [], last: [112, 113] });
  expect(screen.figures.rack.tiles).toEqual(Array(7).fill({ letter: '', look: 'hidden', part: 'hidden' }));
});

test('tiles go into the tray and out again, and a blank is named on keys', async () => {
  const tiles = { ...STANDARD_DESIGN.tiles, counts: Array(26).fill(0), blanks: 40 };
  const { screen } = await roundOneScreen({ design: { ...STANDARD_DESIGN, tiles } }, { ...PHONE, rows: 32 });
  await drag(screen, ['rack', 'rack 2'], ['rack', 'tray']);
  await screen.tapPart('rack', 'rack 3');
  await screen.tapPart('tray', 'tray 2');
  expect(screen.figures.tray.tiles).toMatchObject([{ letter: '?', part: 'tray 3' }]);
  await screen.press('Cancel');
  await drag(screen, ['rack', 'rack 0'], ['board', 'square H8']);
  expect(screen.figures.board.at).toMatchObject({ row: 3, height: 21, cut: [0, 6] });
  await screen.tapPart('alphabet', 'Q');
  expect(screen.figures.board.pending).toEqual([[112, 'q']]);
});

test.each([PHONE, LAPTOP])('a key that lights many places costs at most 2 KB, on %j', async (options) => {
  const premiums = STANDARD_DESIGN.premiums;
  const { screen } = await roundOneScreen({ design: { ...ALL_AS, premiums }, rules: { challenge: 'single' } }, options);
  await screen.enter('8b aaaaaaa', '', '', 'h2 aaaaaaa', '', '');
  let mostSpots = 0;
  for (const key of 'aa\t\x7f\x7f') {
    const before = { bytes: screen.output.length, messages: screen.messages.length };
    await screen.type(key);
    const sent = screen.output.slice(before.bytes) + JSON.stringify(screen.messages.slice(before.messages));
    expect(Buffer.byteLength(sent), sent).toBeLessThanOrEqual(2048);
    mostSpots = Math.max(mostSpots, screen.figures.board.spots.length);
  }
  expect(mostSpots).toBeGreaterThan(10);
});
