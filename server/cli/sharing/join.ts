import { ServiceFailure } from '../../services/failure.ts';
import type { Context } from '../shell/environment.ts';
import type { Destination, Program } from '../shell/program.ts';

async function destinationOf(typed: string, { services }: Context): Promise<Destination> {
  const found = await services.call('codes.resolve', { code: typed }).catch((failure: unknown) => {
    // Trying again by itself would only keep the limit on guessing in force.
    throw failure instanceof ServiceFailure && failure.code === 'busy'
      ? new ServiceFailure('refused', failure.message)
      : failure;
  });
  if (!found) throw new ServiceFailure('refused', 'That link is mistyped, used up or out of date. Ask for it again.');
  const { kind, code } = found;
  if (kind === 'table' || kind === 'seat') return { program: 'play', args: `join ${code}` };
  return { program: kind === 'share' ? 'watch' : 'link', args: code };
}

/** Where `/t/CODE` leads: to a table, a shared score, or the linking of a device. It shows only if that fails. */
export const join: Program<string> = {
  async open({ place, args }, context) {
    if (typeof place === 'string') return { state: place };
    return { state: args, go: await destinationOf(args, context) };
  },
  ask: (code, context) => ({
    layout: 'inline',
    prompt: 'Enter to try again:',
    keypad: 'none',
    draw: () => ({ body: [] }),
    line: async () => ({ state: code, go: await destinationOf(code, context) }),
  }),
  place: (code) => code,
  help: [],
  transient: true,
};
