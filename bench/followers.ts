/** Ten scorekeepers, each followed by ten people through a shared link. */
import type { BuiltServer } from '../server/gateway/testing/built-server.ts';
import type { Visitor } from '../server/gateway/testing/visitor.ts';
import { measured, onBothBuilds, reportSpread } from './load.ts';
import { every, gather, TURN_GAP_MS, typedTurns, typeLine } from './people.ts';
import { seededRandom, timeMs, type Suite } from './suite.ts';

const GAMES = 10;
const FOLLOWERS = 10;
const SCORING_MS = 40_000;

async function sharedGame(server: BuiltServer): Promise<{ keeper: Visitor; followers: Visitor[] }> {
  const [first = ''] = typedTurns();
  const keeper = await server.visit({ query: 'run=game+North,South' });
  const code = (await keeper.enter(`${first}\r/share`, /\/t\/\w{12}/)).slice(-12);
  await keeper.enter('', 'South');
  const followers: Visitor[] = [];
  while (followers.length < FOLLOWERS) {
    const follower = await server.visit({ query: `run=join+${code}` });
    await follower.sees('Live:');
    followers.push(follower);
  }
  return { keeper, followers };
}

export const run: Suite['run'] = (report) =>
  onBothBuilds(report, async (server, report) => {
    const games = await gather(GAMES, () => sharedGame(server));
    const turns = typedTurns().slice(1);
    const random = seededRandom(1);
    const delays: number[] = [];
    const scoring = (): Promise<void>[] =>
      games.map(({ keeper, followers }) =>
        every(TURN_GAP_MS, SCORING_MS, random, async (count) => {
          await typeLine(keeper, turns[count] ?? '', random, []);
          const prompt = `Live: ${count % 2 === 0 ? 'North' : 'South'} to play`;
          const seen = followers.map((follower) => timeMs(() => follower.hears({ prompt })));
          keeper.type('\r');
          delays.push(...(await Promise.all(seen)));
        }),
      );
    await measured(server, report, () => Promise.all(scoring()));
    reportSpread(report, "Enter to a follower's screen", delays);
  });
