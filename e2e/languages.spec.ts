import { expectNoViolations } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';

const speaks = (language: string) => (page) =>
  page.addInitScript((value) => Object.defineProperty(navigator, 'language', { value }), language);

test("a phone is offered its browser's language once, and scores with that language's keys", async ({ visit }) => {
  const visitor = await visit({ device: 'smallPhone', prepare: speaks('pl-PL') });
  await expect(visitor.notices).toContainText('Playing with Polish tiles?');
  await visitor.press('Use Polish');
  await visitor.sees('Polish tiles.');
  await visitor.tapKeys('żółw');
  await visitor.press('Enter');
  await visitor.press('None');
  await visitor.sees('Final score: 14');
  await expectNoViolations(visitor.page);
  await visitor.page.reload();
  await visitor.sees('Polish');
  await expect(visitor.notices).toBeEmpty();
});

test('CH is one tile on the board, and one tap allows a word, with no signal too', async ({ visit, startServer }) => {
  const server = await startServer();
  const visitor = await visit({ server, worksOffline: true, device: 'phoneBrowser' });
  await visitor.enter('/language spanish', '/game North, South', '8h churro');
  await expect(visitor.part('square H8')).toHaveText('CH5');
  await visitor.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await server.stop('SIGKILL');
  await visitor.enter('k7 ñoz');
  await visitor.sees('ÑOZ is not in Spanish');
  await visitor.press('Allow ÑOZ');
  await visitor.sees('ÑOZ is a house word');
  await server.start();
  await expect(visitor.page.locator('html')).toHaveAttribute('data-runs-on', 'server');
  await visitor.enter('/pad', '/house');
  await visitor.sees('Allowed: ÑOZ');
});
