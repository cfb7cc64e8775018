import { expect, test } from 'vitest';
import { fractionOf, seedFor } from '../random.ts';
import { Race } from './race.ts';

const RULES = { deals: 2000, leastDeals: 0, quickAsDeals: 20, negligible: 1e-5 };

/** Each runner's true chance, with luck that all share and less of its own. The quick figures favour the first. */
function raced(chances, seed, playouts = Infinity) {
  const runners = chances.map((chance, index) => ({
    chance,
    quick: { win: 0.5 - index / 500, spread: 0 },
    stays: false,
    outcomes: [],
  }));
  const race = new Race(runners, RULES);
  let left = playouts;
  race.run((runner, deals) => {
    for (let deal = runner.outcomes.length; deal < deals; deal++) {
      if (left-- <= 0) return false;
      const luck = (stream) => fractionOf(seedFor(seedFor(seed, stream), deal)) - 0.5;
      runner.outcomes.push({ win: runner.chance + 0.6 * luck(0) + 0.2 * luck(1 + runners.indexOf(runner)), spread: 0 });
    }
    return true;
  });
  return { race, runners };
}

test.each([1, 2, 3, 4, 5])(
  'it finds a better runner than the favourite, and spends little on the hopeless (seed %i)',
  (seed) => {
    const { race, runners } = raced([0.5, 0.4, 0.505, 0.52, 0.35], seed);
    expect(race.leader).toBe(runners[3]);
    expect(runners[1].outcomes.length + runners[4].outcomes.length).toBeLessThan(runners[2].outcomes.length);
    const { win, doubt } = race.gapOf(runners[2]);
    expect(Math.abs(win + 0.015)).toBeLessThan(3 * doubt);
  },
);

test('with no time it goes by the quick figures', () => {
  const { race, runners } = raced([0.4, 0.6], 1, 0);
  expect(race.leader).toBe(runners[0]);
  expect(race.gapOf(runners[1]).win).toBeCloseTo(-0.002);
});
