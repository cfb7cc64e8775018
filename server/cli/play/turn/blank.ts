/** The table while a blank on the board needs its letter. */
import { info } from '../../../terminal/text.ts';
import { alphabetOf } from '../../../words/alphabet.ts';
import { triedTiles } from '../../composer/arrangement.ts';
import { askForLetter, letterKeys } from '../../composer/blank.ts';
import type { Context } from '../../shell/environment.ts';
import type { PlayQuestion, PlayState, TableState } from '../state.ts';
import { withArrangement, type Hand } from '../table/seats.ts';
import { boardBody } from '../view/layout.ts';

export function blankQuestion(state: TableState, hand: Hand, piece: number, context: Context): PlayQuestion {
  const { game, own, arrangement } = hand;
  const alphabet = alphabetOf(game.setup.design.tiles);
  const layout = {
    picture: { pending: triedTiles(arrangement), keptRow: arrangement.pieces[piece]?.at?.row },
    slots: [],
    status: [info('Which letter does the blank stand for?')],
  };
  return {
    ...askForLetter<PlayState>(arrangement, piece, alphabet, (next) => withArrangement(state, own, next)),
    draw: () => ({
      body: boardBody(
        state,
        game,
        { ...layout, instead: (width) => letterKeys(alphabet, width, context.frame) },
        context,
      ),
      spoken: [info('The blank needs a letter.')],
    }),
  };
}
