import { childrenOf, HAS_PROC } from '../server/gateway/testing/processes.ts';
import { expect, test, type VisitOptions } from './support/fixtures.ts';
import { Network } from './support/network.ts';
import { square } from './support/player.ts';
import type { Visitor } from './support/visitor.ts';

type Visit = (options: VisitOptions) => Promise<Visitor>;

/** A game scored by numbers alone. */
async function startGame(visit: Visit, options: VisitOptions) {
  const visitor = await visit({ path: '/?run=game', ...options });
  await visitor.enter(...(visitor.isTouch ? ['North, South, East', 'Just the points'] : ['1', 'North, South, East']));
  await visitor.sees("North's turn:");
  return visitor;
}

/** A phone has a key bar, and a desktop the commands in its footer. */
function pressCommand(visitor: Visitor, label: string) {
  return visitor.isTouch ? visitor.press(label) : visitor.tap(`/${label.toLowerCase()}`);
}

for (const device of ['phoneBrowser', 'laptop'] as const) {
  test(`a double tap on a ${device} leaves the next question standing`, async ({ visit }) => {
    const visitor = await visit({ device });
    const asksBingo = () => visitor.sees('did RAINBOW use all 7 tiles?');
    await visitor.enter('1', 'rainbow');
    await visitor.sees('word for RAINBOW?');
    await (visitor.isTouch ? visitor.doublePress('None', asksBingo) : visitor.doubleTap('1 - None', asksBingo, 700));
    await visitor.tap('2 - No');
    await visitor.sees('Total score: 12');
  });

  test(`a double Pass on a ${device} is one, on a slow link too, and two Undos are two`, async ({ visit }) => {
    const network = new Network();
    const visitor = await startGame(visit, { device, prepare: network.attach });
    const passTwice = (between?: () => Promise<unknown>) =>
      visitor.isTouch ? visitor.doublePress('Pass', between) : visitor.doubleTap('/pass', between);
    await passTwice(() => visitor.sees("South's turn:"));
    await visitor.enter('7');
    await visitor.sees('South 7');
    network.roundTripMs = 400;
    await passTwice();
    await visitor.enter('9');
    await visitor.sees('North 9');
    await pressCommand(visitor, 'Undo');
    await pressCommand(visitor, 'Undo');
    await visitor.sees("East's turn:");
  });

  test(`buttons pressed offline on a ${device} keep their place among the lines`, async ({ visit }) => {
    const network = new Network();
    const visitor = await startGame(visit, { device, prepare: network.attach });
    await network.cut();
    await expect(visitor.status).toHaveText('Reconnecting');
    await visitor.enter('244');
    await pressCommand(visitor, 'Undo');
    await visitor.enter('24', '11');
    await (visitor.isTouch ? visitor.doublePress('Pass') : visitor.doubleTap('/pass'));
    await visitor.enter('12');
    await expect(visitor.notices).toContainText('Waiting to send “244”, Undo, “24”, “11”, Pass, “12”.');

    const notice = (await visitor.notices.boundingBox())!;
    for (const name of ['North ', 'South', 'East']) {
      const { y } = await visitor.pointAt(name);
      expect(y < notice.y || y > notice.y + notice.height, `${name} is in sight`).toBe(true);
    }

    network.mend();
    for (const total of ['North 36', 'South 11', 'East 0']) await visitor.sees(total);
    await expect(visitor.notices).toBeEmpty();
  });
}

test('a tap on the board with no connection is refused, visibly', async ({ visit }) => {
  const network = new Network();
  const visitor = await visit({ device: 'phoneBrowser', path: '/?run=game', prepare: network.attach });
  await visitor.enter('North, South', 'On the board');
  await visitor.sees("North's turn:");
  const centre = await square(visitor, 'H8');
  await network.cut();
  await expect(visitor.status).toHaveText('Reconnecting');
  await visitor.tap(centre);
  await expect(visitor.notices).toContainText('That tap was not counted');
});

test('a double tap on the menu or on Enter counts once, and on a digit twice', async ({ visit }) => {
  const visitor = await visit({ device: 'phoneBrowser', path: '/?run=game' });
  await visitor.enter('North, South', 'On the board');
  await visitor.sees("North's turn:");
  await visitor.doublePress('Menu');
  await expect(visitor.page.locator('#menu')).toBeVisible();
  // The menu lies over the board, so the second tap would choose a square.
  await visitor.doublePress('Redo', () => expect(visitor.page.locator('#menu')).toBeHidden());
  await visitor.type('quiz');
  await visitor.doublePress('Enter', () => visitor.sees('Enter plays'));
  await visitor.press('Cancel');
  await visitor.sees("North's turn:");

  await visitor.doublePress('2');
  await expect(visitor.field).toHaveValue('22');
});

test('a line outlives the process that it was typed to', async ({ visit, startServer }) => {
  test.skip(!HAS_PROC, 'It finds the processes in /proc');
  const server = await startServer();
  const visitor = await startGame(visit, { device: 'laptop', server });
  const signal = (name: NodeJS.Signals) => childrenOf(server.pid).forEach((pid) => process.kill(pid, name));
  await visitor.type('2');
  await visitor.sees("North's turn: 2");
  signal('SIGKILL');
  await expect(visitor.notices).toContainText('had to restart');
  await visitor.enter('4');
  await visitor.sees('North 24');

  await visitor.enter('0');
  await visitor.sees("East's turn:");
  signal('SIGSTOP');
  await visitor.enter('30');
  signal('SIGKILL');
  await visitor.sees(/East +30|"30" may not have gone in/);
});
