/** Makes a play from typing, a cursor, taps and drags. Whether to take it, warn of it or refuse it is the program's affair. */
import { centreOf, EMPTY, isOnBoard, sameSquare, startName, type Square } from '../../scrabble/board.ts';
import { placementName } from '../../scrabble/placement.ts';
import { command, press, type Action } from '../../terminal/actions.ts';
import type { Frame, PointerEvent } from '../../terminal/screen.ts';
import { error, info, menu, type Line } from '../../terminal/text.ts';
import { isCommand } from '../../text/typed.ts';
import { squareOfTarget } from '../board/picture.ts';
import { chosen, menuLines, refuseChoice } from '../shell/menu.ts';
import { confirmation } from '../shell/overlay.ts';
import { refuse, type Command, type Outcome, type Question, type Reply } from '../shell/program.ts';
import { cleared, type Arrangement } from './arrangement.ts';
import { compose, fittingStart, type Composition } from './composition.ts';
import {
  ARROWS,
  draggedPiece,
  dropped,
  pieceOfTarget,
  pressed,
  tappedForWord,
  tappedPiece,
  tappedPlace,
  tappedSquare,
  TRAY_TARGET,
} from './gestures.ts';
import { placesOf, readPlay, type Candidate, type Position } from './places.ts';
import { detailLines, offerButtons, offerEntries, offerLines, placeTarget, statusOf } from './preview.ts';
import { asTyped, type TypedPlay } from './typed-play.ts';

/** What a program gives the composer. */
export interface Workbench<State> {
  readonly position: Position;
  readonly arrangement: Arrangement;
  /** The program's state with another arrangement. */
  arrange(arrangement: Arrangement): State;
  play(candidate: Candidate): Reply<State>;
  /** Why a play can be tried just now, but not made. */
  readonly notYet?: string | undefined;
  /** Refuses a word that was entered with no square, if it is not good. */
  readonly refuseWord?: ((word: string) => Reply<State> | undefined) | undefined;
  /** What Enter does with nothing composed. */
  idle(): Reply<State>;
  /** A tap on the tray, or a piece dropped there. */
  readonly toTray?: ((piece: number | undefined) => Reply<State>) | undefined;
}

/** A two-letter word fits in fewer places than this on a crowded board. */
const MAX_OFFERS = 200;
/** Read aloud, a longer list is no help. Any other place can be typed in full. */
const MAX_SPOKEN_OFFERS = 12;

/** Commands that a newcomer types without their slash. They are words too, so they are only ever suggested. */
export const BARE_COMMAND = /^(pass|undo|redo|swap|exchange|hint|shuffle|challenge|resign|help|quit)$/i;

export class Composer<State> {
  /** The arrangement as it is drawn: a tile being dragged is shown as if it had been dropped, with its score. */
  readonly drawn: Arrangement;
  readonly shown: Composition;
  readonly #bench: Workbench<State>;
  readonly #frame: Frame;

  constructor(bench: Workbench<State>, frame: Frame) {
    const { position, arrangement } = bench;
    const { drag } = arrangement;
    const over = squareOfTarget(drag?.over) && drag?.over;
    this.#bench = bench;
    this.#frame = frame;
    this.drawn = drag ? { ...dropped(arrangement, position.board, drag.piece, over), lifted: drag.piece } : arrangement;
    this.shown = compose(position, this.drawn, drag ? '' : frame.draft);
  }

  get isBusy(): boolean {
    const { tiles, word, cursor, among } = this.shown;
    return tiles.length > 0 || word !== '' || (cursor ?? among ?? this.drawn.lifted) !== undefined;
  }

  get status(): Line[] | undefined {
    return statusOf(this.shown, this.#bench.position.board, this.#showsPlay, this.#frame);
  }

  detail(width: number, height: number): Line[] {
    const { board } = this.#bench.position;
    const { offers } = this.drawn;
    if (!offers) return detailLines(this.shown, board, width);
    const listed = this.shown.among ? this.shown : this.#compose('');
    const { touch, figures } = this.#frame.display;
    if (touch && figures) return offerButtons(listed, offers.title, board, this.#frame, width, height);
    return offerLines(listed, offers.title, board, width, height);
  }

  /** The offers, for someone who hears the game instead of seeing it. */
  get spoken(): Line[] | undefined {
    const { offers } = this.drawn;
    const entries = offerEntries(this.shown, this.#bench.position).slice(0, MAX_SPOKEN_OFFERS);
    return offers && this.#frame.display.reader ? [menu(offers.title), ...menuLines(entries, this.#frame)] : undefined;
  }

  /** The composer's share of a question. While plays are on offer, that includes the prompt. */
  get question(): Partial<Question<State>> & Required<Pick<Question<State>, 'line' | 'commands'>> {
    const { arrangement, position } = this.#bench;
    const { offers } = arrangement;
    const previewed = offers?.plays[offers.pick ?? -1];
    const prompt = previewed ? `Enter plays ${startName(previewed)}:` : 'Number (Enter goes back):';
    return {
      ...(offers && { prompt, question: 'place' }),
      live: true,
      verbatim: true,
      hover: position.rack !== undefined && this.shown.word !== '',
      ownsBar: position.rack === undefined ? offers !== undefined : this.isBusy,
      commands: this.#commands,
      enter: () => this.#enter(''),
      line: (text) => this.#enter(text),
      edit: () => this.#with({ ...arrangement, picked: undefined, lifted: undefined }),
      point: (event) => this.#point(event),
    };
  }

  /** At a real board, Enter is the usual way to finish a typed line. */
  get #showsPlay(): boolean {
    const { position, arrangement, notYet } = this.#bench;
    return !!this.shown.play && notYet === undefined && (position.rack ?? arrangement.offers) !== undefined;
  }

  get #commands(): Command<State>[] {
    const { position, arrangement } = this.#bench;
    const { play, cursor, places, among } = this.shown;
    const { offers } = arrangement;
    const hasRack = position.rack !== undefined;
    const group = (inReach: unknown): Action['group'] => (inReach ? 'key' : 'hidden');
    const key = (name: string, label: string, help: string, inReach?: unknown): Command<State> => ({
      action: press(name, label, help, group(inReach)),
      run: () => this.#press(name),
    });
    // A button that came and went as a square was typed would have the whole key bar sent again for those keys.
    const turns = arrangement.cursor && cursor && among !== 'readings';
    const ok = command('/ok', offers ? 'Play it' : `Play ${play?.score.total ?? ''}`.trim(), 'Make the play shown', {
      group: group(this.#showsPlay),
      shortcut: 'enter',
    });
    const clear = command('/clear', offers ? 'Cancel' : 'Clear', 'Start the play again', {
      group: group(offers ?? (hasRack && this.isBusy)),
      shortcut: 'escape',
    });
    // With nothing to steer, the arrows are left to edit the line and recall earlier ones.
    const steers = hasRack || (arrangement.cursor ?? offers) !== undefined;
    const steering = [
      { action: clear, aliases: ['/cancel', '/back'], run: () => this.#byHand(cleared(arrangement)) },
      ...Object.keys(ARROWS).map((arrow) => key(arrow, arrow, `Move ${arrow}`)),
    ];
    return [
      { action: ok, run: () => this.#playShown() },
      key('shift-tab', 'Previous', 'Show the place before', offers),
      key(
        'tab',
        turns ? 'Turn' : 'Next',
        'Show the next place, or turn the word',
        (turns && arrangement.cursor) || places.length > 1,
      ),
      ...(steers ? steering : []),
      ...(hasRack ? [key('backspace', 'Take back', 'Take back the last tile')] : []),
    ];
  }

  #compose(line: string): Composition {
    return compose(this.#bench.position, this.#bench.arrangement, line);
  }

  #with(arrangement: Arrangement, setLine?: string): Outcome<State> {
    return { state: this.#bench.arrange({ ...arrangement, hover: undefined, drag: undefined }), setLine };
  }

  /** Tiles moved by hand take over from a typed word. */
  #byHand(arrangement: Arrangement): Outcome<State> {
    return this.#with({ ...arrangement, picked: undefined, offers: undefined }, '');
  }

  #refuse(problem: string): Outcome<State> {
    return refuse(this.#with(this.#bench.arrangement).state, problem);
  }

  /** For a tap or a button, which enters the line without emptying it. */
  async #playShown(): Promise<Outcome<State>> {
    const outcome = await this.#enter(isCommand(this.#frame.draft) ? '' : this.#frame.draft);
    return outcome.keepLine ? outcome : { setLine: '', ...outcome };
  }

  #enter(text: string): Reply<State> {
    const { position, arrangement, notYet } = this.#bench;
    const { reader } = this.#frame.display;
    const listed = arrangement.offers && this.#compose('');
    const entries = listed ? offerEntries(listed, position) : [];
    const entry = chosen(text, entries);
    const shown = this.#compose(entry ? `${entries.indexOf(entry) + 1}` : text);
    const { play, problem, word, cursor, places, among } = shown;
    const typed = readPlay(position, text);
    if ('problem' in typed) return this.#refuse(typed.problem);
    if (among === 'offers' && !play) {
      const { state } = this.#with(arrangement);
      return text === '' ? this.#with(cleared(arrangement)) : { state, say: [refuseChoice(text, entries)] };
    }
    if (!entry && typed.start && typed.letters === '' && cursor) {
      const say = reader ? [info('Now type the word that starts there.')] : [];
      return { ...this.#with({ ...cleared(arrangement), cursor }), say };
    }
    if (notYet) return this.#refuse(notYet);
    if (!entry && typed.letters === '' && among !== 'offers' && text !== '' && !problem)
      return { ...this.#with(arrangement), say: [error('Type a word, or a play such as 8H QUIZ.')] };
    if (word !== '' && !cursor && (reader || !play)) return this.#unplaced(typed, shown, text);
    if (among === 'readings' && !arrangement.picked && !reader) return this.#offer('Which did you mean?', places, 0);
    if (play) return this.#play(play, among === 'offers' ? undefined : typed.claimed);
    return problem ? this.#refuse(this.#suggesting(problem, text)) : this.#bench.idle();
  }

  #suggesting(problem: string, text: string): string {
    return BARE_COMMAND.test(text) ? `${problem} Did you mean /${text.toLowerCase()}?` : problem;
  }

  #play(play: Candidate, claimed: number | undefined): Reply<State> {
    const { total } = play.score;
    if (claimed === undefined || claimed === total) return this.#bench.play(play);
    const question = `${placementName(this.#bench.position.board, play.placement)} scores ${total}, not ${claimed}.`;
    const askFirst = confirmation(question, `Play it for ${total}`, 'No, change it', () => this.#bench.play(play));
    return { ...this.#with(this.#bench.arrangement), askFirst };
  }

  #offer(title: string, places: readonly Candidate[], pick: number | undefined): Outcome<State> {
    const plays = places.slice(0, MAX_OFFERS).map(({ placement }) => placement);
    return this.#with({ ...cleared(this.#bench.arrangement), offers: { title, plays, pick } });
  }

  /** A word has been entered with no square. */
  #unplaced(typed: TypedPlay, { problem = '' }: Composition, text: string): Reply<State> {
    const { position, arrangement } = this.#bench;
    const { reader, touch } = this.#frame.display;
    const word = typed.letters.toUpperCase();
    if (position.places === 'hidden') {
      if (reader) return this.#refuse(`Add its first square, as in 8H ${word} for across or H8 for down.`);
      const say = [info(touch ? 'Tap its first square.' : 'Click its first square, or use the arrows.')];
      return { ...this.#with({ ...arrangement, cursor: { ...centreOf(position.board), across: true } }, text), say };
    }
    const isLit = position.places === 'lit';
    if (!isLit && word.length < 2 && !typed.dotted)
      return this.#refuse('Type the whole word, or its square first, as in 8H QUIZ.');
    const places = placesOf(position, typed);
    // A move at a table cannot be taken back, so Enter alone must not make one unheard.
    if (places.length > 0) return this.#offer(`Where is ${word}?`, places, isLit ? undefined : 0);
    const refusal = isLit && !word.includes(EMPTY) && !BARE_COMMAND.test(text) && this.#bench.refuseWord?.(word);
    return refusal || this.#refuse(this.#suggesting(isLit ? problem : `${word} fits nowhere on this board.`, text));
  }

  /** The square that was typed, and its word. A tap or a key takes over from it, or it would still be the one played. */
  get #typedSquare(): Required<Pick<TypedPlay, 'start' | 'letters'>> | undefined {
    const typed = readPlay(this.#bench.position, this.#frame.draft);
    if ('problem' in typed || !typed.start || !isOnBoard(this.#bench.position.board, typed.start)) return undefined;
    return { start: typed.start, letters: typed.letters };
  }

  /** A number typed over the offers gives way to the one chosen since. */
  #steered(arrangement: Arrangement): Outcome<State> {
    return this.#with(arrangement, this.shown.among === 'offers' ? '' : undefined);
  }

  #press(key: string): Outcome<State> {
    const { position, arrangement } = this.#bench;
    const { start, letters = '' } = this.#typedSquare ?? {};
    if (!start) return this.#steered(pressed(arrangement, position.board, this.shown, key));
    // Tab after a typed square chooses it, and after its word too turns the word.
    const aimed = { ...this.shown, places: [], cursor: start };
    const after = key === 'tab' && letters === '' ? start : pressed(arrangement, position.board, aimed, key).cursor;
    return this.#with({ ...cleared(arrangement), cursor: after }, asTyped(letters));
  }

  #point({ phase, target, from }: PointerEvent): Reply<State> {
    const { position, arrangement, toTray } = this.#bench;
    if (phase === 'hover') return { state: this.#bench.arrange({ ...arrangement, hover: squareOfTarget(target) }) };
    if (phase === 'tap') return this.#tap(target);
    const piece = draggedPiece(arrangement, from);
    if (piece === undefined) return this.#with(arrangement);
    if (phase === 'drag') return { state: this.#bench.arrange({ ...arrangement, drag: { piece, over: target } }) };
    if (target === TRAY_TARGET && toTray) return toTray(piece);
    const after = dropped(arrangement, position.board, piece, target);
    return squareOfTarget(target) ? this.#byHand(after) : this.#with(after);
  }

  #tap(target: string | undefined): Reply<State> {
    const { position, arrangement, toTray } = this.#bench;
    const { shown } = this;
    if (target === TRAY_TARGET && toTray) return toTray(arrangement.lifted);
    const piece = pieceOfTarget(target);
    if (piece !== undefined)
      return this.#byHand(tappedPiece(shown.word === '' ? arrangement : cleared(arrangement), position.board, piece));
    const square = squareOfTarget(target);
    if (square) return this.#tapSquare(square);
    const listed = arrangement.offers && !shown.among ? { ...this.#compose(''), play: undefined } : shown;
    const here = listed.places.filter((_, index) => placeTarget(index) === target);
    const after = tappedPlace(arrangement, listed, here);
    if (after === 'play') return this.#playShown();
    return this.#with(after, here.length > 0 && listed.among === 'offers' ? '' : undefined);
  }

  #tapSquare(square: Square): Reply<State> {
    const { position, arrangement } = this.#bench;
    const { start, letters = '' } = this.#typedSquare ?? {};
    if (start) {
      const turned = { ...start, across: !start.across };
      const cursor = sameSquare(start, square) ? turned : fittingStart(position, square, letters);
      return this.#with({ ...cleared(arrangement), cursor }, asTyped(letters));
    }
    if (this.shown.word === '' && !this.shown.among)
      return this.#with(tappedSquare(arrangement, position.board, square));
    const after = tappedForWord(arrangement, position, this.shown, square);
    return after === 'play' ? this.#playShown() : this.#steered(after);
  }
}
