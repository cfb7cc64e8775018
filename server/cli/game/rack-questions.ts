/** Asking for racks: one turn's, or a player's turn after turn. Only the tiles that the game does not show are typed. */
import type { Game } from '../../scrabble/game.ts';
import { findPlayer } from '../../scrabble/players.ts';
import { impliedTiles, rackFault, type RackClues } from '../../scrabble/rack-clues.ts';
import { isTurn, type SheetRow } from '../../scrabble/score-sheet.ts';
import { wholeRackOf } from '../../scrabble/whole-rack.ts';
import { describeRow, nameOf } from '../../scrabble/wording.ts';
import { command, insertion } from '../../terminal/actions.ts';
import { BUTTON_ROWS } from '../../terminal/figure.ts';
import { usesFingers, type Frame } from '../../terminal/screen.ts';
import { info, KEPT_CLEAR, type Line } from '../../terminal/text.ts';
import { counted, quoted } from '../../text/prose.ts';
import { isCommand } from '../../text/typed.ts';
import { rackFigure, rackLines, spokenTiles, type Slot } from '../play/view/rack.ts';
import type { Context } from '../shell/environment.ts';
import { refuse, type Command, type Outcome } from '../shell/program.ts';
import {
  aboutTurn,
  readTurn,
  rowOfTurn,
  stageAfter,
  stepCommands,
  thenMove,
  turnInView,
  turnTitle,
} from './annotating.ts';
import { showBest } from './best.ts';
import { menuUnderScores } from './layout.ts';
import { cluesFor, comingTurn, giveRack, playerOfTurn, rackOfTurn, readRack } from './racks.ts';
import { whyNoReview } from './reviewing.ts';
import {
  moveTo,
  TURN,
  type GameQuestion,
  type GameReply,
  type GameState,
  type Keeping,
  type StageOf,
} from './state.ts';

type Asking = StageOf<'rack'>;

/** A turn that no review can use has what it needs with any rack. */
function hasRack(row: SheetRow): boolean {
  return row.rackLength === undefined || row.event.type === 'tally' ? !!row.event.rack : !!wholeRackOf(row);
}

/** One player's turns by number, or everyone's. */
function turnsOf({ sheet }: Game, player: number | undefined): { turn: number; isDone: boolean }[] {
  return sheet
    .filter(isTurn)
    .flatMap((row, index) =>
      (player ?? row.player) === row.player ? [{ turn: index + 1, isDone: hasRack(row) }] : [],
    );
}

function progressOf(game: Game, player: number | undefined): string {
  const turns = turnsOf(game, player);
  return `${turns.filter(({ isDone }) => isDone).length} of ${counted(turns.length, 'rack')} given`;
}

function beginWalk(state: Keeping, player: number | undefined): GameReply {
  const turns = turnsOf(state.journal.game, player);
  const first = turns.find(({ isDone }) => !isDone) ?? turns[0];
  if (!first) return refuse(state, `${nameOf(state.journal.game, player ?? 0)} has had no turn yet.`);
  return moveTo(state, { type: 'rack', turn: first.turn, walk: { player } });
}

/** `/racks [NAME]`. */
export function racksCommand(state: Keeping, args: string): GameReply {
  const { players } = state.journal.config.setup;
  if (args === '') return players.length > 1 ? moveTo(state, { type: 'whoseRacks' }) : beginWalk(state, 0);
  const player = findPlayer(players, args);
  if (player !== undefined || /^(all|everyone)$/i.test(args)) return beginWalk(state, player);
  return refuse(state, `${quoted(args)} is not one of the players.`);
}

export function whoseRacksQuestion(state: Keeping): GameQuestion {
  const { game } = state.journal;
  const options = [...game.scores.keys(), undefined].map((player) => ({
    label: player === undefined ? 'Everyone' : nameOf(game, player),
    note: progressOf(game, player),
    choose: () => beginWalk(state, player),
  }));
  return menuUnderScores(game, 'Whose racks will you give?', options);
}

/** Goes on to the next turn that lacks a rack, or back to the game. */
function proceed(outcome: Outcome<Keeping>, asking: Asking, context: Context): Outcome<Keeping> {
  if (outcome.keepLine) return outcome;
  const { state, say = [] } = outcome;
  const { game } = state.journal;
  const { walk } = asking;
  const next = walk && turnsOf(game, walk.player).find(({ turn, isDone }) => turn > asking.turn && !isDone);
  const stage = next ? { ...asking, turn: next.turn } : stageAfter(state, asking);
  if (!walk || next) return thenMove(outcome, stage);
  const review = whyNoReview(state, context) ?? '/review goes through them.';
  return thenMove({ ...outcome, say: [...say, info(`${progressOf(game, walk.player)}. ${review}`)] }, stage);
}

/** Straight after a play, a rack that holds its tiles may as well be meant for it as for the next player. */
function giveRackNow(state: Keeping, rack: string, context: Context): GameReply {
  const { game } = state.journal;
  const [last, coming] = [game.turnsTaken, comingTurn(game)];
  const give = (turn: number) => (): GameReply =>
    proceed(giveRack(state, turn, rack, context), { type: 'rack', turn }, context);
  const row = rowOfTurn(game, last);
  if (rack === '') return give(rackOfTurn(state.journal, coming) || !row ? coming : last)();
  if (!row?.play || wholeRackOf(row) || rackFault(cluesFor(state.journal, last), rack)) return give(coming)();
  const options = [
    { label: `${nameOf(game, row.player)}'s, for ${describeRow(row, game)}`, choose: give(last) },
    { label: `${nameOf(game, game.turn)}'s, to play now`, choose: give(coming) },
  ];
  return { state, askFirst: { question: `Whose rack is ${rack}?`, options } };
}

/** `/rack [TURN] [TILES]`, where `-` takes the rack away. By default it is for the player to move. */
export function rackCommand(state: Keeping, args: string, context: Context): GameReply {
  const { game } = state.journal;
  const latest = game.ended ? game.turnsTaken : comingTurn(game);
  const read = readTurn(args, latest);
  if ('problem' in read) return refuse(state, read.problem);
  const named = read.turn ?? turnInView(state);
  const asking: Asking = { type: 'rack', turn: named ?? latest, browsing: state.stage.type === 'browse' };
  if (read.rest === '') return moveTo(state, asking);
  const rack = read.rest === '-' ? '' : readRack(game, read.rest);
  if (typeof rack !== 'string') return refuse(state, rack.problem);
  if (named === undefined && !game.ended) return giveRackNow(state, rack, context);
  return proceed(giveRack(state, asking.turn, rack, context), asking, context);
}

function answer(state: Keeping, asking: Asking, clues: RackClues, text: string, context: Context): GameReply {
  const { game } = state.journal;
  const { turn, best } = asking;
  if (text === '-') return giveRack(state, turn, '', context);
  const typed = readRack(game, text);
  if (typeof typed !== 'string') return refuse(state, typed.problem);
  const rack = impliedTiles(clues, typed) + typed;
  if (best) return showBest(state, rack, context);
  const isCounted = (rowOfTurn(game, turn)?.rackLength ?? game.counts) !== undefined;
  if (isCounted && rack.length < clues.length)
    return refuse(state, `That is ${counted(typed.length, 'tile')}. ${whatToType(clues)}`);
  return proceed(giveRack(state, turn, rack, context), asking, context);
}

function whatToType({ length, known }: RackClues): string {
  const wanted = length - known.length;
  if (wanted <= 0) return `Enter if that is right, or type all ${length}.`;
  return known === '' ? `Type its ${counted(length, 'tile')}.` : `Type the other ${wanted}, or all ${length}.`;
}

/** The rack that Enter would give, with a gap for each tile still wanted. */
function rackRow({ setup }: Game, tiles: string, length: number, width: number, frame: Frame): Line[] {
  const slots = [...tiles.padEnd(length)].map((tile): Slot => ({ tile, look: tile === ' ' ? 'away' : 'plain' }));
  const room = { width, height: 1, count: setup.rules.rackSize };
  const lines = frame.display.figures
    ? rackFigure(slots, setup.design, { ...room, height: BUTTON_ROWS, tray: false }, frame)
    : rackLines(slots, setup.design, room, frame);
  return lines.map((line) => [...KEPT_CLEAR, ...line]);
}

/** Empty while a command is being typed, or anything else that is not tiles. */
function tilesTyped(game: Game, { draft }: Frame): string {
  const read = isCommand(draft) ? '' : readRack(game, draft);
  return typeof read === 'string' ? read : '';
}

/** Someone who has typed a whole rack, and taps Next or Done, means it to be kept. */
function keepTyped(state: Keeping, { turn }: Asking, context: Context): Outcome<Keeping> {
  const clues = cluesFor(state.journal, turn);
  const typed = tilesTyped(state.journal.game, context.frame);
  const rack = impliedTiles(clues, typed) + typed;
  return typed !== '' && rack.length >= clues.length ? giveRack(state, turn, rack, context) : { state };
}

function rackCommands(state: Keeping, asking: Asking, context: Context): Command<GameState>[] {
  const { game } = state.journal;
  const { turn, walk, best } = asking;
  if (best) return [];
  const turns = [
    ...turnsOf(game, walk?.player).map((each) => each.turn),
    ...(walk || game.ended ? [] : [comingTurn(game)]),
  ];
  const remove: Command<GameState> = {
    action: command('/remove', 'Remove', 'Take this rack away', { group: 'key' }),
    run: () => giveRack(state, turn, '', context),
  };
  const steps = stepCommands(turns, turn, (to) => thenMove(keepTyped(state, asking, context), { ...asking, turn: to }));
  return [...steps, ...(rackOfTurn(state.journal, turn) ? [remove] : [])];
}

export function rackQuestion(state: Keeping, asking: Asking, context: Context): GameQuestion {
  const { frame } = context;
  const { journal } = state;
  const { game } = journal;
  const { turn, walk } = asking;
  const clues = cluesFor(journal, turn);
  const row = rowOfTurn(game, turn);
  const given = rackOfTurn(journal, turn);
  // An imported record gives the tiles played where it knows no more.
  const isGiven = row ? hasRack(row) : given !== '';
  const leave = (): GameReply =>
    walk ? thenMove(keepTyped(state, asking, context), TURN) : thenMove({ state }, stageAfter(state, asking));
  return {
    prompt: `${nameOf(game, playerOfTurn(game, turn))}'s rack:`,
    question: `rack ${turn}`,
    keypad: 'letters',
    live: true,
    ownsBar: true,
    buttons: usesFingers(frame) ? [insertion('*', 'Blank *', 'A blank tile')] : [],
    commands: rackCommands(state, asking, context),
    back: { label: walk ? 'Done' : 'Cancel', run: leave },
    enter: () =>
      !isGiven && clues.known.length === clues.length
        ? answer(state, asking, clues, '', context)
        : proceed({ state }, asking, context),
    line: (text) => answer(state, asking, clues, text, context),
    draw() {
      const typed = tilesTyped(game, frame);
      const shown = typed === '' && isGiven ? given : impliedTiles(clues, typed) + typed;
      const blank = usesFingers(frame) ? '' : ' ? is a blank.';
      const skipping = walk && clues.known.length < clues.length ? ' Enter skips.' : '';
      const guide = info(isGiven ? 'To change it, type it again.' : `${whatToType(clues)}${blank}${skipping}`);
      const heard = isGiven ? `Rack: ${spokenTiles(given)}.` : clues.known && `Known: ${spokenTiles(clues.known)}.`;
      return {
        body: aboutTurn(state, turn, (width) => [...rackRow(game, shown, clues.length, width, frame), guide], frame),
        spoken: [turnTitle(game, turn), ...(heard ? [info(heard)] : []), guide],
      };
    },
  };
}
