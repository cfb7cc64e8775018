import fc from 'fast-check';
import { expect, test } from 'vitest';
import { difference, patched } from './patch.ts';

const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined });
const tile = fc.record({ letter: fc.constantFrom('A', 'B'), look: maybe(fc.constant('used')) }, { requiredKeys: [] });
const value = fc.record({
  tiles: fc.array(tile, { maxLength: 3 }),
  spots: maybe(fc.array(fc.tuple(fc.nat(2), fc.constantFrom('1', '2')), { maxLength: 2 })),
  tray: maybe(fc.oneof(fc.constant('shut'), tile)),
});
const sent = (data: unknown) => (data === undefined ? undefined : JSON.parse(JSON.stringify(data)));

test('a difference, sent as JSON, turns the one value into the other', () => {
  const property = fc.property(value, value, (old, next) => {
    expect(sent(patched(sent(old), sent(difference(old, next))))).toEqual(sent(next));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('one changed tile costs one tile, and no change nothing', () => {
  const tiles = [...'ABCDEFG'].map((letter) => ({ letter }));
  expect(difference({ tiles }, { tiles: tiles.with(2, { letter: 'Z' }) })).toEqual({ tiles: { 2: { letter: 'Z' } } });
  expect(difference({ tiles }, sent({ tiles }))).toBeUndefined();
});
