import type { Response } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';

const MAX_PAGE_BYTES = 130_000;

test('a visitor scores words with the keyboard and the mouse', async ({ visit }) => {
  const visitor = await visit();
  const { page } = visitor;
  await expect(page).toHaveTitle('Scrabble ScorePAD');
  await expect(page.getByRole('heading', { name: 'Scrabble ScorePAD' })).toBeVisible();
  await expect(page.getByRole('link')).toHaveCount(0);

  // No click first, and no waiting: the terminal has the focus, and keys typed ahead are kept.
  await page.keyboard.type('1\nrainbow\n');
  await visitor.sees('RAINBOW is valid');
  await visitor.tap('2 - Double');
  await visitor.tap('2 - No');
  await visitor.sees('Final score: 24');
  await page.keyboard.type('1\nr2ain*bow3 x1\n');
  await visitor.sees('Total score: 44');
});

test('Run Program restarts the program, running or ended, without reloading the page', async ({ visit }) => {
  const visitor = await visit();
  const { page } = visitor;
  await page.evaluate(() => (document.body.dataset.sameDocument = 'yes'));
  await visitor.enter('1', 'quiz x1');
  await visitor.sees('Total score: 22');

  await visitor.press('Run Program');
  await visitor.stopsSeeing(/Total score/);
  await page.keyboard.type('1\nza x1\n');
  await visitor.sees('Total score: 11');

  await visitor.tap('Close Program');
  await expect(visitor.status).toHaveText('Ended');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'Run Program' })).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.type('2\ncolorise\n');
  await visitor.sees('COLORISE is not valid');
  await expect(page.locator('body')).toHaveAttribute('data-same-document', 'yes');
});

test('the terminal fits the window and follows it', async ({ visit }) => {
  const visitor = await visit();
  await visitor.enter('1');
  for (const [width, height, leastCols, leastRows] of [
    [1024, 600, 80, 24],
    [1440, 800, 100, 36],
    [420, 700, 40, 20],
  ] as const) {
    const before = await visitor.grid();
    await visitor.page.setViewportSize({ width, height });
    await expect.poll(() => visitor.grid()).not.toEqual(before);
    const { cols, rows } = await visitor.grid();
    expect(cols).toBeGreaterThanOrEqual(leastCols);
    expect(rows).toBeGreaterThanOrEqual(leastRows);
    await expect(visitor.page.locator('.xterm-screen')).toBeInViewport({ ratio: 1 });
    await expect(visitor.page.locator('#run')).toBeInViewport({ ratio: 1 });
    // Found only if each row ends between words.
    await visitor.sees('for a double letter or 3 for a triple letter');
  }
});

test('everything comes from our own origin, within the weight limit, and can be installed', async ({
  visit,
  server,
}) => {
  const responses: Response[] = [];
  const visitor = await visit({ prepare: async (page) => page.on('response', (response) => responses.push(response)) });
  const { page } = visitor;
  await visitor.sees('Welcome');
  await page.waitForLoadState('load');

  expect(responses.filter((response) => !response.ok() || !response.url().startsWith(server.url))).toEqual([]);
  const sizes = await Promise.all(responses.map((response) => response.request().sizes()));
  expect(sizes.reduce((sum, size) => sum + size.responseBodySize, 0)).toBeLessThan(MAX_PAGE_BYTES);

  const devtools = await page.context().newCDPSession(page);
  const { errors, data = '{}' } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data) as { display: string; icons: { src: string; sizes: string }[] };
  expect(display).toBe('standalone');
  expect(icons.map((icon) => icon.sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  for (const icon of icons) {
    const png = await (await page.request.get(icon.src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(icon.sizes);
  }
});
