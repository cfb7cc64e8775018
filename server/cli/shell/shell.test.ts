import { describe, expect, test, vi } from 'vitest';
import { ServiceFailure } from '../../services/failure.ts';
import stored from '../pad/fixtures/pad-v1.json' with { type: 'json' };
import { openSite, visit } from '../testing/site.ts';
import { Shell } from './shell.ts';

describe('resuming', () => {
  test.each([
    [['2'], /TWL06[^]*Enter word:$/],
    [['1', 'qi x1', 'rainbow'], /Total score: 11[^]*triple word for RAINBOW/],
    [['1', 'qi x1', 'rainbow', '2'], /Total score: 11[^]*did RAINBOW use all 7/],
    [['1', 'qi x1'], /Total score: 11[^]*4 - Close Program/],
  ])('after %j comes back to the same question', async (lines, expected) => {
    const site = await openSite();
    await (await site.visit()).enter(...lines);
    // The first process is given no chance to tidy up.
    expect((await site.visit({ tab: 'another' })).screen()).toMatch(expected);
  });

  test('a pad stored in format 1 opens whole', async () => {
    const pad = await visit();
    const append = {
      id: stored.place.id,
      kind: 'pad',
      after: 0,
      events: stored.events,
      summary: { title: '', detail: '' },
    };
    await pad.services.call('saves.save', { place: { program: 'pad', state: stored.place }, append });
    await pad.reload();
    expect(pad.screen()).toMatch(/TWL06[^]*Total score: 44/);
    expect(await pad.enter('y')).toContain('Final score: 104\nTotal score: 148');
  });

  test('a visitor who can be given no program at all is told why', async () => {
    const load = () => Promise.reject(new ServiceFailure('refused', 'Nothing is here.'));
    const { services } = await visit();
    const shell = new Shell({ load, services, options: {}, random: Math.random }, { run: 'bee', fresh: true });
    expect((await shell.start(undefined, {})).state).toMatchObject({ type: 'outage', reason: 'Nothing is here.' });
  });

  test('a pad from a newer release is left alone, with a message', async () => {
    const pad = await visit();
    const append = {
      id: 'x',
      kind: 'pad',
      after: 0,
      events: [{ type: 'pad', version: 99 }],
      summary: { title: '', detail: '' },
    };
    await pad.services.call('saves.save', { place: { program: 'pad', state: { ...stored.place, id: 'x' } }, append });
    await pad.reload();
    expect(pad.screen()).toMatch(/newer version[^]*Choose a word list/);
    expect((await pad.services.call('saves.read', { id: 'x' })).events).toHaveLength(1);
  });

  test('sleep keeps the screen, the half-typed line, its cursor and the history', async () => {
    const pad = await visit();
    await pad.enter('1', 'qi x1', '1');
    await pad.type('ranbow\x1b[D\x1b[D\x1b[D\x1b[D');
    const written = pad.output;
    await pad.sleepAndWake();
    expect(pad.output).toBe(written);
    await pad.type('i');
    expect(pad.cursorRow()).toBe('Enter word: rainbow');
    await pad.type('\x1b[A');
    expect(pad.cursorRow()).toBe('Enter word: qi x1');
  });

  test('a fresh start is an empty pad, also after a reload, and the old one is in /history', async () => {
    const site = await openSite();
    await (await site.visit()).enter('1', 'r2ain*bow3 x1');
    await site.visit({ fresh: true });
    const pad = await site.visit();
    expect(pad.screen()).not.toContain('Total score');
    expect(await pad.enter('/history')).toMatch(/1 - Pad: 1 word, 20 points\s+today \d\d:\d\d · RAINBOW/);
    expect(await pad.enter('1')).toContain('Total score: 20');
    expect(await pad.enter('qi x1')).toContain('Total score: 31');
  });

  test('a visit that enters nothing stores nothing', async () => {
    const pad = await visit({ fresh: true });
    await pad.type('\x03');
    expect((await pad.services.call('saves.place', {})).place).toBeNull();
  });
});

describe('two tabs', () => {
  test.each([true, false])('keep all their words (notices lost: %s)', async (deaf) => {
    const site = await openSite();
    site.deaf = deaf;
    const first = await site.visit();
    await first.enter('1', 'qi x1');
    const second = await site.visit({ tab: 'second' });
    await first.enter('rainbow', '1');
    expect(await second.enter('za x1')).toContain('Total score: 22');
    expect(await first.enter('n')).toContain('Total score: 34');
    expect(await second.enter('cat x1')).toContain('Total score: 39');
  });

  test('that both finish one word count it once', async () => {
    const site = await openSite();
    const first = await site.visit();
    await first.enter('1', 'quiz');
    const second = await site.visit({ tab: 'second' });
    await first.enter('1');
    expect(await second.enter('1')).toContain('Total score: 22');
  });
});

describe('while the store is down', () => {
  test('words are still checked, no score is shown, and Enter alone stores it once it is back', async () => {
    const site = await openSite();
    const pad = await site.visit();
    await pad.enter('1', 'qi x1');
    site.down = true;
    expect(await pad.enter('quiz')).toMatch(/QUIZ is valid[^]*Saving is not working/);
    const refused = await pad.enter('2');
    expect(refused).toContain('Saving is not working');
    expect(refused).not.toContain('Final score');
    expect(pad.cursorRow()).toBe('Choose 1-3: 2');
    site.down = false;
    expect(await pad.enter('')).toMatch(/Final score: 44\nTotal score: 55/);
  });

  test('lines typed ahead do not answer the wrong question', async () => {
    const site = await openSite();
    const pad = await site.visit();
    await pad.enter('1', 'quiz');
    site.down = true;
    await pad.type('2\r1\rcat\r');
    expect(pad.screen()).toContain('Not entered: the 2 lines typed after it (1, cat)');
    expect(pad.cursorRow()).toBe('Choose 1-3: 2');
  });

  test('a returning visitor is told so, and their pad opens by itself later', async () => {
    const site = await openSite();
    const pad = await site.visit();
    await pad.enter('1', 'qi x1');
    site.down = true;
    await pad.reload();
    expect(pad.screen()).toContain('will open by themselves');
    site.down = false;
    await vi.waitFor(() => expect(pad.screen()).toContain('Total score: 11'), 20_000);
  });
});

describe('commands', () => {
  test('/forget erases everything, but only after a yes', async () => {
    const pad = await visit();
    await pad.enter('1', 'qi x1', '/forget');
    expect(await pad.enter('perhaps')).toContain('"perhaps" is not an option');
    expect(await pad.enter('2', '3')).toContain('Total score: 11');
    expect(await pad.enter('/forget', 'y')).toMatch(/erased[^]*Choose a word list/);
    await pad.stop();
    expect(await pad.services.call('saves.list', {})).toEqual([]);
    expect((await pad.services.call('saves.place', {})).place).toBeNull();
  });

  test('/history pages, deletes after asking, and goes back', async () => {
    const pad = await visit();
    await pad.enter('1');
    for (let count = 0; count < 9; count++) await pad.enter('qi x1', '/new');
    expect(await pad.enter('quiz', '/history')).toContain('1-7 of 9');
    expect(await pad.enter('/more')).toContain('8-9 of 9');
    expect(await pad.enter('/delete 9', '1')).toContain('8-8 of 8');
    expect(await pad.enter('/back')).toContain('triple word for QUIZ');
  });

  test.each(['2.', '２', 'pad: 1 word, 11 points'])('/history opens an item given as %j', async (answer) => {
    const pad = await visit();
    expect(await pad.enter('1', 'qi x1', '/new', 'quiz x1', '/history', answer)).toContain('Total score: 11');
  });

  test("a visitor's history is their own", async () => {
    const site = await openSite();
    await (await site.visit()).enter('1', 'qi x1');
    expect(await (await site.visit({ visitor: 'second' })).enter('/history')).toContain('Nothing is saved yet');
  });

  test('/help lists every action and costs no progress', async () => {
    const pad = await visit();
    const help = await pad.enter('1', 'qi x1', 'quiz', '/help');
    for (const name of ['/undo', '/export', '/pad', '/history', '/forget', '/quit']) expect(help).toContain(name);
    expect(await pad.enter('2')).toContain('Final score: 44');
  });

  test('Tab completes a command, and a wrong one gets a suggestion', async () => {
    const pad = await visit();
    await pad.type('/HI\t');
    expect(pad.cursorRow()).toBe('Choose 1-2: /history');
    expect(await pad.enter('\x15/undi')).toContain('Did you mean /undo?');
  });

  test.each(['\x03', '\x04', '/quit\r'])('%j leaves with a farewell', async (bytes) => {
    const pad = await visit();
    await pad.type(bytes);
    expect(pad.screen()).toMatch(/Goodbye!$/);
    expect(pad.ending).toEqual({ type: 'left' });
  });

  test('an unknown program is named, and the pad opens', async () => {
    expect((await visit({ run: 'chess' })).screen()).toMatch(/no program called "chess"[^]*Choose a word list/);
  });
});
