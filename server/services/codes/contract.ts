import * as v from 'valibot';
import { replyOf, type MethodSpecs } from '../requests/method.ts';
import { BY_ID, type SavedDocument } from '../saves/contract.ts';

/** Case, spaces and punctuation are forgiven, and so is pasting the whole link. */
export const CODE = v.pipe(
  v.string(),
  v.maxLength(300),
  v.transform((typed) =>
    typed
      .toLowerCase()
      .replace(/^.*\/t\//, '')
      .replace(/[?#].*/, '')
      .replaceAll(/[^a-z0-9]/g, ''),
  ),
);

export const BY_CODE = v.object({ code: CODE });

/**
 * Tables, seats, shared documents and device links all arrive as `/t/CODE`. A code is 12 letters and digits, in any case. An
 * address that tries many wrong ones is refused with `busy` for a while.
 */
export const CODES_METHODS = {
  /** The reply's `code` is the one to use from then on, in topics too. */
  'codes.resolve': {
    request: BY_CODE,
    reply: replyOf<{ kind: 'table' | 'seat' | 'share' | 'link'; code: string } | null>(),
  },

  /** A code that works once, and brings a notice with `LINK_TOPIC` when it does. A new one cancels the last. */
  'link.create': { request: v.null(), reply: replyOf<{ code: string; expiresAtMs: number }>() },
  /**
   * Makes this device the link's visitor, and adds to that visitor whatever the device had saved. Ask first: whoever
   * made the link will see this device's history. A connection may send it again after a failure.
   */
  'link.redeem': { request: BY_CODE },

  /** The code by which others can read one of this visitor's documents. It is the same each time. */
  'share.open': { request: BY_ID, reply: replyOf<{ code: string }>() },
  /** The code stops working. */
  'share.close': { request: BY_ID },
  /**
   * Null if nothing is shared by this code. A game comes without its racks and notes. It also watches the document in
   * place of any read before: each change brings a notice with the topic `share:CODE`, which wakes a sleeping session.
   */
  'share.read': { request: BY_CODE, reply: replyOf<Omit<SavedDocument, 'id'> | null>() },
  /** Stops watching. */
  'share.leave': { request: v.null() },
} satisfies MethodSpecs;
