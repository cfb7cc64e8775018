import type { Page } from '@playwright/test';
import xterm from '@xterm/headless';
import { sortTiles } from '../server/scrabble/rack.ts';
import { TEST_DATABASE_URL, throwawayPostgres } from '../server/store/testing/databases.ts';
import { installed } from '../server/words/installed.ts';
import { startBalancer } from './support/balancer.ts';
import { expect, test } from './support/fixtures.ts';
import { chooseRule, finalScores, FINISHED, MY_TURN, rackLettersOf, takeTurn } from './support/player.ts';
import { OFTEN, type Visitor } from './support/visitor.ts';

const ASKED = /^1 Accept, 2 Challenge:$/m;

interface Player {
  readonly name: string;
  readonly visitor: Visitor;
  /** Every frame that the server sent. */
  readonly frames: (string | Buffer)[];
  readonly racks: Set<string>;
}

function recordInto(frames: Player['frames']) {
  return async (page: Page) =>
    page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(payload)));
}

/** The tiles in all that a page was sent. Only changed cells travel, so each frame is also drawn and read back. */
async function tilesSent({ frames }: Player) {
  const terminal = new xterm.Terminal({ cols: 120, rows: 50, allowProposedApi: true });
  const texts = new Set(frames.map((frame) => frame.toString().replaceAll(/\x1b\[[\d;?]*[a-zA-Z]/g, '')));
  for (const frame of frames.filter((each) => typeof each !== 'string')) {
    await new Promise<void>((resolve) => terminal.write(frame, resolve));
    for (let row = 0; row < terminal.rows; row++)
      texts.add(terminal.buffer.active.getLine(row)?.translateToString() ?? '');
  }
  return [...texts].map((text) => text.replaceAll(/[^A-Z?]/g, '')).join('\n');
}

/** Waits until the game needs someone, or is over. */
async function next(players: readonly Player[]) {
  let found: { player: Player; screen: string } | undefined;
  const look = async () => {
    const screens = await Promise.all(players.map(async (player) => ({ player, screen: await player.visitor.text() })));
    found = screens.find(({ screen }) => [MY_TURN, ASKED, FINISHED].some((pattern) => pattern.test(screen)));
    return found !== undefined;
  };
  await expect.poll(look, OFTEN).toBe(true);
  if (MY_TURN.test(found!.screen)) found!.player.racks.add(await rackLettersOf(found!.player.visitor));
  return found!;
}

async function allSee(players: readonly Player[], text: string) {
  for (const { visitor } of players) await visitor.sees(text);
}

/** The next player challenges: first a word that is not one, then a good play. */
async function challengeTwice(players: readonly Player[]) {
  const { player: bluffer } = await next(players);
  const letters = [...bluffer.racks][0]!.replaceAll('?', '');
  const phony = [5, 4, 6]
    .map((length) => letters.slice(0, length))
    .find((word) => !installed.graph('sowpods').has(word))!;
  await bluffer.visitor.enter(`8H ${phony}`);
  await bluffer.visitor.sees('while you wait:');
  await (await next(players)).player.visitor.enter('/challenge');
  await allSee(players, 'came off');

  for (let hasPlayed = false; !hasPlayed;) hasPlayed = await takeTurn((await next(players)).player.visitor);
  await (await next(players)).player.visitor.enter('/challenge');
  await allSee(players, 'stands');
}

test('three friends on two gateways play to the end, and none is sent the rack of another', async ({
  visit,
  startServer,
}) => {
  test.skip(!TEST_DATABASE_URL, 'Needs PostgreSQL: set TEST_DATABASE_URL');
  test.slow();
  const database = await throwawayPostgres();
  const [survivor, doomed] = [await startServer(database.env), await startServer(database.env)];
  const balancer = await startBalancer([doomed, survivor]);
  try {
    const open = async (name: string, device: 'desktop' | 'phone', path: string): Promise<Player> => {
      const frames: Player['frames'] = [];
      const visitor = await visit({ device, server: survivor, path, prepare: recordInto(frames) });
      return { name, visitor, frames, racks: new Set() };
    };
    const ann = await open('Ann', 'desktop', '/?run=play');
    await ann.visitor.sees('Play Scrabble');
    await ann.visitor.enter('3', 'Ann');
    await chooseRule(ann.visitor, 'Rack', 'Quick');
    await chooseRule(ann.visitor, 'Challenges', '5 points');
    // Opens the table, and adds a third seat.
    await ann.visitor.enter('', '3');
    const [path = ''] = /\/t\/\w+/.exec(await ann.visitor.sees(/Open seat[^]*Open seat/)) ?? [];
    const ben = await open('Ben', 'phone', balancer.url + path);
    const cy = await open('Cy', 'desktop', balancer.url + path);
    const players = [ann, ben, cy];
    for (const { name, visitor } of [ben, cy]) {
      await visitor.sees('Ann invites you');
      await visitor.enter(name);
      await ann.visitor.sees(`● ${name}`);
    }
    await ann.visitor.enter('1');
    await allSee(players, 'A B C D');
    await ben.visitor.enter('/say Bonne chance à tous');
    await allSee(players, 'Ben: Bonne chance à tous');
    await challengeTwice(players);

    let turns = 0;
    for (
      let { player, screen } = await next(players);
      !FINISHED.test(screen);
      { player, screen } = await next(players)
    ) {
      if (ASKED.test(screen)) {
        // Not its number: if the game has just ended, that is Rematch.
        await player.visitor.enter('yes');
        await player.visitor.stopsSeeing(ASKED);
        continue;
      }
      await takeTurn(player.visitor);
      turns++;
      if (turns === 2) await ben.visitor.page.reload();
      if (turns === 5) {
        const backOnline = [ben, cy].map(async ({ visitor }) =>
          (await visitor.page.waitForEvent('websocket')).waitForEvent('framereceived'),
        );
        await Promise.all([...backOnline, doomed.stop('SIGKILL')]);
      }
    }
    expect(turns).toBeGreaterThan(5);

    const scores = await finalScores(ann.visitor);
    expect(Object.keys(scores).toSorted()).toEqual(['Ann', 'Ben', 'Cy']);
    expect(await finalScores(ben.visitor)).toEqual(scores);
    expect(await finalScores(cy.visitor)).toEqual(scores);

    // A short rack at the end is public, in the leftovers.
    const fullRacks = ({ racks }: Player) => [...racks].filter((tiles) => tiles.length === 9).slice(0, -1);
    for (const player of players) {
      const sent = await tilesSent(player);
      expect(fullRacks(player).length).toBeGreaterThan(1);
      expect(fullRacks(player).filter((tiles) => !sent.includes(tiles))).toEqual([]);
      const others = players.filter((other) => other !== player).flatMap(fullRacks);
      expect(others.filter((tiles) => sent.includes(tiles) || sent.includes(sortTiles(tiles)))).toEqual([]);
    }
  } finally {
    balancer.close();
    await survivor.stop();
    await doomed.stop();
    await database.remove();
  }
});
