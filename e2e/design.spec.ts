import { readFile } from 'node:fs/promises';
import { expect, test } from './support/fixtures.ts';
import { square } from './support/player.ts';
import type { Visitor } from './support/visitor.ts';

async function exported(visitor: Visitor) {
  const downloading = visitor.page.waitForEvent('download');
  await (visitor.isTouch ? visitor.press('Export') : visitor.enter('/export'));
  return readFile(await (await downloading).path());
}

test('a board is painted with mouse and keys, outlasts a reload, and goes to a friend as a file', async ({ visit }) => {
  const visitor = await visit({ path: '/?run=design' });
  await visitor.sees('Untitled');
  await visitor.enter('/clear', '/mirror 2');
  await visitor.sees('Mirror: 2 ways');
  await visitor.tap('triple word');
  await visitor.drag(await square(visitor, 'A2'), await square(visitor, 'C2'));
  await visitor.sees(/triple word +6/);
  for (const key of ['ArrowUp', 'ArrowUp', 'Tab', 'Tab', 'Space']) await visitor.page.keyboard.press(key);
  await visitor.sees('H7 is double letter');
  await visitor.page.reload();
  await visitor.sees(/double letter +1/);
  await visitor.enter('/save Wings');
  const buffer = await exported(visitor);
  expect(JSON.parse(String(buffer)).board[1]).toBe('TTT.........TTT');

  const friend = await visit({ path: '/?run=design' });
  await friend.sees('Untitled');
  const choosing = friend.page.waitForEvent('filechooser');
  await friend.enter('/import');
  await friend.press('Choose a file');
  await (await choosing).setFiles({ name: 'wings.json', mimeType: 'application/json', buffer });
  await friend.sees('Imported as "Wings"');
  await friend.sees(/triple word +6/);
});

test('a design is made on a phone by touch', async ({ visit }) => {
  const visitor = await visit({ device: 'phone', path: '/?run=design' });
  await visitor.sees('15×15');
  await visitor.press('Clear board');
  await visitor.tap({ part: 'brush t' });
  await visitor.sees('[ TL ]');
  await visitor.tap(await square(visitor, 'B2'));
  await visitor.sees(/^ 2 +TL +TL$/m);
  await visitor.drag(await square(visitor, 'D1'), await square(visitor, 'F1'));
  await visitor.sees(/^ 1 +TLTLTL +TLTLTL$/m);
  await visitor.tap({ part: '/tiles' });
  await visitor.tap({ part: 'tile 16' });
  await visitor.sees('Q: 10 points');
  await visitor.tap({ part: '+' });
  await visitor.sees('The bag has 101 tiles');
  const { board, letters } = JSON.parse(String(await exported(visitor)));
  expect(board.slice(0, 2)).toEqual(['...ttt...ttt...', '.t...........t.']);
  expect(letters.Q).toEqual({ points: 10, count: 2 });
});
