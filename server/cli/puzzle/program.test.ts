import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bytesOfKey } from '../../terminal/input/decoder.ts';
import { HOUR_MS, lettersOn, openTable, orderOn, sitAt } from './testing/table.ts';

const sorted = (player) => [...orderOn(player.screen())].sort().join('');
const copied = (player) => player.messages.findLast(({ type }) => type === 'copy').text;

describe.each([
  { name: 'bee', word: 'DOUGH', letters: 'DGHNOTU', progress: /5 (points|pts)/ },
  { name: 'twist', word: 'PEACH', letters: 'ACEHLPY', progress: /Score 250/ },
])('$name', ({ name, word, letters, progress }) => {
  const phone = { display: { touch: true } };
  test.each([
    [40, 20, phone],
    [40, 14, phone],
    [40, 10, phone],
    [42, 35, { display: { touch: true, palette: 'colourblind' } }],
    [90, 10, phone],
    [80, 24, {}],
    [80, 24, { colourLevel: 0 }],
    [40, 20, { colourLevel: 0 }],
    [80, 24, { kind: 'tty', environment: { origin: undefined } }],
    [160, 50, {}],
  ])('is played by taps alone at %i×%i, %j', async (cols, rows, options) => {
    const player = await sitAt(name, { cols, rows, ...options });
    await player.tap('Shuffle');
    const spots = lettersOn(player.screen());
    const tapLetter = (wanted) => player.tap(spots.find(({ letter }) => letter === wanted));
    for (const letter of word) await tapLetter(letter);
    await player.tap('Delete');
    await tapLetter(word.at(-1));
    await player.tap('Enter');
    expect(player.screen()).toContain(`✓ ${word}`);
    expect(player.screen()).toMatch(progress);
    expect(player.cursorRow()).toBe('Word:');
    expect(lettersOn(player.screen())).toEqual(spots);
  });

  test.each(['$.', '“$”', '$?', '$!'])('takes a word typed as %j', async (form) => {
    const player = await sitAt(name);
    await player.enter(form.replace('$', word.charAt(0) + word.slice(1).toLowerCase()));
    expect(player.screen()).toContain(`✓ ${word}`);
  });

  test('stores nothing for a question that is cancelled', async () => {
    const player = await sitAt(name);
    await player.enter(word);
    const stored = () => player.services.call('saves.read', { id: `${name}:2026-12-25` });
    const before = await stored();
    for (const answer of ['2', 'No.', '/cancel']) await player.enter('/answers', answer);
    expect(await stored()).toEqual(before);
    expect(player.cursorRow()).toBe('Word:');
  });

  test('a double tap on the way to the answers leaves the question up, and a half-typed word comes back', async () => {
    const player = await sitAt(name, { cols: 40, rows: 30, ...phone });
    await player.type('hal');
    await player.doublePress(name === 'bee' ? 'Answers' : 'Give up');
    expect(player.cursorRow()).toBe('Choose 1-2:');
    await player.type(bytesOfKey('escape'));
    expect(player.cursorRow()).toBe('Word: hal');
  });

  test('fits every height without scrolling', async () => {
    const player = await sitAt(name);
    await player.enter(word);
    for (const cols of [40, 60, 80]) {
      for (let rows = 10; rows <= 40; rows++) {
        await player.resize(cols, rows);
        expect(sorted(player), player.screen()).toBe(letters);
        expect(player.screen()).toMatch(progress);
        expect(player.screen()).not.toContain('▼');
      }
    }
  });

  test('comes back as it was after a reload, a sleep and another program', async () => {
    const player = await sitAt(name);
    await player.enter(word, '/shuffle');
    const order = orderOn(player.screen());
    for (const leave of [() => player.reload(), () => player.sleepAndWake(), () => player.enter('/pad', `/${name}`)]) {
      await leave();
      expect(orderOn(player.screen())).toBe(order);
      expect(player.screen()).toMatch(progress);
    }
  });

  test('a link gives a friend the same puzzle, and a result spoils nothing', async () => {
    const { sit } = await openTable();
    const player = await sit(name);
    await player.enter(word, '/share', '');
    expect(copied(player)).toMatch(/25 Dec 2026[^]*1 of 2\d words[^]*with=2026-12-25$/);
    expect(copied(player).toUpperCase()).not.toContain(word);
    await player.enter('/new', '/invite', '');
    const link = new URL(copied(player)).searchParams;
    const friend = await sit(`${link.get('run')} ${link.get('with')}`, { visitor: 'friend' });
    expect(sorted(friend)).toBe(sorted(player));
    expect(sorted(friend)).toHaveLength(7);
  });

  test('opens what the first release stored', async () => {
    const { append, place } = JSON.parse(readFileSync(new URL(`fixtures/${name}-v1.json`, import.meta.url), 'utf8'));
    const player = await sitAt('pad');
    await player.services.call('saves.save', { append, place });
    await player.enter(`/${name}`);
    expect(sorted(player)).toBe(letters);
    expect(player.screen()).toMatch(progress);
    await player.enter('/stats');
    expect(player.screen()).toMatch(/Puzzles played: +1/);
  });
});

test('the daily puzzle follows the local date', async () => {
  const { sit } = await openTable();
  const at = (utcOffsetMinutes) => sit('bee', { visitor: `${utcOffsetMinutes}`, environment: { utcOffsetMinutes } });
  expect(sorted(await at(-600))).toBe('DGHNOTU');
  expect(sorted(await at(780))).toBe(sorted(await sit('bee 2026-12-26')));
  expect(sorted(await at(780))).not.toBe('DGHNOTU');
});

test('a puzzle under way outlasts midnight, and one that is over gives way in the morning', async () => {
  const { clock, sit } = await openTable();
  const player = await sit('bee');
  await player.enter('good');
  clock.nowMs += 20 * HOUR_MS;
  await player.reload();
  expect(sorted(player)).toBe('DGHNOTU');
  expect(player.screen()).toMatch(/Today's puzzle is ready.*Yesterday/);
  await player.enter('/answers', '1');
  await player.reload();
  expect(player.screen()).toContain('Missed (26)');
  clock.nowMs += 24 * HOUR_MS;
  await player.reload();
  expect(player.screen()).toMatch(/Spelling Bee {2}Today/);
});

test('keeps streaks and bests', async () => {
  const { clock, sit } = await openTable();
  clock.nowMs -= 24 * HOUR_MS;
  const player = await sit('bee');
  await player.enter('/daily 2026-12-25', 'doughnut', '/daily', '/answers', '1', '/stats');
  expect(player.screen()).toMatch(/Daily streak: +0 days\nLongest streak: +0 days/);
  clock.nowMs += 48 * HOUR_MS;
  await player.enter('/daily', 'diet', '/stats');
  expect(player.screen()).toMatch(/Daily streak: +2 days[^]*Puzzles played: +3[^]*Best score: +15/);
  clock.nowMs += 48 * HOUR_MS;
  await player.enter('/stats');
  expect(player.screen()).toMatch(/Daily streak: +0 days\nLongest streak: +2 days/);
});

test('two tabs share one puzzle, and a word counts once', async () => {
  const { site, sit } = await openTable();
  site.deaf = true;
  const [first, second] = [await sit('bee'), await sit('bee', { tab: 'other' })];
  await first.enter('dough');
  await second.enter('dough');
  expect(second.screen()).toContain('already found');
  await first.enter('good');
  await second.enter('hood');
  expect(second.screen()).toContain('hood  good  dough');
});

test('a word that cannot be saved is handed back', async () => {
  const { site, sit } = await openTable();
  const player = await sit('bee');
  site.down = true;
  await player.enter('dough');
  expect(player.cursorRow()).toBe('Word: dough');
  site.down = false;
  await player.enter('');
  expect(player.screen()).toContain('✓ DOUGH');
});

test.each([
  ['bee 2031-01-01', 'not out yet'],
  ['bee 2026-02-30', 'is not a puzzle'],
  ['bee abc', 'is not a puzzle'],
  ['bee aabcdef', 'repeats a letter'],
  ['bee eatsrin', 'a puzzle needs 20 to 60'],
  ['twist qqqzzzx', 'No everyday word uses all'],
])('/%s is refused, and the usual puzzle opens', async (run, reason) => {
  const player = await sitAt(run, { cols: 120 });
  expect(player.screen()).toContain(reason);
  expect(player.screen()).toContain('Today');
});

test('a puzzle reopens from the history', async () => {
  const player = await sitAt('bee');
  await player.enter('dough', '/new', '/history');
  expect(player.screen()).toContain('1 - Spelling Bee, 25 Dec 2026');
  await player.enter('1');
  expect(player.screen()).toContain('1 of 27 words');
});
