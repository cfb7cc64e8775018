import * as v from 'valibot';
import { LINK_TOPIC } from '../../protocol/page.ts';
import { ServiceFailure } from '../../services/failure.ts';
import { choice, command } from '../../terminal/actions.ts';
import { BLANK_LINE, heading, info, menu } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { tidied } from '../../text/typed.ts';
import type { Context } from '../shell/environment.ts';
import { NO, YES } from '../shell/menu.ts';
import type { Opening, Outcome, Program, Question } from '../shell/program.ts';
import { invitation, NEEDS_SITE } from './invitation.ts';

const STATE = v.object({ type: v.picklist(['offering', 'accepting']), code: v.string() });

type LinkState = v.InferOutput<typeof STATE>;

async function open({ place, args }: Opening, context: Context): Promise<Outcome<LinkState>> {
  if (v.is(STATE, place)) return { state: place };
  if (context.origin === undefined) throw new ServiceFailure('refused', NEEDS_SITE);
  if (args !== '') return { state: { type: 'accepting', code: tidied(args).replace(/.*\//, '') } };
  const { code, expiresAtMs } = await context.services.call('link.create', null);
  const minutes = counted(Math.round((expiresAtMs - context.nowMs()) / 60_000), 'minute');
  const say = [
    BLANK_LINE,
    heading('Link another device'),
    info(
      `Open this on your other device within ${minutes}. It works once. Whoever opens it gets your history and your seats.`,
    ),
    ...(await invitation(code, context)).lines,
  ];
  return { state: { type: 'offering', code }, say };
}

function ask(state: LinkState, context: Context): Question<LinkState> {
  const leave = (): Outcome<LinkState> => ({ state, go: { program: context.previous } });
  if (state.type === 'offering') {
    return {
      layout: 'inline',
      prompt: 'Enter when done:',
      keypad: 'none',
      draw: () => ({ body: [info('/copy copies the link.')] }),
      buttons: [choice('', 'Done')],
      commands: [
        {
          action: command('/copy', 'Copy link', 'Copy the link', { group: 'key' }),
          run: async () => ({ state, toPage: [(await invitation(state.code, context)).copy] }),
        },
      ],
      line: leave,
      notice: (topic) => (topic === LINK_TOPIC ? leave() : { state }),
    };
  }
  const accept = async (): Promise<Outcome<LinkState>> => {
    await context.services.call('link.redeem', { code: state.code });
    return { state, say: [info('This device is linked.')], go: { program: 'history' } };
  };
  return {
    layout: 'inline',
    draw: (options) => ({
      body: [
        heading('Link this device'),
        info('This device will share its history and seats with the one that made this link, both ways.'),
        menu('Is that device yours?'),
        ...options,
      ],
    }),
    options: [
      { label: 'Yes, I made this link', also: YES, choose: accept },
      { label: 'No', also: NO, choose: leave },
    ],
  };
}

/** Carries a visitor to a second device: makes the link on the first, and accepts it on the second. */
export const link: Program<LinkState> = {
  open,
  ask,
  place: (state) => state,
  help: [info('Two linked devices have one history, and the same seats at every table.')],
  transient: true,
};
