import type { GameEvent } from '../../scrabble/events.ts';
import type { Game, SheetRow } from '../../scrabble/game.ts';
import { beforeEnding } from '../../scrabble/journal.ts';
import { costOfWrongChallenge } from '../../scrabble/rules.ts';
import { nameOf } from '../../scrabble/wording.ts';
import { choice, type Action } from '../../terminal/actions.ts';
import { error, info, type Line } from '../../terminal/text.ts';
import { listed, quoted } from '../../text/prose.ts';
import type { Context } from '../shell/environment.ts';
import { gameBefore, type Journal } from './journal.ts';
import { findPlayer } from './players.ts';
import { describeUnlisted, listOf, unlisted } from './tally.ts';
import { commit, moveTo, refuse, TURN, type Keeping, type Result } from './state.ts';

export const RULINGS = [choice(1, 'It stands'), choice(2, 'It comes off')];

/** The going-out play can be challenged even after the ending has been entered, which then no longer holds. */
function challengeable(journal: Journal): Game {
  return journal.game.ended ? gameBefore(journal, beforeEnding(journal.events).length) : journal.game;
}

export function canChallenge(journal: Journal): boolean {
  return challengeable(journal).open !== undefined;
}

export function wordsOf({ event, play }: SheetRow): string[] {
  if (event.type !== 'tally') return play?.computed.words.map(({ word }) => word) ?? [];
  return event.words.map((typed) => typed.replace(/ .*/, '').replaceAll(/[*23]/g, '').toUpperCase());
}

/** Everyone but the player challenged, by seat. */
export function challengers(journal: Journal): { player: number; action: Action }[] {
  const { setup, open } = challengeable(journal);
  const others = [...setup.players.keys()].filter((player) => player !== open?.row.player);
  return others.map((player, index) => ({ player, action: choice(index + 1, nameOf({ setup }, player)) }));
}

export function rule(
  state: Keeping,
  challenger: number,
  good: boolean,
  verdict: readonly Line[],
  context: Context,
): Result {
  const game = challengeable(state.journal);
  if (!game.open) return moveTo(state, TURN);
  const { player, points, index } = game.open.row;
  const { challenge } = game.setup.rules;
  const name = nameOf(game, player);
  const change = (from: number, events: GameEvent[], outcome: string): Result =>
    commit(state, { type: 'change', from, events }, context, () => [...verdict, info(outcome)]);

  if (!good && challenge === 'void') {
    return change(
      index,
      state.journal.events.slice(index + 1, game.eventCount),
      `The play is void; ${name} plays again.`,
    );
  }
  if (!good)
    return change(
      game.eventCount,
      [{ type: 'withdrawn', player, challenger }],
      `It comes off; ${name} loses ${points} and the turn.`,
    );
  // Someone playing alone is only looking the words up.
  const { bonus, losesTurn } = costOfWrongChallenge(challenger === player ? 'single' : challenge);
  const cost = losesTurn ? `; ${nameOf(game, challenger)} loses a turn` : bonus > 0 ? `; ${name} gains ${bonus}` : '';
  const ending = state.journal.events.slice(game.eventCount);
  return change(
    game.eventCount,
    [{ type: 'stands', player, challenger, bonus, losesTurn }, ...ending],
    `It stands${cost}.`,
  );
}

export function judge(state: Keeping, challenger: number, context: Context): Result {
  const game = challengeable(state.journal);
  const words = game.open ? wordsOf(game.open.row) : [];
  if (words.length === 0) return moveTo(state, { type: 'ruling', challenger });
  const bad = unlisted(game, words);
  const verdict =
    bad.length > 0
      ? error(describeUnlisted(game, bad))
      : info(`${listed(words, 'and')} ${words.length === 1 ? 'is' : 'are'} valid in ${listOf(game).name}.`);
  return rule(state, challenger, bad.length === 0, [verdict], context);
}

/** `/challenge [NAME]`. Who challenged is asked only when it could cost them their turn. */
export function challenge(state: Keeping, args: string, context: Context): Result {
  const game = challengeable(state.journal);
  if (!game.open) return { state, say: [error('Only the last play can be challenged, and only once.')] };
  if (args !== '') {
    const challenger = findPlayer(game.setup.players, args);
    if (challenger === undefined) return refuse(state, `${quoted(args)} is not one of the players.`);
    return challenger === game.open.row.player
      ? refuse(state, 'Name who is challenging, not who played.')
      : judge(state, challenger, context);
  }
  const matters = game.setup.rules.challenge === 'double' && game.setup.players.length > 2;
  return matters ? moveTo(state, { type: 'challenger' }) : judge(state, game.turn, context);
}
