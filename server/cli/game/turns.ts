import { along, sameSquare, type Square } from '../../scrabble/board.ts';
import type { GameEvent } from '../../scrabble/events.ts';
import type { Game } from '../../scrabble/game.ts';
import { placesFor, type Placement } from '../../scrabble/placement.ts';
import { nameOf } from '../../scrabble/wording.ts';
import { error, info, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import type { Context } from '../shell/environment.ts';
import { correct, turnNumber, type Amendment } from './correction.ts';
import { gameBefore } from './journal.ts';
import { readPlacement, readTurn, type Reading, type Turn } from './tally.ts';
import { commit, fixingOf, moveTo, refuse, type Keeping, type Result, type StageOf } from './state.ts';

/** A two-letter word fits in fewer places than this on a crowded board. */
const MAX_OFFERS = 200;

const AFTER_CHALLENGE = {
  dropped: ' Its challenge is dropped; /challenge looks up the new words.',
  withdrawn: ' It is still challenged off.',
  stands: '',
};

/** The game that the next turn is entered into: as it was then, if an earlier turn is being corrected. */
export function baseGame(state: Keeping): Game {
  const fixing = fixingOf(state);
  if (fixing === undefined) return state.journal.game;
  const player = state.journal.game.sheet.find(({ index }) => index === fixing.index)?.player ?? 0;
  return { ...gameBefore(state.journal, fixing.index), turn: player };
}

function describeAmendment(game: Game, amendment: Amendment): string {
  const turn = `Turn ${turnNumber(game, amendment.index)}`;
  if (amendment.type === 'remove')
    return `${turn} removed.${amendment.movesBack ? ' Later turns moved back one player.' : ''}`;
  if (amendment.type === 'replace') return `${turn} corrected.`;
  return `${turn} added.${game.scores.length > 1 ? ' Later turns moved on one player.' : ''}`;
}

export function amend(state: Keeping, amendment: Amendment, say: readonly Line[], context: Context): Result {
  const { game } = state.journal;
  const correction = correct(state.journal, amendment);
  if ('problem' in correction) return refuse(state, correction.problem);
  const { events, rescored, challenge } = correction;
  const later = rescored > 0 ? ` ${counted(rescored, 'later play')} scored again.` : '';
  const ruling = challenge ? AFTER_CHALLENGE[challenge] : '';
  const ending = game.ended ? ' If the leftover tiles change too, /end asks again.' : '';
  const note = info(`${describeAmendment(game, amendment)}${later}${ruling}${ending}`);
  return commit(state, { type: 'change', from: amendment.index, events }, context, () => [...say, note]);
}

/** Records the next turn, or the earlier one that is being corrected or was missed. */
export function takeTurn(state: Keeping, turn: GameEvent, say: readonly Line[], context: Context): Result {
  const fixing = fixingOf(state);
  if (fixing)
    return amend(state, { type: fixing.missed ? 'insert' : 'replace', index: fixing.index, turn }, say, context);
  return commit(state, { type: 'change', from: state.journal.events.length, events: [turn] }, context, () => say);
}

export function takeScoredTurn(state: Keeping, { event, summary, warnings }: Turn, context: Context): Result {
  const said = info(`${nameOf(state.journal.game, event.player)}: ${summary}`);
  return takeTurn(state, event, [said, ...warnings.map((warning) => error(`Warning: ${warning}`))], context);
}

function offerPlaces(state: Keeping, letters: string): Result {
  const game = baseGame(state);
  const word = letters.toUpperCase();
  if (letters.length < 2) return refuse(state, 'Type the whole word, or its square first, as in 8H QUIZ.');
  const turns = placesFor(game.board, letters).map((placement) => ({
    placement,
    ...readPlacement(game, state.journal.config, placement),
  }));
  if (turns.length === 0) return refuse(state, `${word} fits nowhere on this board.`);
  const badCrossings = ({ doubtful }: Turn): number => doubtful.filter((each) => each !== word).length;
  // Places that spell nonsense crosswise are left out while there are others. With verdicts hidden nothing is known
  // of that, and the places that form the fewest words are the likeliest.
  const sound = turns.filter((turn) => badCrossings(turn) === 0);
  const doubt = (turn: Turn): number =>
    state.journal.config.hideVerdicts ? (turn.score?.words.length ?? 0) : badCrossings(turn);
  const plays = (sound.length > 0 ? sound : turns)
    .toSorted((a, b) => doubt(a) - doubt(b) || b.event.score - a.event.score)
    .slice(0, MAX_OFFERS)
    .map(({ placement }) => placement);
  return moveTo(state, { type: 'offers', title: `Where is ${word}?`, plays, pick: 0, fixing: fixingOf(state) });
}

/** A number typed over the offers previews that one. */
export function pickedOffer({ plays, pick }: StageOf<'offers'>, draft: string): number {
  const typed = /^\s*\d+\s*$/.test(draft) ? Number(draft) - 1 : -1;
  return plays[typed] ? typed : pick;
}

/** What a line means at this stage. */
export function readLine(state: Keeping, line: string): Reading {
  const { stage, journal } = state;
  const game = baseGame(state);
  if (stage.type !== 'offers' || !/^\s*\d*\s*$/.test(line)) {
    return readTurn(game, journal.config, line, stage.type === 'turn' ? stage.cursor : undefined);
  }
  const placement = stage.plays[line.trim() === '' ? stage.pick : Number(line) - 1];
  if (placement) return readPlacement(game, journal.config, placement);
  return {
    type: 'refused',
    problem: `"${line.trim()}" is not an option. Type a number from 1 to ${stage.plays.length}.`,
  };
}

export function enterTurn(state: Keeping, line: string, context: Context): Result {
  const reading = readLine(state, line);
  switch (reading.type) {
    case 'turn':
      return takeScoredTurn(state, reading, context);
    case 'word':
      return offerPlaces(state, reading.letters);
    case 'square':
      return moveTo(state, { type: 'turn', cursor: reading.start, fixing: fixingOf(state) });
    case 'refused':
      return refuse(state, reading.problem);
    case 'nothing':
      return { state, say: [info(turnHint(state.journal.config.board))] };
  }
}

export function turnHint(board: boolean): string {
  return board ? 'Tap a square and type, or type 8H QUIZ.' : 'Type the score, or words: qu2iz x2 za';
}

function covers(placement: Placement, square: Square): boolean {
  return [...placement.tiles].some((_, index) => sameSquare(along(placement, index), square));
}

/** Chooses a square, turns on it, or lets it go. Among offers, moves to the next one on that square. */
export function tapSquare(state: Keeping, square: Square): Result {
  const { stage } = state;
  if (stage.type === 'offers') {
    const { plays, pick } = stage;
    const order = plays.map((_, step) => (pick + 1 + step) % plays.length);
    const find = (test: (placement: Placement) => boolean): number | undefined =>
      order.find((index) => plays[index] && test(plays[index]));
    const next = find((placement) => sameSquare(placement, square)) ?? find((placement) => covers(placement, square));
    return moveTo(state, { ...stage, pick: next ?? pick });
  }
  if (stage.type !== 'turn') return { state };
  const across = stage.cursor && sameSquare(stage.cursor, square) ? !stage.cursor.across : true;
  return moveTo(state, { ...stage, cursor: { ...square, across } });
}

const STEPS: Readonly<Record<string, Square>> = {
  up: { row: -1, col: 0 },
  down: { row: 1, col: 0 },
  left: { row: 0, col: -1 },
  right: { row: 0, col: 1 },
};

/** Tab and the arrows move among offers, or move and turn the chosen square. */
export function pressKey(state: Keeping, key: string): Result {
  const { stage } = state;
  if (stage.type === 'offers') {
    const step = key === 'tab' || key === 'down' || key === 'right' ? 1 : -1;
    return moveTo(state, { ...stage, pick: (stage.pick + step + stage.plays.length) % stage.plays.length });
  }
  if (stage.type !== 'turn') return { state };
  const size = state.journal.game.board.length;
  const middle = Math.floor(size / 2);
  const step = STEPS[key];
  if (!stage.cursor) return tapSquare(state, { row: middle, col: middle });
  const { row, col, across } = stage.cursor;
  if (!step) return tapSquare(state, { row, col });
  return moveTo(state, {
    ...stage,
    cursor: { row: (row + step.row + size) % size, col: (col + step.col + size) % size, across },
  });
}
