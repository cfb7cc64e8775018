import { ServiceFailure } from '../../services/failure.ts';
import { commandName } from '../../terminal/actions.ts';
import type { Frame, Screen, ScreenEvent, Step, View } from '../../terminal/screen.ts';
import { error, info } from '../../terminal/text.ts';
import { quoted } from '../../text/prose.ts';
import { chosenIndex, refuseChoice, yesOrNo } from '../menus.ts';
import { DEFAULT_PROGRAM, findProgram } from '../programs.ts';
import { FORGET, GLOBAL_ACTIONS, helpPage, parseCommand, refuseCommand } from './commands.ts';
import type { Cause } from './saver.ts';
import { OUTAGE_CHOICES, outageView } from './outage.ts';
import { confirmationChoices, overlayView, pageChoices, type Overlay } from './overlay.ts';
import type { Confirmation, Environment } from './program.ts';
import { Runner, withEffects, type Route, type Running, type ShellState } from './runner.ts';

export interface Launch {
  /** A program's name, perhaps with arguments after a space. Absent: resume. */
  readonly run: string | undefined;
  readonly fresh: boolean;
}

interface Remembered {
  readonly route: Route;
  readonly overlay: Overlay | undefined;
}

/** A page is kept through sleep only if it is small; a long one is quick to ask for again. */
const MAX_REMEMBERED_OVERLAY_LENGTH = 16 * 1024;

/** The screen that every program runs inside. It owns the commands that work everywhere, and resuming. */
export class Shell implements Screen<ShellState> {
  private readonly environment: Environment;
  private readonly launch: Launch;
  private readonly runner: Runner;

  constructor(environment: Environment, launch: Launch) {
    this.environment = environment;
    this.launch = launch;
    this.runner = new Runner(environment);
  }

  async start(remembered: unknown, frame: Frame): Promise<Step<ShellState>> {
    this.runner.frame = frame;
    if (remembered !== undefined) {
      const { route, overlay } = remembered as Remembered;
      const step = await this.openOrWait(route);
      return step.state.type === 'running' ? { ...step, state: { ...step.state, overlay } } : step;
    }
    const { run = '', fresh } = this.launch;
    const [, typed = '', args = ''] = /^\s*(\S*)\s*(.*)$/s.exec(run) ?? [];
    const name = typed.toLowerCase();
    if (findProgram(name)) return this.openOrWait({ program: name, args, fresh });
    const say = name === '' ? [] : [error(`There is no program called ${quoted(typed)}.`)];
    return withEffects(await this.openOrWait({ fresh }), { say });
  }

  async update(state: ShellState, event: ScreenEvent, frame: Frame): Promise<Step<ShellState>> {
    this.runner.frame = frame;
    if (event.type === 'leave') return this.runner.leave(state);
    try {
      if (event.type === 'line') return await this.answer(state, event.text.trim());
      if (state.type === 'outage') return event.type === 'tick' ? await this.openOrWait(state.route) : { state };
      if (event.type === 'notice' && event.topic === this.runner.program(state).document?.(state.state)) {
        return await this.runner.reload(state);
      }
      if (event.type === 'tick' || event.type === 'notice')
        return await this.runner.dispatch(state, event, 'automatic');
      if (!state.overlay)
        return await this.runner.dispatch(state, event, event.type === 'file' ? 'entered' : 'touched');
      return { state: event.type === 'key' ? { ...state, overlay: undefined } : state };
    } catch (failure) {
      return this.runner.refuse(state, failure);
    }
  }

  view(state: ShellState, frame: Frame): View {
    this.runner.frame = frame;
    const own = state.type === 'outage' ? outageView(state.reason) : this.runner.view(state);
    const view = state.type === 'running' && state.overlay ? overlayView(state.overlay, own) : own;
    return { ...view, actions: [...view.actions, ...GLOBAL_ACTIONS] };
  }

  name(state: ShellState): string {
    return state.type === 'running' ? state.name : (state.route.program ?? '');
  }

  async remember(state: ShellState): Promise<Remembered> {
    await this.runner.keeper.flush();
    if (state.type === 'outage') return { route: state.route, overlay: undefined };
    const place = this.runner.program(state).place(state.state);
    const small = JSON.stringify(state.overlay ?? null).length <= MAX_REMEMBERED_OVERLAY_LENGTH;
    return {
      route: { program: state.name, place, previous: state.previous, silent: true },
      overlay: small ? state.overlay : undefined,
    };
  }

  private async openOrWait(route: Route, cause: Cause = 'automatic'): Promise<Step<ShellState>> {
    try {
      const step = await this.runner.open(route, cause);
      // A reload straight after Run Program must find the new pad, not the old one.
      if (route.fresh) await this.runner.keeper.flush();
      return step;
    } catch (failure) {
      if (!(failure instanceof ServiceFailure)) throw failure;
      if (failure.code !== 'refused') return { state: { type: 'outage', route, reason: failure.message } };
      const fallback = route.program === DEFAULT_PROGRAM ? { fresh: true } : { program: DEFAULT_PROGRAM };
      return withEffects(await this.openOrWait(fallback), { say: [error(failure.message)] });
    }
  }

  private async answer(state: ShellState, text: string): Promise<Step<ShellState>> {
    const typed = parseCommand(text);
    if (typed) return this.command(state.type === 'running' ? { ...state, overlay: undefined } : state, typed);
    if (state.type === 'outage') {
      if (chosenIndex(text, OUTAGE_CHOICES) === 1) return this.openOrWait({ fresh: true });
      return { ...(await this.openOrWait(state.route)), keepLine: chosenIndex(text, OUTAGE_CHOICES) < 0 };
    }
    const running = { ...state, overlay: undefined };
    if (state.overlay?.type === 'confirm') return this.confirm(state, state.overlay, text);
    if (state.overlay && text === '') return { state: running };
    const chosen = state.overlay && /^\d+$/.test(text) ? pageChoices(state.overlay)[Number(text) - 1] : undefined;
    if (chosen) return this.answer(running, chosen.text);
    return this.runner.dispatch(running, { type: 'line', text }, 'entered');
  }

  private async confirm(asking: Running, confirmation: Confirmation, text: string): Promise<Step<ShellState>> {
    const running = { ...asking, overlay: undefined };
    const index = chosenIndex(text, confirmationChoices(confirmation));
    const yes = index < 0 ? yesOrNo(text) : index === 0;
    if (yes === undefined) return { state: asking, say: [refuseChoice(text, 2)] };
    if (!yes) return { state: running, say: [info('Nothing was changed.')] };
    if (confirmation.token !== FORGET.token) {
      const step = await this.runner.dispatch(running, { type: 'confirmed', token: confirmation.token }, 'entered');
      return step.holdTypeAhead ? { ...step, state: asking } : step;
    }
    await this.runner.keeper.abandon();
    await this.environment.services.call('saves.forget', null);
    return withEffects(await this.openOrWait({ fresh: true }), { say: [info('Everything you had saved is erased.')] });
  }

  private async command(state: ShellState, { name, args }: { name: string; args: string }): Promise<Step<ShellState>> {
    if (name === '/quit' || name === '/exit') return this.runner.leave(state);
    const program = GLOBAL_ACTIONS.some(({ text }) => text === name) ? findProgram(name.slice(1))?.name : undefined;
    if (state.type === 'outage') return this.openOrWait(program ? { program, args } : state.route);
    if (program) {
      const stays = program === state.name || this.runner.program(state).transient;
      return this.runner.open({ program, args, previous: stays ? state.previous : state.name }, 'entered');
    }
    if (name === '/forget') return { state: { ...state, overlay: { type: 'confirm', ...FORGET } } };
    const { actions } = this.runner.view(state);
    if (name === '/help') {
      const about = this.runner.program(state).help(state.state, this.runner.context(state));
      return this.runner.showPage(state, helpPage(about, actions, this.runner.frame.cols));
    }
    if (actions.some((action) => commandName(action)?.split(' ')[0] === name)) {
      return this.runner.dispatch(state, { type: 'command', name, args }, 'entered');
    }
    const reason = this.runner.program(state).explain?.(state.state, name);
    return { state, say: [reason ? error(reason) : refuseCommand(name, [...actions, ...GLOBAL_ACTIONS])] };
  }
}
