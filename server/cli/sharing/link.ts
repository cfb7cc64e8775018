import * as v from 'valibot';
import { ServiceFailure } from '../../services/failure.ts';
import { choice, command, menuLines } from '../../terminal/actions.ts';
import type { View } from '../../terminal/screen.ts';
import { BLANK_LINE, heading, info } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { choicePrompt, chosenIndex, refuseChoice, yesOrNo } from '../menus.ts';
import type { Context } from '../shell/environment.ts';
import type { Opening, Outcome, Program, ProgramEvent } from '../shell/legacy.ts';
import { invitation, NEEDS_SITE } from './invitation.ts';

const STATE = v.object({ type: v.picklist(['offering', 'accepting']), code: v.string() });

type LinkState = v.InferOutput<typeof STATE>;

const ANSWERS = [choice(1, 'Yes, I made this link'), choice(2, 'No')];

async function open({ place, args }: Opening, context: Context): Promise<Outcome<LinkState>> {
  if (v.is(STATE, place)) return { state: place };
  if (context.origin === undefined) throw new ServiceFailure('refused', NEEDS_SITE);
  if (args !== '') return { state: { type: 'accepting', code: args.replace(/.*\//, '') } };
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

async function update(state: LinkState, event: ProgramEvent, context: Context): Promise<Outcome<LinkState>> {
  if (event.type === 'command') return { state, toPage: [(await invitation(state.code, context)).copy] };
  if (event.type !== 'line') return { state };
  const back = { state, go: { program: context.previous } };
  if (state.type === 'offering') return back;
  const index = chosenIndex(event.text, ANSWERS);
  const yes = index < 0 ? yesOrNo(event.text) : index === 0;
  if (yes === undefined) return { state, say: [refuseChoice(event.text, ANSWERS.length)] };
  if (!yes) return back;
  await context.services.call('link.redeem', { code: state.code });
  return { state, say: [info('This device is linked.')], go: { program: 'history' } };
}

function view({ type }: LinkState): View {
  if (type === 'offering') {
    const actions = [choice('', 'Done'), command('/copy', 'Copy link', 'Copy the link', { group: 'key' })];
    return { layout: 'inline', body: [info('/copy copies the link.')], prompt: 'Enter when done:', actions };
  }
  const body = [
    heading('Link this device'),
    info('This device will share its history and seats with the one that made this link, both ways.'),
    ...menuLines('Is that device yours?', ANSWERS),
  ];
  return { layout: 'inline', body, prompt: choicePrompt(ANSWERS.length), actions: ANSWERS };
}

/** Carries a visitor to a second device: makes the link on the first, and accepts it on the second. */
export const link: Program<LinkState> = {
  open,
  update,
  view,
  place: (state) => state,
  help: () => [info('Two linked devices have one history, and the same seats at every table.')],
  transient: true,
};
