/** Turns a program's question into a view, and takes each event to the part of it that answers. */
import { ServiceFailure } from '../../services/failure.ts';
import { command, commandName, type Action } from '../../terminal/actions.ts';
import { wrapAll } from '../../terminal/layout.ts';
import type { ScreenEvent, View } from '../../terminal/screen.ts';
import { BLANK_LINE, error, heading, type Line } from '../../terminal/text.ts';
import { tidied } from '../../text/typed.ts';
import { GLOBAL_ACTIONS, parseCommand, refuseCommand, type TypedCommand } from './commands.ts';
import type { Context } from './environment.ts';
import { choicePrompt, chosen, menuActions, menuButtons, menuLines, refuseChoice } from './menu.ts';
import type { Command, Option, Outcome, Program, Question, Reply } from './program.ts';

export type ProgramEvent = Exclude<ScreenEvent, { type: 'leave' }>;

const BACK = command('/back', 'Back', 'Go back', { group: 'key', shortcut: 'escape' });

/** A question as it stands for one state of its program. */
export class Asking<State> {
  readonly #question: Question<State>;
  readonly #state: State;
  readonly #context: Context;
  readonly #ownCommands: readonly Command<State>[];
  readonly #commands: readonly Command<State>[];

  constructor(program: Program<State>, state: State, context: Context) {
    this.#question = program.ask(state, context);
    this.#state = state;
    this.#context = context;
    const { commands = [], back } = this.#question;
    this.#ownCommands = back
      ? [...commands, { action: { ...BACK, label: back.label ?? 'Back' }, aliases: ['/cancel'], run: () => back.run() }]
      : commands;
    this.#commands = [...this.#ownCommands, ...(program.commands ?? [])];
  }

  get layout(): View['layout'] {
    return this.#question.layout ?? 'full';
  }

  get prompt(): string {
    return this.#question.prompt ?? choicePrompt(this.#question.options ?? []);
  }

  /** Two menus may share a prompt, but not their options too. */
  get identity(): string {
    const { question, options = [] } = this.#question;
    return question ?? [this.prompt, ...options.map(({ label }) => label)].join('\n');
  }

  get urgent(): Line | undefined {
    return this.#question.urgent;
  }

  get owner(): string | undefined {
    return this.#question.owner;
  }

  get actions(): Action[] {
    const { options = [], buttons = [], ownsBar } = this.#question;
    const seen = new Set<string>();
    const offered = this.#commands.flatMap((each): Action[] => {
      if (seen.has(each.action.text) || each.unavailable?.(this.#state, this.#context) !== undefined) return [];
      for (const name of [each.action.text, ...(each.aliases ?? [])]) seen.add(name);
      const action = { ...each.action, ...each.button?.(this.#state, this.#context) };
      const givesWay = ownsBar && action.group === 'key' && !this.#ownCommands.includes(each);
      return [givesWay ? { ...action, group: 'more' } : action];
    });
    return [...menuActions(options), ...buttons, ...offered];
  }

  get view(): View {
    const question = this.#question;
    const { frame } = this.#context;
    const drawing = question.draw(menuLines(question.options ?? [], frame), frame);
    const { layout, prompt, identity, actions } = this;
    const keypad = question.keypad ?? (question.line ? undefined : 'none');
    return { ...question, ...drawing, layout, prompt, keypad, question: identity, actions };
  }

  async answer(event: ProgramEvent): Promise<Outcome<State>> {
    return (await this.#route(event)) ?? { state: this.#state };
  }

  #route(event: ProgramEvent): Reply<State> | undefined {
    const question = this.#question;
    switch (event.type) {
      case 'line': {
        const typed = parseCommand(event.text);
        return typed ? this.#obey(typed) : this.#read(event.text);
      }
      case 'key':
        return this.#commands
          .filter(({ action }) => action.does === 'press' && action.text === event.key)
          .find((each) => each.unavailable?.(this.#state, this.#context) === undefined)
          ?.run(this.#state, '', this.#context);
      case 'refused':
        return { state: question.ifRefused ?? this.#state };
      case 'edit':
        return question.edit?.(event.text);
      case 'pointer':
        return question.point?.(event);
      case 'tick':
        return question.tick?.();
      case 'notice':
        return question.notice?.(event.topic);
      case 'file':
        return question.file?.(event);
    }
  }

  #obey({ name, args }: TypedCommand): Reply<State> {
    const state = this.#state;
    const named = this.#commands.filter(
      ({ action, aliases }) => commandName(action) === name || aliases?.includes(name),
    );
    const reasons = named.map((each) => each.unavailable?.(state, this.#context));
    const usable = named[reasons.indexOf(undefined)];
    if (usable) return usable.run(state, usable.verbatim ? args : tidied(args), this.#context);
    return this.#refuse(reasons[0] ? error(reasons[0]) : refuseCommand(name, [...this.actions, ...GLOBAL_ACTIONS]));
  }

  #refuse(reason: Line): Outcome<State> {
    return { state: this.#question.ifRefused ?? this.#state, say: [reason] };
  }

  async #read(line: string): Promise<Outcome<State>> {
    const state = this.#state;
    const question = this.#question;
    const { options = [], numbersOnly, verbatim } = question;
    const option = chosen(line, options, numbersOnly);
    if (!option) {
      const alone = line === '' ? (question.enter?.() ?? question.back?.run()) : undefined;
      return alone ?? question.line?.(verbatim ? line : tidied(line)) ?? this.#refuse(refuseChoice(line, options));
    }
    try {
      return await option.choose();
    } catch (failure) {
      // A refused number is not worth handing back.
      if (!(failure instanceof ServiceFailure) || failure.code !== 'refused') throw failure;
      return { state, say: [error(failure.message)] };
    }
  }
}

export interface MenuPage<State> {
  readonly title: string;
  readonly options?: readonly Option<State>[];
  /** Shown under the options. */
  readonly notes?: readonly Line[];
  readonly back?: (() => Reply<State>) | undefined;
}

/** The usual full-screen menu. */
export function menuQuestion<State>({ title, options = [], notes = [], back }: MenuPage<State>): Question<State> {
  return {
    prompt: back && 'Number (Enter goes back):',
    options,
    ownsBar: true,
    back: back && { run: back },
    draw(_, frame) {
      const lines = menuButtons(options, frame, frame.rows - wrapAll(notes, frame.cols).length - 2);
      return { body: [heading(title), BLANK_LINE, ...lines, ...(lines.length > 0 ? [BLANK_LINE] : []), ...notes] };
    },
  };
}
