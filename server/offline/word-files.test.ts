import { expect, test } from 'vitest';
import { NEWER_FILE, OFFENSIVE_FILE } from '../words/catalogue.ts';
import { WordData } from '../words/word-data.ts';
import { MemoryStorage, Wire } from './testing/device.ts';
import { WordFiles } from './word-files.ts';

test("an older release's files serve offline, and the labels count once they have come", async () => {
  const storage = new MemoryStorage();
  const wire = new Wire(undefined);
  await new WordFiles(storage, wire.download).refresh();
  for (const file of [NEWER_FILE, OFFENSIVE_FILE]) storage.kept.delete(`file ${file}`);

  wire.usual = 'cut';
  const files = new WordFiles(storage, wire.download);
  await files.load();
  const words = new WordData(files);
  const answers = (): boolean[] => [words.has('sowpods', 'QI'), words.newer.has('VAPE'), words.offensive.has('SHIT')];
  expect(files.hasEssentials).toBe(true);
  expect(answers()).toEqual([true, false, false]);

  wire.usual = 'ok';
  await files.refresh();
  expect(answers()).toEqual([true, true, true]);
});
