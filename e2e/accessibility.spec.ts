import { expectNoViolations } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';

test('screen-reader mode is the first control, announces results and is remembered', async ({ visit }) => {
  const visitor = await visit();
  const { page } = visitor;
  const readerMode = page.getByRole('button', { name: 'Screen reader mode' });
  const transcript = page.getByRole('log', { name: 'Transcript' });
  await visitor.sees('Welcome');
  await expect(page.locator('a, button, input, textarea, [tabindex]').first()).toHaveId('reader-mode');

  await page.keyboard.press('Shift+Tab');
  await expect(readerMode).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(visitor.field).toBeFocused();
  await page.keyboard.type('1\nquiz x2\n');
  await expect(transcript).toContainText('QUIZ is valid');
  await expect(transcript).toContainText('Final score: 44');
  await expect(visitor.field).toHaveAccessibleName('Choose 1-4');
  // Two live regions would say everything twice.
  await expect(page.locator('.xterm [aria-live]')).toHaveAttribute('aria-live', 'off');
  await expectNoViolations(page);

  await page.reload();
  await expect(readerMode).toHaveAttribute('aria-pressed', 'true');
  await expect(transcript).toContainText('Total score: 44');
});

test('text size and the colour-blind palette apply at once and are remembered', async ({ visit }) => {
  const visitor = await visit({ prepare: (page) => page.emulateMedia({ reducedMotion: 'reduce' }) });
  const { page } = visitor;
  await visitor.enter('1');
  await visitor.sees('Enter word:');
  await expectNoViolations(page);
  await expect(page.locator('.xterm-cursor')).toHaveCSS('animation-name', 'none');
  const prompt = page.locator('.xterm-rows span', { hasText: 'Enter word' });
  const look = () =>
    prompt.evaluate((span) => ({
      colour: getComputedStyle(span).color,
      px: parseFloat(getComputedStyle(span).fontSize),
    }));
  const before = await look();

  await visitor.press('Settings');
  await visitor.press('Larger text');
  await visitor.press('Larger text');
  await page.getByLabel('Colour-blind palette').check();
  await expectNoViolations(page);
  await visitor.press('Done');
  await expect(page.locator('.xterm-helper-textarea')).toBeFocused();

  const expectChanged = () =>
    expect(async () => {
      const after = await look();
      expect(after.px).toBeGreaterThan(before.px * 1.2);
      const [red = 0, green = 0, blue = 0] = after.colour.match(/\d+/g)!.map(Number);
      expect(blue).toBeGreaterThan(Math.max(red, green));
    }).toPass();
  await expectChanged();
  await page.reload();
  await expectChanged();
});

test('screen-reader mode outlasts the loss of the site’s storage', async ({ visit }) => {
  const { page } = await visit();
  const button = page.locator('#reader-mode');
  await Promise.all([page.waitForResponse(/\/preferences/), button.press('Enter')]);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(button).toHaveAttribute('aria-pressed', 'true');
});
