/** What a player may ask the referee for, and why it may say no. */
import { counted, listed } from '../text/prose.ts';
import type { RandomBelow } from './bag.ts';
import { squareName, type Square } from './board.ts';
import type { GameEvent } from './events.ts';
import type { Game } from './game.ts';
import { describePlacementFault, type Placement, type PlacementFault } from './placement.ts';
import { MAX_SPECIALS_EACH, SPECIALS, type SpecialKind } from './specials.ts';
import { BLANK } from './tiles.ts';
import { describeBadWords } from './wording.ts';

/** What the referee knows besides the game. */
export interface Refereeing {
  readonly isWord: (word: string) => boolean;
  readonly random: RandomBelow;
  /** For each player, whether the computer is playing for them. */
  readonly computers: readonly boolean[];
  /** Whether special tiles are on sale. */
  readonly shop: boolean;
  /** The penalties for overtime, if the game ended now. */
  readonly overtime?: readonly GameEvent[];
}

export type Move =
  | { readonly type: 'play'; readonly placement: Placement }
  | { readonly type: 'exchange'; readonly tiles: string }
  | { readonly type: 'pass' | 'challenge' | 'accept' | 'resign' }
  | { readonly type: 'hint'; readonly kind?: 'best' }
  | { readonly type: 'buy'; readonly kind: SpecialKind }
  | { readonly type: 'lay'; readonly kind: SpecialKind; readonly square: Square };

/** Reasons why a player can make no move of some type just now. */
type Obstacle =
  | 'over'
  | 'resigned'
  | 'notYourTurn'
  | 'playHeld'
  | 'noChallenges'
  | 'nothingToChallenge'
  | 'ownPlay'
  | 'nothingToAccept'
  | 'noShop';

export type MoveFault =
  | PlacementFault
  | { readonly fault: Obstacle | 'nothingToExchange' | 'tooManySpecials' }
  | { readonly fault: 'notOnRack'; readonly tiles: string }
  | { readonly fault: 'notALetter'; readonly letter: string }
  | { readonly fault: 'notWords'; readonly words: readonly string[] }
  | { readonly fault: 'bagTooLow'; readonly allowed: number }
  | { readonly fault: 'tooFewPoints'; readonly kind: SpecialKind; readonly score: number }
  | { readonly fault: 'notInHand' | 'boughtThisTurn'; readonly kind: SpecialKind }
  | { readonly fault: 'squareTaken'; readonly square: Square };

/** The people who have still to accept or challenge the held play. */
export function awaitedPlayers({ held }: Game, computers: readonly boolean[]): number[] {
  return held?.awaiting.filter((player) => !computers[player]) ?? [];
}

function obstacleToChallenge({ setup, open, held }: Game, player: number): Obstacle | undefined {
  if (setup.rules.challenge === 'void') return 'noChallenges';
  if (!open) return 'nothingToChallenge';
  if (open.row.player === player) return 'ownPlay';
  return held && !held.awaiting.includes(player) ? 'nothingToChallenge' : undefined;
}

/** Both the referee and a seat's list of what it may do come from this, so they cannot disagree. */
export function obstacleTo(game: Game, player: number, type: Move['type'], shop: boolean): Obstacle | undefined {
  if (game.ended) return 'over';
  if (game.resigned[player]) return 'resigned';
  if (type === 'resign') return undefined;
  if (type === 'challenge') return obstacleToChallenge(game, player);
  if (type === 'accept') return game.held?.awaiting.includes(player) ? undefined : 'nothingToAccept';
  if ((type === 'buy' || type === 'lay') && !shop) return 'noShop';
  if (game.held) return 'playHeld';
  return game.turn === player ? undefined : 'notYourTurn';
}

export function describeMoveFault(refusal: MoveFault, game: Game): string {
  switch (refusal.fault) {
    case 'over':
      return 'The game is over.';
    case 'resigned':
      return 'You have resigned from this game.';
    case 'notYourTurn':
      return `It is ${game.setup.players[game.turn]}'s turn.`;
    case 'playHeld':
      return 'The last play must be accepted or challenged first.';
    case 'noChallenges':
      return 'This game has no challenges: every word was checked as it was played.';
    case 'nothingToChallenge':
      return 'There is no play that you can challenge now.';
    case 'ownPlay':
      return 'You cannot challenge your own play.';
    case 'nothingToAccept':
      return 'No play is waiting for you to accept it.';
    case 'noShop':
      return 'This game has no special tiles.';
    case 'notOnRack':
      return `Your rack is short of ${listed([...refusal.tiles].map((tile) => (tile === BLANK ? 'a blank' : tile)))}.`;
    case 'notALetter':
      return `A blank cannot stand for ${refusal.letter.toUpperCase()}, which is no letter of this set.`;
    case 'notWords':
      return describeBadWords(refusal.words, game.setup.rules.house);
    case 'nothingToExchange':
      return 'Choose at least one tile to exchange.';
    case 'bagTooLow':
      return refusal.allowed === 0
        ? 'There are too few tiles in the bag to exchange. Play or pass.'
        : `The bag can replace only ${counted(refusal.allowed, 'tile')}.`;
    case 'tooFewPoints': {
      const { name, price } = SPECIALS[refusal.kind];
      return `${name} costs ${price} points, and you have ${refusal.score}.`;
    }
    case 'tooManySpecials':
      return `The shop sells each player up to ${MAX_SPECIALS_EACH} tiles a game.`;
    case 'notInHand':
      return `You have no ${SPECIALS[refusal.kind].name} to lay. Buy one in the shop.`;
    case 'boughtThisTurn':
      return `You can lay that ${SPECIALS[refusal.kind].name} from your next turn.`;
    case 'squareTaken':
      return `${squareName(refusal.square)} holds a letter. Choose an empty square.`;
    default:
      return describePlacementFault(refusal);
  }
}
