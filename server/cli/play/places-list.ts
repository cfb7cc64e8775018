/** A word's places as a menu, for someone who hears the game instead of seeing it. */
import { startName } from '../../scrabble/board.ts';
import { describeScore } from '../../scrabble/wording.ts';
import { counted } from '../../text/prose.ts';
import { send } from './table/sync.ts';
import { menuScene } from './menu-scene.ts';
import { placesOf } from '../composer/places.ts';
import { positionOf, type Hand } from './table/seats.ts';
import type { Scene } from './state.ts';

/** Read aloud, a longer list is no help. Any other place can be typed in full. */
const MAX_PLACES_LISTED = 9;

export function placesScene(hand: Hand, word: string): Scene {
  return menuScene((state, context) => {
    const places = placesOf(positionOf(state.table, hand), word);
    return {
      title: `${word.toUpperCase()} fits in ${counted(places.length, 'place')}`,
      options: places.slice(0, MAX_PLACES_LISTED).map(({ placement, score }) => ({
        label: `${startName(placement)} ${placement.across ? 'across' : 'down'}`,
        note: describeScore(score),
        choose: () => send(state, hand.own, { type: 'play', placement }, context),
      })),
    };
  });
}
