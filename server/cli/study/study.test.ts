import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DAY_MS } from '../../time.ts';
import { installed } from '../../words/installed.ts';
import { sees } from '../play/testing/tables.ts';
import { openSite, visit } from '../testing/site.ts';
import { loadStudy, MAX_EVENTS } from './document.ts';
import { optionsOn, PHONE, prose, tapTiles } from './testing/learner.ts';

const FIXTURE = JSON.parse(readFileSync(new URL('fixtures/study-v1.json', import.meta.url), 'utf8'));
const SUMMARY = { title: 'Practice', detail: '' };

async function documentsOf({ services }) {
  return (await services.call('saves.list', {})).map(({ id }) => id).sort();
}

test('a round by taps shows meanings, brings a wrong word back, and ends with what is due', async () => {
  let nowMs = 20_000 * DAY_MS;
  const screen = await visit({ ...PHONE, environment: { nowMs: () => nowMs } });
  await screen.tapPart('practice', '/study');
  await screen.tapPart('decks', '3');
  const { right: missed, wrong } = optionsOn(screen);
  await screen.tapPart('menu', wrong.text);
  expect(prose(screen)).toContain(`✗ ${wrong.label} is not a word.`);
  expect(prose(screen)).toContain(`${missed.label} ${installed.gloss(missed.label)}`);
  for (let count = 0; count < 16; count++) {
    await screen.tapPart('next', '/next');
    expect(prose(screen)).toContain(count < 15 ? `${count + 2} of 16` : 'Once more: 1 left');
    const { right } = optionsOn(screen);
    expect(right.label === missed.label).toBe(count === 15);
    await screen.tapPart('menu', right.text);
    expect(prose(screen)).toContain('✓ Right');
  }
  await screen.tapPart('next', '/next');
  expect(prose(screen)).toContain('15 of 16 right first time. Nothing is due now. 1 card is due tomorrow.');
  expect(prose(screen)).toContain(`To remember ${missed.label}`);

  nowMs += DAY_MS;
  await screen.reload();
  expect(prose(screen)).toContain('1 card is due now, and 15 more tomorrow.');
  await screen.tapPart('menu', '1');
  expect(optionsOn(screen).right.label).toBe(missed.label);
});

test('the second half of a double tap neither hides the verdict nor answers the next question', async () => {
  const screen = await visit({ ...PHONE, run: 'study twos' });
  await screen.tapPart('menu', '4');
  await screen.tapPart('next', '/next', 200, true);
  expect(screen.controls().prompt).toBe('Enter to go on:');
  await screen.tapPart('next', '/next');
  await screen.tapPart('menu', '4', 200, true);
  expect(prose(screen)).toContain('2 of 16');
  expect((await loadStudy(screen.services)).memories.size).toBe(1);
});

test('a question, its options and its verdict outlast a reload and a sleep', async () => {
  const screen = await visit({ run: 'study threes' });
  for (const line of ['1', '', '/skip']) {
    await screen.enter(line);
    const shown = screen.screen();
    await screen.reload();
    expect(screen.screen()).toBe(shown);
    await screen.sleepAndWake();
    expect(screen.screen()).toBe(shown);
  }
  expect(prose(screen)).toMatch(/2 of 16.*The answer:/);
});

test('an anagram is made by taps, and a tile can be taken back', async () => {
  const screen = await visit({ ...PHONE, run: 'study eights' });
  await tapTiles(screen, 'AET');
  await screen.tapPart('tiles', screen.figures.tiles.tiles.find(({ look }) => look === 'away').part);
  expect(screen.figures.answer.tiles.filter(({ letter }) => letter)).toHaveLength(2);
  await screen.press('Hint');
  await tapTiles(screen, 'RATION');
  expect(prose(screen)).toMatch(/✓ Right.*AERATION noun/);
  const [memory] = (await loadStudy(screen.services)).memories.values();
  expect(memory.dueDay - memory.day).toBe(1);
});

test('hooks are picked from among letters that are none', async () => {
  const screen = await visit({ ...PHONE, run: 'study hooks' });
  expect(prose(screen)).toContain('Pick the 3 tiles that can each go before AE.');
  const letters = screen.figures.tiles.tiles.map(({ letter }) => letter);
  await tapTiles(
    screen,
    letters
      .filter((letter) => installed.has('sowpods', `${letter}AE`))
      .reverse()
      .join(''),
  );
  expect(prose(screen)).toMatch(/✓ Right.*Every hook before AE: D F G H K M N S T V W Y/);
});

test('a mistyped answer costs nothing, and case and spaces do not matter', async () => {
  const screen = await visit({ run: 'study  EIGHTS ' });
  for (const [line, problem] of [
    ['aeratiox', 'There is no "X".'],
    ['aeration n', 'There is no other N.'],
    ['ration', 'Use every tile'],
    ['', 'Choose from the tiles'],
    ['/lookup aeration', 'Answer first'],
  ]) {
    await screen.enter(`\x15${line}`);
    expect(prose(screen)).toContain(problem);
  }
  expect(await documentsOf(screen)).toEqual([]);
  await screen.enter('\x15 Aera tion ');
  expect(prose(screen)).toContain('✓ Right');
});

test('a screen reader hears the verdict and the next question together', async () => {
  const screen = await visit({ run: 'study twos', display: { reader: true } });
  const { label } = optionsOn(screen).right;
  expect(await screen.enter(label.toLowerCase())).toMatch(
    new RegExp(`✓ Right.\n${label} \\w+: [^]*2 of 16. Which[^]*4 - `),
  );
  await screen.enter('/study sevens');
  expect(await screen.enter('/hint')).toContain('It begins O, T.');
});

test('it follows the word list and the language', async () => {
  const screen = await visit();
  await screen.enter('2', '/study sevens', '/skip');
  expect(prose(screen)).toContain('TRAINEE');
  await screen.enter('/language spanish', '6', '/skip');
  expect(prose(screen)).toMatch(/The answer:.* OSEARIA Enter/);
  await screen.enter('/language german');
  expect(prose(screen)).toContain('There is no German word list here');
});

test('two tabs add to one history, which /forget erases', async () => {
  const site = await openSite();
  site.deaf = true;
  const one = await site.visit({ run: 'study twos' });
  const other = await site.visit({ run: 'study threes', tab: 'other' });
  await one.enter('1');
  await other.enter('1');
  await other.enter('/history');
  expect(prose(other)).toMatch(/1 - Practice .* 2 cards answered/);
  await other.enter('/forget', 'yes');
  expect(await documentsOf(other)).toEqual([]);
});

test('a long history is summed up in a new document, and an old one that comes back is taken in', async () => {
  const screen = await visit();
  const answer = (word: string, atMs: number) => ({
    type: 'memories',
    cards: [[`english word ${word}`, 1, 5, atMs, 1, 2]],
  });
  const store = (events: unknown[]) =>
    screen.services.call('saves.save', {
      append: { id: 'study-1', kind: 'study', after: 0, events, summary: SUMMARY },
    });
  await store(Array.from({ length: MAX_EVENTS }, (_, at) => answer(at % 2 ? 'QI' : 'ZA', at)));
  await screen.enter('/study');
  expect(await documentsOf(screen)).toEqual(['study-2']);
  expect((await loadStudy(screen.services)).storedEvents).toBe(2);

  await store([answer('XU', 1), answer('QI', 1)]);
  await screen.reload();
  expect(prose(screen)).toContain('3 cards are due now.');
  expect(await documentsOf(screen)).toEqual(['study-2']);
  expect((await loadStudy(screen.services)).memories.get('english word QI')!.atMs).toBe(MAX_EVENTS - 1);
});

test('the first format still opens, in the middle of its round', async () => {
  const screen = await visit({ environment: { nowMs: () => FIXTURE.place.day * DAY_MS } });
  const append = { id: 'study-1', kind: 'study', after: 0, events: FIXTURE.events, summary: SUMMARY };
  await screen.services.call('saves.save', { append, place: { program: 'study', state: FIXTURE.place } });
  await screen.reload();
  await sees(screen, /2 of \d+.*✗ TUC is not a word.*On turn 2 South played it, and it was challenged off./);
  await screen.enter('/back');
  expect(prose(screen)).toMatch(/1 card is due now, and 1 more in 2 days.*Your misses 1 due of 2/);
});
