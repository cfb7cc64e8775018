import { parseStart } from '../board.ts';
import { STANDARD_DESIGN } from '../design.ts';
import type { EventOf } from '../events.ts';
import { advance, startGame, type Game } from '../game.ts';
import { place } from '../placement.ts';
import type { Rules, Setup } from '../rules.ts';
import { scorePlacement } from '../scoring.ts';

export function setupFor(playerCount = 2, rules: Partial<Rules> = {}): Setup {
  return {
    players: Array.from({ length: playerCount }, (_, index) => `Player ${index + 1}`),
    first: 0,
    rules: { rulebook: 'box', challenge: 'single', rackSize: 7, list: 'sowpods', ...rules },
    design: STANDARD_DESIGN,
  };
}

/** The event for `8H QUiZ`, by the player whose turn it is. */
export function playEvent(game: Game, text: string): EventOf<'play'> {
  const [start = '', letters = ''] = text.split(' ');
  const placement = place(game.board, parseStart(start)!, letters);
  if ('fault' in placement) throw new Error(`${text}: ${placement.fault}`);
  const { design, rules } = game.setup;
  return {
    type: 'play',
    player: game.turn,
    placement,
    score: scorePlacement(design, game.board, placement, rules.rackSize).total,
  };
}

export function played(plays: readonly string[], from: Game = startGame(setupFor())): Game {
  return plays.reduce((game, text) => advance(game, playEvent(game, text)), from);
}
