/** The questions that ask a finger for what a keyboard would type after /exchange and /adjust. */
import { nameOf, signed } from '../../scrabble/wording.ts';
import { choice } from '../../terminal/actions.ts';
import { info, menu } from '../../terminal/text.ts';
import type { Context } from '../shell/environment.ts';
import { refuse } from '../shell/program.ts';
import { adjustBy, exchange } from './actions.ts';
import { fingerButtons, menuUnderScores, underScores } from './layout.ts';
import { moveTo, TURN, type GameQuestion, type GameReply, type Keeping, type StageOf } from './state.ts';
import { baseGame } from './turn.ts';

export function exchangeQuestion(state: Keeping, { fixing }: StageOf<'exchanging'>, context: Context): GameQuestion {
  const { frame } = context;
  const atTurn = { ...state, stage: { ...TURN, fixing } };
  const game = baseGame(atTurn);
  const counts = Array.from({ length: game.setup.rules.rackSize }, (_, index) => choice(index + 1, `${index + 1}`));
  const buttons = [...counts, choice(0, 'Not sure')].map((action) => ({ action }));
  const title = menu(`How many tiles did ${nameOf(game, game.turn)} exchange?`);
  return {
    prompt: 'Tiles exchanged:',
    keypad: 'none',
    ownsBar: true,
    back: { label: 'Cancel', run: () => ({ state: atTurn }) },
    async line(text) {
      const outcome = await exchange(atTurn, text, context);
      return outcome.append ? outcome : { ...outcome, state };
    },
    draw: () => underScores(game, [title, ...fingerButtons(frame, 'exchange', buttons, 10)], frame),
  };
}

function takePoints(state: Keeping, player: number, text: string, context: Context): GameReply {
  const [, sign, digits] = /^([+-]?) ?(\d+)$/.exec(text) ?? [];
  if (!digits) return refuse(state, 'Type the number of points.');
  const points = Number(`${sign}${digits}`);
  if (sign || points === 0) return adjustBy(state, player, points, '', context);
  const { game } = state.journal;
  const options = [points, -points].map((change) => ({
    label: `${change > 0 ? 'Add' : 'Take off'} ${points}`,
    note: `${signed(change)} makes ${(game.scores[player] ?? 0) + change}`,
    choose: () => adjustBy(state, player, change, '', context),
  }));
  return { state, askFirst: { question: `${nameOf(game, player)} has ${game.scores[player]}.`, options } };
}

export function adjustQuestion(state: Keeping, { player }: StageOf<'adjusting'>, context: Context): GameQuestion {
  const { game } = state.journal;
  if (player === undefined) {
    const options = game.setup.players.map((label, seat) => ({
      label,
      choose: () => moveTo(state, { type: 'adjusting', player: seat }),
    }));
    return menuUnderScores(game, 'Whose score needs adjusting?', options);
  }
  const lines = [menu(`Adjust ${nameOf(game, player)}'s score`), info('By how many points? Up or down comes next.')];
  return {
    prompt: 'Points:',
    keypad: 'digits',
    line: (text) => takePoints(state, player, text, context),
    draw: () => underScores(game, lines, context.frame),
  };
}
