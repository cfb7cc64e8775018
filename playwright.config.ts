import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.ts';

export default defineConfig({
  testDir: 'e2e',
  // Each runs a browser, a server and its processes, and spends about half its time waiting.
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous, because the machine may be busy; no test asserts on speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    screenshot: 'only-on-failure',
    actionTimeout: 20_000,
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu'] },
  },
});
