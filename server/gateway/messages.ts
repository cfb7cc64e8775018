import * as v from 'valibot';
import { MAX_CHECKPOINT_LENGTH, MAX_MEMO_LENGTH, type ProcessMessage } from '../protocol/link.ts';
import type { PageMessage, ProgramMessage } from '../protocol/page.ts';
import { printable } from '../text/printable.ts';

/** The limit of common file systems. */
const MAX_FILE_NAME_LENGTH = 255;
/** The types that only the gateway may send. */
const GATEWAY_TYPES = new Set(['exit', 'status', 'pong', 'full', 'turns']);

export const PAGE_MESSAGE: v.GenericSchema<unknown, PageMessage> = v.variant('type', [
  v.object({ type: v.literal('resize'), cols: v.number(), rows: v.number() }),
  v.object({
    type: v.literal('display'),
    reader: v.boolean(),
    touch: v.boolean(),
    palette: v.picklist(['standard', 'colourblind']),
    figures: v.optional(v.boolean(), false),
  }),
  v.object({
    type: v.literal('file'),
    name: v.pipe(
      v.string(),
      v.transform((name) => printable(name).slice(-MAX_FILE_NAME_LENGTH)),
    ),
    data: v.string(),
    last: v.boolean(),
  }),
  v.object({ type: v.picklist(['ping', 'wake']) }),
  v.object({ type: v.literal('memo'), memo: v.pipe(v.string(), v.maxLength(MAX_MEMO_LENGTH)) }),
  v.object({ type: v.literal('local') }),
  v.object({ type: v.literal('looking'), isLooking: v.boolean() }),
]);

/** What a program tells its page is between those two, so that a new message needs no change here. */
const forPage = v.looseObject({
  type: v.pipe(
    v.string(),
    v.check((type) => !GATEWAY_TYPES.has(type)),
  ),
});

export const PROCESS_MESSAGE: v.GenericSchema<unknown, ProcessMessage> = v.variant('type', [
  v.object({ type: v.literal('hello'), token: v.string() }),
  v.object({ type: v.literal('call'), id: v.number(), method: v.string(), request: v.optional(v.unknown(), null) }),
  v.object({ type: v.literal('page'), message: v.custom<ProgramMessage>((message) => v.is(forPage, message)) }),
  v.object({
    type: v.literal('checkpoint'),
    inputBytes: v.number(),
    checkpoint: v.pipe(v.string(), v.maxLength(MAX_CHECKPOINT_LENGTH)),
  }),
  v.object({
    type: v.literal('memo'),
    memo: v.pipe(v.string(), v.maxLength(MAX_MEMO_LENGTH)),
    wakeInMs: v.exactOptional(v.number()),
  }),
]);

export function parseMessage<T>(schema: v.GenericSchema<unknown, T>, text: string): T | undefined {
  try {
    return v.parse(schema, JSON.parse(text));
  } catch {
    return undefined;
  }
}
