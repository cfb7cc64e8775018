/** One visitor at a time, on our gateway and under ttyd by turns, so that both meet the same noise. */
import { setTimeout as pause } from 'node:timers/promises';
import { childrenOf, HAS_PROC, privateMb } from '../server/gateway/testing/processes.ts';
import type { Visitor } from '../server/gateway/testing/visitor.ts';
import { echoMs, withServer } from './served.ts';
import { median, timeMs, type Suite } from './suite.ts';
import { startTtyd } from './ttyd.ts';

const VISITS = 15;
const WORDS = ['rainbow', 'quixotic', 'jukebox', 'zephyrs'];
/** A person's pauses: between visits, to read the first menu, and between keys. */
const PAUSE_MS = { visit: 300, reading: 300, key: 5 };

type Samples = Record<'prompt' | 'echo' | 'firstVerdict' | 'verdict', number[]>;

function noSamples(): Samples {
  return { prompt: [], echo: [], firstVerdict: [], verdict: [] };
}

async function scoreWords(open: () => Promise<Visitor>, samples: Samples): Promise<Visitor> {
  await pause(PAUSE_MS.visit);
  const startMs = performance.now();
  const visitor = await open();
  await visitor.sees(/TWL06[^]*:/);
  samples.prompt.push(performance.now() - startMs);
  await pause(PAUSE_MS.reading);
  await visitor.enter('1', 'Enter word:');
  for (const word of WORDS) {
    for (const letter of word) {
      await pause(PAUSE_MS.key);
      samples.echo.push(await echoMs(visitor, letter));
    }
    await pause(PAUSE_MS.key);
    samples[word === WORDS[0] ? 'firstVerdict' : 'verdict'].push(await timeMs(() => visitor.enter('', 'is valid')));
    await visitor.enter('1\r2\r1', /Total score[^]*Enter word:/);
  }
  return visitor;
}

export const run: Suite['run'] = (report) =>
  withServer({}, async (server) => {
    const ttyd = await startTtyd(`${server.folder}/ttyd`);
    const [ours, theirs] = [noSamples(), noSamples()];
    const memoryMb: number[] = [];
    try {
      for (let visit = 0; visit < VISITS; visit++) {
        const visitor = await scoreWords(() => server.visit(), ours);
        // The larger of the two processes is the visitor's; the other is the spare.
        if (HAS_PROC) memoryMb.push(Math.max(...childrenOf(server.pid).map(privateMb)));
        await visitor.leave();
        if (ttyd) await (await scoreWords(() => ttyd.visit(), theirs)).leave();
      }
    } finally {
      await ttyd?.stop();
    }

    function compare(name: string, kind: keyof Samples, atMost: number): void {
      report({ name, value: median(ours[kind]), unit: 'ms' });
      if (!ttyd) return;
      report({ name: '  under ttyd', value: median(theirs[kind]), unit: 'ms' });
      report({ name: '  ours to ttyd', value: median(ours[kind]) / median(theirs[kind]), unit: '×', atMost });
    }
    compare('Connect to first prompt, median', 'prompt', 0.25);
    compare('Key echo, median', 'echo', 1.5);
    report({ name: 'Enter to verdict, first word, median', value: median(ours.firstVerdict), unit: 'ms', atMost: 3 });
    report({ name: 'Enter to verdict, later words, median', value: median(ours.verdict), unit: 'ms', atMost: 3 });
    if (HAS_PROC) report({ name: 'Private memory of a process', value: median(memoryMb), unit: 'MB', atMost: 12 });
    if (!ttyd) console.log('  ttyd was not found on PATH or at TTYD_PATH, so there are no ratios.');
  });
