import { expect, test, vi } from 'vitest';
import { scores } from '../game/testing/table.ts';
import { openSite, visit } from '../testing/site.ts';

const codeOn = (terminal) => /scorepad\.example\/t\/(\w+)/.exec(terminal.text())[1];

test('a shared game is followed live, cannot be changed, and can be taken back', async () => {
  const site = await openSite();
  const keeper = await site.visit({ run: 'game North, South' });
  await keeper.enter('8H QUIZ', '/share');
  const friend = await site.visit({ visitor: 'second', run: `join ${codeOn(keeper)}` });
  expect(scores(friend)).toBe('North 44, ▶South 0');

  await keeper.enter('K8 ZONES');
  await vi.waitFor(() => expect(scores(friend)).toBe('▶North 44, South 28'), 20_000);
  await friend.enter('/undo', 'I7 AU');
  expect(friend.screen()).toContain('Only the scorekeeper');
  await friend.reload();
  expect(scores(friend)).toBe('▶North 44, South 28');

  await keeper.enter('/share off');
  await vi.waitFor(() => expect(friend.screen()).toContain('no longer shared'), 20_000);
});

test('a link carries the history to a second device after a yes, and only once', async () => {
  const site = await openSite();
  const first = await site.visit();
  await first.enter('1', 'quiz x1', '/link');
  const run = `join ${codeOn(first)}`;
  expect(await first.enter('')).toContain('Total score: 22');

  const second = await site.visit({ visitor: 'second', run });
  expect(await second.enter('maybe')).toContain('"maybe" is not an option');
  expect(await second.enter('y')).toMatch(/linked[^]*Pad: 1 word, 22 points/);
  expect((await site.visit({ visitor: 'third', run })).screen()).toMatch(/used up[^]*Choose a word list/);
});

test('links are not offered in a real terminal', async () => {
  expect(await (await visit({ environment: { origin: undefined } })).enter('/link')).toContain(
    'Links need the web site',
  );
});

test("a follower's open sheet keeps up, and the score is in their history", async () => {
  const site = await openSite();
  const keeper = await site.visit({ run: 'game North, South' });
  await keeper.enter('8H QUIZ', '/share');
  const friend = await site.visit({ visitor: 'second', run: `join ${codeOn(keeper)}` });
  await friend.enter('/sheet');
  await keeper.enter('K8 ZONES');
  await expect.poll(() => friend.screen()).toMatch(/ZONES[^]*Enter to go back/);
  await friend.enter('/pad', '/history');
  expect(friend.screen()).toContain('1 - Following: North v South');
  await friend.enter('1');
  expect(friend.screen()).toContain('Live: North to play');
});

test('whoever made a device link is told when it is used', async () => {
  const site = await openSite();
  const maker = await site.visit({ run: 'pad' });
  await maker.enter('/link');
  await (await site.visit({ visitor: 'second', run: `join ${codeOn(maker)}` })).enter('1');
  await expect.poll(() => maker.screen()).toContain('Your link has been used');
  expect(maker.controls().program).toBe('pad');
});
