import { CLOSE } from '../server/protocol/page.ts';
import { setLine } from '../server/protocol/sequences.ts';
import { expect, test } from './support/fixtures.ts';
import { ScriptedProgram } from './support/scripted.ts';

test('a link’s program is asked for until the first entry, and the tab keeps its name', async ({ visit }) => {
  const program = new ScriptedProgram();
  const visitor = await visit({ path: '/t/K7Q2', prepare: program.attach });
  const reconnect = async () => {
    const count = program.queries.length;
    await program.close(CLOSE.restarting);
    await expect.poll(() => program.queries.length).toBe(count + 1);
    await expect(visitor.status).toHaveText('Connected');
  };
  await visitor.sees('Ready:');
  await reconnect();
  await visitor.enter('Ada');
  await expect(visitor.page).toHaveURL('/');
  await reconnect();
  await visitor.press('Run Program');
  await expect(visitor.status).toHaveText('Connected');
  await visitor.page.reload();
  await visitor.sees('Ready:');

  expect(program.queries.map(({ run, fresh }) => run ?? fresh)).toEqual([
    'join K7Q2',
    'join K7Q2',
    undefined,
    '1',
    undefined,
  ]);
  expect(new Set(program.queries.map(({ tab }) => tab)).size).toBe(1);
});

test('a queue and a refusal are explained, and coming online retries at once', async ({ visit }) => {
  const program = new ScriptedProgram();
  const visitor = await visit({ prepare: program.attach });
  await visitor.sees('Ready:');
  // With the clock stopped, no retry can come from a timer.
  await visitor.page.clock.pauseAt(Date.now() + 10_000);

  program.send({ type: 'status', state: 'waiting', position: 3 });
  await expect(visitor.notices).toContainText('number 3 in the queue');
  await program.close(CLOSE.refused, 'Too many connections from your network');
  await expect(visitor.notices).toContainText('Too many connections from your network');
  await visitor.sees('Ready:');

  await visitor.page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(visitor.status).toHaveText('Connected');
  await expect(visitor.notices).toBeEmpty();
});

test('an entry sent into a dead connection is reported, and never sent again', async ({ visit }) => {
  const program = new ScriptedProgram();
  const visitor = await visit({
    device: 'phone',
    prepare: async (page) => Promise.all([program.attach(page), page.clock.install()]),
  });
  await visitor.sees('Ready:');

  program.isDeaf = true;
  await visitor.enter('quiz');
  await visitor.type('za');
  await visitor.page.clock.runFor(8_000);

  await expect(visitor.notices).toContainText('“quiz” may not have arrived');
  await program.receives(setLine(8, 'za'));
  await expect(visitor.field).toHaveValue('za');
});
