import { spawn, spawnSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { freePort } from './server.ts';

export interface Driver {
  /** What must be on the PATH. */
  needs: string[];
  command: (port: number) => string[];
  capabilities: object;
}

export function isInstalled({ needs }: Driver) {
  return needs.every((name) => spawnSync('which', [name]).status === 0);
}

/** A browser that Playwright cannot drive as the system installs it, through the standard WebDriver protocol. */
export async function drive({ command, capabilities }: Driver) {
  const port = await freePort();
  const [file, ...args] = command(port);
  const driver = spawn(file, args, { stdio: 'ignore', detached: true });
  const ask = async (method: string, path: string, body?: object) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  const stop = () => process.kill(-driver.pid!);
  let session = '';
  try {
    await expect.poll(() => ask('GET', '/status').then(Boolean, () => false)).toBe(true);
    session = `/session/${(await ask('POST', '/session', { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const run = (script: string) => ask('POST', `${session}/execute/sync`, { script, args: [] });
  return {
    run,
    goto: (url: string) => ask('POST', `${session}/url`, { url }),
    sees: (text: RegExp) =>
      expect
        .poll(() => run("return document.querySelector('.xterm-rows')?.textContent.replace(/\\s/g, ' ') ?? ''"))
        .toMatch(text),
    enter(line: string) {
      const keys = [...line.split(''), '\uE007'].flatMap((value) =>
        ['keyDown', 'keyUp'].map((type) => ({ type, value })),
      );
      return ask('POST', `${session}/actions`, { actions: [{ type: 'key', id: 'keyboard', actions: keys }] });
    },
    close: () => ask('DELETE', session).finally(stop),
  };
}
