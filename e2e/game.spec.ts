import { readFileSync } from 'node:fs';
import { expectNoViolations } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { square } from './support/player.ts';
import type { Visitor } from './support/visitor.ts';

const RECORD = 'server/cli/game/fixtures/whole-game.gcg';
const TURNS = [...readFileSync(RECORD, 'utf8').matchAll(/^>(\w+): \S+ (?:(\w+) ([A-Za-z.]+)|-) \+\d+ (\d+)/gm)];

async function endWholeGame(visitor: Visitor, confirm: () => Promise<unknown>) {
  await visitor.sees('South is out');
  await expectNoViolations(visitor.page);
  await confirm();
  await visitor.sees('Going by the board: Q');
  await confirm();
  await visitor.sees('North wins with 377 points');
  await visitor.sees('349 + 10 (out, for Q) = 359');
}

function withStars(word: string) {
  return word.replaceAll(/[a-z]/g, '$&*').toLowerCase();
}

async function aim(visitor: Visitor, start: string) {
  await visitor.tap(await square(visitor, start));
  await visitor.sees('across:');
  if (/^\D/.test(start)) await visitor.tap(await square(visitor, start));
  await visitor.sees(new RegExp(` ${start} (across|down):`));
}

test('keeps the score of a whole game on a desktop', async ({ visit }) => {
  const visitor = await visit();
  await visitor.tap('Keep score');
  await visitor.sees('Keep the score of a game');
  await visitor.enter('North, South');
  for (const [index, [, name, start, word, total]] of TURNS.entries()) {
    await visitor.sees(`${name}'s turn:`);
    if (start && index < 4) await aim(visitor, start);
    await (start ? visitor.enter(`${index < 4 ? '' : `${start} `}${withStars(word)}`) : visitor.tap('/pass'));
    await visitor.sees(new RegExp(`${name} +${total}`));
    if (index === 10) await visitor.page.reload();
  }
  await endWholeGame(visitor, () => visitor.enter(''));
});

test("keeps the score of a whole game on a phone, without the system's keyboard", async ({ visit }) => {
  const visitor = await visit({ device: 'phoneBrowser', path: '/?run=game' });
  await visitor.enter('North, South');
  await visitor.press('On the board');
  await visitor.sees("North's turn:");
  await visitor.field.evaluate((field) => {
    const note = () => field.inputMode !== 'none' && (field.dataset.askedForKeyboard = 'yes');
    new MutationObserver(note).observe(field, { attributeFilter: ['inputmode'] });
    note();
  });
  for (const [, name, start, word, total] of TURNS) {
    await visitor.sees(`${name}'s turn:`);
    if (start) {
      await aim(visitor, start);
      // The tiles that are on the board already are skipped.
      await visitor.tapKeys(withStars(word).replaceAll('.', ''));
    }
    await visitor.press(start ? 'Enter' : 'Pass');
    await visitor.sees(`${name} ${total}`);
  }
  await endWholeGame(visitor, () => visitor.press('Enter'));
  await expect(visitor.field).not.toHaveAttribute('data-asked-for-keyboard');
});

test('a first visit has a score entered in five touches, beside the names and digits', async ({ visit }) => {
  const visitor = await visit({ device: 'phoneBrowser' });
  await visitor.part('/game new').waitFor();
  await visitor.page.evaluate(() => {
    const { dataset } = document.body;
    const count = ({ target }) =>
      target.closest('[data-character]') ?? (dataset.touches = `${Number(dataset.touches ?? 0) + 1}`);
    addEventListener('pointerdown', count, { capture: true });
  });
  await visitor.tap({ part: '/game new' });
  await visitor.sees("Player 1's name");
  await expectNoViolations(visitor.page);
  // An iPhone opens its keyboard only for a tap on the field.
  await visitor.field.tap();
  await visitor.page.keyboard.type('North');
  await visitor.press('Enter');
  await visitor.sees("Player 2's name");
  await visitor.page.keyboard.type('South');
  await visitor.press('Just the points');
  await visitor.sees("North's turn:");
  await visitor.tapKeys('24');
  await visitor.press('Enter');
  await expect(visitor.page.locator('.totals-card')).toHaveText([/North\s*24.*leads by 24/, /South\s*0/]);
  await expect(visitor.page.locator('body')).toHaveAttribute('data-touches', '5');

  await visitor.press('Word');
  await visitor.sees('Type the word.');
  await visitor.tapKeys('quiz');
  await visitor.part('tile 3').waitFor();
  await visitor.doubleTap({ part: 'tile 0' }, undefined, 100);
  await visitor.tap({ part: 'mark blank' });
  await visitor.tap({ part: 'tile 3' });
  await expect(visitor.page.locator('.word-total')).toHaveText('22');
  await visitor.tap({ part: 'mark T' });
  await visitor.press('Enter');
  await visitor.sees('South 36');
});

test("the clock's face has a half each, and a tap there is not undone by entering the turn", async ({ visit }) => {
  const visitor = await visit({ device: 'phoneBrowser', path: '/?run=game' });
  await visitor.enter('North, South', 'Just the points', '/clock 25');
  await visitor.press('Clock');
  const [near, far] = [visitor.part('clock 0'), visitor.part('clock 1')];
  await expect(far).toHaveCSS('rotate', '180deg');
  await expect.poll(async () => (await near.boundingBox())!.height).toBeGreaterThan(250);
  await expectNoViolations(visitor.page);
  await visitor.doubleTap({ part: 'clock 0' });
  await expect(far).toHaveClass(/running/);
  await visitor.tap({ part: 'clock 1' });
  await expect(near).toHaveClass(/running/);
  await visitor.page.reload();
  await expect(near).toHaveClass(/running/);

  await visitor.press('Scores');
  await visitor.sees("North's turn:");
  await visitor.tapKeys('24');
  await visitor.press('Enter');
  await visitor.sees("South's turn:");
  await visitor.press('Clock');
  await expect(near).toHaveClass(/running/);
  await visitor.press('Pause');
  await expect(far).toContainText('Paused');
});

test('imports a dropped record, and downloads it again', async ({ visit }) => {
  const visitor = await visit({ path: '/?run=game' });
  await visitor.sees('Names:');
  const record = readFileSync(RECORD, 'utf8');
  const dataTransfer = await visitor.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'game.gcg'));
    return transfer;
  }, record);
  await visitor.page.dispatchEvent('#terminal', 'drop', { dataTransfer });
  await visitor.sees('North wins with 387 points');

  const downloading = visitor.page.waitForEvent('download');
  await visitor.enter('/export');
  expect(readFileSync(await (await downloading).path(), 'utf8')).toBe(record);
});

test("a phone's buttons work with the line in the field", async ({ visit }) => {
  const visitor = await visit({ device: 'phone', path: '/?run=game' });
  await visitor.sees("Player 1's name");
  await visitor.type('North, South');
  await visitor.press('On the board');
  await visitor.sees("North's turn:");
  await expect(visitor.field).toHaveValue('');

  await visitor.enter('8a quiz');
  await expect(visitor.field).toHaveValue('8a quiz');
  await visitor.press('Blank *');
  await expect(visitor.field).toHaveValue('8a quiz*');
  await visitor.tap(await square(visitor, '8H'));
  await expect(visitor.field).toHaveValue('quiz*');
  await visitor.press('Enter');
  await visitor.sees('North 24');
});

test('racks are given by taps after the game, and make it one that can be reviewed', async ({ visit }) => {
  const visitor = await visit({ device: 'phoneBrowser', path: '/?run=game' });
  await visitor.enter('North, South');
  await visitor.press('On the board');
  await visitor.sees("North's turn:");
  await visitor.enter('8h quiz', 'k8 zone', 'l10 at', '/end', '3', 'a', 'b');
  await visitor.sees('this game can be reviewed');
  await visitor.press('Give racks');
  await visitor.sees('Whose racks');
  await visitor.tap({ part: '1' });
  await visitor.sees('Type the other 3');
  await visitor.tapKeys('art');
  await visitor.doublePress('Enter', () => visitor.sees('Turn 3: North'));
  await visitor.tapKeys('eio*');
  await visitor.press('Enter');
  await visitor.sees('2 of 2 racks given');
  await expect(visitor.page.getByRole('button', { name: 'Review', exact: true })).toBeVisible();
  await visitor.press('Sheet');
  await visitor.sees('Rack: AEIORT?');
});
