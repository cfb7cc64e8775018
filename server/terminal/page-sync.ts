import type { BarKey, Controls, KeyChange, Keypad, ProgramMessage } from '../protocol/page.ts';
import { difference } from '../protocol/patch.ts';
import { submitLine } from '../protocol/sequences.ts';
import { isEscape, type Action } from './actions.ts';
import { bytesOfKey } from './input/decoder.ts';
import type { View } from './screen.ts';
import type { Surface } from './drawing/surface.ts';
import { draggableRegions, partKeys, targetRegions } from './drawing/targets.ts';
import { textOf, type Line } from './text.ts';
import { clean } from './width.ts';

/** What the page's own text field holds, as far as we know, and the number of its last change. */
export interface Field {
  readonly text: string;
  readonly edit: number;
}

/** What the page sends to carry out an action that types nothing into its field. */
function bytesOfAction(action: Action): string {
  return action.does === 'press' ? bytesOfKey(action.text) : submitLine(action.text);
}

/** Arguments that the page's own keys can type, by the name that the help gives them. */
const ARGUMENT_KEYPADS: Readonly<Record<string, Keypad>> = {
  POINTS: 'digits',
  NUMBER: 'digits',
  MINUTES: 'digits',
  WORD: 'letters',
  WORDS: 'letters',
};

/** What closes a page or a question: the same as Escape, or failing that `/back`. */
function backBytes(actions: readonly Action[]): string | undefined {
  const back = actions.find(isEscape) ?? actions.find(({ text }) => text === '/back');
  return back && (isOnBar(back) ? bytesOfAction(back) : bytesOfKey('escape'));
}

function barKeys(actions: readonly Action[]): BarKey[] {
  return actions.flatMap((action): BarKey[] => {
    if (action.group === 'hidden') return [];
    const common = {
      label: clean(action.label),
      help: clean(action.help),
      group: action.group,
      section: action.section,
      ...(action.repeats ? { repeats: true as const } : {}),
    };
    if (action.does === 'insert')
      return [{ ...common, kind: 'insert', text: action.text, keypad: ARGUMENT_KEYPADS[action.args ?? ''] }];
    return [{ ...common, kind: 'send', text: bytesOfAction(action) }];
  });
}

function changesFrom(before: readonly BarKey[], keys: readonly BarKey[]): KeyChange[] {
  const ungrouped = (key: BarKey): string => JSON.stringify({ ...key, group: undefined });
  const known = before.map(ungrouped);
  return keys.map((key) => {
    const index = known.indexOf(ungrouped(key));
    if (index < 0) return key;
    return before[index]?.group === key.group ? index : [index, key.group];
  });
}

function isOnBar({ group }: Action): boolean {
  return group !== 'hidden';
}

function sameButton(a: Action, b: Action | undefined): boolean {
  return a.does === b?.does && a.text === b.text && a.label === b.label && a.help === b.help && a.group === b.group;
}

function sameButtons(now: readonly Action[], before: readonly Action[] | undefined): boolean {
  return now.length === before?.length && now.every((action, index) => sameButton(action, before[index]));
}

/** Keeps the page around the terminal in step with the screen, sending only what changed. */
export class PageSync {
  field: Field = { text: '', edit: 0 };
  #sentControls: Controls | undefined;
  #sentReceipt = '';
  #sentButtons: readonly Action[] | undefined;
  #announcedQuestion = '';
  readonly #send: (message: ProgramMessage) => void;

  constructor(send: (message: ProgramMessage) => void) {
    this.#send = send;
  }

  controls(program: string, screen: string, view: View, surface: Surface): void {
    const buttons = [...view.actions.filter(isOnBar), ...surface.scrollKeys];
    const alt = view.actions.find((action) => action.shortcut === 'alt');
    const controls: Controls = {
      type: 'controls',
      program,
      title: clean(view.title ?? ''),
      layout: surface.isFull ? 'full' : 'inline',
      rows: surface.height,
      input: 'line',
      prompt: clean(view.prompt),
      keypad: view.keypad,
      extraLetters: view.extraLetters,
      table: view.table,
      back: backBytes(view.actions),
      fills: view.fills,
      screen,
      owner: view.owner,
      targets: targetRegions(surface.rows, view.actions, buttons),
      partKeys: partKeys(surface.rows, buttons),
      draggable: draggableRegions(surface.rows),
      hover: view.hover === true,
      alt: alt ? bytesOfAction(alt) : '',
      keepAwake: view.keepAwake === true,
      accepts: view.accepts ?? [],
    };
    const before = this.#sentControls;
    const patch = difference(before, controls);
    const keys = sameButtons(buttons, this.#sentButtons) ? undefined : barKeys(buttons);
    if (patch === undefined && !keys) return;
    if (surface.display.figures && before?.program === program && before.layout === controls.layout) {
      this.#send({ type: 'changes', patch, keys: keys && changesFrom(barKeys(this.#sentButtons ?? []), keys) });
    } else this.#send(keys ? { ...controls, keys } : controls);
    this.#sentControls = controls;
    this.#sentButtons = buttons;
  }

  line(text: string, selected: boolean): void {
    if (text === this.field.text) return;
    this.field = { ...this.field, text };
    this.#send({ type: 'line', ...this.field, selected });
  }

  /** By the page itself, as at an Enter. */
  fieldWasEmptied(): void {
    this.field = { ...this.field, text: '' };
  }

  /** Empties the field even of what has been typed since we last heard. */
  clearLine(): void {
    this.fieldWasEmptied();
    this.#send({ type: 'line', ...this.field, forced: true });
  }

  received(serial: number, line: string): void {
    const receipt = `${serial} ${line}`;
    if (receipt !== this.#sentReceipt) this.#send({ type: 'received', serial, line });
    this.#sentReceipt = receipt;
  }

  /** Reads out what was said, and the question if it is new or `answered` asks it again. */
  announce(say: readonly Line[], view: View | undefined, answered: boolean): void {
    const sentences = (lines: readonly Line[]): string[] =>
      lines.map((line) => clean(textOf(line)).trim()).filter((text) => text !== '');
    const body = view?.layout === 'full' ? (view.spoken ?? view.body) : view?.body;
    const question = view ? [...sentences(body ?? []), clean(view.prompt)].join('\n') : '';
    const asks = question !== '' && (answered || question !== this.#announcedQuestion);
    this.#announcedQuestion = question;
    const text = [...sentences(say), ...(asks ? [question] : [])].join('\n');
    if (text !== '') this.#send({ type: 'announce', text });
  }
}
