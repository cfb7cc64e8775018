/** The ways between the menu and a table. */
import type { SeatRequest } from '../../services/tables/contract.ts';
import { viewFrom, type TableUpdate } from '../../services/tables/updates.ts';
import { error } from '../../terminal/text.ts';
import { listDesigns } from '../design/library.ts';
import type { Context } from '../shell/environment.ts';
import { adopt } from './table/sync.ts';
import { optionsOf, refreshed, UNNAMED, type Form } from './setup/form.ts';
import { readCode } from './setup/seating.ts';
import { heardOf } from './table/news.ts';
import { USUAL, type PlayState, type Result, type SetupState, type Sitting, type Step } from './state.ts';

export const NO_SUCH_TABLE = 'No table has that code. Check the link, or ask for a new one.';

export async function openSetup(form: Form, context: Context, step: Step = { type: 'home' }): Promise<SetupState> {
  const [designs, tables] = await Promise.all([
    listDesigns(context),
    context.services.call('tables.list', null),
    context.services.call('tables.leave', null),
  ]);
  const unfinished = tables
    .filter(({ phase }) => phase !== 'over')
    .toSorted((a, b) => Number(b.waitingOnMe) - Number(a.waitingOnMe));
  return { screen: 'setup', form: refreshed(form, designs), step, designs, unfinished };
}

/** With the `sitting` that was stored for this table, its half-made play is as it was left. */
export async function arrive(form: Form, whole: TableUpdate, context: Context, sitting?: Sitting): Promise<Result> {
  const table = viewFrom(whole);
  const fresh: Sitting = { code: table.code, mode: USUAL, desks: [], heard: heardOf(table) };
  const state = await adopt({ screen: 'table', form, table, ...(sitting ?? fresh) }, table, context);
  return { state };
}

export async function sitAt(state: PlayState, code: string, context: Context): Promise<Result> {
  const table = await context.services.call('tables.view', { code });
  return table ? arrive(state.form, table, context) : { state, say: [error(NO_SUCH_TABLE)], keepLine: true };
}

export async function joinByCode(state: PlayState, text: string, context: Context): Promise<Result> {
  const code = readCode(text);
  if (code) return sitAt(state, code, context);
  return { state, say: [error('A code is the 12 letters and digits at the end of the link.')], keepLine: true };
}

export async function startGame(state: SetupState, seats: readonly SeatRequest[], context: Context): Promise<Result> {
  const inCompany = seats.filter(({ kind }) => kind !== 'computer').length > 1;
  if (inCompany && seats.some((seat) => seat.kind === 'person' && seat.name === UNNAMED)) {
    const index = seats.findIndex((seat) => seat.kind === 'person' && seat.name === UNNAMED);
    return {
      state: { ...state, step: { type: 'seat', index } },
      say: [error('Type your name first, for the others to see.')],
    };
  }
  const table = await context.services.call('tables.create', { seats, options: optionsOf(state.form, state.designs) });
  return arrive(state.form, table, context);
}
