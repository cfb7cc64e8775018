import type { IncomingHttpHeaders } from 'node:http';
import { isIP, isIPv4 } from 'node:net';
import { Bucket, type Rate } from '../../rate-limit.ts';
import type { ProxyHeader } from '../config.ts';

/** One household has a whole IPv6 /64, so that is what counts as one address. */
function network(ip: string): string {
  const unmapped = ip.replace(/^::ffff:/i, '');
  if (isIPv4(unmapped)) return unmapped;
  const [head = [], tail = []] = ip.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0'), ...tail];
  const prefix = groups.slice(0, 4).map((group) => Number.parseInt(group, 16).toString(16));
  return `${prefix.join(':')}::/64`;
}

/** Only the last forwarded entry is the proxy's own word; the client may have written the others. */
export function clientAddress(headers: IncomingHttpHeaders, peer: string, proxyHeader: ProxyHeader): string {
  const forwarded = proxyHeader === 'none' ? '' : String(headers[proxyHeader] ?? '');
  const last = forwarded.slice(forwarded.lastIndexOf(',') + 1).trim();
  return network(isIP(last) ? last : peer);
}

/** What one address is using. Everyone at a table or a club shares one. */
export interface Usage {
  sockets: number;
  processes: number;
  readonly spawns: Bucket;
}

export class Addresses {
  readonly #usage = new Map<string, Usage>();
  readonly #spawnRate: Rate;

  constructor(spawnRate: Rate) {
    this.#spawnRate = spawnRate;
  }

  usageOf(address: string): Usage {
    const usage = this.#usage.get(address) ?? { sockets: 0, processes: 0, spawns: new Bucket(this.#spawnRate) };
    this.#usage.set(address, usage);
    return usage;
  }

  /** Keeps an address until its spawns are repaid, so that reconnecting does not clear the debt. */
  forgetUnused(): void {
    for (const [address, usage] of this.#usage) {
      if (usage.sockets === 0 && usage.processes === 0 && usage.spawns.isFull()) this.#usage.delete(address);
    }
  }
}
