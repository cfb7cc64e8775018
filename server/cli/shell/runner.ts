import { orNothing, ServiceFailure } from '../../services/failure.ts';
import type { Place } from '../../services/saves/contract.ts';
import type { Effects, Frame, Step } from '../../terminal/screen.ts';
import { BLANK_LINE, error, heading, info, type Line } from '../../terminal/text.ts';
import { randomId } from '../../text/random-id.ts';
import { loadHouses, type Houses } from '../house/document.ts';
import { DEFAULT_PROGRAM, programNamed, type ProgramName } from './catalogue.ts';
import { doubtAbout, wasStored, type Doubt } from './doubt.ts';
import type { Context, Environment } from './environment.ts';
import { Ids } from './ids.ts';
import { needsScreen, pageLines, pending, type Overlay, type PendingQuery } from './overlay.ts';
import type { Destination, Outcome, Page, Program, Sequel } from './program.ts';
import { Asking, type ProgramEvent } from './question.ts';
import { Saver, type Cause } from './saver.ts';
import { deliver, fetchFile } from './transfer.ts';

export interface ShellEnvironment extends Environment {
  /** A page has only some of the programs. For another it goes to the server with `args`, or refuses. */
  readonly load: (name: ProgramName, args: string) => Promise<Program<unknown>>;
}

export interface Running {
  readonly type: 'running';
  readonly name: ProgramName;
  readonly program: Program<unknown>;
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
  /** The visitor is looking at this program already. */
  readonly onScreen?: boolean;
}

export type ShellState = Running | { readonly type: 'outage'; readonly route: Route; readonly reason: string };

/** What the runner knows beyond the program's place. It sleeps with the process. */
export interface Carried {
  list: string | undefined;
  /** The retry key of a write that failed, until one succeeds. */
  attempt?: string | undefined;
  doubt?: Doubt | undefined;
}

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

function causeOf({ type }: ProgramEvent): Cause {
  if (type === 'tick' || type === 'notice') return 'automatic';
  return type === 'line' || type === 'file' ? 'entered' : 'touched';
}

function inputOf(event: ProgramEvent | undefined): string {
  if (event?.type === 'line') return event.text.toLowerCase();
  return event?.type === 'file' ? event.name : JSON.stringify(event ?? null);
}

function isFailure(failure: unknown, code: ServiceFailure['code']): boolean {
  return failure instanceof ServiceFailure && failure.code === code;
}

/** Opens programs and carries out their outcomes: stored first, shown after. */
export class Runner {
  readonly saver: Saver;
  readonly ids: Ids;
  carried: Carried;
  /** The latest, for tasks that finish between events. */
  frame!: Frame;
  readonly #environment: ShellEnvironment;
  /** With the count of inputs, it makes each one's retry key. */
  readonly #id = randomId(Math.random);
  #inputs = 0;
  #houses: Houses = {};
  #opened: Program<unknown> | undefined;
  #visits = 0;
  #watched: string | undefined;
  #warned = false;

  constructor(environment: ShellEnvironment) {
    this.#environment = environment;
    this.saver = new Saver(environment.services);
    this.ids = new Ids(environment.random);
    this.carried = { list: environment.options.list };
  }

  asking(running: Running): Asking<unknown> {
    return new Asking(running.program, running.state, this.#context(running));
  }

  /** Rejects with a `ServiceFailure` if what was saved cannot be read. */
  async open(route: Route, cause: Cause): Promise<Step<ShellState>> {
    await this.saver.flush();
    const saved = await this.#placeFor(route);
    const name = programNamed(route.program ?? saved?.program) ?? DEFAULT_PROGRAM;
    const { documentId, args = '', onScreen = false } = route;
    const program = await this.#environment.load(name, args);
    // After a detour a program would otherwise be its own way back.
    const previous = route.previous === name ? undefined : route.previous;
    const place = saved?.program === name ? saved.state : undefined;
    const isNewcomer = route.program === undefined && !route.fresh && !saved;
    if (program.list && !isNewcomer) await this.#readHouses();
    const outcome = await program.open({ place, documentId, args, onScreen, isNewcomer }, this.#context({ previous }));
    if (this.#opened !== program) this.#opened?.close?.(this.#environment).catch(() => undefined);
    this.#opened = program;
    const { state, task } = outcome;
    if (onScreen || isNewcomer) this.saver.arriveAt({ program: name, state: program.place(state) });
    // The visitor now sees what was stored, and what was not.
    if (!onScreen) this.carried = { list: this.carried.list };
    const running: Running = { type: 'running', name, program, state, previous, visit: ++this.#visits };
    return this.#settle(running, onScreen ? { state, task } : outcome, cause);
  }

  dispatch(running: Running, event: ProgramEvent): Promise<Step<ShellState>> {
    const { program } = running;
    const act: Sequel<unknown> = async (state, context) => {
      const outcome = await new Asking(program, state, context).answer(event);
      const typedInFull = outcome.askFirst?.onlyIfTapped && event.type === 'line' && !event.tapped;
      return (typedInFull ? outcome.askFirst?.options[0]?.choose?.() : undefined) ?? outcome;
    };
    return this.#attempt(running, act, causeOf(event), event);
  }

  /** Gives the program the input that it asked about once more, and takes the option at `index`. */
  proceed(running: Running, { event, question, behind }: PendingQuery, index: number): Promise<Step<ShellState>> {
    const act: Sequel<unknown> = async (state, context) => {
      const asking = new Asking(running.program, state, context);
      if (asking.identity !== behind)
        return { state, say: [error('Things have moved on since, so nothing was done.')] };
      const outcome = await asking.answer(event);
      return (outcome.askFirst?.question === question && outcome.askFirst.options[index]?.choose?.()) || outcome;
    };
    return this.#attempt(running, act, 'entered', event);
  }

  /** Reads the open document again, since it has changed. */
  async reload(running: Running): Promise<Step<ShellState>> {
    const late = await this.#ifStoredAfterAll(running);
    if (late) return { ...late, setLine: this.frame.draftRefused ? '' : undefined };
    return this.#reopen(running, running.program.place(running.state));
  }

  async leave(state: ShellState, say: readonly Line[] = []): Promise<Step<ShellState>> {
    await this.saver.flush();
    const parting = state.type === 'running' ? (state.program.parting?.(state.state) ?? []) : [];
    return {
      state,
      quit: true,
      say: [...say, BLANK_LINE, ...parting, heading('Thanks for using Scrabble ScorePAD. Goodbye!')],
    };
  }

  /** Nothing has changed, and the visitor has their line back. */
  refuse(state: ShellState, failure: unknown): Step<ShellState> {
    if (!(failure instanceof ServiceFailure)) throw failure;
    const again = failure.isPassing ? [info('Nothing is lost. Enter it again in a moment.')] : [];
    const say = [error(failure.message), ...again];
    return { state, say, keepLine: true, holdTypeAhead: failure.code !== 'refused' };
  }

  showPage(running: Running, page: Page): Step<ShellState> {
    const isLinear = this.frame.display.reader || this.asking(running).layout === 'inline';
    const isPrinted = isLinear && !page.options && !needsScreen(page, this.frame);
    if (isPrinted) return { state: running, say: [BLANK_LINE, ...pageLines(page, this.frame)] };
    return { state: { ...running, overlay: { type: 'page', ...page } } };
  }

  #context({ previous }: Pick<Running, 'previous'>): Context {
    const { list, attempt = `${this.#id}.${this.#inputs}` } = this.carried;
    return {
      ...this.#environment,
      frame: this.frame,
      previous,
      list,
      houses: this.#houses,
      attempt,
      newId: this.ids.next,
    };
  }

  /** A new pad must open even while the store is down, so a failure leaves the rules as they were last read. */
  async #readHouses(): Promise<void> {
    this.#houses = (await loadHouses(this.#environment.services).catch(orNothing)) ?? this.#houses;
  }

  async #placeFor({ program, place, fresh }: Route): Promise<Place | null> {
    if (program !== undefined && place !== undefined) return { program, state: place };
    if (fresh) return null;
    const saved = await this.#environment.services.call('saves.place', program === undefined ? {} : { program });
    this.carried.list ??= saved.list ?? undefined;
    return saved.place;
  }

  async #reopen(running: Running, place: unknown): Promise<Step<ShellState> & { state: Running }> {
    const { state, task } = await running.program.open({ place, args: '', onScreen: true }, this.#context(running));
    this.#watch(running.program.document?.(state));
    return { state: { ...running, state }, task: task && this.#follow(running, task) };
  }

  /** If a save that failed was stored all the same, the step that it should have been. */
  async #ifStoredAfterAll(running: Running): Promise<Step<ShellState> | undefined> {
    const { doubt } = this.carried;
    if (!doubt || !(await wasStored(doubt, this.#environment.services))) return undefined;
    const step = await this.#reopen(running, doubt.place);
    this.carried = { list: this.carried.list };
    return { ...step, say: doubt.say };
  }

  async #attempt(start: Running, act: Sequel<unknown>, cause: Cause, event?: ProgramEvent): Promise<Step<ShellState>> {
    let running = start;
    this.#inputs++;
    const { made } = this.ids;
    try {
      for (let retries = 0; ; retries++) {
        this.ids.made = made;
        try {
          return await this.#carryOut(running, await act(running.state, this.#context(running)), cause, event);
        } catch (failure) {
          if (!isFailure(failure, 'conflict')) throw failure;
        }
        running = (await this.#reopen(running, running.program.place(running.state))).state;
        if (!running.program.retriesConflicts || retries === MAX_CONFLICT_RETRIES) {
          throw new ServiceFailure('conflict', 'This has just changed elsewhere. Look it over, then enter that again.');
        }
      }
    } catch (failure) {
      if (isFailure(failure, 'unavailable')) this.carried.attempt = this.#context(running).attempt;
      return this.refuse(running, failure);
    }
  }

  /** Settles the outcome of an input, unless it must be asked about first or has been stored once already. */
  async #carryOut(
    running: Running,
    outcome: Outcome<unknown>,
    cause: Cause,
    event: ProgramEvent | undefined,
  ): Promise<Step<ShellState>> {
    const { askFirst, append, state, say = [] } = outcome;
    if (askFirst && event)
      return { state: { ...running, overlay: pending(askFirst, event, this.asking(running).identity) } };
    if (!append) return this.#settle(running, outcome, cause);
    const input = inputOf(event);
    const isRetry = this.carried.doubt?.input === input;
    const late = await this.#ifStoredAfterAll(running);
    if (late && isRetry) return { ...late, setLine: outcome.setLine };
    if (late) {
      const note = info('That had been saved after all. If this is another entry, enter it again.');
      return { ...late, say: [...(late.say ?? []), note], keepLine: true, holdTypeAhead: true };
    }
    return this.#settle(running, outcome, cause).catch((failure: unknown) => {
      if (isFailure(failure, 'unavailable'))
        this.carried.doubt = doubtAbout(input, append, running.program.place(state), say);
      throw failure;
    });
  }

  async #save({ name, program }: Running, { state, append, stored }: Outcome<unknown>, cause: Cause): Promise<void> {
    const used = program.list?.(state, this.#environment);
    if (used !== undefined) await this.#environment.wordData.prepare(used);
    const list = used ?? this.carried.list;
    if (list !== this.carried.list) this.saver.newList = list;
    const place = program.transient ? undefined : { program: name, state: program.place(state) };
    if (append) await this.saver.append(append, place);
    else if (place) await this.saver.keep(place, stored ? 'touched' : cause);
    this.carried = append || stored ? { list } : { ...this.carried, list };
    this.#watch(program.document?.(state));
  }

  async #settle(before: Running, outcome: Outcome<unknown>, cause: Cause): Promise<Step<ShellState>> {
    this.#houses = outcome.houses ?? this.#houses;
    await this.#save(before, outcome, cause);
    const { state, task, page, go, download, upload, quit, say = [], keepLine, setLine, toPage } = outcome;
    const running: Running = { ...before, state };
    const effects = { say: [...say, ...this.#savingNews()], keepLine, setLine, toPage };
    if (quit) return this.leave(running, effects.say);
    if (go) {
      const previous = go.program === running.name || running.program.transient ? running.previous : running.name;
      const arrival = await this.open({ ...go, previous }, cause).catch((failure) => this.refuse(running, failure));
      return withEffects(arrival, effects);
    }
    const { files } = this.#environment;
    let step: Step<ShellState> = { ...effects, state: running, task: task && this.#follow(running, task) };
    if (page) step = { ...step, ...withEffects(this.showPage(running, page), step) };
    if (download) step = { ...step, ...withEffects({ ...deliver(download, files), state: step.state }, step) };
    if (!upload) return step;
    const file = fetchFile(upload.path, files);
    return withEffects('type' in file ? await this.dispatch(running, file) : { ...file, state: running }, step);
  }

  #follow({ visit }: Running, task: Promise<Sequel<unknown>>): Step<ShellState>['task'] {
    const settled = task.catch(
      (failure: unknown): Sequel<unknown> =>
        () =>
          Promise.reject(failure),
    );
    return settled.then(
      (sequel) => (state: ShellState) =>
        state.type === 'running' && state.visit === visit ? this.#attempt(state, sequel, 'automatic') : { state },
    );
  }

  #watch(id: string | undefined): void {
    if (id === this.#watched) return;
    this.#watched = id;
    // Without notices, a change made elsewhere is still caught by the conflict that it causes.
    this.#environment.services.call('saves.watch', { id: id ?? null }).catch(() => undefined);
  }

  /** Says once that saving has stopped, and once that it is back. */
  #savingNews(): Line[] {
    const { trouble } = this.saver;
    if (this.#warned === (trouble !== undefined)) return [];
    this.#warned = trouble !== undefined;
    return [trouble === undefined ? info('Saving works again.') : error(trouble)];
  }
}
