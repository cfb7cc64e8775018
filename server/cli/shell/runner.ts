import { ServiceFailure } from '../../services/failure.ts';
import type { Place } from '../../services/saves/contract.ts';
import type { Effects, Frame, Step, View } from '../../terminal/screen.ts';
import { BLANK_LINE, error, heading, info, type Line } from '../../terminal/text.ts';
import { DEFAULT_PROGRAM, findProgram } from '../programs.ts';
import { Keeper, type Cause } from './saver.ts';
import { pageLines, type Overlay } from './overlay.ts';
import type {
  Context,
  Destination,
  Environment,
  Outcome,
  Program,
  ProgramContinuation,
  ProgramEvent,
} from './program.ts';
import { deliver, fetchFile } from './transfer.ts';

export interface Running {
  readonly type: 'running';
  readonly name: string;
  readonly state: unknown;
  readonly previous: string | undefined;
  readonly overlay?: Overlay | undefined;
  /** Counts the programs opened, so that a slow task cannot land in a later one. */
  readonly visit: number;
}

/** A destination, or the very place that a sleeping process left. */
export interface Route extends Destination {
  readonly place?: unknown;
  readonly previous?: string | undefined;
  /** The visitor has already seen this program's greeting. */
  readonly silent?: boolean;
}

export type ShellState = Running | { readonly type: 'outage'; readonly route: Route; readonly reason: string };

/** More tabs than this do not lose a race time after time. */
const MAX_CONFLICT_RETRIES = 5;

export function withEffects(step: Step<ShellState>, before: Effects): Step<ShellState> {
  return {
    ...step,
    say: [...(before.say ?? []), ...(step.say ?? [])],
    toPage: [...(before.toPage ?? []), ...(step.toPage ?? [])],
    keepLine: step.keepLine ?? before.keepLine,
  };
}

/** Opens programs and carries out their outcomes: stored first, shown after. */
export class Runner {
  readonly keeper: Keeper;
  /** The latest, for tasks that finish between events. */
  frame!: Frame;
  private readonly environment: Environment;
  private readonly loaded = new Map<string, Program<unknown>>();
  private opened: Program<unknown> | undefined;
  private visits = 0;
  private watched: string | undefined;
  private warned = false;

  constructor(environment: Environment) {
    this.environment = environment;
    this.keeper = new Keeper(environment.services);
  }

  program({ name }: Running): Program<unknown> {
    const program = this.loaded.get(name);
    if (!program) throw new Error(`The program ${name} was never opened`);
    return program;
  }

  context({ previous }: Pick<Running, 'previous'>): Context {
    return { ...this.environment, frame: this.frame, previous };
  }

  view(running: Running): View {
    return this.program(running).view(running.state, this.context(running));
  }

  /** Rejects with a `ServiceFailure` if what was saved cannot be read. */
  async open(route: Route, cause: Cause): Promise<Step<ShellState>> {
    await this.keeper.flush();
    const saved = await this.placeFor(route);
    const entry = findProgram(route.program ?? saved?.program ?? '') ?? findProgram(DEFAULT_PROGRAM);
    if (!entry) throw new Error('There is no default program');
    const first = !this.loaded.has(entry.name);
    const program = this.loaded.get(entry.name) ?? (await entry.load());
    this.loaded.set(entry.name, program);
    const { previous, documentId, args = '' } = route;
    const place = saved?.program === entry.name ? saved.state : undefined;
    const outcome = await program.open({ place, documentId, args, first }, this.context({ previous }));
    if (this.opened !== program) this.opened?.close?.(this.environment).catch(() => undefined);
    this.opened = program;
    const { state, task } = outcome;
    const resuming = route.silent === true || (route.program === undefined && !route.fresh && !saved);
    if (resuming) this.keeper.arriveAt({ program: entry.name, state: program.place(state) });
    const running: Running = { type: 'running', name: entry.name, state, previous, visit: ++this.visits };
    return this.settle(running, route.silent ? { state, task } : outcome, cause);
  }

  async dispatch(running: Running, event: ProgramEvent, cause: Cause): Promise<Step<ShellState>> {
    const program = this.program(running);
    return this.attempt(running, (state, context) => program.update(state, event, context), cause);
  }

  /** Reads the open document again, since another tab has changed it. */
  async reload(running: Running): Promise<Step<ShellState> & { state: Running }> {
    const program = this.program(running);
    const { state, task } = await program.open(
      { place: program.place(running.state), args: '' },
      this.context(running),
    );
    return { state: { ...running, state }, task: task && this.follow(running, task) };
  }

  async leave(state: ShellState, say: readonly Line[] = []): Promise<Step<ShellState>> {
    await this.keeper.flush();
    const parting = state.type === 'running' ? (this.program(state).parting?.(state.state) ?? []) : [];
    return {
      state,
      quit: true,
      say: [...say, BLANK_LINE, ...parting, heading('Thanks for using Scrabble ScorePAD. Goodbye!')],
    };
  }

  /** Nothing has changed, and the visitor has their line back. */
  refuse(state: ShellState, failure: unknown): Step<ShellState> {
    if (!(failure instanceof ServiceFailure)) throw failure;
    const passing = failure.code === 'unavailable' || failure.code === 'busy';
    const say = [error(failure.message), ...(passing ? [info('Nothing is lost. Enter it again in a moment.')] : [])];
    return { state, say, keepLine: true, holdTypeAhead: failure.code !== 'refused' };
  }

  private async placeFor({ program, place, fresh }: Route): Promise<Place | null> {
    if (program !== undefined && place !== undefined) return { program, state: place };
    if (fresh) return null;
    return (await this.environment.services.call('saves.place', program === undefined ? {} : { program })).place;
  }

  private async attempt(start: Running, act: ProgramContinuation<unknown>, cause: Cause): Promise<Step<ShellState>> {
    let running = start;
    try {
      for (let retries = 0; ; retries++) {
        try {
          return await this.settle(running, await act(running.state, this.context(running)), cause);
        } catch (failure) {
          if (!(failure instanceof ServiceFailure) || failure.code !== 'conflict') throw failure;
        }
        running = (await this.reload(running)).state;
        if (!this.program(running).retriesConflicts || retries === MAX_CONFLICT_RETRIES) {
          throw new ServiceFailure('conflict', 'This has just changed elsewhere. Look it over, then enter that again.');
        }
      }
    } catch (failure) {
      return this.refuse(running, failure);
    }
  }

  private async settle(before: Running, outcome: Outcome<unknown>, cause: Cause): Promise<Step<ShellState>> {
    const { state, append, task, page, confirm, go, download, upload, quit, ...effects } = outcome;
    const program = this.program(before);
    const running: Running = { ...before, state };
    const place = program.transient ? undefined : { program: running.name, state: program.place(state) };
    if (append) await this.keeper.append(append, place);
    else if (place) await this.keeper.keep(place, cause);
    this.watch(program.document?.(state));

    const said = [...(effects.say ?? []), ...this.savingNews()];
    if (quit) return this.leave(running, said);
    if (go) {
      const previous = go.program === running.name || program.transient ? running.previous : running.name;
      const arrival = await this.open({ ...go, previous }, cause).catch((failure) => this.refuse(running, failure));
      return withEffects(arrival, { ...effects, say: said });
    }
    let step: Step<ShellState> = { ...effects, say: said, state: running, task: task && this.follow(running, task) };
    if (confirm) step = { ...step, state: { ...running, overlay: { type: 'confirm', ...confirm } } };
    if (page) step = { ...step, ...withEffects(this.showPage(running, page), step) };
    if (download)
      step = { ...step, ...withEffects({ ...deliver(download, this.environment.files), state: step.state }, step) };
    if (!upload) return step;
    const file = fetchFile(upload.path, this.environment.files);
    return withEffects('type' in file ? await this.dispatch(running, file, cause) : { ...file, state: running }, step);
  }

  showPage(running: Running, page: NonNullable<Outcome<unknown>['page']>): Step<ShellState> {
    const printed = this.frame.display.reader || this.view(running).layout === 'inline';
    if (printed) return { state: running, say: [BLANK_LINE, ...pageLines(page)] };
    return { state: { ...running, overlay: { type: 'page', ...page } } };
  }

  private follow({ visit }: Running, task: Promise<ProgramContinuation<unknown>>): Step<ShellState>['task'] {
    const settled = task.catch(
      (failure: unknown): ProgramContinuation<unknown> =>
        () =>
          Promise.reject(failure),
    );
    return settled.then(
      (resume) => (state: ShellState) =>
        state.type === 'running' && state.visit === visit ? this.attempt(state, resume, 'automatic') : { state },
    );
  }

  private watch(id: string | undefined): void {
    if (id === this.watched) return;
    this.watched = id;
    // Without notices, a change made elsewhere is still caught by the conflict that it causes.
    this.environment.services.call('saves.watch', { id: id ?? null }).catch(() => undefined);
  }

  /** Says once that saving has stopped, and once that it is back. */
  private savingNews(): Line[] {
    const { trouble } = this.keeper;
    if (this.warned === (trouble !== undefined)) return [];
    this.warned = trouble !== undefined;
    return [trouble === undefined ? info('Saving works again.') : error(trouble)];
  }
}
