import type { Logger } from 'pino';
import type { ServiceHost } from '../services/contract.ts';
import type { ServerConfig } from './config.ts';
import type { Limits } from './limits.ts';
import type { Metrics } from './metrics.ts';

/** What every part of one gateway shares. */
export interface GatewayContext {
  readonly config: ServerConfig;
  readonly limits: Limits;
  readonly services: ServiceHost;
  readonly log: Logger;
  readonly metrics: Metrics;
  /** The script that each visitor's process runs. */
  readonly program: string;
  /** The built page. */
  readonly publicDir: string;
}
