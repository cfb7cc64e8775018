import { expect, test } from 'vitest';
import { withoutNames } from './own-list.ts';
import { orderOn, sitAt } from './testing/table.ts';

test.each([
  ['a dictionary', ['Brian', 'NATO', 'rain', 'brain', 'McNab', 'Rain', 'barn'], ['RAIN', 'BRAIN', 'BARN']],
  ['capitals', ['RAIN', 'BRAIN', 'RAIN'], ['RAIN', 'BRAIN']],
  ['initial capitals', ['Rain', 'Brain'], ['RAIN', 'BRAIN']],
])('finds the words in a list of %s', (_, entries, words) => {
  expect(withoutNames(entries)).toEqual(words);
});

function listOf(path, text) {
  return { environment: { options: { words: path }, files: { read: () => Buffer.from(text) } } };
}

test("a player's own list sets the puzzle, and is the whole dictionary", async () => {
  const player = await sitAt('twist', listOf('short.txt', "rainbow\nBrian\nbrain\nbrain's\nbarné\nwino\n"));
  expect([...orderOn(player.screen())].sort().join('')).toBe('ABINORW');
  expect(player.screen()).toContain('this puzzle has 3 answers');
  await player.enter('rain');
  expect(player.screen()).toContain('not in the word list');
  await player.enter('wino');
  await player.reload();
  await player.enter('brain', 'rainbow');
  expect(player.screen()).toContain('Perfect!');
});

test('a list that can make no puzzle is refused', async () => {
  const player = await sitAt('pad', listOf('tiny.txt', 'rain\n'));
  expect(await player.enter('/bee')).toContain('tiny.txt has no word of seven different letters');
});
