import { describe, expect, test } from 'vitest';
import { pointer, setLine, submitLine } from '../../protocol/sequences.ts';
import { choice, command } from '../actions.ts';
import { Emulator } from '../testing/emulator.ts';
import { error, info } from '../text.ts';

const PASS = command('/pass', 'Pass', 'Passes', { group: 'key' });
const MIX = command('/mix', 'Mix', 'Shuffles', { group: 'key', repeats: true });
const OK = command('/ok', 'Play', 'Plays', { group: 'key' });
const link = (action) => ({ text: `[${action.label}]`, action });

/**
 * Each entered line moves on to the next question, but for `bad`, `/mix` and `/ok`, which is offered once. A notice
 * moves on too. `stored` outlives the process.
 */
async function start({ view = () => ({}), ...options } = {}) {
  const stored = { turn: 0, done: [] };
  const screen = {
    start: async () => ({ state: undefined }),
    update(state, event) {
      if (event.type === 'notice') stored.turn += Number(event.topic);
      if (event.type === 'pointer') stored.done.push(event.target);
      if (event.type !== 'line') return { state };
      stored.done.push(event.text);
      if (['bad', '/ok'].includes(event.text)) return { state, say: [error('Refused')], keepLine: true };
      if (event.text !== '/mix') stored.turn++;
      return { state, say: [info('Taken')] };
    },
    view() {
      const actions = [choice(1, 'Yes'), PASS, MIX, ...(stored.done.includes('/ok') ? [] : [OK])];
      const cells = [
        { text: 'A', target: 'A', repeats: true },
        { text: 'B', target: 'B' },
        { text: 'C', target: 'C' },
      ];
      const body = [actions.map(link), cells];
      return { layout: 'full', body, prompt: `Turn ${stored.turn}:`, actions, ...view(stored.turn) };
    },
    name: () => 'test',
    remember: async () => null,
  };
  const terminal = await new Emulator(() => screen, options).start();
  const notice = (turns = 1) => (terminal.runtime.post({ type: 'notice', topic: String(turns) }), terminal.settle());
  return Object.assign(terminal, { stored, done: stored.done, notice });
}

const [A, B, C] = [0, 1, 2].map((col) => ({ row: 1, col }));
const tapOn = ({ row, col }) => pointer('down', row, col) + pointer('up', row, col);

describe.each(['page', 'tty'])('on a %s', (kind) => {
  test.each([80, 300, 700])('a double tap, press or Enter %i ms apart counts once', async (gapMs) => {
    const terminal = await start({ kind });
    await terminal.doubleTap('[Yes]', gapMs);
    await terminal.doubleTap('[Pass]', gapMs);
    await terminal.doubleTap(B, gapMs);
    await terminal.doubleEnter('24', gapMs);
    await terminal.doubleEnter('bad', gapMs);
    expect(terminal.done).toEqual(['1', '/pass', 'B', '24', 'bad']);
    expect(terminal.cursorRow()).toBe('Turn 3: bad');
  });

  test('declared repeats, taps at a human pace and quick taps on different things all count', async () => {
    const terminal = await start({ kind, view: () => ({ enterRepeats: true }) });
    await terminal.doubleTap('[Mix]');
    await terminal.doubleTap(A);
    await terminal.tap(B, 100, true);
    await terminal.tap(C, 100, true);
    await terminal.tap('[Pass]', 100);
    await terminal.tap('[Pass]', 800, true);
    await terminal.doubleEnter('');
    expect(terminal.done).toEqual(['/mix', '/mix', 'A', 'A', 'B', 'C', '/pass', '/pass', '', '']);
  });

  test('pasted lines all count, the empty ones too', async () => {
    const terminal = await start({ kind });
    await terminal.send('1\r\r\r1\r');
    expect(terminal.done).toEqual(['1', '', '', '1']);
  });
});

test('a held Enter counts once', async () => {
  const terminal = await start({ kind: 'tty' });
  await terminal.doubleEnter('24', 500);
  for (let repeat = 0; repeat < 30; repeat++) await terminal.type('\r', 33);
  expect(terminal.done).toEqual(['24']);
});

test.each(['page', 'pipe'])('a script on a %s may press Enter at any pace', async (kind) => {
  const terminal = await start({ kind });
  for (const gapMs of [1000, 200, 10]) await terminal.type('\r', gapMs);
  expect(terminal.done).toHaveLength(3);
});

describe('on a slow link', () => {
  test('two taps are judged by when they were made, not by when they came', async () => {
    const terminal = await start();
    await terminal.press('Pass');
    await terminal.send(submitLine('/pass'), 3000, { atMs: terminal.nowMs + 200, near: true });
    await terminal.send(submitLine('/pass'), 0, { atMs: terminal.nowMs + 1000, near: true });
    expect(terminal.done).toEqual(['/pass', '/pass']);
  });

  test('an impatient second choice answers nothing, whether it falls before the next question or just after', async () => {
    const terminal = await start();
    const { screen } = terminal.controls();
    await terminal.press('Yes');
    await terminal.send(submitLine('1'), 1500, { screen, near: true });
    await terminal.send(tapOn(terminal.find('[Yes]')), 1500, { screen, near: true });
    expect(terminal.done).toEqual(['1']);
    await terminal.press('Yes');
    await terminal.send(submitLine('1'), 1500, { shownMs: 50, near: true });
    expect(terminal.done).toEqual(['1', '1']);
  });

  test('lines and commands go ahead of the screen, but a tap on a cell is refused aloud', async () => {
    const terminal = await start();
    const [{ screen }, pass] = [terminal.controls(), terminal.find('[Pass]')];
    for (const bytes of ['11\r', tapOn(pass), '12\r', tapOn(B)]) await terminal.send(bytes, 1000, { screen });
    expect(terminal.done).toEqual(['11', '/pass', '12']);
    expect(terminal.screen()).toContain('that tap was not counted');
  });
});

test('a button leaves nothing on the prompt, and once withdrawn is ignored without a word', async () => {
  const terminal = await start();
  await terminal.press('Play');
  expect(terminal.cursorRow()).toBe('Turn 0:');
  await terminal.send(submitLine('/ok'));
  expect(terminal.done).toEqual(['/ok']);
});

test('what was held offline is refused whole if its question has gone', async () => {
  const terminal = await start();
  const { screen } = terminal.controls();
  await terminal.notice();
  await terminal.send(`244\r${submitLine('/pass')}24\r`, 1000, { screen, held: true });
  expect(terminal.done).toEqual([]);
  expect(terminal.screen()).toContain('"244", "/pass" and "24" were not entered');
});

describe('when the question changes by itself', () => {
  test.each([{}, { touch: true }, { reader: true }])('a half-typed line waits for its own (%j)', async (display) => {
    const terminal = await start({ display });
    await terminal.type('hel');
    await terminal.notice();
    expect(terminal.cursorRow()).toBe('Turn 1:');
    await terminal.notice(-1);
    expect(terminal.cursorRow()).toBe('Turn 0: hel');
  });

  test('a command survives, and so does a line whose question is only put differently', async () => {
    const terminal = await start({ view: (turn) => ({ question: turn < 2 ? 'word' : 'name' }) });
    await terminal.type('quiz');
    await terminal.notice();
    expect(terminal.cursorRow()).toBe('Turn 1: quiz');
    await terminal.type('\x15/he');
    await terminal.notice();
    expect(terminal.cursorRow()).toBe('Turn 2: /he');
  });

  test('the field is emptied even of what was on its way, and that is not entered', async () => {
    const terminal = await start({ display: { touch: true } });
    const { screen } = terminal.controls();
    await terminal.send(setLine(1, 'hel'));
    await terminal.notice();
    expect(terminal.messages).toContainEqual({ type: 'line', text: '', edit: 1, forced: true });
    await terminal.send(setLine(2, 'hell'), 1000, { screen });
    expect(terminal.cursorRow()).toBe('Turn 1:');
    await terminal.send(`${setLine(3, 'hello')}\r`, 1000, { screen });
    expect(terminal.done).toEqual([]);
    expect(terminal.screen()).toContain('"hello" was not entered');
  });

  test('the rest of a word typed without looking up is not entered either', async () => {
    const terminal = await start({ kind: 'tty' });
    await terminal.type('hel');
    await terminal.notice();
    for (const key of 'lo\r') await terminal.type(key, 200);
    await terminal.enter('North');
    expect(terminal.done).toEqual(['North']);
  });

  test('a flurry of taps does not run on into the next screen', async () => {
    const terminal = await start();
    await terminal.tap(A);
    await terminal.notice();
    await terminal.tap('[Yes]', 300);
    expect(terminal.done).toEqual(['A']);
  });

  test('a line that slept through it is set aside too', async () => {
    const terminal = await start();
    await terminal.type('hel');
    terminal.stored.turn++;
    await terminal.sleepAndWake();
    expect(terminal.cursorRow()).toBe('Turn 1:');
  });
});

describe('after a crash', () => {
  test('a half-typed line and an entry that was never begun carry on, with a notice', async () => {
    const terminal = await start();
    await terminal.type('2');
    await terminal.crash('', true);
    expect(terminal.screen()).toContain('had to restart');
    await terminal.type('4');
    await terminal.crash('\r');
    expect(terminal.done).toEqual(['24']);
  });

  test.each([
    ['may have been stored', true, 0],
    ['would meet another question', false, 1],
  ])('an entry that %s is named, and not entered again', async (_why, doubtful, turns) => {
    const terminal = await start();
    await terminal.type('2');
    terminal.stored.turn += turns;
    await terminal.crash('4\r30\r', doubtful);
    expect(terminal.done).toEqual([]);
    expect(terminal.screen()).toContain('"24" and "30" may not have gone in');
    expect(terminal.cursorRow()).toBe(`Turn ${turns}:`);
  });
});

describe('round one screen', () => {
  /** Odd turns are the hand-over. */
  const view = (turn) => ({ owner: turn % 2 === 0 ? `seat ${turn}` : undefined });

  test.each([{}, { reader: true }])('nothing typed or said reaches the next player (%j)', async (display) => {
    const terminal = await start({ view, display });
    await terminal.enter('bad');
    await terminal.type('\x15secret');
    await terminal.tap('[Pass]');
    terminal.runtime.sleep(0);
    await expect.poll(() => terminal.ending?.memo).toBeDefined();
    expect(terminal.ending.memo + terminal.text()).not.toMatch(/secret|bad|Refused/);
    await terminal.start({ memo: terminal.ending.memo });
    await terminal.type('\x1b[A');
    expect(terminal.cursorRow()).toBe('Turn 1:');
  });

  test.each([80, 700])('two Enters or taps %i ms apart stop at the hand-over, from any client', async (gapMs) => {
    const terminal = await start({ view });
    await terminal.type('24\r');
    await terminal.type('\r', gapMs);
    expect(terminal.stored.turn).toBe(1);
    await terminal.enter('');
    await terminal.tap('[Pass]');
    await terminal.tap('[Yes]', gapMs);
    expect(terminal.stored.turn).toBe(3);
  });

  test('so does an Enter pressed before a slow link has shown the hand-over', async () => {
    const terminal = await start({ view });
    const { screen } = terminal.controls();
    await terminal.send('24\r');
    await terminal.send('\r', 2000, { screen });
    expect(terminal.stored.turn).toBe(1);
  });

  test('a crash does not show the line that was lost', async () => {
    const terminal = await start({ view });
    terminal.stored.turn++;
    await terminal.crash('secret\r', true);
    await terminal.type('\x1b[A');
    expect(terminal.screen()).toContain('your last entry may not have gone in');
    expect(terminal.screen()).not.toContain('secret');
  });
});
