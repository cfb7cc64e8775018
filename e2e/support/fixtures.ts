import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from '@playwright/test';
import { Server } from './server.ts';
import { slowTheClock, Visitor } from './visitor.ts';

function phone(width: number, height: number, deviceScaleFactor: number): BrowserContextOptions {
  return { viewport: { width, height }, deviceScaleFactor, hasTouch: true, isMobile: true };
}

export const DEVICES = {
  desktop: { viewport: { width: 1280, height: 720 } },
  laptop: { viewport: { width: 1366, height: 680 } },
  largeDesktop: { viewport: { width: 1920, height: 970 } },
  phone: phone(390, 844, 2),
  /** What a phone's browser leaves between its toolbars. */
  phoneBrowser: phone(390, 664, 2),
  smallPhone: phone(320, 568, 2),
  phoneOnItsSide: phone(844, 390, 2),
} satisfies Record<string, BrowserContextOptions>;

export interface VisitOptions {
  device?: keyof typeof DEVICES;
  /** Such as `/?run=bee`. */
  path?: string;
  /** By default, the server that the tests share. */
  server?: Pick<Server, 'url'>;
  /** Without this the device saves data, so the page fetches nothing to carry on with and depends on its socket. */
  worksOffline?: boolean;
  /** Runs before the page loads, to route its socket or to listen to it. */
  prepare?: (page: Page) => Promise<unknown>;
}

function saveData() {
  Object.defineProperty(navigator, 'connection', { value: { saveData: true } });
}

interface Fixtures {
  /** Opens the page as a new visitor, with a cookie of their own. Any error in the page fails the test. */
  visit: (options?: VisitOptions) => Promise<Visitor>;
  /** Starts a further server with these environment variables, for this test alone. */
  startServer: (environment?: Record<string, string>, dist?: string) => Promise<Server>;
}

export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await Server.launch();
      await use(server);
      await server.dispose();
    },
    { scope: 'worker' },
  ],

  // oxlint-disable-next-line no-empty-pattern -- as above.
  startServer: async ({}, use) => {
    const servers: Server[] = [];
    await use(async (environment, dist) => {
      const server = await Server.launch(environment, dist);
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map((server) => server.dispose()));
  },

  visit: async ({ browser, server: sharedServer }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await use(async ({ device = 'desktop', path = '/', server = sharedServer, worksOffline, prepare } = {}) => {
      const options: BrowserContextOptions = DEVICES[device];
      const context = await browser.newContext({ ...options, baseURL: server.url });
      contexts.push(context);
      context.on('weberror', (error) => errors.push(String(error.error().stack)));
      context.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) errors.push(message.text());
      });
      if (!worksOffline) await context.addInitScript(saveData);
      const page = await context.newPage();
      await prepare?.(page);
      await page.addInitScript(slowTheClock);
      await page.goto(path);
      return new Visitor(page, options.hasTouch ?? false);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

export { expect };
