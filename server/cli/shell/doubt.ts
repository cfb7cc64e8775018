/** A save that failed may have been stored all the same, with only its reply lost. Entering it again must not double it. */
import type { Services } from '../../services/contract.ts';
import type { Append } from '../../services/saves/contract.ts';
import type { Line } from '../../terminal/text.ts';

/** Plain data, so that it can sleep with its process. */
export interface Doubt {
  /** What the visitor did, to know it again by. */
  readonly input: string;
  readonly id: string;
  readonly after: number;
  readonly fingerprint: string;
  /** Where it would have led, and what it would have said. */
  readonly place: unknown;
  readonly say: readonly Line[];
}

/** Longer than any turn. An imported game is known by its start, and by its new id. */
const FINGERPRINT_LENGTH = 1000;

function fingerprintOf(event: unknown): string {
  return JSON.stringify(event ?? null).slice(0, FINGERPRINT_LENGTH);
}

export function doubtAbout(input: string, { id, after, events }: Append, place: unknown, say: readonly Line[]): Doubt {
  return { input, id, after: after + events.length - 1, fingerprint: fingerprintOf(events.at(-1)), place, say };
}

export async function wasStored({ id, after, fingerprint }: Doubt, services: Services): Promise<boolean> {
  const document = await services.call('saves.read', { id });
  return fingerprintOf(document?.events[after]) === fingerprint;
}
