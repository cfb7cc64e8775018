import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Connection, Method, ServiceRequest, Services } from '../../services/contract.ts';
import { ServiceFailure } from '../../services/failure.ts';
import { openServices } from '../../services/host.ts';
import { Emulator, type EmulatorOptions } from '../../terminal/testing/emulator.ts';
import { installed } from '../../words/installed.ts';
import { loadProgram } from '../programs.ts';
import type { ShellEnvironment } from '../shell/runner.ts';
import { Shell } from '../shell/shell.ts';

export interface VisitOptions extends EmulatorOptions {
  /** Visits with one name are one person's tabs. */
  visitor?: string;
  tab?: string;
  run?: string;
  fresh?: boolean;
  /** A clock, a random source, files or options of the test's own. */
  environment?: Partial<ShellEnvironment>;
}

/** The real services on a throwaway SQLite store, and visitors on headless terminals. All is gone when the test ends. */
export async function openSite() {
  const dataDir = mkdtempSync(join(tmpdir(), 'scorepad-'));
  const host = await openServices({ dataDir });
  const open: { terminal: Emulator; connection: Connection }[] = [];
  const site = {
    dataDir,
    host,
    /** While set, every request fails as it does when the store is down. */
    down: false,
    /** While set, no tab hears of another's changes. */
    deaf: false,
    /** The next such request is carried out, and then fails as if its reply had been lost. */
    losesReplyTo: undefined as Method | undefined,

    async visit({ visitor = 'first', tab = 'main', run, fresh = false, environment, ...options }: VisitOptions = {}) {
      const connection = host.connect({
        secret: `secret of the ${visitor} visitor`,
        tab,
        address: '127.0.0.1',
        onNotice: ({ topic }) => {
          if (!site.deaf) terminal.runtime.post({ type: 'notice', topic });
        },
      });
      const services: Services = {
        async call<M extends Method>(method: M, request: ServiceRequest<M>) {
          if (site.down) throw new ServiceFailure('unavailable', 'Saving is not working just now.');
          // Through JSON both ways, as over the link.
          const reply = JSON.stringify(await connection.call(method, JSON.parse(JSON.stringify(request))));
          if (site.losesReplyTo !== method) return JSON.parse(reply);
          site.losesReplyTo = undefined;
          throw new ServiceFailure('unavailable', 'Saving is not working just now.');
        },
      };
      const whole: ShellEnvironment = {
        services,
        load: loadProgram,
        wordData: installed,
        files: undefined,
        origin: 'https://scorepad.example',
        utcOffsetMinutes: 0,
        options: {},
        nowMs: () => Date.now(),
        random: Math.random,
        ...environment,
      };
      let launch = { run, fresh };
      const terminal: Emulator = new Emulator(() => {
        const shell = new Shell(whole, launch);
        launch = { run: undefined, fresh: false };
        return shell;
      }, options);
      open.push({ terminal, connection });
      return Object.assign(await terminal.start(), {
        services,
        /** A new process for the same tab, with nothing but the store to go on. */
        async reload() {
          await terminal.stop();
          await terminal.start();
        },
      });
    },
  };
  onTestFinished(async () => {
    site.down = false;
    for (const { terminal, connection } of open) {
      await terminal.stop();
      connection.close();
    }
    await host.close();
    rmSync(dataDir, { recursive: true, force: true });
  });
  return site;
}

/** One visitor on a site of their own. */
export async function visit(options?: VisitOptions) {
  return (await openSite()).visit(options);
}
