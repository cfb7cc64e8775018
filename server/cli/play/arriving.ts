/** The ways between the menu and a table. */
import type { SeatRequest } from '../../services/tables/contract.ts';
import { viewFrom, type TableUpdate } from '../../services/tables/updates.ts';
import { error } from '../../terminal/text.ts';
import { DEFAULT_LIST } from '../../words/catalogue.ts';
import { playableDesigns } from '../setup/settings.ts';
import type { Context } from '../shell/environment.ts';
import { refuse, type Outcome } from '../shell/program.ts';
import { optionsOf, UNNAMED, withList, type Form } from './setup/form.ts';
import { unfinishedOf } from './setup/games.ts';
import { readCode } from './setup/seating.ts';
import { USUAL, type PlayState, type SetupState, type SetupStep, type TableOutcome, type TableVisit } from './state.ts';
import { heardOf, sinceLeaving } from './table/news.ts';
import { adopt } from './table/sync.ts';

export const NO_SUCH_TABLE = 'No table has that code. Check the link, or ask for a new one.';

export async function openSetup(form: Form, context: Context, step: SetupStep = { type: 'home' }): Promise<SetupState> {
  const [designs, tables] = await Promise.all([
    playableDesigns(context),
    context.services.call('tables.list', null),
    context.services.call('tables.leave', null),
  ]);
  const list = context.wordData.find(context.list ?? form.list) ?? DEFAULT_LIST;
  return { screen: 'setup', form: withList(form, list, designs), step, designs, unfinished: unfinishedOf(tables) };
}

/** With the `visit` that was stored for this table, its half-made play is as it was left. */
export async function arrive(
  form: Form,
  whole: TableUpdate,
  context: Context,
  visit?: TableVisit,
): Promise<TableOutcome> {
  const table = viewFrom(whole);
  const fresh: TableVisit = { code: table.code, mode: USUAL, desks: [], heard: heardOf(table) };
  const state = await adopt({ screen: 'table', form, table, ...(visit ?? fresh) }, table, context);
  return { state, say: sinceLeaving(table, context) };
}

/** A table's own code, or that of a private link to a seat, which is then taken. A wrong one is tried only once. */
export async function tableAt(code: string, { services }: Context): Promise<TableUpdate | null> {
  const kind = (await services.call('codes.resolve', { code }))?.kind;
  if (kind === 'seat') return services.call('tables.view', await services.call('tables.claim', { code }));
  return kind === 'table' ? services.call('tables.view', { code }) : null;
}

export async function sitAt(state: PlayState, code: string, context: Context): Promise<Outcome<PlayState>> {
  const table = await tableAt(code, context);
  return table ? arrive(state.form, table, context) : refuse(state, NO_SUCH_TABLE);
}

export async function joinByCode(state: PlayState, text: string, context: Context): Promise<Outcome<PlayState>> {
  const code = readCode(text);
  return code
    ? sitAt(state, code, context)
    : refuse(state, 'A code is the 12 letters and digits at the end of the link.');
}

export async function startGame(
  state: SetupState,
  seats: readonly SeatRequest[],
  context: Context,
): Promise<Outcome<PlayState>> {
  const inCompany = seats.filter(({ kind }) => kind !== 'computer').length > 1;
  const index = seats.findIndex((seat) => seat.kind === 'person' && seat.name === UNNAMED);
  if (inCompany && index >= 0) {
    return {
      state: { ...state, step: { type: 'seat', index } },
      say: [error('Type your name first, for the others to see.')],
    };
  }
  const request = {
    seats,
    options: optionsOf({ ...state.form, seats: [...seats] }, state.designs, context),
    attempt: context.attempt,
  };
  return arrive(state.form, await context.services.call('tables.create', request), context);
}
