import { expectNoViolations } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { Network } from './support/network.ts';
import { rackOf, square } from './support/player.ts';
import type { Visitor } from './support/visitor.ts';

async function boxOf(visitor: Visitor, part: string) {
  return (await visitor.part(part).boundingBox())!;
}

async function squarePx(visitor: Visitor, name = 'H8') {
  return (await boxOf(visitor, `square ${name}`)).width;
}

/** A game against the computer, at the visitor's turn. */
async function startPlaying(visitor: Visitor) {
  await visitor.sees('Play Scrabble');
  await visitor.enter('');
  await expect(visitor.page).toHaveTitle(/^Your turn/);
  return (await rackOf(visitor)).find(({ tile }) => tile !== '?')!;
}

async function startKeeping(visitor: Visitor) {
  await visitor.sees(/\S/);
  await visitor.enter('North, South');
  if (visitor.isTouch) await visitor.press('On the board');
  await square(visitor, 'H8');
}

test('on a phone the squares are square and 24 px or more, before and while a word is typed', async ({ visit }) => {
  const visitor = await visit({ device: 'phoneBrowser', path: '/?run=play' });
  const { tile } = await startPlaying(visitor);
  const before = await boxOf(visitor, 'square H8');
  expect(before.width).toBeGreaterThanOrEqual(24);
  expect(before.height).toBe(before.width);
  await visitor.page.locator('#toggle-keys').tap();
  await visitor.tapKeys(tile.toLowerCase());
  await expect(visitor.page.locator('.tile.used')).toHaveCount(1);
  // The totals above it give their room to the keys.
  expect(await boxOf(visitor, 'square H8')).toEqual({ ...before, y: expect.any(Number) });
  expect((await boxOf(visitor, 'rack 0')).height).toBeGreaterThanOrEqual(44);
  for (const colorScheme of ['dark', 'light'] as const) {
    await visitor.page.emulateMedia({ colorScheme });
    await expectNoViolations(visitor.page);
  }
});

test('a dragged tile follows the finger and shows its square, with no word from the server', async ({ visit }) => {
  const network = new Network();
  const visitor = await visit({ device: 'phoneBrowser', path: '/?run=play', prepare: network.attach });
  const first = await startPlaying(visitor);
  const release = network.hold();
  const finger = await visitor.page.context().newCDPSession(visitor.page);
  const carried = visitor.page.locator('.carried-tile');
  await finger.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [await visitor.pointAt(first)] });
  for (const part of ['square N14', 'square B2']) {
    const point = await visitor.pointAt({ part });
    await finger.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
    await expect(visitor.page.locator('.landing')).toHaveAttribute('data-part', part);
    const { x, width } = (await carried.boundingBox())!;
    expect(x + width / 2).toBeCloseTo(point.x, -0.5);
  }
  await expect(carried.locator('.letter')).toHaveText(first.tile);
  await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(visitor.part('square B2').locator('.tile')).toHaveCount(0);
  release();
  await expect(visitor.part('square B2').locator('.letter')).toHaveText(first.tile);
  await expect(carried).toHaveCount(0);
});

test('a small board zooms to the work, is moved by a finger, and comes back whole', async ({ visit }) => {
  const visitor = await visit({ device: 'smallPhone', path: '/?run=game' });
  await visitor.page.emulateMedia({ reducedMotion: 'reduce' });
  await startKeeping(visitor);
  const wholePx = await squarePx(visitor);
  const point = await visitor.pointAt({ part: 'square F6' });
  await visitor.tap({ part: 'square F6' });
  await expect.poll(() => squarePx(visitor)).toBeGreaterThanOrEqual(30);
  // The square stays under the finger, so a second tap turns the cursor.
  expect((await visitor.pointAt({ part: 'square F6' })).x).toBeCloseTo(point.x, 0);
  await visitor.tap({ part: 'square F6' });
  await expect(visitor.part('square F6').locator('.cursor.down')).toBeVisible();

  await visitor.drag({ part: 'square H6' }, { part: 'square F6' });
  await expect.poll(async () => (await visitor.pointAt({ part: 'square H6' })).x).toBeCloseTo(point.x, 0);
  await visitor.doubleTap({ part: 'whole board' }, () => expect.poll(() => squarePx(visitor)).toBe(wholePx));
  await visitor.type('ox');
  await expect(visitor.part('square F7').locator('.letter')).toHaveText('X');
  expect(await squarePx(visitor)).toBe(wholePx);
});

test('the setting turns figures off and on, and is remembered', async ({ visit }) => {
  const visitor = await visit({ path: '/?run=game' });
  const { page } = visitor;
  const setFigures = async (isOn: boolean) => {
    await visitor.press('Settings');
    await page.getByLabel('Drawn boards and tiles').setChecked(isOn);
    await page.keyboard.press('Escape');
  };
  await startKeeping(visitor);
  await setFigures(false);
  await expect(page.locator('.figure')).toHaveCount(0);
  await page.reload();
  await visitor.sees('◆');
  await expect(page.locator('.figure')).toHaveCount(0);
  await visitor.tap('◆');
  await visitor.sees('8H');
  await setFigures(true);
  await expect(visitor.part('square H8').locator('.cursor')).toBeVisible();
});

test('every target in a puzzle is as large as a finger on the smallest phone, and text size acts there', async ({
  visit,
}) => {
  for (const run of ['twist', 'bee']) {
    const visitor = await visit({ device: 'smallPhone', path: `/?run=${run}` });
    await visitor.part('enter').waitFor();
    for (const part of await visitor.page.locator('.figure [data-part]').all()) {
      const { width, height } = (await part.boundingBox())!;
      expect(Math.round(Math.min(width, height))).toBeGreaterThanOrEqual(44);
    }
    await expectNoViolations(visitor.page);
    const { cols } = await visitor.grid();
    await visitor.press('Settings');
    await visitor.press('Larger text');
    await expect.poll(async () => (await visitor.grid()).cols).toBeLessThan(cols - 3);
  }
});
