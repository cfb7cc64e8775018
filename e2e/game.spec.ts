import { readFileSync } from 'node:fs';
import { expectNoViolations } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { square } from './support/player.ts';

const RECORD = 'server/cli/game/fixtures/whole-game.gcg';
const TURNS = [...readFileSync(RECORD, 'utf8').matchAll(/^>(\w+): \S+ (?:(\w+) ([A-Za-z.]+)|-) \+\d+ (\d+)/gm)];

for (const device of ['desktop', 'phone'] as const) {
  test(`keeps the score of a whole game on a ${device}`, async ({ visit }) => {
    const visitor = await visit({ device });
    await visitor.tap('Keep score');
    await visitor.sees('Keep the score of a game');
    await visitor.enter('North, South');

    for (const [index, [, name, start, word, total]] of TURNS.entries()) {
      await visitor.sees(`${name}'s turn:`);
      const typed = word?.replaceAll(/[a-z]/g, '$&*').toLowerCase();
      if (!start) {
        await (visitor.isTouch ? visitor.press('Pass') : visitor.tap('/pass'));
      } else if (index < 4) {
        await visitor.tap(await square(visitor, start));
        await visitor.sees('across:');
        if (/^\D/.test(start)) await visitor.tap(await square(visitor, start));
        await visitor.sees(`${name} ${start}`);
        await visitor.enter(typed);
      } else {
        await visitor.enter(`${start} ${typed}`);
      }
      await visitor.sees(`${name} ${total}`);
      if (index === 10) await visitor.page.reload();
    }

    await visitor.sees('South is out');
    await expectNoViolations(visitor.page);
    await visitor.enter('');
    await visitor.sees('Going by the board: Q');
    await visitor.enter('');
    await visitor.sees('North wins with 377 points');
    await visitor.sees('349 + 10 (out, for Q) = 359');
  });
}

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
  await visitor.sees('Names:');
  await visitor.type('North, South');
  await visitor.press('Start');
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
