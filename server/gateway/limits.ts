import { MAX_LINK_MESSAGE_BYTES } from '../protocol/link.ts';
import type { Rate } from '../rate-limit.ts';

const KIB = 1024;
const MIB = 1024 * KIB;

/** Every bound that the gateway keeps. docs/owners/limits.md says what a visitor sees past each. */
export const LIMITS = {
  /** Four times the load that we measure. A sleeping session costs its socket and a memo. */
  maxSockets: 4000,
  /** Every socket of an address may reload three times over, and then each may wake every 20 s. */
  spawnRate: (maxSocketsPerAddress: number): Rate => ({
    burst: Math.max(60, 3 * maxSocketsPerAddress),
    perSecond: Math.max(2, maxSocketsPerAddress / 20),
  }),
  /** What a borrowed process counts as against `spawnRate`: drawing one screen costs about this much of a start. */
  loanShare: 0.2,
  /** Holds one piece of a file in base64. */
  maxFrameBytes: 64 * KIB,
  /** Typing that waits for the program. A script of 500 lines is about 6 KB. */
  maxQueuedInputBytes: 64 * KIB,
  /** A mouse moving without pause sends under 1 KB a second. */
  inputRate: { burst: 32 * KIB, perSecond: 4 * KIB } as Rate,
  /** Frames read from one socket. The burst holds a long script sent a key at a time. */
  frameRate: { burst: 8000, perSecond: 500 } as Rate,
  /** Output that a client has not taken: some fifty full screens beyond what the kernel holds. */
  maxUnsentBytes: 512 * KIB,
  /** Exports may wait beyond that, since a slow link takes a while over one: the largest, or many usual ones. */
  maxUnsentExportBytes: MAX_LINK_MESSAGE_BYTES,
  /** Heroku cuts a socket after 55 s of silence. A client that misses two pings is gone. */
  pingMs: 20_000,
  /** Files on their way in, each up to a megabyte, across all visitors. */
  maxUploads: 16,
  /** A megabyte takes 30 s on a poor mobile link. */
  uploadMs: 60_000,

  /** Longer than the gap between the keys of a word, so that nobody is put to sleep mid-word. */
  busyMs: 1500,
  /** A session that has had Enter, or news, has shown the result by now. */
  settleMs: 300,
  /** News lets visitors go ahead of it for this long. */
  newsPatienceMs: 1000,
  /** When the queue has not moved for this long, even a busy session gives up its turn. */
  turnMs: 10_000,
  /** A wait shorter than this is not worth a message. A page that can run the program itself waits no longer. */
  quietWaitMs: 500,
  /** On a full server, a session idle for this long makes room for the spare, or for a page that could do without. */
  yieldToSpareMs: 30_000,
  /** When this many sessions need a process within `rushMs`, as many are kept spare, so that few wait for a start. */
  rushSpares: 3,
  rushMs: 3000,
  /** The process that draws news for sleeping sessions outlasts the gap between two turns. */
  sharedIdleMs: 300_000,
  /** More at once only makes each start slower. */
  maxStarting: 2,
  /** A start takes 50 ms, or ten times that on a tenth of a core. */
  startMs: 20_000,
  /** For a process to finish its input and hand over its memo. */
  sleepMs: 10_000,
  /** For a process to finish storing after SIGTERM. The hosts allow 30 s for everything. */
  stopMs: 2000,
  /** Requests to the services. A person makes a few a second; past this a session is in the slow lane. */
  callRate: { burst: 20, perSecond: 10 } as Rate,
  /** A save takes about a millisecond, so the slow lane has a quarter of the event loop. */
  slowLaneGapMs: 4,
  /** One session's requests that wait in the lane. A program awaits each, so more than a few is a runaway. */
  maxSlowCalls: 64,
  /** Messages that a process has not read from its link: two of the largest. */
  maxUnreadLinkBytes: 2 * MAX_LINK_MESSAGE_BYTES,

  /** Requests that one browser posts for itself: a socket's rate, with room to fetch its history at once. */
  postRate: { burst: 60, perSecond: 10 } as Rate,
  /** The same for a whole address, where a club shares one. */
  addressPostRate: (maxSocketsPerAddress: number): Rate => ({
    burst: Math.max(200, 20 * maxSocketsPerAddress),
    perSecond: Math.max(20, maxSocketsPerAddress),
  }),
  /** A post or a reply counts as one more request for each of these that it holds. */
  postUnitBytes: 64 * KIB,
  /** Posts and replies larger than that, on their way in or out, across all visitors. */
  maxLargePosts: 3,

  watchMs: 1000,
  /** Looks in a row that find a process running or stopped, having asked for nothing. A key takes a millisecond. */
  maxSpinningLooks: 5,
  /** Six times a process's usual private memory. */
  maxProcessBytes: 80 * MIB,
  /** This many crashes within `crashWindowMs` end the session, and this many failed starts turn visitors away. */
  maxCrashes: 5,
  crashWindowMs: 10_000,
};

export type Limits = Readonly<typeof LIMITS>;
