/** Turns a player's move into the events that record it, or refuses it. */
import { alphabetOf, straysIn } from '../words/alphabet.ts';
import { bagOf, drawTiles, rackOf } from './bag.ts';
import { EMPTY, isOnBoard, tileAt } from './board.ts';
import type { EventOf, GameEvent } from './events.ts';
import { specialsUnder } from './firing.ts';
import { advance, type Game } from './game.ts';
import { helpOf } from './help.ts';
import { obstacleTo, type Move, type MoveFault, type Refereeing } from './moves.ts';
import { laidTiles, place, type Placement } from './placement.ts';
import { asRackTiles, takeTiles } from './rack.ts';
import { maxExchange } from './rules.ts';
import { scorePlacement } from './scoring.ts';
import { badWords, consequences, playersToAsk, verdict } from './settling.ts';
import { MAX_SPECIALS_EACH, SPECIALS } from './specials.ts';

type MoveOf<Type> = Extract<Move, { type: Type }>;

function play(game: Game, player: number, asked: Placement, refereeing: Refereeing): GameEvent | MoveFault {
  const { design, rules } = game.setup;
  const placement = place(game.board, asked, asked.tiles);
  if ('fault' in placement) return placement;
  const used = asRackTiles(placement.tiles);
  const { missing } = takeTiles(rackOf(game, player), used);
  if (missing) return { fault: 'notOnRack', tiles: missing };

  const [letter] = straysIn(placement.tiles, alphabetOf(design.tiles), EMPTY);
  if (letter) return { fault: 'notALetter', letter };

  const score = scorePlacement(design, game.board, placement, rules.rackSize);
  // The computer's plays are never held for a challenge, so they are always checked.
  if (rules.challenge === 'void' || refereeing.computers[player]) {
    const words = badWords(score, refereeing);
    if (words.length > 0) return { fault: 'notWords', words };
  }

  const drawn = drawTiles(bagOf(game), used.length, refereeing.random);
  const event: EventOf<'play'> = { type: 'play', player, placement, score: score.total, drawn };
  const fires = specialsUnder(game, laidTiles(placement)).length > 0;
  const heldFor = playersToAsk(advance(game, event), player, refereeing) ?? (fires ? [] : undefined);
  return heldFor ? { ...event, heldFor } : event;
}

function exchange(game: Game, player: number, tiles: string, { random }: Refereeing): GameEvent | MoveFault {
  if (tiles === '') return { fault: 'nothingToExchange' };
  const { missing } = takeTiles(rackOf(game, player), tiles);
  if (missing) return { fault: 'notOnRack', tiles: missing };
  const bag = bagOf(game);
  const allowed = maxExchange(game.setup.rules, bag.length);
  if (tiles.length > allowed) return { fault: 'bagTooLow', allowed };
  return { type: 'exchange', player, count: tiles.length, tiles, drawn: drawTiles(bag, tiles.length, random) };
}

function buy({ scores, sheet }: Game, player: number, { kind }: MoveOf<'buy'>): GameEvent | MoveFault {
  const score = scores[player] ?? 0;
  const { price } = SPECIALS[kind];
  if (score < price) return { fault: 'tooFewPoints', kind, score };
  const bought = sheet.filter((row) => row.player === player && row.event.type === 'buy');
  return bought.length < MAX_SPECIALS_EACH ? { type: 'buy', player, kind, price } : { fault: 'tooManySpecials' };
}

/** A square that holds another's special tile is as good as any: a refusal would give it away. */
function lay(game: Game, player: number, { kind, square }: MoveOf<'lay'>): GameEvent | MoveFault {
  const oldest = game.specials.inHand.find((special) => special.owner === player && special.kind === kind);
  if (!oldest) return { fault: 'notInHand', kind };
  if (oldest.boughtAtTurn === game.turnsTaken) return { fault: 'boughtThisTurn', kind };
  if (!isOnBoard(game.board, square)) return { fault: 'offBoard', square };
  if (tileAt(game.board, square)) return { fault: 'squareTaken', square };
  return { type: 'lay', player, kind, row: square.row, col: square.col };
}

function eventFor(game: Game, player: number, move: Move, refereeing: Refereeing): GameEvent | MoveFault {
  switch (move.type) {
    case 'play':
      return play(game, player, move.placement, refereeing);
    case 'exchange':
      return exchange(game, player, move.tiles, refereeing);
    case 'buy':
      return buy(game, player, move);
    case 'lay':
      return lay(game, player, move);
    case 'challenge':
      return verdict(game, player, refereeing);
    case 'hint':
      return { ...move, player };
    case 'pass':
    case 'accept':
    case 'resign':
      return { type: move.type, player };
  }
}

/** The move's own event, then all that follows without anyone's word: special tiles, the next turn, the ending. */
export function judge(game: Game, player: number, move: Move, refereeing: Refereeing): GameEvent[] | MoveFault {
  const obstacle = obstacleTo(game, player, move.type, refereeing.shop);
  if (obstacle) return { fault: obstacle };
  if (move.type === 'hint' && helpOf(game, player, game.turnsTaken).includes(move.kind ?? 'hint')) return [];
  const event = eventFor(game, player, move, refereeing);
  return 'fault' in event ? event : [event, ...consequences(advance(game, event), refereeing)];
}
