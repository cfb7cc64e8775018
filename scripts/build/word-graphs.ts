import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { builtPath, CATALOGUE_FILE, graphFile } from '../../server/words/catalogue.ts';
import type { WordList } from '../../server/words/catalogue.ts';
import { buildGraph } from '../../server/words/graph-builder.ts';
import sources from '../../wordlists/sources.json' with { type: 'json' };
import { BuildError } from './step.ts';
import type { Step } from './step.ts';

export const wordGraphs: Step = {
  name: 'word graphs',
  inputs: ['wordlists', 'server/words', 'scripts/build/word-graphs.ts'],
  outputs: () => [builtPath(CATALOGUE_FILE), ...sources.map(({ id }) => builtPath(graphFile(id)))],
  run() {
    mkdirSync(builtPath(), { recursive: true });
    const lists = sources.map(({ source, sha256, ...list }): WordList => {
      const text = readFileSync(createRequire(import.meta.url).resolve(source), 'utf8');
      const words = text.trim().toUpperCase().split(/\s+/).sort();
      const checksum = createHash('sha256')
        .update(`${words.join('\n')}\n`)
        .digest('hex');
      if (checksum !== sha256) throw new BuildError(`${source} does not match its checksum.`);
      writeFileSync(builtPath(graphFile(list.id)), buildGraph(words).cells);
      return { ...list, wordCount: words.length };
    });
    writeFileSync(builtPath(CATALOGUE_FILE), JSON.stringify(lists));
  },
};
