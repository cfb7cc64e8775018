import { expect, test } from 'vitest';
import { thisPlatform, whyCannotServe } from './platform.ts';

test.each([
  [{ system: 'win32', hasGlibc: false, compiledPty: false }, expect.stringContaining('WSL')],
  [{ system: 'linux', hasGlibc: false, compiledPty: false }, expect.stringContaining('Alpine')],
  [{ system: 'linux', hasGlibc: false, compiledPty: true }, undefined],
  [{ system: 'darwin', hasGlibc: false, compiledPty: false }, undefined],
  [thisPlatform(), undefined],
])('serving on %j', (platform, why) => {
  expect(whyCannotServe(platform)).toEqual(why);
});
