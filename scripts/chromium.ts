import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
/** Where macOS and Windows keep the browser, neither of which puts it on PATH. */
const USUAL_PLACES = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
/** Enough for a slow line; a download that a firewall swallows must not hang the tests. */
const INSTALL_TIMEOUT_MS = 5 * 60_000;

export const HOW_TO_GET_CHROMIUM = `The browser tests need Chromium or Chrome. Do one of these, then run "npm test" again:
  npx playwright install --with-deps chromium     (any system)
  sudo apt-get install chromium                   (Debian)
  export CHROMIUM_PATH=/path/to/chrome            (a browser you already have)`;

/** The browser named by CHROMIUM_PATH, else one on PATH or in a usual place, else Playwright's own. */
export function findChromium(env: NodeJS.ProcessEnv = process.env): string | undefined {
  const chosen = env.CHROMIUM_PATH;
  if (chosen) {
    if (isProgram(chosen)) return chosen;
    throw new Error(`CHROMIUM_PATH is ${JSON.stringify(chosen)}, which is not a program.`);
  }
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(isProgram);
}

/** Installs Chromium with apt where we are root on Debian, else through Playwright. */
export function installChromium(): string | undefined {
  const options = { stdio: 'inherit', timeout: INSTALL_TIMEOUT_MS } as const;
  if (process.getuid?.() === 0 && isProgram('/usr/bin/apt-get')) {
    spawnSync('apt-get', ['update', '-qq'], options);
    spawnSync('apt-get', ['install', '-qq', '--no-install-recommends', 'chromium', 'fonts-dejavu-core'], {
      ...options,
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
    const installed = findChromium();
    if (installed) return installed;
  }
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  spawnSync(process.execPath, [playwright, 'install', '--no-shell', 'chromium'], options);
  return findChromium();
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
