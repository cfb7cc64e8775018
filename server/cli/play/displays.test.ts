import { describe, expect, test } from 'vitest';
import { STANDARD_DESIGN } from '../../scrabble/design.ts';
import { ALL_AS, COMPUTER, person } from '../../services/tables/testing/players.ts';
import { openSite, visit } from '../testing/site.ts';
import { PHONE, roundOneScreen, sees, sitDown } from './testing/tables.ts';

describe('the layout', () => {
  const sizes = [
    [40, 20, true],
    [40, 20, false],
    [42, 35, true],
    [80, 24, false],
    [100, 36, false],
    [160, 60, false],
  ] as const;

  test.each(sizes)('keeps the board, a rack of nine and six scores in sight at %i by %i', async (cols, rows, touch) => {
    const screen = await visit({ cols, rows, display: { touch }, colourLevel: 0 });
    await sitDown(screen, ['Ann', 'Benedict Cumberbatch', '美咲', 'Zoë 🎲', 'Eve', 'Fay'].map(person), {
      rules: { rackSize: 9 },
      clockMinutes: 5,
    });
    await screen.enter('');
    await screen.type('aa');
    const text = screen.screen();
    expect(text).not.toContain('▼ More');
    expect(text).toMatch(/^ 1 .*3w/m);
    expect(text).toMatch(/^15 .*3w/m);
    expect(text.match(/\[A\]|(?<= )A(?= {2}A| {2}\S|$)/gm)?.length).toBeGreaterThanOrEqual(7);
    expect(text).toContain('AA 40');
    expect(text).toContain('▶');
  });

  test('keeps the rack in sight beside a board that is taller than the screen', async () => {
    const design = { ...ALL_AS, premiums: Array<string>(21).fill('.'.repeat(21)) };
    for (const size of [PHONE, {}]) {
      const { screen } = await roundOneScreen({ design }, { ...size, colourLevel: 0 });
      await sees(screen, '[A] [A] [A]');
    }
  });
});

test('a screen reader hears the rack, the places, the reply and the board as plain text', async () => {
  const site = await openSite();
  const screen = await site.visit({ display: { reader: true } });
  await sitDown(screen, [person('Ann'), person('Ben')]);
  expect(await screen.enter('')).toContain('your turn. Rack: A, A, A, A, A, A, A.');
  expect(await screen.enter('aa')).toContain('2 - 8H across: AA 40');
  await screen.enter('2');
  expect(screen.text()).toContain('played 8H AA for 40.');
  expect(await screen.enter('/board')).toContain('8H, across: AA');
  await sitDown(screen, [person('You'), COMPUTER], { design: STANDARD_DESIGN });
  await sees(screen, /Your word: ?$/);
  await screen.enter('/pass');
  await sees(screen, /You passed\..* Computer (played|exchanged) .* Your turn\. Rack:/);
  expect(screen.output).not.toContain('\x1b[?1049h');
});

test('piped lines wait for the computer instead of being refused', async () => {
  const screen = await visit({ run: 'play', kind: 'pipe', colourLevel: 0 });
  await screen.type('\n/pass\n/pass\n');
  await screen.endInput();
  expect(screen.text().match(/You passed/g)).toHaveLength(2);
});
