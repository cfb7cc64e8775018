import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../paths.ts';
import { decodeText } from '../../text/decode.ts';
import { endingEvents } from '../ending.ts';
import { advance, replay, startGame } from '../game.ts';
import { placesFor } from '../placement.ts';
import { CHALLENGE_RULES, costOfWrongChallenge, RULEBOOKS } from '../rules.ts';
import { scorePlacement } from '../scoring.ts';
import { setupFor } from '../testing/games.ts';
import { describeGcgFault, readGcg } from './read.ts';
import { beyondGcg, writeGcg } from './write.ts';

const UNTIDY = readFileSync(new URL('fixtures/untidy.gcg', import.meta.url), 'utf8');
const PLAYERS = '#player1 a A\n#player2 b B\n';

function outcome(text) {
  const record = readGcg(text);
  if ('cause' in record) return describeGcgFault(record);
  const { sheet, scores } = replay(record.setup, record.events);
  return {
    plays: sheet.flatMap(({ play }) => play?.computed.total ?? []),
    totals: scores,
    mismatches: record.mismatches,
  };
}

describe('an untidy record', () => {
  const expected = {
    plays: [44, 24, 12, 13, 6],
    totals: [83, 14],
    mismatches: [{ line: 19, recorded: 15, computed: 6 }],
  };

  test('gives its scores, and reports the miscounted play', () => {
    expect(outcome(UNTIDY)).toEqual(expected);
    const { events, setup, slips, headers } = readGcg(UNTIDY);
    expect(events.map(({ type }) => type).join(' ')).toBe(
      'play play play withdrawn exchange play stands exchange play pass overtime leftover end',
    );
    expect(events[1]).toMatchObject({ note: 'A blank for the O.\n\nTwo paragraphs.', placement: { tiles: '.oNE' } });
    expect(setup).toMatchObject({
      players: ['North Side', 'South Side'],
      rules: { rulebook: 'tournament', challenge: 'five' },
    });
    expect([slips, headers.finalRacks]).toEqual([[], ['', 'AEO']]);
  });

  test.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['a byte-order mark and no last newline', (text) => `\ufeff${text.trimEnd()}`],
    ['tabs and indents', (text) => text.replaceAll(' ', '\t').replaceAll('\n', ' \n ')],
    ['one nickname for both', (text) => text.replaceAll('south!!', 'north')],
    ['no #player lines', (text) => text.replaceAll('#player', '#guest')],
  ])('reads the same with %s', (_, change) => expect(outcome(change(UNTIDY))).toEqual(expected));

  test.each(['latin1', 'utf8', 'utf16le'])('keeps its accents in %s', (encoding) => {
    expect(readGcg(decodeText(Buffer.from(UNTIDY.replace('North', 'Nórth'), encoding))).setup.players[0]).toBe(
      'Nórth Side',
    );
  });

  test('is written tidily, and reads back equal', () => {
    const written = writeGcg(readGcg(UNTIDY));
    expect(written).toMatch(/^#character-encoding UTF-8\n/);
    expect(written).toContain('>south!!: EN? K8 .oNE +24 24\n');
    expect(written).toContain('>north: EGNRSTX -- -12 44\n');
    expect(writeGcg(readGcg(written))).toBe(written);
  });
});

test('a total that does not add up is kept and reported', () => {
  const text = `${PLAYERS}>a: CAT 8H CAT +10 11`;
  expect(readGcg(text).slips).toEqual([{ line: 3, recorded: 11, computed: 10 }]);
  expect(outcome(text).totals).toEqual([11, 0]);
});

test.each([
  ['', 'not a GCG game record'],
  [`${PLAYERS}>a: CAT 8H CAT`, 'Line 3: The nickname or the score is missing'],
  [`${PLAYERS}>a: CAT 88 CAT +10 10`, 'Line 3: "88" is not a square'],
  [`${PLAYERS}>a: CAT 8H C4T +10 10`, 'Line 3: "C4T" is not a word'],
  [`${PLAYERS}>c: CAT 8H CAT +10 10`, 'Line 3: No #player line has the nickname "c"'],
  [`${PLAYERS}>a: CAT 8H CAT +10 10\n>b: DOG 8N DOG +5 5`, 'Line 4: P8 is off the board'],
  [`${PLAYERS}>a: CAT 8H CAT +10 10\n>b: DOG H8 DOG +5 5`, 'Line 4: H8 holds C, not D'],
  [`${PLAYERS}>a: CAT -- -10 -10`, 'Line 3: a has no play to withdraw'],
  [`${PLAYERS}>a: CAT 8H CAT +10 10\n#note x\nb: S 8H ...S +6 6`, 'Line 5: This turn has lost the ">"'],
  [`${PLAYERS}>a: CAT 8H CAT +10 10\nrubbish`, 'Line 4: This is neither'],
  [`${PLAYERS}>a: quiz 8h quiz +44 44`, 'Line 3: Every word is in small letters'],
  [`${PLAYERS}>a: 8H ΓΑΤΑ +10 10`, 'Line 3: "ΓΑΤΑ" has the letter Γ, which is in none of the tile sets'],
  [`#lexicon CSW21\n#tile-distribution english\n>a: 8H KOŁO +14 14`, 'Line 3: The English set has no Ł'],
  [
    `#board-layout SuperCrosswordGame\n>a: CAT 11K CAT +10 10`,
    'Line 1: Only games on the standard board can be read, and this is "SuperCrosswordGame"',
  ],
  [`${PLAYERS}#game-type classic_super\n>a: CAT 21S CAT +10 10`, 'Line 3: Only games on the standard board'],
  [PLAYERS + PLAYERS, 'Line 3: Player 1 is named twice'],
  [PLAYERS + '>a: A - +0 0\n'.repeat(1001), 'Line 1003: A game may have at most 1000 turns'],
])('%j is refused', (text, message) => expect(outcome(text)).toContain(message));

test('a damaged record is read or refused, and never throws', () => {
  fc.assert(
    fc.property(fc.nat(UNTIDY.length), fc.nat(8), fc.stringMatching(/^[ >#:+\-().A9\n]{0,3}$/), (at, cut, added) => {
      const record = readGcg(UNTIDY.slice(0, at) + added + UNTIDY.slice(at + cut));
      if ('cause' in record) expect(record.cause).toMatch(/\.$/);
      else expect(outcome(writeGcg(record)).totals).toEqual(replay(record.setup, record.events).scores);
    }),
    { seed: 10, numRuns: 400 },
  );
});

function randomEvent(game, kind, letters, pick) {
  const { turn: player, open, setup, board } = game;
  const challenger = (player + (pick % 2)) % setup.players.length;
  const places = kind === 'play' ? placesFor(board, letters) : [];
  const placement = places[pick % places.length];
  if (placement)
    return { type: 'play', player, placement, score: scorePlacement(setup.design, board, placement, 7).total };
  if (kind === 'withdrawn' && open) return { type: kind, player: open.row.player, challenger };
  if (kind === 'stands' && open)
    return { type: kind, player: open.row.player, challenger, ...costOfWrongChallenge(setup.rules.challenge) };
  if (kind === 'adjust') return { type: kind, player, points: (pick % 21) - 10, reason: `a miscount of ${letters}` };
  return kind === 'exchange' ? { type: kind, player, count: 1 + (pick % 7) } : { type: 'pass', player };
}

test('any game of one to six players reads back as it was written', () => {
  const kind = fc.constantFrom('play', 'play', 'play', 'pass', 'exchange', 'withdrawn', 'stands', 'adjust');
  const steps = fc.array(fc.tuple(kind, fc.stringMatching(/^[AEQZ]{2,4}z?$/), fc.nat()), {
    minLength: 1,
    maxLength: 12,
  });
  const rules = fc.record({ rulebook: fc.constantFrom(...RULEBOOKS), challenge: fc.constantFrom(...CHALLENGE_RULES) });
  const names = fc.array(fc.constantFrom('Left', 'Left', 'Far Side', 'Zoë: 日本'), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(names, rules, steps, fc.constantFrom('out', 'agreed', undefined), (players, chosen, moves, reason) => {
      const setup = { ...setupFor(players.length, chosen), players };
      let game = startGame(setup);
      const events = moves.map((move) => {
        const event = randomEvent(game, ...move);
        game = advance(game, event);
        return event;
      });
      if (reason)
        events.push(
          ...endingEvents(
            game,
            reason,
            players.map(() => 'EIMT'),
            reason === 'out' ? 0 : undefined,
          ),
        );
      const read = readGcg(writeGcg({ setup, events, headers: {} }));
      expect(read.setup).toEqual(setup);
      expect(read.events.map((event) => ({ ...event, rack: undefined }))).toEqual(events);
    }),
    { seed: 11, numRuns: 60 },
  );
});

test('GCG cannot hold turns without the board, or other racks', () => {
  expect(beyondGcg({ setup: setupFor(), events: [{ type: 'tally', player: 0, words: [], score: 3 }] })).toMatch(
    /without the board/,
  );
  expect(beyondGcg({ setup: setupFor(2, { rackSize: 9 }), events: [] })).toBe('racks of 9 tiles');
  expect(beyondGcg(readGcg(UNTIDY))).toBeUndefined();
});

// Real records that cannot be shipped, for their licences' sake.
const RECORDS = process.env.GCG_RECORDS ?? packagePath('..', 'shared', 'games');
const present = existsSync(`${RECORDS}/expected.json`);
if (!present) console.warn(`Skipped the real game records: ${RECORDS} is not there.`);

test.runIf(present)('real records give their expected scores, also once written out again', () => {
  for (const [name, { plays, totals, mismatches }] of Object.entries(
    JSON.parse(readFileSync(`${RECORDS}/expected.json`, 'utf8')),
  )) {
    const text = decodeText(readFileSync(`${RECORDS}/${name}`));
    expect(outcome(text), name).toEqual({ plays, totals, mismatches });
    const written = writeGcg(readGcg(text));
    expect(outcome(written), name).toMatchObject({ plays, totals });
    expect(writeGcg(readGcg(written)), name).toBe(written);
  }
});

describe('quirks together', () => {
  const QUIZ = '>a: IQUZ 8H QUIZ +44 44\n';

  test("a withdrawal written +0 is the author's, though the other player has that nickname and that total", () => {
    const text = `#player1 a A\n#player2 a B\n${QUIZ}>a: IQUZ -- +0 0\n>a: AHT 8h HAT +12 12`;
    expect(outcome(text)).toMatchObject({ plays: [44, 12], totals: [0, 12] });
  });

  test.each([
    ['(TIME) -10 -10', ['play', 'overtime']],
    ['(TIME) -6 -6', ['play', 'leftover', 'end']],
  ])('%s is told by its points', (move, types) => {
    expect(readGcg(`${PLAYERS}${QUIZ}>b: EIMT ${move}`).events.map(({ type }) => type)).toEqual(types);
  });

  test('a note may quote, but does not hide a broken turn', () => {
    const noted = `${PLAYERS}${QUIZ}#note She said\n`;
    expect(readGcg(`${noted}> that was lucky`).events[0].note).toBe('She said\n> that was lucky');
    expect(outcome(`${noted}> b ENO K8 .ONE +26 26`)).toMatch(/^Line 5: /);
    expect(outcome(`${noted}> b: ENO K8 .ONE`)).toMatch(/^Line 5: /);
  });
});

describe("other programs' records", () => {
  test('without totals are added up', () => {
    const text = `${PLAYERS}>a: EEIQSUZ 8H QUIZ +44\n>b: AENORVV -VV\n>a: EES 8H ....ES +25\n>a: EES -- -25\n>b: -4\n>a: EES -`;
    const { events, slips } = readGcg(text);
    expect(events.map(({ type }) => type).join(' ')).toBe('play exchange play withdrawn exchange pass');
    expect([events[1].tiles, events[4].count, slips, outcome(text).totals]).toEqual(['VV', 4, [], [44, 0]]);
  });

  test('may have a note that looks like such a turn', () => {
    expect(readGcg(`${PLAYERS}>a: 8H QUIZ +44\n#note Or\nbetter: -QU`).events[0].note).toBe('Or\nbetter: -QU');
  });

  test('give the opening racks before the first turn, and the final ones after the last', () => {
    const opening = `${PLAYERS}#rack1 EEIQSUZ\n#rack2 AENORVV\n>a: IQUZ 8H QUIZ +44 44\n`;
    const { events, headers } = readGcg(`${opening}>b: -VV +0 0\n`);
    expect([events.map(({ rack }) => rack), headers.finalRacks]).toEqual([['EEIQSUZ', 'AENORVV'], undefined]);
    expect(readGcg(`${opening}#rack1 ABCDEES`).headers.finalRacks).toEqual(['ABCDEES', 'AENORVV']);
  });

  test.each([
    ['>b: (AAEEIOU) +4 4', 'recorded as +4, but the tiles left, AAEEIOU, come to +7 or, doubled, +14.', 4],
    ['>b: Q (Q) -20 -20', 'recorded as -20, but the tiles left, Q, come to -10.', -20],
    ['>b: AENRVVW K8 .ONE +26 26', 'the rack, AENRVVW, lacks O for this play.', 26],
    ['>b: AENRVVW -QV +0 0', 'the rack, AENRVVW, lacks Q for this exchange.', 0],
  ])('with %j get a warning, and keep their totals', (turn, cause, total) => {
    const text = `${PLAYERS}>a: IQUZ 8H QUIZ +44 44\n${turn}`;
    expect([readGcg(text).warnings, outcome(text).totals]).toEqual([[{ line: 4, cause }], [44, total]]);
  });

  test.each([
    ['#tile-distribution french\n>a: 8H KIWI +44 44', 44, 'french'],
    ['#board-layout CrosswordGame\n>a: 8H KOŁO +14 14', 14, 'polish'],
  ])('such as %j are scored with their own tiles, and keep them', (text, score, language) => {
    expect(outcome(text)).toEqual({ plays: [score], totals: [score], mismatches: [] });
    expect(writeGcg(readGcg(text))).toContain(`#tile-distribution ${language}\n`);
  });
});
