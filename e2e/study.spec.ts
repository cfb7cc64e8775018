import { expectNoViolations } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';

test('practice is done by taps, and goes on with its meanings when the server has gone', async ({
  visit,
  startServer,
}) => {
  const server = await startServer();
  const phone = await visit({ server, device: 'phoneBrowser', worksOffline: true });
  const { page } = phone;
  const meanings = (await (await page.request.get('/words/index.json')).json())['study-meanings.json'];
  const fetched = page.waitForEvent('requestfinished', (request) => request.url().endsWith(meanings));
  await phone.tap({ part: '/study' });
  await phone.tap({ part: '7' });
  await phone.sees('1 of 5');
  for (const [at, letter] of [...'AERATION'].entries()) {
    const tile = page.locator('[data-part^="tile:"]', { hasText: letter }).first();
    await phone.tap({ part: (await tile.getAttribute('data-part'))! });
    await phone.sees(at < 7 ? `Word: ${'AERATION'.slice(0, at + 1)}` : 'AERATION noun');
  }
  await expectNoViolations(page);
  await phone.doubleTap({ part: '/next' }, () => phone.sees('2 of 5'));
  await expect(phone.field).toHaveValue('');

  await fetched;
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await server.stop('SIGKILL');
  await expect(page.locator('html')).toHaveAttribute('data-runs-on', 'device');
  await phone.press("Don't know");
  await phone.sees('RATIONED adjective');
  await page.reload();
  await phone.sees('RATIONED adjective');
  await phone.press('Stop');
  await phone.sees('1 card is due now, and 1 more in 2 days.');
});
