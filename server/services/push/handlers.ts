import { deleteSubscription, putSubscription, selectSubscription } from '../../store/push.ts';
import { refuse } from '../failure.ts';
import type { HostContext } from '../host-context.ts';
import { ROW_BYTES } from '../quota.ts';
import type { Handlers } from '../requests/handler.ts';
import type { PUSH_METHODS } from './contract.ts';
import { isPushService } from './endpoints.ts';
import { siteKeys } from './keys.ts';
import { PushSender, type PushOptions } from './sender.ts';

/** Without `options`, as in a terminal, pushes are left in the store for a server to send. */
export function pushHandlers(context: HostContext, options: PushOptions | undefined): Handlers<typeof PUSH_METHODS> {
  const { store, quota, visitors } = context;
  if (options) new PushSender(context, options).start();

  return {
    'push.key': async () => (await siteKeys(store)).publicKey,

    async 'push.subscribe'({ endpoint, ...rest }, requester) {
      if (!isPushService(endpoint, options?.testOrigin)) refuse("That is not the address of a browser's push service.");
      const { device } = requester;
      const details = JSON.stringify(rest);
      // A page says it again at each visit.
      const [known] = await store.read((db) => selectSubscription(db, { device }));
      if (known?.endpoint === endpoint && known.details === details) return true;
      return quota.write(requester, async (writing) => {
        if (!(await writing.findVisitor())) return false;
        writing.charge(ROW_BYTES + endpoint.length + details.length);
        await putSubscription(writing.db, { secret_hash: device, endpoint, details });
        return true;
      });
    },

    'push.unsubscribe': (_request, requester) =>
      visitors.eraseIfKnown(requester, ({ db }) => deleteSubscription(db, requester.device)),
  };
}
