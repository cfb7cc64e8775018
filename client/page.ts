import { controlsAfter, type Controls, type Display, type ServerMessage, type Turns } from '../server/protocol/page.ts';
import { type Opening, openingFor, type Visit } from './connection/address.ts';
import { Switchboard, type LineState } from './connection/switchboard.ts';
import { BackButton } from './device/back-button.ts';
import { byId } from './elements.ts';
import { announce, forgetAnnouncements, showNotice } from './notices.ts';
import { keepSubscribed, notifyIfHidden } from './device/notifications.ts';
import { PointerInput } from './pointer/pointer.ts';
import { LanguageOffer } from './settings/language-offer.ts';
import { NotifyOffer } from './settings/notify-offer.ts';
import { tabId } from './settings/preferences.ts';
import { DrawingState } from './terminal/drawing-state.ts';
import { LIGHT_SCHEME, TerminalView } from './terminal/terminal-view.ts';
import { Settings } from './settings/settings.ts';
import { showStatus, type Status } from './connection/status.ts';
import { copy, download, shareLink, Uploads } from './device/transfers.ts';
import { TurnLine } from './turn-line.ts';
import { Typing } from './typing/typing.ts';
import { ScreenWakeLock } from './device/wake-lock.ts';

const TITLE = document.title;
/** With no key or touch for this long, nobody is waiting for the page. */
const IDLE_MS = 30_000;

/** What stands while no program is running. */
const NO_CONTROLS: Controls = {
  type: 'controls',
  program: '',
  title: '',
  layout: 'inline',
  input: 'line',
  prompt: '',
  keypad: 'none',
  screen: '',
  keys: [],
  targets: [],
  draggable: [],
  hover: false,
  alt: '',
  keepAwake: false,
  accepts: [],
};

function openDialog(): HTMLDialogElement | null {
  return document.querySelector('dialog[open]');
}

/** Makes the page's parts, and hands each message from the server to the part that it is for. */
export class Page {
  readonly #isTouch: boolean;
  readonly #tab = tabId();
  readonly #wakeLock = new ScreenWakeLock();
  readonly #settings = new Settings({ onChange: () => this.#applySettings(), onDone: () => this.#focusForKeyboard() });
  readonly #connection = new Switchboard(this.#tab, {
    visit: () => this.#visit(),
    opening: () => this.#opening,
    program: () => this.#controls.program,
    isIdle: () => this.#isIdle(),
    onState: (state) => this.#onState(state),
    onOpen: (isAsleep) => {
      this.#tellServer();
      this.#tellIfLooking();
      this.#typing.onOpen(isAsleep);
    },
    onLost: () => this.#typing.onLost(),
    onMoved: (serial) => {
      this.#tellServer();
      this.#tellIfLooking();
      this.#typing.onMoved(serial);
    },
    onOpening: (opening) => this.#openAfresh(opening),
    onMessage: (message) => this.#onMessage(message),
    onBytes: (bytes, isFirst) => {
      this.#view.write(bytes, isFirst);
      this.#drawing.onBytes();
    },
  });
  readonly #uploads = new Uploads(this.#connection);
  readonly #back = new BackButton({
    canClose: () => openDialog() !== null || this.#controls.back !== undefined,
    close: () => (openDialog() ? openDialog()?.close() : this.#typing.goBack()),
  });
  readonly #languageOffer = new LanguageOffer((command) => this.#typing.submit(command));
  readonly #notifyOffer = new NotifyOffer(() => void this.#settings.setNotify(true));
  readonly #turnLine = new TurnLine((code) => this.#goToTable(code));
  readonly #view: TerminalView;
  readonly #drawing: DrawingState;
  readonly #typing: Typing;
  readonly #pointer: PointerInput;
  #opening: Opening = openingFor(new URL(location.href));
  #controls = NO_CONTROLS;
  #turns: Turns = { waiting: [], seatedAt: [] };
  #room = '';
  #touchedAtMs = performance.now();
  #status: Status = { kind: 'connecting' };
  /** The size and display that the server was last given, as JSON. */
  #told = { size: '', display: '' };

  constructor(isTouch: boolean) {
    this.#isTouch = isTouch;
    const box = byId('terminal', HTMLElement);
    const controls = (): Controls => this.#controls;
    this.#view = new TerminalView(box, { isHandheld: isTouch, isFull: false, textScale: 1, hasFigures: false });
    this.#drawing = new DrawingState(box, this.#view.terminal);
    this.#typing = new Typing(this.#view.terminal, this.#connection, {
      controls,
      hasEnded: () => this.#status.kind === 'ended',
      onHeld: () => this.#setStatus(this.#status),
      onEntered: () => this.#replaceOpening({}),
    });
    this.#pointer = new PointerInput(box, this.#view, {
      controls,
      send: (reports) => this.#connection.sendKeys(reports),
      onTap: (reports, target, event) => this.#typing.tap(reports, target, event),
      onOwnTap: (element, event) => this.#typing.counts(element, event),
      onGrip: (report, end) => this.#typing.grip(report, end),
    });
    this.#view.terminal.onResize(() => this.#tellServer());
    LIGHT_SCHEME.addEventListener('change', () => this.#applySettings());
    byId('run', HTMLButtonElement).addEventListener('click', () => this.#runAfresh());
    for (const dialog of document.querySelectorAll('dialog')) {
      new MutationObserver(() => this.#back.prepare()).observe(dialog, { attributeFilter: ['open'] });
    }
    for (const type of ['pointerdown', 'keydown', 'visibilitychange']) {
      addEventListener(type, () => this.#onTouch(), { capture: true });
    }
    document.addEventListener('visibilitychange', () => this.#tellIfLooking());
    navigator.serviceWorker?.addEventListener('message', ({ data }: MessageEvent<{ table: string }>) =>
      this.#goToTable(data.table),
    );
    navigator.serviceWorker?.startMessages();
    // After a click on the board or the title, typing should still reach the program.
    addEventListener('click', () => {
      if (document.activeElement === document.body && !getSelection()?.toString()) this.#focusForKeyboard();
    });
  }

  start(): void {
    this.#applySettings();
    this.#typing.focus();
    this.#connection.start();
  }

  #runAfresh(): void {
    this.#openAfresh({ fresh: true });
    this.#connection.start();
    this.#focusForKeyboard();
  }

  /** With no live socket to type into, it starts again at the table's link. */
  #goToTable(code: string): void {
    if (code === this.#controls.table) return;
    if (this.#status.kind === 'open') return this.#typing.submit(`/play join ${code}`);
    this.#openAfresh({ run: `join ${code}` });
    this.#connection.start();
  }

  #tellIfLooking(): void {
    this.#connection.tellIfLooking(!document.hidden);
  }

  #openAfresh(opening: Opening): void {
    this.#replaceOpening(opening);
    this.#typing.clear();
    this.#showControls(NO_CONTROLS);
  }

  #onTouch(): void {
    if (document.hidden) return;
    this.#touchedAtMs = performance.now();
    this.#connection.wake();
  }

  /** A game that is being watched may have a clock running. */
  #isIdle(): boolean {
    return document.hidden || (!this.#controls.keepAwake && performance.now() - this.#touchedAtMs > IDLE_MS);
  }

  /** On a phone this would open the keyboard over what the visitor wants to see. */
  #focusForKeyboard(): void {
    if (!this.#isTouch) this.#typing.focus();
  }

  #display(): Display {
    const { reader, colourblind, figures } = this.#settings.preferences;
    return {
      reader,
      touch: this.#isTouch || reader,
      palette: colourblind ? 'colourblind' : 'standard',
      figures: figures && !reader,
    };
  }

  #applySettings(): void {
    const display = this.#display();
    this.#typing.useField(display.touch);
    const folding = this.#isTouch && !display.reader;
    this.#typing.dock.offer({ folding, keys: folding && this.#settings.preferences.ownKeys });
    this.#view.show(display);
    this.#view.need({ textScale: this.#settings.preferences.textPercent / 100, hasFigures: display.figures });
    this.#tellServer();
  }

  #visit(): Visit {
    const [size, display] = [this.#view.size, this.#display()];
    this.#told = { size: JSON.stringify(size), display: JSON.stringify(display) };
    const utcOffsetMinutes = -new Date().getTimezoneOffset();
    return { size, display, opening: this.#opening, tab: this.#tab, utcOffsetMinutes };
  }

  /** Sends only what changed, since either message makes the program draw everything again. */
  #tellServer(): void {
    if (!this.#connection.isOpen) return;
    const [size, display] = [this.#view.size, this.#display()];
    const told = { size: JSON.stringify(size), display: JSON.stringify(display) };
    if (told.size !== this.#told.size) this.#connection.send({ type: 'resize', ...size });
    if (told.display !== this.#told.display) this.#connection.send({ type: 'display', ...display });
    this.#told = told;
  }

  #onState(state: LineState): void {
    // The queue is left by a message, and not by a change of the connection.
    if (state.kind === 'open' && this.#status.kind === 'waiting') return;
    if (state.kind === 'ended' && this.#status.kind !== 'ended') {
      this.#typing.clear();
      // Closes a phone's keyboard, which hides Run Program.
      if (this.#isTouch) this.#typing.field.blur();
      this.#showControls({ ...NO_CONTROLS, prompt: 'Press Run Program to start again' });
    }
    this.#setStatus(state);
  }

  #setStatus(status: Status): void {
    this.#status = status;
    showStatus(status, this.#typing.waiting, {
      retry: () => this.#connection.check(),
      leave: () => this.#connection.leaveForDevice(),
    });
  }

  #onMessage(message: ServerMessage): void {
    switch (message.type) {
      case 'controls':
      case 'changes':
        return this.#showControls(controlsAfter(this.#controls, message));
      case 'status':
        // Sleep is the server's economy, and the next key ends it, so it shows as connected.
        return this.#setStatus(
          message.state === 'waiting' ? { kind: 'waiting', position: message.position } : { kind: 'open' },
        );
      case 'line':
        return this.#typing.adoptLine(message);
      case 'received':
        return this.#typing.onReceived(message.serial, message.line);
      case 'notice':
        return showNotice(message.brief ? 'remark' : 'entries', {
          text: message.text,
          stay: message.brief ? 'brief' : 'dismissible',
        });
      case 'announce':
        return announce(message.text);
      case 'download':
        return download(message.name, message.mime, message.text);
      case 'copy':
        return void (message.share === undefined ? copy(message.text) : shareLink(message.text, message.share));
      case 'turns':
        if (message.asks && !document.hidden) this.#tellIfLooking();
        this.#turns = message;
        this.#turnLine.show(message);
        if (this.#settings.preferences.notify && message.seatedAt.length > 0) void keepSubscribed();
        return this.#showTurns();
      case 'pick':
        return this.#uploads.offer();
      case 'notify':
        if (this.#settings.preferences.notify) void notifyIfHidden(message.text);
    }
  }

  /**
   * A visit that enters nothing stores nothing, so the opening stands until the first entry. From then on a reload or
   * a reconnect resumes wherever the visitor is.
   */
  #replaceOpening(opening: Opening): void {
    this.#opening = opening;
    this.#back.replaceAddress('/');
  }

  #showTurns(): void {
    const { program, table = '', title } = this.#controls;
    const { waiting, seatedAt } = this.#turns;
    const count = waiting.length > 0 ? `(${waiting.length}) ` : '';
    document.title = count + (title ? `${title} · ${TITLE}` : TITLE);
    this.#turnLine.follow(this.#controls.table, program === '');
    const isWaitingForFriend = seatedAt.includes(table) && title === '' && !waiting.some(({ code }) => code === table);
    this.#notifyOffer.follow(isWaitingForFriend && !this.#settings.preferences.notify);
  }

  #showControls(controls: Controls): void {
    const previous = this.#controls;
    this.#controls = controls;
    this.#showTurns();
    document.documentElement.dataset.program = controls.program;
    document.documentElement.dataset.layout = controls.layout;
    if (previous.owner !== undefined && controls.owner !== previous.owner) {
      this.#typing.clearLine();
      forgetAnnouncements();
    }
    this.#drawing.onControls(controls);
    this.#typing.show(controls);
    if (controls.screen !== previous.screen || controls.back !== previous.back) this.#back.prepare();
    this.#uploads.accept(controls.accepts);
    this.#languageOffer.follow(controls.program, controls.screen);
    this.#wakeLock.want(controls.keepAwake);
    if (JSON.stringify(controls.targets) !== JSON.stringify(previous.targets)) this.#pointer.clearHighlight();
    // At once, so that the program draws for the room that the dock has left without waiting for a resize to settle.
    const room = `${controls.layout} ${this.#typing.dock.shape}`;
    if (room !== this.#room) this.#view.need({ isFull: controls.layout === 'full' });
    this.#room = room;
  }
}
