/** What the release printed with `--json`. A field may be added; none may go, or change its meaning. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { jsonLines, scorepad } from '../cli/commands/testing/run.ts';

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const OUTPUTS = JSON.parse(readFileSync(fixture('outputs.json'), 'utf8'));

function run(args, input = '') {
  const paths = args.map((arg) => (arg.endsWith('.gcg') ? fixture(arg) : arg));
  return scorepad([...paths, '--json'], { input });
}

/** Which of two equal plays the engine takes is not promised, and self-play's figures follow from it. */
function anyFigures(printed) {
  if (typeof printed === 'number') return expect.any(Number);
  if (Array.isArray(printed)) return printed.map(anyFigures);
  return Object.fromEntries(Object.entries(printed).map(([field, value]) => [field, anyFigures(value)]));
}

function anyOfEquals(field, best) {
  if (field !== 'best') return best;
  const isTied = (play) => best.filter(({ equity }) => equity === play.equity).length > 1;
  return best.map((play) =>
    isTied(play) ? { ...play, name: expect.any(String), placement: expect.any(Object) } : play,
  );
}

it.each(OUTPUTS)('prints what it did for $args', ({ args, input, status, lines: printed }) => {
  const lines = args[0] === 'selfplay' ? anyFigures(printed) : JSON.parse(JSON.stringify(printed), anyOfEquals);
  const result = run(args, input);
  expect({ status: result.status, lines: jsonLines(result.stdout) }).toMatchObject({ status, lines });
});

it.each([
  [['solve', 'bee', 'zable', '--everyday'], 'ABLAZE\nazalea\nBLAZE\nzeal\n'],
  [['solve', 'twist', 'quizt'], 'quit\nquiz\n'],
])('prints plain lines for %j', (args, stdout) => {
  expect(run(args)).toMatchObject({ status: 0, stdout });
});
