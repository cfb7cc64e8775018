import type { Readable } from 'node:stream';
import { MAX_LINE_LENGTH, type Display, type ProgramMessage, type Size } from '../protocol/page.ts';
import { counted } from '../text/prose.ts';
import type { Action } from './actions.ts';
import { draftOf, EMPTY_EDITOR, insert, remember, withText, type Editor } from './input/editor.ts';
import type { Input } from './input/decoder.ts';
import { intentOf, offersEscape } from './input/intent.ts';
import { Mailbox, type Job, type Mail } from './input/mailbox.ts';
import { readMemo, writeMemo } from './memo.ts';
import { PageSync } from './page-sync.ts';
import { PointerTracker } from './input/pointer.ts';
import type { Screen, ScreenEvent, Step, View } from './screen.ts';
import { SetAside } from './input/set-aside.ts';
import { Surface, type SurfaceOptions } from './drawing/surface.ts';
import { spanAt } from './drawing/targets.ts';
import { error, info, menu, type Line } from './text.ts';

export interface Terminal extends SurfaceOptions {
  /** Already in raw mode, if it is a terminal. */
  readonly input: Readable;
  readonly write: (bytes: string) => void;
  readonly toPage: (message: ProgramMessage) => void;
}

export type Ending =
  | { readonly type: 'left' | 'stopped' }
  | { readonly type: 'asleep'; readonly memo: string; readonly tickMs: number | undefined };

/** Runs one screen on one terminal: input in, steps taken one at a time, the changes drawn. */
export class Runtime<State> {
  readonly #screen: Screen<State>;
  readonly #terminal: Terminal;
  readonly #surface: Surface;
  readonly #mailbox: Mailbox;
  readonly #page: PageSync;
  readonly #pointer = new PointerTracker();
  readonly #aside = new SetAside();
  // Both are set by the first step, before any input is looked at.
  #state!: State;
  #view!: View;
  #editor: Editor = EMPTY_EDITOR;
  /** The line as a live view last heard it. */
  #reportedDraft = '';
  #ticker: NodeJS.Timeout | undefined;
  #tasks = 0;
  #ending: Ending | undefined;

  constructor(screen: Screen<State>, terminal: Terminal) {
    this.#screen = screen;
    this.#terminal = terminal;
    this.#surface = new Surface(terminal);
    this.#mailbox = new Mailbox(terminal.input);
    this.#page = new PageSync(terminal.toPage);
  }

  async run(memoText?: string): Promise<Ending> {
    const memo = memoText === undefined ? undefined : readMemo(memoText);
    try {
      this.#surface.open(memo?.surface);
      this.#editor = memo?.editor ?? EMPTY_EDITOR;
      if (memo) this.#page.field = memo.field;
      this.#apply(await this.#screen.start(memo?.screen, this.#surface.frame(this.#editor)));
      while (!this.#ending) {
        // A script cannot see when its answer has come, so its next line waits for it.
        const awaiting = this.#terminal.kind === 'pipe' && (this.#tasks > 0 || this.#view.waiting === true);
        await this.#handle(await this.#mailbox.next(awaiting));
        if (this.#mailbox.empty && !this.#ending) await this.#showTyping();
      }
      return this.#ending;
    } catch (fault) {
      this.#surface.close([]);
      throw fault;
    } finally {
      clearTimeout(this.#ticker);
      this.#mailbox.close();
      this.#flush();
    }
  }

  post(event: ScreenEvent): void {
    this.#mailbox.post(() => this.#dispatch(event));
  }

  resize(size: Size): void {
    this.#mailbox.post(() => {
      this.#surface.resize(size);
      this.#draw();
    });
  }

  setDisplay(display: Display): void {
    this.#mailbox.post(() => {
      this.#surface.display = display;
      this.#surface.refresh();
      this.#draw([], true);
    });
  }

  /** Runs a job once the first `inputBytes` bytes of input have been handled and drawn. */
  after(inputBytes: number, job: Job): void {
    this.#mailbox.postAfter(inputBytes, async () => {
      await this.#showTyping();
      await job();
    });
  }

  /** Ends with a memo, leaving the screen as it is. */
  sleep(inputBytes: number): void {
    this.after(inputBytes, async () => {
      const screen = await this.#screen.remember(this.#state);
      const memo = writeMemo({ screen, editor: this.#editor, field: this.#page.field, surface: this.#surface.memo });
      this.#ending = { type: 'asleep', memo, tickMs: this.#view.tickMs };
    });
  }

  /** Ends after what has already been typed, with nothing left unsaved. */
  stop(): void {
    this.#mailbox.post(async () => {
      await this.#screen.remember(this.#state);
      if (this.#terminal.kind !== 'page') this.#surface.close([]);
      this.#ending = { type: 'stopped' };
    });
  }

  async #handle(mail: Mail): Promise<void> {
    switch (mail.type) {
      case 'job':
        return mail.run();
      case 'text':
        return this.#type(mail.text);
      case 'key':
        return this.#press(mail.key);
      case 'mouse':
        return this.#point(mail);
      case 'submit':
        return this.#choose(mail.text);
      case 'setLine':
        this.#editor = withText(this.#editor, mail.text);
        this.#page.field = { text: draftOf(this.#editor), edit: mail.edit };
        return;
      case 'end':
        if (this.#terminal.kind === 'pipe' && draftOf(this.#editor) !== '') await this.#enter();
        if (!this.#ending) await this.#dispatch({ type: 'leave' });
    }
  }

  async #type(text: string): Promise<void> {
    let rest = text;
    // Only the start of a line can be a key for the screen; the rest is typed in one piece.
    while (rest !== '' && !this.#ending && draftOf(this.#editor) === '') {
      const [first = ''] = rest;
      rest = rest.slice(first.length);
      await this.#press(first);
    }
    if (rest !== '') this.#editor = insert(this.#editor, rest);
  }

  async #press(key: string): Promise<void> {
    if (key === 'escape' && offersEscape(this.#view)) this.#editor = withText(this.#editor, '');
    const intent = intentOf(key, this.#view, this.#editor, this.#surface.pageHeight);
    switch (intent.type) {
      case 'enter':
        return this.#enter();
      case 'action':
        return this.#perform(intent.action);
      case 'event':
        return this.#dispatch(intent.event);
      case 'scroll':
        return this.#surface.scrollBy(intent.rows);
      case 'refresh':
        return this.#surface.refresh();
      case 'edit':
        this.#editor = intent.editor;
        if (intent.candidates?.length) this.#draw([menu(intent.candidates.join('  '))]);
    }
  }

  async #point({ report, row, col }: Extract<Input, { type: 'mouse' }>): Promise<void> {
    if (report === 'wheelUp' || report === 'wheelDown') {
      if (this.#surface.pageHeight > 0) this.#surface.scrollBy(report === 'wheelUp' ? -1 : 1);
      return;
    }
    const gesture = this.#pointer.track(report, row, col, spanAt(this.#surface.rows, this.#view.actions, row, col));
    if (gesture?.type === 'action') await this.#perform(gesture.action);
    else if (gesture && (gesture.phase !== 'hover' || this.#view.hover)) await this.#dispatch(gesture);
  }

  async #perform({ does, text }: Action): Promise<void> {
    if (does === 'submit') return this.#choose(text);
    if (does === 'press') return text === 'enter' ? this.#enter(false) : this.#press(text);
    this.#editor = text.startsWith('/')
      ? withText(this.#editor, text)
      : insert({ ...this.#editor, selected: false }, text);
  }

  /** A line entered by a tap or a button, over whatever is being typed. An empty one stands for Enter. */
  async #choose(text: string): Promise<void> {
    if (draftOf(this.#editor) === '') return this.#submit(text, true);
    if (text === '') return this.#enter(false);
    const [editor, view] = [this.#editor, this.#view];
    await this.#submit(text, true);
    const answered = view.actions.some((action) => action.group === 'choice' && action.text === text);
    if (this.#ending || this.#editor !== editor || (!answered && this.#view.prompt === view.prompt)) return;
    this.#editor = this.#aside.take(editor, answered ? undefined : view.prompt);
    this.#reportedDraft = '';
    this.#draw();
  }

  /** The page empties its own field when Enter is pressed there, but has to be told when a tap stands in. */
  async #enter(fieldIsEmptied = true): Promise<void> {
    await this.#reportDraft();
    const text = draftOf(this.#editor);
    const { overflowed } = this.#editor;
    this.#editor = withText(remember(this.#editor, text), '');
    if (fieldIsEmptied) this.#page.field = { ...this.#page.field, text: '' };
    this.#reportedDraft = '';
    return this.#submit(text, false, overflowed);
  }

  async #submit(text: string, tapped: boolean, overflowed = text.length > MAX_LINE_LENGTH): Promise<void> {
    if (text !== '') this.#aside.drop();
    this.#surface.commit(this.#view.prompt, text.slice(0, MAX_LINE_LENGTH));
    if (!overflowed) return this.#dispatch({ type: 'line', text, tapped });
    this.#draw([error(`That line is too long. The limit is ${MAX_LINE_LENGTH} characters.`)], true);
  }

  async #dispatch(event: ScreenEvent): Promise<void> {
    if (event.type === 'leave')
      this.#surface.commit(this.#view.prompt, this.#terminal.kind === 'pipe' ? '' : draftOf(this.#editor));
    if (event.type === 'key' || (event.type === 'pointer' && event.phase !== 'hover')) this.#surface.dismissMessage();
    const step = await this.#screen.update(this.#state, event, this.#surface.frame(this.#editor));
    this.#apply(
      event.type === 'leave' ? { ...step, quit: true } : step,
      event.type === 'line' ? event.text : undefined,
    );
  }

  #apply(step: Step<State>, entered?: string): void {
    this.#state = step.state;
    const say = [...(step.say ?? []), ...(step.holdTypeAhead ? this.#holdTypeAhead() : [])];
    // A pipe could not see a line put before it, and would type on to the end of it.
    if (this.#terminal.kind !== 'pipe') this.#offerLine(step, entered);
    if (step.quit) {
      this.#surface.close(say);
      if (this.#surface.display.reader) this.#page.announce(say, undefined, true);
      this.#ending = { type: 'left' };
    } else {
      this.#draw(say, entered !== undefined);
      this.#editor = this.#aside.giveBack(this.#editor, this.#view.prompt) ?? this.#editor;
    }
    for (const message of step.toPage ?? []) this.#terminal.toPage(message);
    if (step.task) this.#follow(step.task);
  }

  #offerLine({ setLine, keepLine }: Step<State>, entered: string | undefined): void {
    if (setLine !== undefined) this.#editor = withText(this.#editor, setLine);
    else if (keepLine && entered && draftOf(this.#editor) === '') this.#editor = withText(this.#editor, entered, true);
    else return;
    // The screen needs no news of a line that it set itself, and its message about the line must stay.
    this.#reportedDraft = draftOf(this.#editor);
  }

  #follow(task: NonNullable<Step<State>['task']>): void {
    this.#tasks++;
    const finish = async (): Promise<void> => {
      this.#tasks--;
      this.#apply(await (await task)(this.#state));
    };
    const post = (): void => this.#mailbox.post(finish);
    task.then(post, post);
  }

  #holdTypeAhead(): Line[] {
    const lines = this.#mailbox.takeTypedLines();
    this.#editor = lines.reduce(remember, this.#editor);
    if (lines.length === 0) return [];
    return [
      info(`Not entered: the ${counted(lines.length, 'line')} typed after it (${lines.slice(0, 8).join(', ')}).`),
    ];
  }

  async #reportDraft(): Promise<boolean> {
    const text = draftOf(this.#editor);
    if (!this.#view.live || this.#surface.linear || text === this.#reportedDraft) return false;
    this.#reportedDraft = text;
    this.#surface.dismissMessage();
    await this.#dispatch({ type: 'edit', text });
    return true;
  }

  /** Catches the screen up with the line, once the keys that came together have all been taken. */
  async #showTyping(): Promise<void> {
    if (await this.#reportDraft()) return;
    this.#surface.draw(this.#view, this.#editor, []);
    this.#flush();
    this.#syncPage(this.#surface.isFull);
  }

  #draw(say: readonly Line[] = [], answered = false): void {
    this.#view = this.#screen.view(this.#state, this.#surface.frame(this.#editor));
    this.#surface.draw(this.#view, this.#editor, say);
    this.#flush();
    this.#syncPage(true);
    if (this.#surface.display.reader) this.#page.announce(say, this.#view, answered);
    clearTimeout(this.#ticker);
    const { tickMs } = this.#view;
    if (tickMs !== undefined) this.#ticker = setTimeout(() => this.post({ type: 'tick' }), tickMs);
  }

  #syncPage(withControls: boolean): void {
    if (this.#terminal.kind !== 'page') return;
    if (withControls) this.#page.controls(this.#screen.name(this.#state), this.#view, this.#surface);
    const { touch, reader } = this.#surface.display;
    if (touch || reader) this.#page.line(draftOf(this.#editor), this.#editor.selected);
  }

  #flush(): void {
    const bytes = this.#surface.take();
    if (bytes !== '') this.#terminal.write(bytes);
  }
}
