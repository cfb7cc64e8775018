import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findChromium } from './chromium.ts';
import { folderWith } from './testing/folder.ts';

test('prefers the setting to PATH, and passes over what cannot be run', () => {
  const folder = folderWith({ chromium: 'not a program', 'google-chrome': '#!/bin/sh', mine: '#!/bin/sh' });
  expect(findChromium({ PATH: folder })).toBe(join(folder, 'google-chrome'));
  expect(findChromium({ PATH: folder, CHROMIUM_PATH: join(folder, 'mine') })).toBe(join(folder, 'mine'));
  expect(() => findChromium({ PATH: folder, CHROMIUM_PATH: folder })).toThrow('CHROMIUM_PATH');
});
