import { expect, test } from 'vitest';
import { parsePreferences } from './preferences.ts';

test('opens version 1', () => {
  const stored = '{"version":1,"reader":true,"colourblind":true,"notify":true,"textPercent":130}';
  expect(parsePreferences(stored)).toEqual({
    reader: true,
    colourblind: true,
    figures: true,
    ownKeys: true,
    notify: true,
    textPercent: 130,
  });
});

test.each([null, '', 'null', '7', '{"reader', '{"reader":"no","textPercent":9000}'])('%j is the defaults', (stored) => {
  expect(parsePreferences(stored)).toEqual({
    reader: false,
    colourblind: false,
    figures: true,
    ownKeys: true,
    notify: false,
    textPercent: 100,
  });
});
