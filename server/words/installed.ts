/** The word data that the build put on this machine's disk. */
import { readFileSync } from 'node:fs';
import { packagePath } from '../paths.ts';
import { defineIn, DEFINITIONS_FILE } from './definitions.ts';
import { isInGraphFile } from './lookup.ts';
import { WordData } from './word-data.ts';

export function builtPath(...parts: string[]): string {
  return packagePath('wordlists', 'built', ...parts);
}

export function readBuilt(file: string): Buffer {
  try {
    return readFileSync(builtPath(file));
  } catch (cause) {
    throw new Error(`Cannot read ${builtPath(file)}. Run "npm run build".`, { cause });
  }
}

export const installed = new WordData({
  read: readBuilt,
  isAtHand: () => true,
  fetch: () => Promise.resolve(),
  lookUp: (file, word) => isInGraphFile(builtPath(file), word),
  define: (word) => defineIn(builtPath(DEFINITIONS_FILE), word),
});
