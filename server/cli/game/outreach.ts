/** The scorekeeper's commands that reach beyond the game: to the engine, and to other people's phones. */
import { error, info } from '../../terminal/text.ts';
import { invitation, NEEDS_SITE } from '../sharing/invitation.ts';
import type { Context } from '../shell/environment.ts';
import type { Sequel } from '../shell/program.ts';
import { readRack } from './finish.ts';
import { listOf } from './tally.ts';
import { fixingOf, moveTo, refuse, type GameState, type Keeping, type Result } from './state.ts';
import { baseGame } from './turns.ts';

/** More than a side panel shows, and all that anyone reads. */
const BEST_PLAY_COUNT = 20;

export function bestPlays(state: Keeping, args: string, { services }: Context): Result {
  const game = baseGame(state);
  const { design, rules } = game.setup;
  const rack = readRack(args);
  if (typeof rack !== 'string') return refuse(state, rack.problem);
  if (rack === '' || rack.length > rules.rackSize)
    return refuse(state, `Give 1 to ${rules.rackSize} tiles, with ? for a blank: /best AEINRT?`);
  const question = { design, rules: { ...rules, list: listOf(game).id }, board: game.board, rack };
  const task = services
    .call('analysis.bestPlays', { ...question, count: BEST_PLAY_COUNT, by: 'score' })
    .then(({ plays }): Sequel<GameState> => (now) => {
      // An answer about a board that has since changed would mislead.
      if (
        !('journal' in now) ||
        now.journal.id !== state.journal.id ||
        now.journal.entryCount !== state.journal.entryCount
      ) {
        return { state: now };
      }
      if (plays.length === 0) return { state: now, say: [info(`${rack} has no play on this board.`)] };
      const offers = { title: `Best plays for ${rack}`, plays: plays.map(({ placement }) => placement), pick: 0 };
      return moveTo(now, { type: 'offers', ...offers, fixing: fixingOf(state) }, [info(`The top scores for ${rack}.`)]);
    });
  return { state, task };
}

export async function share(state: Keeping, args: string, context: Context): Promise<Result> {
  const { id } = state.journal;
  if (context.origin === undefined) return { state, say: [error(NEEDS_SITE)] };
  if (args.toLowerCase() === 'off') {
    await context.services.call('share.close', { id });
    return { state, say: [info('The link no longer works.')] };
  }
  const { code } = await context.services.call('share.open', { id });
  const { lines, copy } = await invitation(code, context);
  const about = info('Anyone with the link can follow this game, and change nothing. /share off ends that.');
  return { state, page: { title: 'The live score, for everyone', lines: [...lines, about] }, toPage: [copy] };
}
