import type { SavedDocument } from '../saves/contract.ts';

/**
 * Tables, shared documents and device links all arrive as `/t/CODE`. A code is 12 letters and digits, in any case. An
 * address that tries many wrong ones is refused with `busy` for a while.
 */
export interface CodesContract {
  /** The reply's `code` is the one to use from then on, in topics too. */
  'codes.resolve': { request: { code: string }; reply: { kind: 'table' | 'share' | 'link'; code: string } | null };

  /** A code that works once. A new one cancels the last. */
  'link.create': { request: null; reply: { code: string; expiresAtMs: number } };
  /**
   * Makes this device the link's visitor, and adds to that visitor whatever the device had saved. Ask first: whoever
   * made the link will see this device's history.
   */
  'link.redeem': { request: { code: string }; reply: null };

  /** The code by which others can read one of this visitor's documents. It is the same each time. */
  'share.open': { request: { id: string }; reply: { code: string } };
  /** The code stops working. */
  'share.close': { request: { id: string }; reply: null };
  /**
   * Null if nothing is shared by this code. It also watches the document in place of any read before: each change
   * brings a notice with the topic `share:CODE`, which wakes a sleeping session.
   */
  'share.read': { request: { code: string }; reply: Omit<SavedDocument, 'id'> | null };
  /** Stops watching. */
  'share.leave': { request: null; reply: null };
}
