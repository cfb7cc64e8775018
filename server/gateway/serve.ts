import { pino, type Logger } from 'pino';
import { packagePath } from '../paths.ts';
import type { ServiceHost } from '../services/contract.ts';
import { openServices } from '../services/host.ts';
import { readConfig, StartError } from './config.ts';
import { startGateway, type Gateway } from './gateway.ts';
import { greeting } from './greeting.ts';
import { LIMITS } from './limits.ts';
import { Metrics } from './metrics.ts';
import { localOrigin, networkOrigin } from './reach.ts';

/** A store that hangs must not keep us until the host's SIGKILL at 30 s. */
const MAX_DRAIN_MS = 6000;

/** The handlers stay for good, because Heroku may send its signal twice. */
function drainOnSignal(gateway: Gateway, services: ServiceHost, log: Logger): void {
  let draining = false;
  async function drain(signal: string): Promise<void> {
    if (draining) return;
    draining = true;
    log.info({ signal }, 'draining');
    setTimeout(() => {
      log.error('the drain did not finish');
      process.exit(1);
    }, MAX_DRAIN_MS);
    await gateway.close();
    await services.close();
    log.info('stopped');
    process.exit(0);
  }
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => void drain(signal));
}

/** `scorepad serve`. Resolves once the server is listening; it then runs until SIGTERM or SIGINT. */
export async function serve(): Promise<void> {
  const config = readConfig(process.env);
  const log = pino({ level: config.logLevel, base: null, formatters: { level: (level) => ({ level }) } });
  const services = await openServices({
    databaseUrl: config.databaseUrl,
    directUrl: config.directUrl,
    dataDir: config.dataDir,
    limits: config.storeLimits,
    push: { testOrigin: config.pushTestOrigin },
    log: (level, message, fields) => log[level](fields ?? {}, message),
  }).catch((error: Error) => {
    throw new StartError(error.message);
  });
  const gateway = await startGateway({
    config,
    services,
    log,
    limits: LIMITS,
    metrics: new Metrics(),
    program: packagePath('dist', 'session.cjs'),
    publicDir: packagePath('dist', 'public'),
  }).catch(async (error: unknown) => {
    await services.close();
    throw error;
  });
  drainOnSignal(gateway, services, log);

  const listening = { ...config, port: gateway.port };
  const [local, network] = [localOrigin(listening), networkOrigin(listening)];
  // Whatever the log level, whoever started the server needs its address.
  if (process.stdout.isTTY) console.log(greeting(local, network));
  else if (!log.isLevelEnabled('info')) console.log(`Scrabble ScorePAD is at ${local}`);
  else log.info({ port: gateway.port, network }, `Scrabble ScorePAD is at ${local} (Ctrl-C stops it)`);
}
