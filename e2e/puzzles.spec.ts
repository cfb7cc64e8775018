import { BEE } from '../server/puzzles/bee.ts';
import { TWIST } from '../server/puzzles/twist.ts';
import { installed } from '../server/words/installed.ts';
import { expect, test } from './support/fixtures.ts';

// Puzzles with as few letters to tap as the rules allow.
const GAMES = [
  { rules: BEE, letters: 'OADHNTU', ending: 'Queen Bee! You found every word.' },
  { rules: TWIST, letters: 'AGLOOPY', ending: 'Perfect! You found every word.' },
];

for (const { rules, letters, ending } of GAMES) {
  const path = `/?run=${rules.name}&with=${letters}`;
  const answers = rules.solve(letters, installed.everyday);

  test(`${rules.name} is played to its end on a desktop, through a reload`, async ({ visit }) => {
    const player = await visit({ path });
    await player.sees('Shuffle');
    await player.enter(answers[0]!);
    await player.sees(`✓ ${answers[0]}`);
    await player.page.reload();
    await player.sees('Shuffle');
    await player.enter(...answers.slice(1));
    await player.sees(ending);

    await player.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await player.tap('Copy result');
    await expect.poll(() => player.page.evaluate(() => navigator.clipboard.readText())).toContain(path);
  });

  test(`${rules.name} is played to its end by taps alone on a phone`, async ({ visit }) => {
    // A hundred taps and more, one at a time.
    test.slow();
    const player = await visit({ path, device: 'phone' });
    await player.sees('Shuffle');
    const shown = await player.page.locator('[data-part^="tile:"]').allTextContents();
    const spots = shown.map((letter, tile) => ({ letter, part: `tile:${tile}` }));
    const tiles = await Promise.all(spots.map(async (spot) => ({ ...spot, ...(await player.pointAt(spot)) })));
    const enter = await player.pointAt({ part: 'enter' });
    const tap = ({ x, y }: { x: number; y: number }) => player.page.touchscreen.tap(x, y);

    await tap(tiles[0]!);
    await expect(player.field).toHaveValue(tiles[0]!.letter);
    await player.tap({ part: 'backspace' });
    await expect(player.field).toHaveValue('');
    for (const word of answers) {
      const free = [...tiles];
      for (const letter of word) {
        const index = free.findIndex((tile) => tile.letter === letter);
        await tap(free[index]!);
        if (rules === TWIST) free.splice(index, 1);
      }
      await tap(enter);
    }
    await player.sees(ending);
    await expect(player.field).toHaveValue('');
  });
}

test('a word found in Text Twist gives its meaning to a click, and on a phone by way of a button', async ({
  visit,
}) => {
  for (const device of ['desktop', 'phoneBrowser'] as const) {
    const player = await visit({ device, path: '/?run=twist&with=CHEAPLY' });
    await player.sees('Shuffle');
    await player.enter('peach');
    await player.sees('✓ PEACH');
    if (player.isTouch) await player.tap({ part: '/found' });
    await player.tap({ part: player.isTouch ? '/define peach' : 'word:PEACH' });
    await player.sees('cultivated in temperate regions');
  }
});

test('Alt alone offers the answers, and Alt-Tab does not', async ({ visit }) => {
  const player = await visit({ path: '/?run=bee&with=ODGHNTU' });
  await player.sees('Shuffle');
  await player.type('go');
  await player.page.keyboard.press('Alt+Tab');
  await player.enter('od');
  await player.sees('✓ GOOD');
  await player.page.keyboard.press('Alt');
  await player.sees('Show the 26 words left?');
  await player.tap('Yes, show them');
  await player.sees('DOUGHNUT');
});
