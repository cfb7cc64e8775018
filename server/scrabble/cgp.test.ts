import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCgp } from './cgp.ts';

const BOARD = '15/15/15/15/15/15/15/6QUiZ5/15/15/15/15/15/15/15';
const CLEAN = `${BOARD} AEINST?/BC 44/-5 1 lex TWL06;`;

function makeCgp({ board, racks, scores, scoreless, lexicon }) {
  const rows = board.map((row) => row.replaceAll(/\.+/g, (run) => String(run.length)));
  const operations = lexicon === undefined ? '' : ` lex ${lexicon};`;
  return `${rows.join('/')} ${racks.join('/')} ${scores.join('/')} ${scoreless}${operations}`;
}

test('reads every field', () => {
  const { position } = parseCgp(CLEAN);
  expect(position).toMatchObject({ racks: ['AEINST?', 'BC'], scores: [44, -5], scoreless: 1, lexicon: 'TWL06' });
  expect(position.board[7]).toBe('......QUiZ.....');
});

test.each([
  `  ${BOARD}\taeinst?/bc   44/-5 1 LEX TWL06 \r`,
  `${BOARD} AEINST?/BC 44/-5 1 gid x1; lex TWL06; mcnz 6;`,
  `${BOARD} AEINST?/BC 44/-5 1 -bb 50 -bdn standard15 -ld english -lex TWL06 -var classic`,
])('reads %j as it does the clean form', (text) => {
  expect(parseCgp(text)).toEqual(parseCgp(CLEAN));
});

test('needs no more than the board and a rack, and takes nine tiles for a Quick game', () => {
  expect(parseCgp(`${BOARD} ABC`).position).toMatchObject({ racks: ['ABC', ''], scores: [0, 0], rackSize: 7 });
  expect(parseCgp(`${BOARD} ABCDEFGHI/ lex TWL06;`).position).toMatchObject({ rackSize: 9, lexicon: 'TWL06' });
});

test.each(['ld french;', '-ld french', '-lex FRA20'])('%j chooses the tiles', (operation) => {
  expect(parseCgp(`${BOARD} A/B 0/0 0 ${operation}`).position.language).toBe('french');
});

test.each([
  ['', 'is empty'],
  ['15/15 A/', 'has 2 rows, not 15'],
  [CLEAN.replace('Z5', 'Z6'), 'row 8 of the board, "6QUiZ6", has 16 squares'],
  [CLEAN.replace('Z5', 'Z99999999999999999999'), 'row 8'],
  [CLEAN.replace('QUiZ', 'QU?Z'), 'row 8 of the board has "?"'],
  [BOARD, 'the racks are missing'],
  [`${BOARD} 44/5 0`, 'the racks, "44/5", have "4"'],
  [`${BOARD} ABCDEFGH/`, 'has 8 tiles'],
  [`${BOARD} A???/`, 'has 3 blanks'],
  [`${BOARD} A/B/C`, 'there are 3 racks'],
  [`${BOARD} A/B 44 0`, 'the scores, "44"'],
  [`${BOARD} A/B 0/0 x`, 'scoreless turns, "x"'],
  [`${BOARD} A/B 0/0 0 lex;`, 'the name of a word list'],
  [`${CLEAN} var wordsmog;`, '"var wordsmog" cannot be honoured'],
  [`${BOARD} A/ -var wordsmog`, '"var wordsmog" cannot be honoured'],
  [`${CLEAN} bb 35;`, '"bb 35" cannot be honoured'],
  [`${CLEAN} bdn SuperCrosswordGame;`, '"bdn SuperCrosswordGame" cannot be honoured'],
  [`${CLEAN} ld english_super;`, '"ld english_super" cannot be honoured'],
  [`${BOARD} A/B 0/0 0 -l1 TWL06 -l2 CSW21`, '"l1 TWL06" cannot be honoured'],
])('refuses %j, saying why', (text, problem) => {
  expect(parseCgp(text).problem).toContain(problem);
});

test('what is written reads back equal', () => {
  const text = (from, minLength, maxLength) => fc.string({ unit: fc.constantFrom(...from), minLength, maxLength });
  const score = fc.integer({ min: -99, max: 999 });
  const positions = fc.record({
    board: fc.array(text('....AZaz', 15, 15), { minLength: 15, maxLength: 15 }),
    racks: fc.tuple(text('AQZ', 0, 7), text('E?', 0, 2)),
    scores: fc.tuple(score, score),
    scoreless: fc.nat(6),
    rackSize: fc.constant(7),
    language: fc.constant('english'),
    lexicon: fc.constantFrom('SOWPODS', 'Club words', undefined),
  });
  fc.assert(
    fc.property(positions, (position) => {
      expect(parseCgp(makeCgp(position))).toEqual({ position });
    }),
    { seed: 1 },
  );
});
