import { readFile } from 'node:fs/promises';
import { expect, test } from './support/fixtures.ts';
import { Network } from './support/network.ts';

test('a reload, a killed server and a restart each leave the visitor at the same question', async ({
  visit,
  startServer,
}) => {
  const server = await startServer();
  const visitor = await visit({ server });
  await visitor.enter('1', 'quiz x1', 'rainbow');
  await visitor.sees('word for RAINBOW?');

  await visitor.page.reload();
  await visitor.sees('Total score: 22');
  await visitor.sees('word for RAINBOW?');

  for (const [signal, answer, outcome] of [
    ['SIGKILL', '2', 'did RAINBOW use all 7 tiles?'],
    ['SIGTERM', 'n', 'Total score: 46'],
  ] as const) {
    await server.stop(signal);
    await expect(visitor.status).toHaveText('Reconnecting');
    await visitor.sees('RAINBOW');
    await server.start();
    await expect(visitor.status).toHaveText('Connected');
    await visitor.enter(answer);
    await visitor.sees(outcome);
  }

  const downloading = visitor.page.waitForEvent('download');
  await visitor.enter('/export');
  expect(await readFile(await (await downloading).path(), 'utf8')).toMatch(/QUIZ.*22\s+RAINBOW.*24,46/);
});

for (const device of ['desktop', 'phone'] as const) {
  test(`what a ${device} types across a dropped connection is entered once`, async ({ visit }) => {
    const network = new Network();
    const visitor = await visit({ device, prepare: network.attach });
    await visitor.enter('1');
    await visitor.type('qu');
    await visitor.sees('Enter word: qu');

    await network.cut();
    await expect(visitor.status).toHaveText('Reconnecting');
    await visitor.enter('iz x1');
    await visitor.type('za');
    await expect(visitor.notices).toContainText('Waiting to send “quiz x1”');

    network.mend();
    await visitor.sees(/Total score: 22[^]*: za$/);
    await visitor.enter(' x1');
    await visitor.sees('Total score: 33');
    await expect(visitor.notices).toBeEmpty();
  });
}

test('a sleeping session wakes at the next key, with its half-typed line', async ({ visit, startServer }) => {
  const frames: string[] = [];
  const visitor = await visit({
    device: 'phone',
    server: await startServer({ IDLE_SLEEP_SECONDS: '1' }),
    prepare: async (page) =>
      page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(String(payload)))),
  });
  await visitor.enter('1');
  await visitor.type('qu');
  await visitor.sees('Enter word: qu');
  await expect.poll(() => frames.at(-1)).toContain('asleep');

  await expect(visitor.status).toHaveText('Connected');
  await visitor.enter('iz x2');
  await visitor.sees('Total score: 44');
});
