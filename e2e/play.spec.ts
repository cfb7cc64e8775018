import { readFileSync } from 'node:fs';
import { ALPHABET } from '../server/scrabble/tiles.ts';
import { installed } from '../server/words/installed.ts';
import { watchForSystemKeyboard } from './support/fingers.ts';
import { expect, test } from './support/fixtures.ts';
import {
  chooseRule,
  finalScores,
  FINISHED,
  MY_TURN,
  rackLettersOf,
  rackOf,
  square,
  takeTurn,
} from './support/player.ts';
import type { Visitor } from './support/visitor.ts';

const ANYONES_TURN = /your word:$/m;

/** Two people at one screen, so that the board starts empty. A challenge rule lets any two tiles be played. */
async function startPair(visitor: Visitor) {
  await visitor.sees('Play Scrabble');
  await visitor.enter('2', 'Ann, Ben');
  await chooseRule(visitor, 'Challenges', 'Free');
  await visitor.enter('');
  await visitor.sees('Pass the screen to');
  await visitor.enter('');
  await visitor.sees(ANYONES_TURN);
  const tiles = (await rackOf(visitor)).filter(({ tile }) => ALPHABET.includes(tile));
  return [tiles[0]!, tiles[1]!, tiles[2]!] as const;
}

test('a game against the computer is played to its end, through a reload, and exported', async ({ visit }) => {
  const visitor = await visit({ path: '/?run=play' });
  await visitor.sees('Play Scrabble');
  await visitor.enter('');
  for (let turn = 0; ; turn++) {
    const screen = await visitor.sees(new RegExp(`${MY_TURN.source}|${FINISHED.source}`, 'm'));
    if (FINISHED.test(screen)) break;
    await expect(visitor.page).toHaveTitle(/^Your turn/);
    await takeTurn(visitor);
    if (turn === 2) await visitor.page.reload();
  }
  const scores = await finalScores(visitor);
  expect(scores.You! + scores.Computer!).toBeGreaterThan(300);

  const downloading = visitor.page.waitForEvent('download');
  await visitor.tap('Export');
  const record = readFileSync(await (await downloading).path(), 'utf8');
  for (const [name, score] of Object.entries(scores)) {
    expect(record.split('\n').findLast((line) => line.startsWith(`>${name}`))).toMatch(new RegExp(` ${score}$`));
  }
});

test("a game against the computer is played to its end on a phone, without the system's keyboard", async ({
  visit,
}) => {
  const visitor = await visit({ device: 'phoneBrowser', prepare: watchForSystemKeyboard });
  await visitor.part('/play new').waitFor();
  await visitor.tap({ part: '/play new' });
  await visitor.sees('Play Scrabble');
  await visitor.tap({ part: '1' });
  await visitor.sees(MY_TURN);
  await visitor.press('Show the keys');
  await visitor.tapKeys('zzz');
  await expect(visitor.field).toHaveValue('zzz');
  await visitor.press('Hide the keys');
  while (!FINISHED.test(await visitor.sees(new RegExp(`^Your word:|${FINISHED.source}`, 'm')))) {
    await visitor.press('Hint');
    const isStuck = (await visitor.sees(/^Hint: /m)).includes('nothing to do');
    await visitor.press(isStuck ? 'Pass' : 'Enter');
    if (isStuck) await visitor.press(/^Yes/);
    await visitor.stopsSeeing(/^Hint: /m);
  }
  const scores = await finalScores(visitor);
  expect(scores.You! + scores.Computer!).toBeGreaterThan(300);
  await expect(visitor.page.locator('body')).not.toHaveAttribute('data-system-keyboard');
});

test('on a desktop, tiles are dragged along the rack, to the board and back, and to the tray', async ({ visit }) => {
  const visitor = await visit({ path: '/?run=play' });
  const [first, second, third] = await startPair(visitor);
  await visitor.drag(first, await square(visitor, 'H8'));
  await visitor.drag(second, await square(visitor, 'H9'));
  await visitor.drag(third, await square(visitor, 'H11'));
  await visitor.sees('There is a gap at H10.');
  await visitor.drag(await square(visitor, 'H11'), third);
  await visitor.sees(/Enter play \d+/);
  await visitor.tap('Enter play');
  await visitor.sees(`played H8 ${first.tile}${second.tile} for`);

  await visitor.enter('');
  await visitor.sees(ANYONES_TURN);
  const [tiles, before] = [await rackOf(visitor), await rackLettersOf(visitor)];
  await visitor.drag(tiles[0]!, tiles[6]!);
  await expect.poll(() => rackLettersOf(visitor)).toBe(before.slice(1) + before[0]);
  await visitor.drag(tiles[2]!, { part: 'tray' });
  await visitor.sees(`Tray ${before[3]}`);
  await visitor.enter('');
  await visitor.sees('exchanged 1 tile.');
});

test('on a phone, a tile is tapped and then its square, and a typed word lights up its places', async ({ visit }) => {
  const visitor = await visit({ device: 'phone', path: '/?run=play' });
  const [first, second] = await startPair(visitor);
  await visitor.tap(first);
  await visitor.sees('Now tap a square');
  await visitor.tap(await square(visitor, 'H8'));
  await visitor.tap(second);
  await visitor.tap(await square(visitor, 'I8'));
  await visitor.press(/^Play \d+$/);
  await visitor.sees(`8H ${first.tile}${second.tile}`);

  // A rack that makes no two-letter word is rare, and a new game deals another.
  let word: string | undefined;
  while (!word) {
    await visitor.enter('/new');
    await startPair(visitor);
    const tiles = (await rackLettersOf(visitor)).split('');
    const pairs = tiles.flatMap((one, index) => tiles.toSpliced(index, 1).map((other) => one + other));
    word = pairs.find((pair) => !pair.includes('?') && installed.graph('sowpods').has(pair));
  }
  await visitor.type(word.toLowerCase());
  await visitor.sees('place 1 of 4');
  await visitor.tap(await square(visitor, 'H7'));
  await visitor.sees(`H7 ${word}`);
  // The second tap falls on Show my tiles, and the hand-over stands.
  await visitor.doublePress(/^Play \d+$/, () => visitor.sees('Press Enter:'));
  await visitor.sees(`H7 ${word}`);
  await visitor.press('Show my tiles');
  await expect(visitor.field).toHaveValue('');
});
