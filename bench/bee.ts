/** Sixty plain WebSocket clients solving a Spelling Bee: about twice as many as there are processes. */
import { measured, onBothBuilds, reportSpread } from './load.ts';
import { BEE_LETTERS, beeAnswers, every, gather, typeLine, WORD_GAP_MS } from './people.ts';
import { seededRandom, type Suite } from './suite.ts';

const SOLVERS = 60;
const SOLVING_MS = 40_000;

export const run: Suite['run'] = (report) =>
  onBothBuilds(report, async (server, report) => {
    const answers = beeAnswers();
    const solvers = await gather(SOLVERS, async () => {
      const solver = await server.visit({ query: `run=bee+${BEE_LETTERS}` });
      await solver.sees('Shuffle');
      return solver;
    });
    const random = seededRandom(1);
    const echoes: number[] = [];
    const solving = (): Promise<void>[] =>
      solvers.map((solver) =>
        every(WORD_GAP_MS, SOLVING_MS, random, async (count) => {
          await typeLine(solver, answers[count] ?? '', random, echoes);
          await solver.enter('', '✓');
        }),
      );
    await measured(server, report, () => Promise.all(solving()));
    reportSpread(report, 'Key echo', echoes, 300);
  });
