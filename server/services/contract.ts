import { ANALYSIS_METHODS } from './analysis/contract.ts';
import { CODES_METHODS } from './codes/contract.ts';
import { PUSH_METHODS } from './push/contract.ts';
import type { Checked, RepliedBy } from './requests/method.ts';
import { SAVES_METHODS } from './saves/contract.ts';
import { TABLES_METHODS } from './tables/contract.ts';

/** Everything a terminal may ask for. Requests and replies are plain JSON. */
export const METHODS = { ...SAVES_METHODS, ...TABLES_METHODS, ...CODES_METHODS, ...PUSH_METHODS, ...ANALYSIS_METHODS };

export type Method = keyof typeof METHODS;
export type ServiceRequest<M extends Method> = Checked<(typeof METHODS)[M]['request']>;
export type ServiceReply<M extends Method> = RepliedBy<(typeof METHODS)[M], null>;

/** The services as one visitor sees them. A request that is not carried out rejects with a `ServiceFailure`. */
export interface Services {
  call<M extends Method>(method: M, request: ServiceRequest<M>): Promise<ServiceReply<M>>;
}

export interface Notice {
  readonly topic: string;
  /** Whether a sleeping session should be woken for it. */
  readonly wakes: boolean;
}

/** Who is asking. The transport decides this; a request cannot. */
export interface Caller {
  /** The secret from the visitor's cookie. Only its hash is stored. */
  readonly secret: string;
  /** Tells one of the visitor's tabs from another; empty when the client gives none. */
  readonly tab: string;
  /** The client's network address, for rate limits and its allowance of bytes. */
  readonly address: string;
  readonly onNotice: (notice: Notice) => void;
}

/** One tab's line to the services. It lasts as long as the socket does, through any sleep of the process. */
export interface Connection extends Services {
  /** `call` for a request that arrived over a socket. Both check the request before acting on it. */
  handle(method: string, request: unknown): Promise<unknown>;
  close(): void;
}

export interface StoreHealth {
  /** `full` is at the ceiling, or with no space left on the disk. */
  readonly state: 'up' | 'nearly full' | 'full' | 'down';
  readonly usedBytes: number;
  readonly ceilingBytes: number;
}

export interface ServiceHost {
  connect(caller: Caller): Connection;
  /** It answers within two seconds, even if the store does not. */
  health(): Promise<StoreHealth>;
  /** Waits for the requests under way, then lets go of the store. */
  close(): Promise<void>;
}
