import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_DISPLAY } from '../../protocol/page.ts';
import { textOf } from '../../terminal/text.ts';
import { installed } from '../../words/installed.ts';
import { visit } from '../testing/site.ts';
import place from './fixtures/place-v1.json' with { type: 'json' };
import { guessQuery, readQuery, TOOLS } from './query.ts';
import { toolPage } from './report.ts';
import { wordTools } from './tools.ts';

const FRAME = { cols: 40, rows: 18, draft: '', draftRefused: false, display: DEFAULT_DISPLAY, coloured: true };
const judgeBy = (list) => installed.judge(installed.find(list), {});
const pageBy = (list, tool, args, frame = FRAME) => toolPage(tool, args, judgeBy(list), { frame, wordData: installed });
const pageText = (tool, args) => pageBy('sowpods', tool, args).page.lines.map(textOf);

test.each([
  [' Quiz ', 'lookup', 'QUIZ'],
  ['café', 'lookup', 'CAFE'],
  ['judge', 'lookup', 'JUDGE'],
  ['qi,  za', 'judge', 'QI ZA'],
  ['qu*iz2 za', 'judge', 'QUIZ ZA'],
  ['retain?', 'either', 'RETAIN?'],
  ['r e t a i n', 'anagram', 'RETAIN'],
  ['c…t', 'pattern', 'C???T'],
  ['q**k', 'pattern', 'Q*K'],
  ['q..z', 'pattern', 'Q??Z'],
  ['qu..', 'pattern', 'QU??'],
  ['r e t a i n ?', 'either', 'RETAIN?'],
  ['“Quiz”', 'lookup', 'QUIZ'],
  ['ｑｕｉｚ', 'lookup', 'QUIZ'],
  ['Qi, za, ox.', 'judge', 'QI ZA OX'],
  ['Qi. Za. Ox.', 'judge', 'QI ZA OX'],
  ['qi za ox?', 'judge', 'QI ZA OX'],
])('%j asks for a %s', (typed, tool, text) => expect(guessQuery(typed)).toEqual({ tool, text }));

test('any line gets an answer or a reason, and a query reads back the same', () => {
  const lines = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(...'qxz?*. 2'), size: '+1' }),
  );
  const holds = (tool, typed) => {
    const outcome = toolPage(tool, typed, { list: 'twl06', frame: FRAME, wordData: installed });
    expect((outcome.page?.lines ?? outcome.say).length).toBeGreaterThan(0);
    const query = readQuery(tool, typed);
    if ('tool' in query) expect(readQuery(tool, query.text)).toEqual(query);
  };
  fc.assert(fc.property(fc.constantFrom(...TOOLS), lines, holds), {
    seed: 5,
    examples: [['pattern', `*${'?*'.repeat(15)}`]],
  });
});

test('the judge looks the same whichever word fails', () => {
  const drawn = (play) => JSON.stringify(pageBy('twl06', 'judge', play)).replace(/\w\w, \w\w/, '');
  expect(drawn('qi zo')).toContain('NOT ACCEPTABLE');
  expect(drawn('zo qi')).toBe(drawn('qi zo'));
  expect(drawn('zo ch')).toBe(drawn('qi zo'));
  expect(pageText('judge', 'qi zo').join()).toContain('✓ ACCEPTABLE');
});

test('the colour-blind palette has neither green nor red in the judge’s banner', () => {
  const frame = { ...FRAME, display: { ...DEFAULT_DISPLAY, palette: 'colourblind' } };
  const ground = (play) =>
    pageBy('twl06', 'judge', play, frame)
      .page.lines.flat()
      .find(({ style }) => style?.bg);
  expect([ground('qi za').style.bg, ground('qi zo').style.bg]).toEqual(['#0b5cb8', '#ab4700']);
});

test("another program gets a bounded page or an error, by the visitor's list", async () => {
  const run = (tool, args) =>
    wordTools(() => judgeBy('twl06'), [tool])[0].run('state', args, { frame: FRAME, wordData: installed });
  for (const tool of TOOLS) expect((await run(tool, 'qi')).page.title).toContain('TWL06');
  expect(pageText('pattern', '*').length).toBeLessThan(70);
  expect(pageText('pattern', '*').at(-1)).toBe('For the rest: /words pattern *');
  expect(textOf((await run('judge', '')).say[0])).toContain('/judge qi za');
});

test.each([
  ['quiz.', /^QUIZ.*\n✓ Valid in SOWPODS[^]*Back hooks/m],
  ['Cat.', /^CAT\n✓ Valid in SOWPODS[^]*words fit CAT\?[^]*CATS/m],
  ['qui.', /^QUI\n✗ Not valid[^]*words fit QUI\?[^]*QUIZ/m],
  ['quiz?', /^QUIZ\n✓ Valid in SOWPODS[^]*from the tiles QUIZ\?/m],
  ['Qi, za, ox.', /✓ ACCEPTABLE/],
  ['qi za ox?', /✓ ACCEPTABLE/],
  ['/judge quiz.', /✓ ACCEPTABLE/],
  ['/lookup “quiz”?', /✓ Valid in SOWPODS/],
  ['/pattern qui.', /^\d+ words fit QUI\?/m],
  ['/judge maße', /"ß" cannot be used/],
])('%j is answered with %s, and the same after a sleep', async (line, answer) => {
  const tab = await visit({ run: 'words' });
  await tab.enter(line);
  expect(tab.screen()).toMatch(answer);
  await tab.sleepAndWake();
  expect(tab.screen()).toMatch(answer);
});

test.each(['a'.repeat(401), 'qi z4', 'q', '77', '/judge qi z4', '/jugde qi zq'])(
  'the last verdict does not stay above the error for %j',
  async (line) => {
    const tab = await visit({ run: 'words qi za' });
    expect(tab.screen()).toContain('ACCEPTABLE');
    await tab.enter(line);
    expect(tab.screen()).not.toContain('ACCEPTABLE');
  },
);

test('looks a word up in each list, with its hooks and meaning', async () => {
  const tab = await visit({ run: 'words' });
  await tab.enter('went');
  expect(tab.screen()).toMatch(/Valid in SOWPODS.*Valid in TWL06[^]*Back hooks: +S\n[^]*verb, from GO\n1\. to move or/);
  await tab.enter('kydst');
  expect(tab.screen()).toMatch(/✓ Valid in SOWPODS.*✗ Not valid in TWL06[^]*no definition/);
});

test('answers letters with ? as a pattern and as a rack', async () => {
  const tab = await visit({ run: 'words c?t' });
  expect(tab.screen()).toMatch(/4 words fit C\?T\nCAT {2}CIT {2}COT {2}CUT[^]*from the tiles C\?T[^]*aCT/);
});

test.each([
  { cols: 40, rows: 20 },
  { cols: 80, rows: 24 },
  { cols: 80, rows: 24, display: { reader: true } },
])('pages through every word once at %j', async (options) => {
  const tab = await visit({ ...options, run: 'words' });
  const seen = [];
  for (let line = 'qu*', more = true; more; line = '') {
    const added = await tab.enter(line);
    const text = options.display ? added : tab.screen();
    seen.push(...text.match(/\bQU[A-Z]+/g));
    more = /Next ▶|\/more/.test(text);
  }
  const expected = [];
  installed
    .graph('sowpods')
    .forEachWord((word) => installed.offensive('english').has(word) || expected.push(word), 'QU');
  expect(new Set(seen)).toEqual(new Set(expected));
  expect(seen).toHaveLength(expected.length);
});

test('a double tap on Next turns two pages', async () => {
  const tab = await visit({ run: 'words qu*', cols: 40, rows: 20 });
  await tab.doubleTap('Next');
  expect(tab.screen()).toContain('Page 3 of');
});

test('a tapped word is looked up, and the results are a tap away', async () => {
  const tab = await visit({ run: 'words', cols: 40, rows: 20 });
  await tab.tap('3 - Anagram');
  await tab.enter('retain*');
  await tab.tap('Next');
  const results = tab.screen();
  const word = /^[A-Za-z]{6}(?= {2})/m.exec(results)[0];
  await tab.tap(word);
  expect(tab.screen()).toContain(`${word.toUpperCase()}  `);
  expect(tab.screen()).toContain('Valid in SOWPODS');
  await tab.sleepAndWake();
  await tab.tap('Results');
  expect(tab.screen()).toBe(results);
});

test('remembers the list and the way back through a reload', async () => {
  const tab = await visit({ run: 'pad' });
  await tab.enter('1', '/words qi zo');
  expect(tab.screen()).toContain('✓ ACCEPTABLE');
  await tab.tap('6 - List');
  await tab.enter('2');
  await tab.reload();
  expect(tab.screen()).toMatch(/List: TWL06[^]*NOT ACCEPTABLE/);
  await tab.enter('/back');
  expect(tab.cursorRow()).toContain('Enter word:');
});

test('the way back outlasts a detour, and is what the browser’s Back takes', async () => {
  const tab = await visit({ run: 'bee' });
  await tab.enter('/words', '/home');
  for (const program of ['words', 'bee']) {
    await tab.send(tab.controls().back);
    expect(tab.controls().program).toBe(program);
  }
});

test("another program's list is kept by the link to the rest of an answer", async () => {
  const tab = await visit({ run: 'game', rows: 80, cols: 40 });
  await tab.enter('2', 'North, South', '/anagram retain?');
  expect(tab.screen()).toContain('Word tools: TWL06');
  await tab.tap('/words anagram');
  expect(tab.screen()).toMatch(/List: TWL06[^]*1,444 words/);
});

test('takes the list from the command line', async () => {
  const tab = await visit({ run: 'words twos', environment: { options: { list: 'twl06' } } });
  expect(tab.screen()).toContain('101 two-letter words in TWL06');
});

test('names a mistake and hands the line back', async () => {
  const tab = await visit({ run: 'words' });
  await tab.enter("don't");
  expect(tab.screen()).toContain(`"'" cannot be used here`);
  expect(tab.cursorRow()).toContain("don't");
});

test('opens a place stored in version 1', async () => {
  const tab = await visit();
  await tab.services.call('saves.save', { place: { program: 'words', state: place } });
  await tab.enter('/words');
  expect(tab.screen()).toMatch(/List: TWL06[^]*QAT {2}12 points/);
  await tab.enter('/results');
  expect(tab.screen()).toContain('Page 2 of');
});
