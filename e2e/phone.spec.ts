import { expectNoViolations } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { Network } from './support/network.ts';
import type { Visitor } from './support/visitor.ts';

const FINGER_PX = 44;

type TypeLetters = (letters: string) => Promise<void>;

/** Enters `r2ain*bow3` with the field and the key bar, and answers its two menus by tapping the screen and the bar. */
async function scoreRainbow(visitor: Visitor, type: TypeLetters) {
  for (const [letters, key] of [
    ['r', 'DL 2'],
    ['ain', 'Blank *'],
    ['bow', 'TL 3'],
  ] as const) {
    await type(letters);
    await visitor.press(key);
  }
  await expect(visitor.field).toHaveValue('r2ain*bow3');
  await visitor.press('Enter');
  await expect(visitor.field).toHaveValue('');
  await visitor.sees('RAINBOW is valid');
  await visitor.tap('2 - Double');
  await visitor.press('No');
}

/** As an Android keyboard types: the word is composed letter by letter, misspelt, and then corrected. */
async function composing(visitor: Visitor): Promise<TypeLetters> {
  const devtools = await visitor.page.context().newCDPSession(visitor.page);
  return async (letters) => {
    const typed = letters.replace('ain', 'aim');
    for (let length = 1; length <= typed.length; length++) {
      const text = typed.slice(0, length);
      await devtools.send('Input.imeSetComposition', { text, selectionStart: length, selectionEnd: length });
    }
    // A word that needs no correction is still being composed when the next key is tapped.
    if (typed !== letters) await devtools.send('Input.insertText', { text: letters });
  };
}

for (const device of ['smallPhone', 'phone', 'phoneOnItsSide'] as const) {
  test(`a ${device} scores a word by touch: plainly, through autocorrect, and on a slow network`, async ({ visit }) => {
    const network = new Network();
    const visitor = await visit({ device, prepare: network.attach });
    const { page } = visitor;
    const typePlainly = (letters: string) => page.keyboard.type(letters);

    await visitor.press(/SOWPODS/);
    await visitor.field.tap();
    await scoreRainbow(visitor, typePlainly);
    await visitor.sees('Final score: 40 Total score: 40');

    expect((await visitor.grid()).cols).toBeGreaterThanOrEqual(40);
    await expect(page.locator('.xterm-screen')).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
    for (const control of await page.locator('.app :is(button:not(#letters *, #reader-mode), input):visible').all()) {
      const box = await control.boundingBox();
      expect(Math.min(box?.width ?? 0, box?.height ?? 0)).toBeGreaterThanOrEqual(FINGER_PX);
    }
    for (const choice of await page.locator('.dock .choice').all()) await expect(choice).toBeInViewport({ ratio: 0.8 });
    await expectNoViolations(page);

    await visitor.press('Score another word');
    await visitor.field.tap();
    await scoreRainbow(visitor, await composing(visitor));
    await visitor.sees('Final score: 40 Total score: 80');

    network.roundTripMs = 300;
    await visitor.press('Score another word');
    await scoreRainbow(visitor, typePlainly);
    // Typed well ahead of the answers.
    await page.keyboard.type('1\nquiz\n3\n1\nza\n2\n/undo\n');
    await visitor.sees('Took back ZA (22)');
    await visitor.sees('Total score: 186');
  });
}

test('the prompt stays above the keyboard, and turning the phone redraws', async ({ visit }) => {
  const visitor = await visit({ device: 'phone' });
  const { page } = visitor;
  await visitor.enter('1', 'quiz x1', '1', 'za x1', '1');
  await visitor.sees('Total score: 33');
  await visitor.press('Digits');
  await visitor.press('Use this device’s keyboard');

  // As on iOS, where the keyboard shrinks the visual viewport and leaves the window as it was.
  const visibleHeightPx = 420;
  await page.evaluate((height) => {
    Object.defineProperty(visualViewport, 'height', { value: height, configurable: true });
    visualViewport?.dispatchEvent(new Event('resize'));
  }, visibleHeightPx);
  await expect(page.locator('html')).toHaveClass(/keyboard-open/);
  await expect.poll(async () => (await visitor.grid()).rows).toBeLessThan(24);
  await visitor.sees(/Enter word:$/);
  const field = await visitor.field.boundingBox();
  expect(field && field.y + field.height).toBeLessThanOrEqual(visibleHeightPx);

  await visitor.type('jo');
  await page.evaluate(() => Reflect.deleteProperty(visualViewport!, 'height'));
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(page.locator('html')).not.toHaveClass(/keyboard-open/);
  await visitor.sees('Tap a tile to mark a premium or a blank');
  await visitor.sees(/Enter word: jo$/);
});
