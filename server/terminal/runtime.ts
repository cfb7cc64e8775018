import type { Attach, Recovery } from '../protocol/link.ts';
import { MAX_LINE_LENGTH, type Display, type ProgramMessage, type Size } from '../protocol/page.ts';
import type { Action } from './actions.ts';
import { Surface, type SurfaceOptions } from './drawing/surface.ts';
import { spanAt } from './drawing/targets.ts';
import type { Input } from './input/decoder.ts';
import { Draft } from './input/draft.ts';
import { EMPTY_EDITOR, isCommand, type Editor } from './input/editor.ts';
import { InputGuard } from './input/guard.ts';
import { intentOf, offersEscape } from './input/intent.ts';
import { Mailbox, type Job, type Mail, type TimedInput } from './input/mailbox.ts';
import { PointerTracker } from './input/pointer.ts';
import { questionOf, type Shown } from './input/shown.ts';
import type { InputSource } from './input/source.ts';
import { inDoubt, isEntry, isTap, linesOf, notReached, RESTARTED, TAP_TOO_LATE, tooLate } from './input/unentered.ts';
import { readMemo, writeCheckpoint, writeMemo, type Checkpoint, type Memo } from './memo.ts';
import { PageSync } from './page-sync.ts';
import type { Screen, ScreenEvent, Step, View } from './screen.ts';
import { error, info, menu, type Line } from './text.ts';

export interface Terminal extends SurfaceOptions {
  /** Already in raw mode, if it is a terminal. */
  readonly input: InputSource;
  readonly write: (bytes: string) => void;
  readonly toPage: (message: ProgramMessage) => void;
  /** Times the gap between two taps. */
  readonly nowMs?: () => number;
  /** The first `inputBytes` bytes of input are dealt with, and another process could carry on from `checkpoint`. */
  readonly onCheckpoint?: (inputBytes: number, checkpoint: string) => void;
  /** The same for the page: the input up to its stamp `serial` is dealt with, and it could carry on from `memo`. */
  readonly onStanding?: ((serial: number, memo: string | undefined) => void) | undefined;
}

export type Ending =
  | { readonly type: 'left' | 'stopped' }
  | { readonly type: 'asleep'; readonly memo: string; readonly tickMs: number | undefined };

/** What led to a step. A `typed` or `tapped` line is an answer, and what happens `by itself` nobody asked for. */
type Cause =
  { readonly by: 'typed' | 'tapped'; readonly line: string } | { readonly by: 'hand' | 'preview' | 'itself' };

const BY_ITSELF: Cause = { by: 'itself' };

/** Plain typing needs no checkpoint, since it can be played again. This bounds what the gateway keeps of it. */
const CHECKPOINT_BYTES = 1024;

function causeOf(event: ScreenEvent): Cause {
  if (event.type === 'tick' || event.type === 'notice') return BY_ITSELF;
  return { by: event.type === 'edit' || (event.type === 'pointer' && event.phase === 'hover') ? 'preview' : 'hand' };
}

/** Runs one screen on one terminal: input in, steps taken one at a time, the changes drawn. */
export class Runtime<State> {
  readonly #screen: Screen<State>;
  readonly #terminal: Terminal;
  readonly #surface: Surface;
  readonly #mailbox: Mailbox;
  readonly #page: PageSync;
  readonly #guard: InputGuard;
  readonly #pointer = new PointerTracker();
  readonly #draft = new Draft();
  // Both are set by the first step, before any input is looked at.
  #state!: State;
  #view!: View;
  /** What the line is an answer to. Empty until there has been one. */
  #question = '';
  #owner: string | undefined;
  /** The line was typed for a question that had gone by the time it came. */
  #isStray = false;
  #progress = { bytes: 0, isDue: true };
  #ticker: ReturnType<typeof setTimeout> | undefined;
  #tasks = 0;
  /** Of the input in hand. */
  #nonce: string | undefined;
  #ending: Ending | undefined;

  constructor(screen: Screen<State>, terminal: Terminal) {
    this.#screen = screen;
    this.#terminal = terminal;
    this.#surface = new Surface(terminal);
    this.#mailbox = new Mailbox(terminal.input, terminal.nowMs ?? (() => performance.now()));
    this.#guard = new InputGuard(terminal.kind);
    this.#page = new PageSync(terminal.toPage);
  }

  async run({ memo, recovery }: Pick<Attach, 'memo' | 'recovery'> = {}): Promise<Ending> {
    try {
      await this.#start(readMemo(memo), recovery);
      while (!this.#ending) {
        if (this.#mailbox.empty) this.#reportProgress();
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
      this.#screen.close?.();
      this.#flush();
    }
  }

  get shown(): Shown {
    return this.#guard.shown.now;
  }

  /** What has been typed and not yet entered. */
  get line(): string {
    return this.#draft.text;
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
      this.#reportProgress();
      await job();
    });
  }

  /** Ends with a memo, leaving the screen as it is. */
  sleep(inputBytes: number): void {
    this.after(inputBytes, async () => {
      const screen = await this.#screen.remember(this.#state);
      this.#progress.isDue = true;
      this.#reportProgress();
      const memo = writeMemo({ ...this.#checkpoint, screen, surface: this.#surface.memo });
      // Asked afresh, since the wait that was set at the last drawing has been running ever since.
      this.#ending = { type: 'asleep', memo, tickMs: this.#nextView().tickMs };
    });
  }

  /** Ends after what has already been typed, with nothing left unsaved. */
  stop(): void {
    this.#mailbox.post(async () => {
      await this.#screen.remember(this.#state);
      this.#reportProgress();
      if (this.#terminal.kind !== 'page') this.#surface.close([]);
      this.#ending = { type: 'stopped' };
    });
  }

  get #checkpoint(): Checkpoint {
    return { question: this.#question, owner: this.#owner, editor: this.#draft.editor, field: this.#page.field };
  }

  async #start(memo: Memo | undefined, recovery: Recovery | undefined): Promise<void> {
    const before: Checkpoint | undefined = recovery?.checkpoint ? JSON.parse(recovery.checkpoint) : memo;
    const inherited = this.#mailbox.inherit(recovery?.input ?? '');
    if (before) {
      this.#question = before.question;
      this.#owner = before.owner;
      this.#draft.editor = before.editor;
      this.#page.field = before.field;
    }
    this.#surface.open(memo?.surface);
    this.#apply(await this.#screen.start(memo?.screen, this.#surface.frame(this.#draft.editor)), BY_ITSELF);
    if (recovery && !this.#ending) this.#recover(before, inherited, recovery.doubtful);
  }

  /** What a dead process left is carried on with if none of it can have been stored, and it still means the same. */
  #recover(before: Checkpoint | undefined, inherited: readonly Input[], doubtful: boolean): void {
    const isSafe =
      before?.question === this.#question && !inherited.some(isTap) && !(doubtful && inherited.some(isEntry));
    if (isSafe) return this.#warn(RESTARTED, true);
    const inputs = this.#mailbox.takeInputs();
    const lines = this.#discard(before?.editor ?? EMPTY_EDITOR, inputs, before?.owner);
    if (inputs.some(isEntry) || inputs.some(isTap)) this.#warn(inDoubt(lines));
    else this.#warn(RESTARTED, true);
  }

  async #handle(mail: Mail): Promise<void> {
    if (mail.type === 'job') return mail.run();
    if (mail.type === 'end') {
      if (this.#terminal.kind === 'pipe' && this.#draft.text !== '') await this.#enter();
      if (!this.#ending) await this.#dispatch({ type: 'leave' });
      return;
    }
    this.#nonce = mail.stamp?.nonce;
    if (mail.type === 'mouse') return this.#point(mail);
    if (mail.type === 'key' || mail.type === 'submit' || this.#draft.editor.after !== '') this.#progress.isDue = true;
    if (isEntry(mail)) return this.#admit(mail);
    if (mail.type === 'setLine') {
      this.#page.field = { text: mail.text.slice(0, MAX_LINE_LENGTH), edit: mail.edit };
      // The field comes whole before each Enter, whether or not anything has been typed.
      if (mail.text === this.#draft.text) return;
      this.#draft.replace(mail.text);
    }
    this.#guard.reflexes.typed(mail);
    this.#isStray = this.#guard.shown.seenAt(mail.stamp) === undefined;
    if (mail.type === 'text') await this.#type(mail.text);
    if (mail.type === 'key') await this.#press(mail.key);
  }

  /** Acts on Enter or a button, if it was meant for this screen. */
  async #admit(mail: TimedInput): Promise<void> {
    const isButton = mail.type === 'submit';
    // The page empties its own field when Enter is pressed there.
    if (!isButton) this.#page.fieldWasEmptied();
    const verdict = isButton
      ? this.#guard.button(mail.text, mail)
      : this.#guard.enter(isCommand(this.#draft.editor), this.#view.enterRepeats === true, mail);
    if (verdict === 'counts') await (isButton ? this.#choose(mail.text) : this.#enter());
    if (verdict !== 'late') return;
    // Whatever was typed behind it could only answer the wrong question.
    this.#warn(tooLate(this.#discard(this.#draft.editor, [mail, ...this.#mailbox.takeInputs()], this.#owner)));
  }

  async #type(text: string): Promise<void> {
    let rest = text;
    // Only the start of a line can be a key for the screen; the rest is typed in one piece.
    while (rest !== '' && !this.#ending && this.#draft.text === '') {
      const [first = ''] = rest;
      rest = rest.slice(first.length);
      await this.#press(first);
    }
    if (rest !== '') this.#draft.type(rest);
  }

  async #press(key: string): Promise<void> {
    if (key === 'escape' && offersEscape(this.#view)) this.#draft.replace('');
    const intent = intentOf(key, this.#view, this.#draft.editor, this.#surface.pageHeight);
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
        this.#draft.editor = intent.editor;
        if (intent.candidates?.length) this.#draw([menu(intent.candidates.join('  '))]);
    }
  }

  async #point(mail: Extract<TimedInput, { type: 'mouse' }>): Promise<void> {
    const { report, row, col, part } = mail;
    if (report === 'wheelUp' || report === 'wheelDown') {
      if (this.#surface.pageHeight > 0) this.#surface.scrollBy(report === 'wheelUp' ? -1 : 1);
      return;
    }
    const { shown } = this.#guard;
    const { rows, actions } = (report !== 'hover' && shown.seenAt(mail.stamp)) || shown.now;
    const span = spanAt(rows, actions, mail);
    const gesture = this.#pointer.track(report, row, col, span);
    if (report === 'up') this.#progress.isDue = true;
    if (!gesture) return;
    if (gesture.type === 'action' || gesture.phase === 'tap') {
      const verdict = this.#guard.tap(span, { row, col, part }, mail);
      if (verdict === 'late') this.#warn(TAP_TOO_LATE, true);
      if (verdict !== 'counts') return;
    }
    if (gesture.type === 'action') await this.#perform(gesture.action);
    else if (gesture.phase !== 'hover' || this.#view.hover) await this.#dispatch(gesture);
  }

  async #perform({ does, text }: Action): Promise<void> {
    if (does === 'submit') return this.#choose(text);
    if (does === 'press') return this.#press(text);
    if (text.startsWith('/')) return this.#draft.replace(text);
    this.#draft.editor = { ...this.#draft.editor, selected: false };
    this.#draft.type(text);
  }

  /** A line entered by a tap or a button, over whatever is being typed. An empty one stands for Enter. */
  async #choose(text: string): Promise<void> {
    if (text === '') return this.#enter();
    const { editor, text: halfTyped } = this.#draft;
    const isAnswer = this.#view.actions.some((action) => action.group === 'choice' && action.text === text);
    await this.#submit(text, 'tapped');
    if (!isAnswer || this.#ending || halfTyped === '') return;
    // The question has its answer, so what was half typed for it is not wanted again.
    this.#draft.dropAside();
    if (this.#draft.editor !== editor) return;
    this.#draft.take();
    this.#draw();
  }

  async #enter(): Promise<void> {
    await this.#reportDraft();
    const { overflowed } = this.#draft.editor;
    this.#isStray = false;
    return this.#submit(this.#draft.take(), 'typed', overflowed);
  }

  async #submit(line: string, by: 'typed' | 'tapped', overflowed = line.length > MAX_LINE_LENGTH): Promise<void> {
    if (line !== '') this.#draft.dropAside();
    this.#surface.commit(this.#view, line.slice(0, MAX_LINE_LENGTH));
    const event = { type: 'line', text: line, tapped: by === 'tapped', nonce: this.#nonce } as const;
    if (!overflowed) return this.#dispatch(event, { by, line });
    const frame = this.#surface.frame(this.#draft.editor);
    this.#state = (await this.#screen.update(this.#state, { type: 'refused' }, frame)).state;
    this.#draw([error(`That line is too long. The limit is ${MAX_LINE_LENGTH} characters.`)], true);
  }

  async #dispatch(event: ScreenEvent, cause = causeOf(event)): Promise<void> {
    if (event.type === 'leave')
      this.#surface.commit(this.#view, this.#terminal.kind === 'pipe' ? '' : this.#draft.text);
    if (event.type === 'key' || (event.type === 'pointer' && event.phase !== 'hover')) this.#surface.dismissMessage();
    const step = await this.#screen.update(this.#state, event, this.#surface.frame(this.#draft.editor));
    this.#apply(event.type === 'leave' ? { ...step, quit: true } : step, cause);
  }

  #apply(step: Step<State>, cause: Cause): void {
    this.#state = step.state;
    if (cause.by !== 'preview') this.#progress.isDue = true;
    const say = [...(step.say ?? []), ...(step.holdTypeAhead ? this.#holdTypeAhead() : [])];
    if (step.quit) {
      this.#surface.close(say);
      if (this.#surface.display.reader) this.#page.announce(say, undefined, true);
      this.#ending = { type: 'left' };
    } else {
      // A pipe could not see a line put before it, and would type on to the end of it.
      const view = this.#terminal.kind === 'pipe' ? this.#nextView() : this.#carryLine(step, cause);
      this.#draw(say, 'line' in cause, view);
      this.#draft.giveBack(this.#question);
    }
    for (const message of step.toPage ?? []) this.#terminal.toPage(message);
    if (step.task) this.#follow(step.task);
  }

  /** Decides what the line holds after a step, and returns the view to draw with it. */
  #carryLine({ setLine, keepLine }: Step<State>, cause: Cause): View {
    const draft = this.#draft;
    const wasMidLine = draft.isAnswer;
    const isKept = keepLine === true && cause.by === 'typed' && draft.text === '';
    const offered = setLine ?? (isKept ? cause.line : undefined);
    if (offered !== undefined) draft.offer(offered, setLine === undefined);
    const view = this.#nextView();
    const hasMovedOn = this.#question !== '' && questionOf(this.#screen.name(this.#state), view) !== this.#question;
    if (!hasMovedOn || cause.by === 'preview') return view;

    const { text } = draft;
    const isInterruption = cause.by === 'itself';
    if (offered === undefined && (isInterruption ? draft.isAnswer : text !== '')) draft.setAside(this.#question);
    if (isInterruption) this.#guard.interrupt(wasMidLine);
    if (isInterruption && draft.text === '') this.#clearField();
    if (view.owner !== this.#owner) this.#changeHands(setLine ?? '');
    return draft.text === text ? view : this.#nextView();
  }

  /** Nothing of one player's reaches the next. */
  #changeHands(line: string): void {
    this.#draft.forgetHistory();
    if (this.#owner === undefined) return;
    this.#draft.offer(line);
    this.#draft.dropAside();
    this.#page.fieldWasEmptied();
    this.#surface.forget();
    this.#guard.reflexes.handOver();
  }

  #clearField(): void {
    const { touch, reader } = this.#surface.display;
    if (this.#terminal.kind === 'page' && (touch || reader)) this.#page.clearLine();
  }

  #follow(task: NonNullable<Step<State>['task']>): void {
    this.#tasks++;
    const finish = async (): Promise<void> => {
      this.#tasks--;
      this.#apply(await (await task)(this.#state), BY_ITSELF);
    };
    const post = (): void => this.#mailbox.post(finish);
    task.then(post, post);
  }

  #holdTypeAhead(): Line[] {
    const lines = linesOf(EMPTY_EDITOR, this.#mailbox.takeInputs());
    this.#draft.remember(lines);
    return lines.length === 0 ? [] : [info(notReached(lines))];
  }

  /**
   * Empties the line, and returns what `inputs` would have entered, to be named and for Up to bring back. What was
   * typed on a private screen is neither, since another player may be looking.
   */
  #discard(editor: Editor, inputs: readonly Input[], owner: string | undefined): string[] {
    const lines = owner === undefined ? linesOf(editor, inputs) : [];
    this.#draft.remember(lines);
    this.#draft.offer('');
    this.#clearField();
    return lines;
  }

  /** A message on a full screen goes at the next key, so the page shows it too. */
  #warn(text: string, brief = false): void {
    this.#draw([(brief ? info : error)(text)]);
    if (!this.#surface.linear) this.#terminal.toPage({ type: 'notice', text, brief });
  }

  /** Tells the gateway and the page how far the input has been dealt with, so that neither need keep it. */
  #reportProgress(): void {
    const bytes = this.#mailbox.handledBytes;
    const before = this.#progress;
    if (this.#terminal.kind !== 'page' || bytes === undefined) return;
    if (!before.isDue && bytes - before.bytes < CHECKPOINT_BYTES) return;
    this.#progress = { bytes, isDue: false };
    this.#terminal.onCheckpoint?.(bytes, writeCheckpoint(this.#checkpoint));
    const { stamp } = this.#mailbox;
    this.#terminal.onStanding?.(stamp?.serial ?? 0, this.#portableMemo());
    if (stamp) this.#page.received(stamp.serial, this.#draft.editor.selected ? '' : this.#draft.text);
  }

  #portableMemo(): string | undefined {
    const screen = this.#screen.portable?.(this.#state);
    return screen === undefined ? undefined : writeCheckpoint(this.#checkpoint, screen);
  }

  async #reportDraft(): Promise<boolean> {
    const { text } = this.#draft;
    if (!this.#view.live || this.#surface.linear || text === this.#draft.reported) return false;
    this.#draft.reported = text;
    this.#surface.dismissMessage();
    await this.#dispatch({ type: 'edit', text });
    return true;
  }

  /** Catches the screen up with the line, once the keys that came together have all been taken. */
  async #showTyping(): Promise<void> {
    if (this.#isStray && this.#draft.isAnswer) {
      this.#draft.take();
      this.#clearField();
      this.#progress.isDue = true;
    }
    this.#isStray = false;
    if (await this.#reportDraft()) return;
    this.#surface.draw(this.#view, this.#draft.editor, []);
    this.#present(this.#surface.isFull);
  }

  #nextView(): View {
    return this.#screen.view(this.#state, this.#surface.frame(this.#draft.editor));
  }

  #draw(say: readonly Line[] = [], answered = false, view = this.#nextView()): void {
    this.#view = view;
    this.#question = questionOf(this.#screen.name(this.#state), view);
    this.#owner = view.owner;
    this.#surface.draw(this.#view, this.#draft.editor, say);
    this.#present(true);
    if (this.#surface.display.reader) this.#page.announce(say, this.#view, answered);
    clearTimeout(this.#ticker);
    const { tickMs } = this.#view;
    if (tickMs !== undefined) this.#ticker = setTimeout(() => this.post({ type: 'tick' }), tickMs);
  }

  /** Writes what has been drawn, and brings the page into step. */
  #present(withControls: boolean): void {
    const { shown } = this.#guard;
    const before = shown.now.id;
    if (withControls) shown.show(this.#question, this.#view.actions, this.#surface.rows);
    if (this.#terminal.kind !== 'page') return this.#flush();
    // A new question's name goes ahead of its picture, so that a tap on the picture never carries the old name.
    if (shown.now.id === before) this.#flush();
    if (withControls) this.#page.controls(this.#screen.name(this.#state), shown.now.id, this.#view, this.#surface);
    this.#flush();
    const { touch, reader } = this.#surface.display;
    if (touch || reader) this.#page.line(this.#draft.text, this.#draft.editor.selected);
  }

  #flush(): void {
    const bytes = this.#surface.take();
    if (bytes !== '') this.#terminal.write(bytes);
  }
}
