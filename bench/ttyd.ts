import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { Visitor } from '../server/gateway/testing/visitor.ts';
import { packagePath } from '../server/paths.ts';

const TTYD = process.env.TTYD_PATH ?? 'ttyd';
/** ttyd begins each frame with its kind, and this kind is terminal bytes. */
const TERMINAL_BYTES = Buffer.from('0');

class TtydVisitor extends Visitor {
  override type(keys: string | Buffer): void {
    super.type(Buffer.concat([TERMINAL_BYTES, Buffer.from(keys)]));
  }
}

export interface Ttyd {
  visit(): Promise<Visitor>;
  stop(): Promise<void>;
}

/** ttyd on loopback, running our own pad for each socket. Nothing, if it is not installed. */
export async function startTtyd(dataDir: string): Promise<Ttyd | undefined> {
  if (spawnSync(TTYD, ['--version']).error) return undefined;
  const pad = [process.execPath, packagePath('dist', 'scorepad.js'), 'pad', '--new'];
  const ttyd = spawn(TTYD, ['--writable', '--interface', '127.0.0.1', '--port', '0', ...pad], {
    env: { PATH: process.env.PATH, DATA_DIR: dataDir },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const url = await new Promise<string>((resolve, reject) => {
    let log = '';
    ttyd.on('close', () => reject(new Error(`ttyd did not start: ${log}`)));
    ttyd.stderr.on('data', (chunk: Buffer) => {
      log += chunk.toString();
      const port = /Listening on port: (\d+)\s/.exec(log)?.[1];
      if (port) resolve(`http://127.0.0.1:${port}`);
    });
  });
  return {
    async visit() {
      const unwrap = (frame: Buffer): Buffer => frame.subarray(frame[0] === TERMINAL_BYTES[0] ? 1 : frame.length);
      const visitor = new TtydVisitor(url, { protocol: 'tty', unwrap });
      await once(visitor.socket, 'open');
      visitor.tell({ AuthToken: '', columns: 80, rows: 24 });
      return visitor;
    },
    async stop() {
      ttyd.kill();
      await once(ttyd, 'close');
    },
  };
}
