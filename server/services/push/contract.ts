import * as v from 'valibot';
import { replyOf, type Checked, type MethodSpecs } from '../requests/method.ts';

const base64Url = (length: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(new RegExp(`^[\\w-]{${length}}=*$`)), v.maxLength(length + 2));

/** As a browser's `PushSubscription` gives itself in JSON, with the address at which it knows the site. */
const SUBSCRIPTION = v.object({
  endpoint: v.pipe(v.string(), v.regex(/^[!-~]{1,2048}$/)),
  keys: v.object({ p256dh: base64Url(87), auth: base64Url(22) }),
  origin: v.pipe(v.string(), v.regex(/^https?:\/\/[\w.:[\]-]{1,255}$/)),
});
export type Subscription = Checked<typeof SUBSCRIPTION>;

export const PUSH_METHODS = {
  /** The site's public key, which is made when it is first asked for. */
  'push.key': { request: v.null(), reply: replyOf<string>() },
  /** Replaces this device's subscription. False, and nothing is stored, for a visitor who has stored nothing else. */
  'push.subscribe': { request: SUBSCRIPTION, reply: replyOf<boolean>() },
  'push.unsubscribe': { request: v.null() },
} satisfies MethodSpecs;
