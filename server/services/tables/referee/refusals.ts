import { squareName } from '../../../scrabble/board.ts';
import type { Game } from '../../../scrabble/game.ts';
import type { MoveFault } from '../../../scrabble/moves.ts';
import { describePlacementFault } from '../../../scrabble/placement-messages.ts';
import { MAX_SPECIALS_EACH, SPECIALS } from '../../../scrabble/specials.ts';
import { BLANK } from '../../../scrabble/tiles.ts';
import { counted, listed } from '../../../text/prose.ts';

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
    case 'notWords':
      return `${listed(refusal.words)} ${refusal.words.length === 1 ? 'is' : 'are'} not in the word list.`;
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
