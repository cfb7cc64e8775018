import type { PostedCalls, PostedReplies } from '../protocol/saves.ts';
import type { SyncState } from '../protocol/worker.ts';
import type { Method, ServiceReply, ServiceRequest } from '../services/contract.ts';
import { failureFrom, ServiceFailure } from '../services/failure.ts';

/** Rejects if no answer comes in time. */
export type Post = (calls: PostedCalls, timeoutMs: number) => Promise<PostedReplies>;

export interface CallOptions {
  readonly tab?: string;
  readonly timeoutMs?: number;
}

/** Enough for the largest document on a poor link. */
const TIMEOUT_MS = 30_000;
/** A socket over a slower link than this would soon be given up on again. */
const QUICK_MS = 1000;

/** The services, over HTTP. It knows how the server was when last asked. */
export class Remote {
  state: SyncState['server'] = 'away';
  /** Named to the server before anything else is asked of it. */
  abandoned: string | undefined;
  readonly tab: string;
  readonly #post: Post;
  readonly #onChange: () => void;

  constructor(tab: string, post: Post, onChange: () => void) {
    this.tab = tab;
    this.#post = post;
    this.#onChange = onChange;
  }

  async call<M extends Method>(method: M, request: ServiceRequest<M>, options?: CallOptions): Promise<ServiceReply<M>> {
    const [reply] = await this.callEach(method, [request], options);
    return reply as ServiceReply<M>;
  }

  async probe(): Promise<void> {
    await this.callEach('saves.place', []);
  }

  /** Several requests in one round trip. */
  async callEach<M extends Method>(
    method: M,
    requests: readonly ServiceRequest<M>[],
    { tab = this.tab, timeoutMs = TIMEOUT_MS }: CallOptions = {},
  ): Promise<ServiceReply<M>[]> {
    const { abandoned } = this;
    const calls = requests.map((request) => ({ method, request }));
    const startMs = performance.now();
    const answer = await this.#post({ tab, abandoned, calls }, timeoutMs).catch(() => undefined);
    this.state = !answer ? 'away' : answer.hasRoom && performance.now() - startMs < QUICK_MS ? 'free' : 'full';
    this.#onChange();
    if (!answer) throw new ServiceFailure('unavailable', 'The server cannot be reached.');
    if (this.abandoned === abandoned) this.abandoned = undefined;
    return answer.replies.map(({ result, failure }) => {
      if (failure) throw failureFrom(failure);
      return (result ?? null) as ServiceReply<M>;
    });
  }
}
