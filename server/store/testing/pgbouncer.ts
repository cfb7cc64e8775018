import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const PGBOUNCER = ['/usr/sbin', ...(process.env.PATH ?? '').split(':')]
  .map((folder) => join(folder, 'pgbouncer'))
  .find((path) => existsSync(path));

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function tlsSettings(folder: string) {
  const making = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -keyout key -out cert';
  execFileSync('openssl', making.split(' '), { cwd: folder, stdio: 'ignore' });
  chmodSync(join(folder, 'key'), 0o644);
  return ['client_tls_sslmode = allow', 'client_tls_key_file = key', 'client_tls_cert_file = cert'];
}

/** A real PgBouncer on loopback in front of a test's database, with its default settings but for these. */
export async function pgbouncerFor(databaseUrl: string, { mode, tls = false }: { mode: string; tls?: boolean }) {
  const url = new URL(databaseUrl);
  const folder = mkdtempSync(join(tmpdir(), 'scorepad-pgbouncer-'));
  chmodSync(folder, 0o755);
  const port = await freePort();
  const settings = [
    '[databases]',
    `* = host=${url.hostname} port=${url.port || 5432}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = trust',
    'auth_file = users',
    `pool_mode = ${mode}`,
    ...(tls ? tlsSettings(folder) : []),
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'));
  writeFileSync(join(folder, 'users'), `"${url.username}" "${decodeURIComponent(url.password)}"\n`);

  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? ['--user=nobody'] : [];
  const bouncer = spawn(PGBOUNCER!, [...user, 'pgbouncer.ini'], { cwd: folder, stdio: ['ignore', 'ignore', 'pipe'] });
  let log = '';
  await new Promise<void>((resolve, reject) => {
    bouncer.stderr.on('data', (chunk) => (log += chunk).includes('process up') && resolve());
    bouncer.on('close', () => reject(new Error(`PgBouncer ended: ${log}`)));
  });
  url.host = `127.0.0.1:${port}`;
  return {
    url: url.href,
    log: () => log,
    async close() {
      bouncer.kill('SIGKILL');
      await once(bouncer, 'close');
      rmSync(folder, { recursive: true });
    },
  };
}
