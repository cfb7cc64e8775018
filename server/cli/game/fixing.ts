/** The commands that go back to an earlier turn: to enter it again, to strike it out, or to add one that was missed. */
import { isTurn } from '../../scrabble/score-sheet.ts';
import { choice } from '../../terminal/actions.ts';
import { quoted } from '../../text/prose.ts';
import { chosenIndex, refuseChoice } from '../menus.ts';
import type { Context } from '../shell/environment.ts';
import { hasLaterTurns } from './correction.ts';
import { keptSheet } from './pages.ts';
import { fixingOf, moveTo, refuse, type Keeping, type Result, type StageOf } from './state.ts';
import { amend, enterTurn } from './turns.ts';

export const REMOVALS = [choice(1, 'Move them back one player'), choice(2, 'Leave them as they are')];

export function fix(state: Keeping, args: string, context: Context): Result {
  const { game } = state.journal;
  if (args === '') return { state, page: keptSheet(game, context.frame, true) };
  const [number = '', ...rest] = args.split(/\s+/);
  const turns = game.sheet.filter(isTurn);
  const row = /^\d+$/.test(number) ? turns[Number(number) - 1] : undefined;
  if (!row) return refuse(state, `${quoted(number)} is not a turn. /sheet numbers them.`);
  const fixing: Keeping = { ...state, stage: { type: 'turn', fixing: { index: row.index, missed: false } } };
  return rest.length > 0 ? enterTurn(fixing, rest.join(' '), context) : { state: fixing };
}

export function insert(state: Keeping, args: string, context: Context): Result {
  const fixing = fixingOf(state);
  if (!fixing) return { state };
  const inserting: Keeping = { ...state, stage: { type: 'turn', fixing: { ...fixing, missed: true } } };
  return args === '' ? { state: inserting } : enterTurn(inserting, args, context);
}

/** A turn that was entered twice gave each later one to the wrong player. Only the table knows whether it was. */
export function remove(state: Keeping, _: string, context: Context): Result {
  const index = fixingOf(state)?.index;
  if (index === undefined) return { state };
  const { game } = state.journal;
  if (game.scores.length > 1 && hasLaterTurns(game, index)) return moveTo(state, { type: 'removing', index });
  return amend(state, { type: 'remove', index, movesBack: false }, [], context);
}

export function answerRemoval(state: Keeping, { index }: StageOf<'removing'>, text: string, context: Context): Result {
  const chosen = chosenIndex(text, REMOVALS);
  if (chosen < 0) return { state, say: [refuseChoice(text, REMOVALS.length)] };
  return amend(state, { type: 'remove', index, movesBack: chosen === 0 }, [], context);
}
