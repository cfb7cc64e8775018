import { LINK_TOPIC, needsServer, TURNS_TOPIC } from '../../protocol/page.ts';
import { orNothing, ServiceFailure } from '../../services/failure.ts';
import type { Frame, Screen, ScreenEvent, Step, View } from '../../terminal/screen.ts';
import { error, info, strong } from '../../terminal/text.ts';
import { quoted } from '../../text/prose.ts';
import { ALPHABETS, extraKeys } from '../../words/alphabet.ts';
import { DEFAULT_PROGRAM, programNamed } from './catalogue.ts';
import { GLOBAL_ACTIONS, helpPage, parseCommand, type TypedCommand } from './commands.ts';
import type { Environment } from './environment.ts';
import { barActions, chosen, NO, refuseChoice, YES } from './menu.ts';
import { OUTAGE_OPTIONS, outageView } from './outage.ts';
import { overlayView, type Overlay, type PendingQuery } from './overlay.ts';
import type { ProgramEvent } from './question.ts';
import {
  Runner,
  withEffects,
  type Carried,
  type Route,
  type Running,
  type ShellEnvironment,
  type ShellState,
} from './runner.ts';

export interface Launch {
  /** A program's name, perhaps with arguments after a space. Absent: resume. */
  readonly run: string | undefined;
  readonly fresh: boolean;
}

export interface Remembered {
  readonly route: Route;
  readonly overlay: Overlay | undefined;
  readonly carried: Carried;
}

type LineEvent = Extract<ScreenEvent, { type: 'line' }>;

/** A page is kept through sleep only if it is small; a long one is quick to ask for again. */
const MAX_REMEMBERED_OVERLAY_LENGTH = 16 * 1024;

const LINK_USED = 'Your link has been used: the other device now shares your history and seats.';

const FORGET: PendingQuery = {
  type: 'query',
  question:
    'Erase all your saved pads, games and puzzles, on any linked devices too? You give up your seat in games under way. This cannot be undone.',
  options: [
    { label: 'Yes, erase everything', also: YES, declines: false },
    { label: 'No, keep it', also: NO, declines: true },
  ],
  event: { type: 'line', text: '/forget' },
  behind: '',
};

/** The screen that every program runs inside. It owns the commands that work everywhere, and resuming. */
export class Shell implements Screen<ShellState> {
  readonly #environment: Environment;
  readonly #launch: Launch;
  readonly #runner: Runner;
  /** The tables whose present turn has been announced. */
  #called: readonly string[] = [];

  constructor(environment: ShellEnvironment, launch: Launch) {
    this.#environment = environment;
    this.#launch = launch;
    this.#runner = new Runner(environment);
  }

  async start(remembered: unknown, frame: Frame): Promise<Step<ShellState>> {
    this.#runner.frame = frame;
    if (remembered !== undefined) {
      const { route, overlay, carried } = remembered as Remembered;
      this.#runner.carried = carried;
      const step = await this.#openOrWait(route);
      return step.state.type === 'running' ? { ...step, state: { ...step.state, overlay } } : step;
    }
    const { run = '', fresh } = this.#launch;
    const [, typed = '', args = ''] = /^\s*(\S*)\s*(.*)$/s.exec(run) ?? [];
    const program = programNamed(typed.toLowerCase());
    if (program) return this.#openOrWait({ program, args, fresh });
    const say = typed === '' ? [] : [error(`There is no program called ${quoted(typed)}.`)];
    return withEffects(await this.#openOrWait({ fresh }), { say });
  }

  async update(state: ShellState, event: ScreenEvent, frame: Frame): Promise<Step<ShellState>> {
    this.#runner.frame = frame;
    this.#runner.ids.follow(event.type === 'line' ? event.nonce : undefined);
    if (event.type === 'leave') return this.#runner.leave(state);
    try {
      if (event.type === 'line') return await this.#answer(state, { ...event, text: event.text.trim() });
      if (state.type === 'outage') return event.type === 'tick' ? await this.#openOrWait(state.route) : { state };
      if (event.type === 'notice' && event.topic === TURNS_TOPIC) return await this.#callToTables(state);
      if (event.type === 'notice' && event.topic === LINK_TOPIC)
        return withEffects(await this.#inBackground(state, event), { say: [strong(LINK_USED)] });
      if (event.type === 'tick' || event.type === 'notice') return await this.#inBackground(state, event);
      if (!state.overlay || event.type === 'file')
        return await this.#runner.dispatch({ ...state, overlay: undefined }, event);
      return { state: event.type === 'key' ? { ...state, overlay: undefined } : state };
    } catch (failure) {
      return this.#runner.refuse(state, failure);
    }
  }

  view(state: ShellState, frame: Frame): View {
    this.#runner.frame = frame;
    const view = state.type === 'outage' ? outageView(state.reason, frame) : this.#viewOf(state, frame);
    return { ...view, actions: [...barActions(view), ...GLOBAL_ACTIONS] };
  }

  name(state: ShellState): string {
    return state.type === 'running' ? state.name : (state.route.program ?? '');
  }

  async remember(state: ShellState): Promise<Remembered> {
    await this.#runner.saver.flush();
    return this.#remembered(state, true);
  }

  portable(state: ShellState): Remembered | undefined {
    return needsServer(this.name(state)) ? undefined : this.#remembered(state, false);
  }

  close(): void {
    this.#runner.saver.close();
  }

  #remembered(state: ShellState, onScreen: boolean): Remembered {
    const { carried } = this.#runner;
    if (state.type === 'outage') return { route: state.route, overlay: undefined, carried };
    const { name, program, previous, overlay } = state;
    const small = JSON.stringify(overlay ?? null).length <= MAX_REMEMBERED_OVERLAY_LENGTH;
    return {
      route: { program: name, place: program.place(state.state), previous, onScreen },
      overlay: small ? overlay : undefined,
      carried,
    };
  }

  #viewOf(running: Running, frame: Frame): View {
    const { view, urgent } = this.#runner.asking(running);
    if (running.overlay) return overlayView(running.overlay, view, urgent, frame);
    const list = running.program.list?.(running.state, this.#environment);
    const language = list === undefined ? undefined : this.#environment.wordData.find(list)?.language;
    return language ? { ...view, extraLetters: extraKeys(ALPHABETS[language]) } : view;
  }

  /** Time or another player has moved things on. A query goes with its question, and a page with its player. */
  async #inBackground(running: Running, event: ProgramEvent): Promise<Step<ShellState>> {
    const { overlay, program } = running;
    const owner = overlay && this.#runner.asking(running).owner;
    const isDocument = event.type === 'notice' && event.topic === program.document?.(running.state);
    const step = await (isDocument ? this.#runner.reload(running) : this.#runner.dispatch(running, event));
    if (!overlay || step.state.type !== 'running') return step;
    const now = this.#runner.asking(step.state);
    const isStale =
      overlay.type === 'query' ? overlay.behind !== '' && overlay.behind !== now.identity : owner !== now.owner;
    const uncovered = { ...step.state, overlay: undefined };
    if (isStale) return { ...step, state: uncovered };
    if (overlay.type !== 'page' || overlay.renewedBy === undefined || event.type !== 'notice') return step;
    return {
      ...step,
      state: (await this.#runner.dispatch(uncovered, { type: 'line', text: overlay.renewedBy })).state,
    };
  }

  /** A page has a line of its own for this, which needs no process. */
  async #callToTables(running: Running): Promise<Step<ShellState>> {
    const turns = await this.#environment.services.call('tables.turns', null).catch(orNothing);
    const { table } = this.#runner.asking(running).view;
    const [first] = turns?.waiting.filter(({ code }) => code !== table && !this.#called.includes(code)) ?? [];
    this.#called = turns?.waiting.map(({ code }) => code) ?? [];
    return { state: running, say: first ? [[...strong(`${first.text}. `), ...info('/games goes there.')]] : [] };
  }

  async #openOrWait(route: Route): Promise<Step<ShellState>> {
    try {
      const step = await this.#runner.open(route, 'automatic');
      // A reload straight after Run Program must find the new pad, not the old one.
      if (route.fresh) await this.#runner.saver.flush();
      return step;
    } catch (failure) {
      if (!(failure instanceof ServiceFailure)) throw failure;
      // A new pad is the last resort.
      const isLast = route.fresh === true && route.program === undefined;
      if (failure.code !== 'refused' || isLast) return { state: { type: 'outage', route, reason: failure.message } };
      const fallback = route.program === DEFAULT_PROGRAM ? { fresh: true } : { program: DEFAULT_PROGRAM };
      return withEffects(await this.#openOrWait(fallback), { say: [error(failure.message)] });
    }
  }

  async #answer(state: ShellState, event: LineEvent): Promise<Step<ShellState>> {
    const { text } = event;
    const typed = parseCommand(text);
    if (typed?.name === '/quit' || typed?.name === '/exit') return this.#runner.leave(state);
    if (state.type === 'outage') {
      const program = typed && programFor(typed);
      const option = chosen(text, OUTAGE_OPTIONS);
      const route = program ? { program, args: typed.args } : option?.fresh ? { fresh: true } : state.route;
      return { ...(await this.#openOrWait(route)), keepLine: !typed && !option };
    }
    const { overlay } = state;
    const running = { ...state, overlay: undefined };
    if (overlay?.type === 'query' && (typed?.name === '/back' || typed?.name === '/cancel'))
      return { state: running, say: [info('Nothing was changed.')] };
    if (typed) return this.#obey(running, typed, event);
    if (overlay?.type === 'query') return this.#settleQuery(state, overlay, text);
    if (overlay && text === '') return { state: running };
    const option = chosen(text, overlay?.options ?? []);
    return option ? this.#answer(running, { ...event, text: option.enters }) : this.#runner.dispatch(running, event);
  }

  async #settleQuery(asking: Running, query: PendingQuery, text: string): Promise<Step<ShellState>> {
    const running = { ...asking, overlay: undefined };
    const option = chosen(text, query.options);
    if (!option) return { state: asking, say: [refuseChoice(text, query.options)] };
    if (option.declines) return { state: running, say: [info('Nothing was changed.')] };
    if (query.question !== FORGET.question) {
      const step = await this.#runner.proceed(running, query, query.options.indexOf(option));
      return step.holdTypeAhead ? { ...step, state: asking } : step;
    }
    await this.#runner.saver.abandon();
    await this.#environment.services.call('saves.forget', null);
    this.#runner.carried = { list: undefined };
    return withEffects(await this.#openOrWait({ fresh: true }), { say: [info('Everything you had saved is erased.')] });
  }

  async #obey(running: Running, typed: TypedCommand, event: LineEvent): Promise<Step<ShellState>> {
    const program = programFor(typed);
    if (program) {
      const stays = program === running.name || running.program.transient;
      const previous = stays ? running.previous : running.name;
      return this.#runner.open({ program, args: typed.args, previous }, 'entered');
    }
    if (typed.name === '/games') return this.#obey(running, { name: '/play', args: 'games' }, event);
    if (typed.name === '/forget') return { state: { ...running, overlay: FORGET } };
    if (typed.name !== '/help') return this.#runner.dispatch(running, event);
    const { actions } = this.#runner.asking(running);
    return this.#runner.showPage(running, helpPage(running.program.help, actions, this.#runner.frame));
  }
}

/** The program that a command opens from any prompt. */
function programFor({ name }: TypedCommand): Running['name'] | undefined {
  return GLOBAL_ACTIONS.some(({ text }) => text === name) ? programNamed(name.slice(1)) : undefined;
}
