import { expect, test } from './support/fixtures.ts';
import { drive, isInstalled, type Driver } from './support/webdriver.ts';

const firefox = (prefs: object): Driver => ({
  needs: ['geckodriver', 'firefox'],
  command: (port) => ['geckodriver', '--port', String(port), '--websocket-port', '0'],
  capabilities: { 'moz:firefoxOptions': { args: ['-headless'], prefs } },
});

const BROWSERS: Record<string, Driver> = {
  Firefox: firefox({}),
  'a private window of Firefox': firefox({ 'browser.privatebrowsing.autostart': true }),
  WebKit: {
    needs: ['WebKitWebDriver', 'xvfb-run'],
    command: (port) => ['xvfb-run', '--auto-servernum', 'WebKitWebDriver', `--port=${port}`],
    capabilities: {},
  },
};

for (const [name, driver] of Object.entries(BROWSERS)) {
  test(`the page starts with no server in ${name}, and stores its work later`, async ({ startServer }) => {
    test.skip(!isInstalled(driver), `It needs ${driver.needs.join(' and ')}.`);
    const server = await startServer();
    const browser = await drive(driver);
    try {
      await browser.goto(`${server.url}/?run=game`);
      await browser.sees(/Keep the score/);
      await browser.enter('North, South');
      await browser.sees(/North's turn/);
      await expect.poll(() => browser.run('return navigator.serviceWorker.controller !== null')).toBe(true);

      await server.stop('SIGKILL');
      await browser.goto(server.url);
      await browser.sees(/North's turn/);
      await browser.enter('8h quiz');
      await browser.sees(/North +44/);
      await browser.goto(server.url);
      await browser.sees(/North +44/);

      await server.start();
      await expect.poll(() => browser.run('return document.documentElement.dataset.runsOn')).toBe('server');
      await browser.enter('/history');
      await browser.sees(/44–0/);
    } finally {
      await browser.close();
    }
  });
}
