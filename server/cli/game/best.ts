/** The best plays for the rack of the player to move. */
import type { BestPlaysAnswer } from '../../engine/questions.ts';
import { whyNoComputer } from '../../scrabble/computer-levels.ts';
import { rackFault } from '../../scrabble/rack-clues.ts';
import { sortTiles } from '../../scrabble/rack.ts';
import { usesFingers, type Frame } from '../../terminal/screen.ts';
import { error, info, menu, muted } from '../../terminal/text.ts';
import { describeValue, distinctPlays, VALUE_EXPLAINED } from '../board/advice.ts';
import type { Context } from '../shell/environment.ts';
import { refuse, type Outcome, type Sequel } from '../shell/program.ts';
import { listOf } from './journal.ts';
import { cluesFor, comingTurn, describeRackFault, giveRack, rackOfTurn, readRack } from './racks.ts';
import { moveTo, TURN, type GameReply, type GameState, type Keeping } from './state.ts';

/** More than a side panel shows, and all that anyone reads. */
const BEST_PLAY_COUNT = 20;

function offer(state: Keeping, rack: string, answer: BestPlaysAnswer, frame: Frame): Outcome<Keeping> {
  const { exchange } = answer;
  const plays = distinctPlays(answer.plays);
  const better = exchange ? [menu(`Best of all: ${exchange.name}, ${describeValue(exchange)}.`)] : [];
  if (plays.length === 0) return { state, say: [info(`${rack} has no play on this board.`), ...better] };
  const offers = {
    title: `Best plays for ${rack}`,
    plays: plays.map(({ placement }) => placement),
    worths: plays.map(({ leave, equity }) => ({ leave, equity })),
    exchange: exchange?.type === 'exchange' ? exchange.tiles : undefined,
    pick: 0,
  };
  // On a phone a message covers the play's own figures.
  return moveTo(state, { ...TURN, offers }, usesFingers(frame) ? better : [...better, muted(VALUE_EXPLAINED)]);
}

/** The rack is remembered for this turn. One that cannot be is still searched: the slip may be on the board. */
export function showBest(before: Keeping, tiles: string, context: Context): GameReply {
  const rack = sortTiles(tiles);
  const { services, wordData } = context;
  const { game } = before.journal;
  const { design, rules } = game.setup;
  const turn = comingTurn(game);
  const fault = rackFault(cluesFor(before.journal, turn), rack);
  const doubts = fault ? [error(`Warning: ${describeRackFault(fault, rack, turn)} It is not kept.`)] : [];
  const { state, append } = giveRack({ ...before, stage: TURN }, turn, rack, context);
  const question = { design, rules: { ...rules, list: listOf(game, wordData).id }, board: game.board, rack };
  const task = services
    .call('analysis.bestPlays', { ...question, count: BEST_PLAY_COUNT, by: 'equity', bagCount: game.counts?.bag })
    .then((answer): Sequel<GameState> => (now, { frame }) => {
      // An answer about a board that has since changed would mislead.
      if (
        !('journal' in now) ||
        now.journal.id !== state.journal.id ||
        now.journal.storedEvents !== state.journal.storedEvents
      )
        return { state: now };
      const outcome = offer(now, rack, answer, frame);
      return { ...outcome, say: [...doubts, ...(outcome.say ?? [])] };
    });
  return { state, append, task };
}

/** `/best [RACK]`. With no rack given for this turn, it asks. */
export function bestCommand(state: Keeping, args: string, context: Context): GameReply {
  const { game } = state.journal;
  const obstacle = whyNoComputer(listOf(game, context.wordData));
  if (obstacle) return { state, say: [error(obstacle)] };
  const typed = readRack(game, args);
  if (typeof typed !== 'string') return refuse(state, typed.problem);
  const turn = comingTurn(game);
  const rack = typed || rackOfTurn(state.journal, turn);
  return rack === '' ? moveTo(state, { type: 'rack', turn, best: true }) : showBest(state, rack, context);
}
