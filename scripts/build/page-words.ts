import { createHash } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { forDownload } from '../../server/offline/page-file.ts';
import { packagePath } from '../../server/paths.ts';
import { WORD_FILES_PATH } from '../../server/protocol/worker.ts';
import { pageFiles } from '../../server/words/catalogue.ts';
import { builtPath, installed, readBuilt } from '../../server/words/installed.ts';
import { compress } from './compress.ts';
import type { BuildStep } from './step.ts';

const INDEX = packagePath('dist', 'public', WORD_FILES_PATH);
export const WORDS_FOLDER = dirname(INDEX);

/** The highest saves a tenth more, and takes thirty times as long: five seconds for each list. */
const BROTLI_QUALITY = 9;
/** A file this small gets the highest all the same, in a tenth of a second. */
const SMALL_BYTES = 50_000;

/** The word data that a page may download to work offline, each file named after its contents. */
export const pageWords: BuildStep = {
  name: "page's words",
  code: [import.meta.filename],
  inputs: () => pageFiles(installed.all).map((file) => builtPath(file)),
  outputs: () => [INDEX],
  async run() {
    await rm(WORDS_FOLDER, { recursive: true, force: true });
    await mkdir(WORDS_FOLDER, { recursive: true });
    const addresses = pageFiles(installed.all).map(async (file): Promise<[string, string]> => {
      const bytes = forDownload(file, readBuilt(file));
      const name = `${createHash('sha256').update(bytes).digest('hex').slice(0, 16)}.bin`;
      await writeFile(join(WORDS_FOLDER, name), bytes);
      await compress(join(WORDS_FOLDER, name), bytes.length > SMALL_BYTES ? BROTLI_QUALITY : undefined);
      return [file, `${dirname(WORD_FILES_PATH)}/${name}`];
    });
    await writeFile(INDEX, JSON.stringify(Object.fromEntries(await Promise.all(addresses))));
  },
};
