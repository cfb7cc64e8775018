import { loadPortable } from '../cli/portable-programs.ts';
import type { FromWorker, SyncState, ToWorker, WorkerStart } from '../protocol/worker.ts';
import { NEEDS_SERVER, orNothing, refuse } from '../services/failure.ts';
import { forBlankScreen } from '../terminal/memo.ts';
import { graphFile, STUDY_MEANINGS_FILE } from '../words/catalogue.ts';
import { WordData } from '../words/word-data.ts';
import { CopyStore, type DeviceStorage } from './copy-store.ts';
import { documentIn, hasUnsent, PRACTICE } from './copy.ts';
import { DeviceServices } from './device-services.ts';
import { Follower } from './follower.ts';
import { Remote, type Post } from './remote.ts';
import { Run } from './run.ts';
import { Sync } from './sync.ts';
import { WordFiles, type Download } from './word-files.ts';

/** What the browser provides. */
export interface Device {
  readonly storage: DeviceStorage;
  readonly post: Post;
  readonly download: Download;
  readonly toPage: (message: FromWorker) => void;
  /** Tells the other tabs that a document has changed in the copy. Theirs come to `onChanged`. */
  readonly toTabs: (id: string) => void;
}

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5000;
/** How often a page with nothing to send asks whether a process is free, and whether its game has changed elsewhere. */
const LOOK_MS = 10_000;
/** Typing waits this long at most for the last saves, before the session goes back to the server. */
const LAST_PUSH_MS = 1000;

/** Everything that the page's worker does: it follows the hosted process, takes over from it, and stores the work. */
export class Host {
  readonly #device: Device;
  readonly #store: CopyStore;
  readonly #remote: Remote;
  readonly #sync: Sync;
  readonly #follower: Follower;
  readonly #files: WordFiles;
  readonly #wordData: WordData;
  #queue: Promise<unknown>;
  #run: Run | undefined;
  #reported = { ready: '', sync: '' };
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #isTending = false;
  #isAskedAgain = false;
  #isHidden = false;
  #hasFreshFiles = false;

  constructor(tab: string, device: Device) {
    this.#device = device;
    this.#store = new CopyStore(device.storage, () => this.#report());
    this.#remote = new Remote(tab, device.post, () => this.#report());
    this.#sync = new Sync(this.#store, this.#remote, {
      onChanged: (id) => {
        device.toTabs(id);
        this.onChanged(id);
      },
      tell: (text, brief) => device.toPage({ type: 'tell', text, brief }),
    });
    this.#follower = new Follower(this.#store, tab);
    this.#files = new WordFiles(device.storage, device.download);
    this.#wordData = new WordData(this.#files);
    this.#queue = this.#files.load().then(() => this.#store.read());
    this.#inTurn(async () => this.#tendIn(0));
  }

  /** Messages are dealt with strictly in order, so a start finds every standing before it in the copy. */
  receive(message: Exclude<ToWorker, { type: 'prepare' }>): void {
    this.#inTurn(async () => {
      switch (message.type) {
        case 'standing':
          await this.#follower.follow(message);
          return this.#hasChores ? this.#tendIn(0) : undefined;
        case 'start':
          return this.#start(message);
        case 'sleep':
          return this.#sleep();
        case 'stop':
          return this.#stop();
        case 'visibility':
          this.#isHidden = message.isHidden;
          this.#failures = 0;
          return this.#tendIn(0);
        default:
          return this.#run?.take(message);
      }
    });
  }

  /** A document has changed in the copy, by another tab or from the server. */
  onChanged(id: string): void {
    this.#inTurn(async () => {
      const run = this.#run;
      const copy = await this.#store.read();
      if (!run?.services.hasForked(copy)) return run?.services.watched === id ? run.notice(id) : undefined;
      // The same screen carries on, under its document's new id.
      const memo = await this.#memoOf(run);
      if (memo) this.#launch({ ...run.start, memo: memo.memo, replay: '' }).services.isReplaying = false;
    });
  }

  #inTurn(work: () => Promise<void>): void {
    this.#queue = this.#queue.then(work).catch(() => this.#device.toPage({ type: 'crashed' }));
  }

  async #start(start: WorkerStart): Promise<void> {
    this.#stop();
    this.#remote.abandoned = start.abandoned ?? this.#remote.abandoned;
    this.#remote.state = start.isReachable ? 'full' : 'away';
    const copy = await this.#store.read();
    const isReplayed = this.#follower.outOfStep(copy) === undefined;
    this.#follower.reset();
    this.#device.toPage({ type: 'started', isReplayed });
    const run = this.#launch({ ...start, memo: forBlankScreen(start.memo), replay: isReplayed ? start.replay : '' });
    await run.settled();
    run.services.isReplaying = false;
    this.#failures = 0;
    this.#tendIn(0);
  }

  #launch(start: WorkerStart): Run {
    const { toPage, toTabs } = this.#device;
    const onSaved = (id: string | undefined): void => {
      if (id !== undefined) toTabs(id);
      if (this.#failures === 0) this.#tendIn(0);
    };
    const environment = {
      services: new DeviceServices({ store: this.#store, remote: this.#remote, sync: this.#sync, onSaved }),
      wordData: this.#wordData,
      load: async (name: string, args: string) =>
        (await loadPortable(name)) ?? this.#handOver(`${name} ${args}`.trim()),
      files: undefined,
      origin: start.origin,
      utcOffsetMinutes: start.utcOffsetMinutes,
      options: {},
      nowMs: Date.now,
      random: Math.random,
    };
    const run = new Run(start, environment, toPage);
    const finish = (type: 'ended' | 'crashed'): void => {
      if (this.#run !== run) return;
      this.#run = undefined;
      toPage({ type });
    };
    run.ended.then(
      ({ type }) => type === 'left' && finish('ended'),
      () => finish('crashed'),
    );
    return (this.#run = run);
  }

  #stop(): void {
    this.#run?.stop();
    this.#run = undefined;
  }

  /** Always refuses, though if the server can take the visitor they never see that. */
  async #handOver(run: string): Promise<never> {
    if (this.#remote.state !== 'away') await this.#sync.push().catch(orNothing);
    if (this.#remote.state !== 'away') {
      this.#stop();
      this.#device.toPage({ type: 'needsServer', run });
    }
    return refuse(NEEDS_SERVER);
  }

  async #memoOf(run: Run): Promise<{ memo: string; ticks: boolean } | undefined> {
    const ending = await run.sleep();
    if (ending.type !== 'asleep' || this.#run !== run) return undefined;
    this.#run = undefined;
    const memo = run.services.withCurrentIds(ending.memo, await this.#store.read());
    return { memo, ticks: ending.tickMs !== undefined };
  }

  async #sleep(): Promise<void> {
    const run = this.#run;
    const left = run && (await this.#memoOf(run));
    if (!left) return;
    await Promise.race([this.#sync.push().catch(orNothing), new Promise((done) => setTimeout(done, LAST_PUSH_MS))]);
    const memo = run.services.withCurrentIds(left.memo, this.#store.latest);
    this.#device.toPage({ type: 'asleep', ...left, memo, isStored: this.#unsent === 'nothing' });
  }

  get #unsent(): SyncState['unsent'] {
    const { documents, places, list } = this.#store.latest;
    if (documents.some(hasUnsent)) return 'work';
    return places.some(({ isStored }) => !isStored) || list?.isStored === false ? 'place' : 'nothing';
  }

  /** The file of the list in use, if it has yet to be fetched. */
  get #missingList(): string[] {
    const list = this.#follower.list ?? this.#store.latest.list?.id;
    const isKnown = list !== undefined && (!this.#files.hasEssentials || this.#wordData.isInstalled(list));
    return isKnown && !this.#files.isAtHand(graphFile(list)) ? [graphFile(list)] : [];
  }

  /** With the meanings, for a visitor who has opened practice. It runs without them meanwhile. */
  get #missingFiles(): string[] {
    const practises = this.#store.latest.places.some(({ program }) => program === PRACTICE);
    const meanings = practises && !this.#files.isAtHand(STUDY_MEANINGS_FILE) ? [STUDY_MEANINGS_FILE] : [];
    return [...this.#missingList, ...meanings];
  }

  get #hasChores(): boolean {
    const isBehind = this.#follower.needsPull || this.#follower.outOfStep(this.#store.latest) !== undefined;
    return this.#unsent !== 'nothing' || isBehind || !this.#hasFreshFiles || this.#missingFiles.length > 0;
  }

  #tendIn(waitMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#tend(), waitMs);
  }

  /** Does whatever needs the server, and decides when to look again. */
  async #tend(): Promise<void> {
    this.#isAskedAgain = this.#isTending;
    if (this.#isTending || this.#run?.services.isReplaying) return;
    this.#isTending = true;
    await this.#doChores().then(
      () => (this.#failures = 0),
      () => this.#failures++,
    );
    this.#isTending = false;
    this.#report();
    const retryMs = Math.min(FIRST_RETRY_MS * 2 ** this.#failures, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
    if (this.#isHidden && !this.#hasChores) return;
    if (this.#failures > 0) this.#tendIn(retryMs);
    else if (this.#isAskedAgain) this.#tendIn(0);
    else if (this.#run || this.#hasChores) this.#tendIn(LOOK_MS);
  }

  async #doChores(): Promise<void> {
    const hadWork = this.#unsent !== 'nothing';
    await this.#sync.push();
    const watched = this.#run?.services.watched;
    const behind = this.#follower.outOfStep(this.#store.latest);
    // Two devices may keep one game between them. Elsewhere a late word is simply merged.
    const isGame = watched !== undefined && documentIn(this.#store.latest, watched)?.kind === 'game';
    if (behind) await this.#sync.fetch(behind);
    else if (this.#run && !hadWork) await (isGame ? this.#sync.fetch(watched) : this.#remote.probe());
    if (!this.#hasFreshFiles || this.#missingList.length > 0) await this.#files.refresh(this.#missingList);
    this.#hasFreshFiles = true;
    this.#report();
    if (this.#follower.needsPull) await this.#sync.pull();
    this.#follower.needsPull = false;
    if (this.#missingFiles.length > 0) await this.#files.refresh(this.#missingFiles);
  }

  #report(): void {
    const isReady = this.#files.hasEssentials && this.#missingList.length === 0;
    const { state: server } = this.#remote;
    const isDelayed = server === 'away' || this.#sync.isBehind;
    const messages: Extract<FromWorker, { type: 'sync' | 'ready' }>[] = [
      { type: 'sync', server, unsent: this.#unsent, isDelayed, isDurable: this.#store.isDurable },
      { type: 'ready', isReady },
    ];
    for (const message of messages) {
      const json = JSON.stringify(message);
      if (json !== this.#reported[message.type]) this.#device.toPage(message);
      this.#reported[message.type] = json;
    }
  }
}
