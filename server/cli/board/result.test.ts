import { expect, test } from 'vitest';
import { startTable } from '../game/testing/table.ts';
import { roundOneScreen, sees } from '../play/testing/tables.ts';

test('the result and the history give a play the points that a Negative left it', async () => {
  const { screen, second } = await roundOneScreen({ specials: true });
  await screen.enter('8h aa', '', '/pass', '', '/shop', '1', '/swap a', '', '/pass', '', '/lay', 'h9');
  await screen.enter('/swap a', '', 'h8 aa', '/end', '1');
  await sees(screen, 'Best AA -20');
  await screen.enter('/history');
  expect(screen.text()).toMatch(new RegExp(`${second}: .*best AA -20`));
});

test('the history sets a negative score apart', async () => {
  const table = await startTable();
  await table.enter('/adjust North 15', '/adjust South -1', '/history');
  expect(table.text()).toContain('15 v -1, 0 turns so far');
});
