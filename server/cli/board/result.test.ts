import { expect, test } from 'vitest';
import { startTable } from '../game/testing/table.ts';
import { roundOneScreen, sees } from '../play/testing/tables.ts';
import { visit } from '../testing/site.ts';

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

test('the history mends the scores that the first release stored', async () => {
  const screen = await visit();
  for (const [id, detail] of ['15--1, finished', '-3-0--12, 2 turns so far', '18-0, finished'].entries()) {
    const append = { id: `${id}`, kind: 'game', after: 0, events: [{}], summary: { title: 'Game', detail } };
    await screen.services.call('saves.save', { append });
  }
  const history = await screen.enter('/history');
  for (const detail of ['15 v -1, finished', '-3 v 0 v -12, 2 turns', '18–0, finished'])
    expect(history).toContain(detail);
});
