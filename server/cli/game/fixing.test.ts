import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scores, startTable } from './testing/table.ts';

const BY_NUMBERS = ['1'];

describe('a missed turn', () => {
  test('is scored where it belongs, and takes its premium from the play that came after', async () => {
    const table = await startTable();
    await table.enter('8h quiz', 'k8 zones', '/fix 2', '/insert');
    expect(table.screen()).toMatch(/What came before K8 ZONES\?[^]*South's missed turn:/);
    await table.reload();
    await table.enter('k8 zone');
    expect(table.screen()).toContain('Turn 2 added. Later turns moved on one player. 1 later play scored again.');
    expect(scores(table)).toBe('North 58, ▶South 26');
    await table.enter('/undo');
    expect(scores(table)).toBe('▶North 44, South 28');
  });

  test('moves later challenges with their plays, and leaves an adjustment with its name', async () => {
    const table = await startTable('North East South', BY_NUMBERS);
    await table.enter('10', 'zq', '/challenge', '40', '/adjust east 5 miscount', '/fix 2', '/insert 20');
    expect(scores(table)).toBe('North 50, ▶East 25, South 0');
  });

  test('that later plays leave no room for changes nothing', async () => {
    const table = await startTable();
    await table.enter('8h quiz', 'k8 zone', '/fix 2', '/insert k8 zap');
    expect(table.screen()).toContain('Turn 2 (K8 ZONE) would no longer fit.');
    await table.enter('/cancel');
    expect(scores(table)).toBe('▶North 44, South 26');
  });
});

describe('removing a turn', () => {
  test.each([
    ['1', '▶North 10, South 20'],
    ['2', 'North 30, ▶South 0'],
    ['/undo', 'North 30, ▶South 10'],
  ])('asks about the later ones: %s', async (answer, expected) => {
    const table = await startTable('North South', BY_NUMBERS);
    await table.enter('10', '10', '20', '/fix 2', '/remove');
    expect(table.screen()).toContain('If turn 2 was entered twice');
    await table.enter(answer);
    expect(scores(table)).toBe(expected);
  });

  test('asks nothing when it is the last, and takes its challenge along', async () => {
    const table = await startTable();
    await table.enter('8h quiz', 'k8 zonx', '/challenge', '/fix 2', '/remove');
    expect(scores(table)).toBe('North 44, ▶South 0');
  });
});

test('a turn left out or entered twice can be put right, to the game as it was played', async () => {
  const turns = fc.array(fc.oneof(fc.integer({ min: 1, max: 99 }).map(String), fc.constant('/pass')), {
    minLength: 2,
    maxLength: 4,
  });
  const names = fc.constantFrom('North South', 'North East South', 'North East South West');
  const property = fc.asyncProperty(names, turns, fc.nat(), async (players, played, pick) => {
    const at = pick % (played.length - 1);
    const after = async (lines) => {
      const table = await startTable(players, BY_NUMBERS);
      await table.enter(...lines);
      return scores(table);
    };
    const right = await after(played);
    expect(await after([...played.toSpliced(at, 1), `/fix ${at + 1}`, '/insert', played[at]])).toBe(right);
    expect(await after([...played.toSpliced(at, 0, played[at]), `/fix ${at + 2}`, '/remove', '1'])).toBe(right);
  });
  await fc.assert(property, { seed: 5, numRuns: 10 });
});

test('/end asks a finished game for its leftovers again, after other corrections too', async () => {
  const table = await startTable('North South', [...BY_NUMBERS, '6']);
  await table.enter('10', '20', '/end', 'north', 'q', '/fix 2 25');
  expect(table.screen()).toMatch(/North wins with 20[^]*\/end asks again/);
  await table.enter('/end');
  await table.reload();
  await table.enter('north', 'e');
  expect(table.screen()).toContain('South wins with 24');
  await table.enter('/undo', '/undo');
  expect(table.screen()).toContain('North wins with 20');
});

test('a refused placement gives its reason once', async () => {
  const table = await startTable();
  await table.enter('8h quiz', 'a1 cat');
  expect(table.screen().match(/touches no other tile/g)).toHaveLength(1);
});

test('a game counts once in /history, however often it is imported', async () => {
  const table = await startTable();
  await table.enter('8h quiz', '/end', 'north', 'ab', '/export');
  const { text } = table.messages.findLast(({ type }) => type === 'download');
  for (const record of [text, text.replaceAll('South', 'West'), text.replaceAll('South', 'West')]) {
    table.runtime.post({ type: 'file', name: 'game.gcg', bytes: Buffer.from(record) });
  }
  await table.enter('/history');
  expect(table.text()).toMatch(/North: won 2 of 2[^]*South: won 0 of 1[^]*West: won 0 of 1/);
});
