/** A blank has been put on the board, and needs its letter. */
import { choice } from '../../../terminal/actions.ts';
import { BUTTON_ROWS, withFigure } from '../../../terminal/figure.ts';
import type { Frame } from '../../../terminal/screen.ts';
import { error, info, menu, type Line } from '../../../terminal/text.ts';
import { writtenOut } from '../../../text/digraphs.ts';
import { alphabetOf, asTiles, ENGLISH, hasLetter, type Alphabet } from '../../../words/alphabet.ts';
import { changed, takenBack, triedTiles } from '../../composer/arrangement.ts';
import type { Context } from '../../shell/environment.ts';
import type { PlayQuestion, TableState } from '../state.ts';
import { withArrangement, type Hand } from '../table/seats.ts';
import { boardBody } from '../view/layout.ts';

/** Thirteen letters of three columns fill a phone's row, each wide enough for a finger. */
const LETTERS_A_ROW = 13;

/** As figures, seven to a row are the size of a finger on the narrowest phone, and nine on a phone on its side. */
const KEYS = { narrow: 7, wide: 9, wideFrom: 53 };

function letterKeys({ letters }: Alphabet, width: number, frame: Frame): Line[] {
  const tiles = [...letters].map((letter) => ({ letter, part: writtenOut(letter) }));
  const rows = Array.from({ length: Math.ceil(tiles.length / LETTERS_A_ROW) }, (_, row) => row * LETTERS_A_ROW);
  const lines = rows.map((first) =>
    tiles
      .slice(first, first + LETTERS_A_ROW)
      .flatMap(({ part }) => menu(` ${part}`.padEnd(3)).map((span) => ({ ...span, action: choice(part, part) }))),
  );
  const columns = width < KEYS.wideFrom ? KEYS.narrow : KEYS.wide;
  const height = BUTTON_ROWS * Math.ceil(tiles.length / columns);
  return withFigure(frame, 'alphabet', { kind: 'tiles', columns, tiles }, lines, { width, height });
}

export function blankQuestion(state: TableState, hand: Hand, piece: number, context: Context): PlayQuestion {
  const { game, own, arrangement } = hand;
  const alphabet = alphabetOf(game.setup.design.tiles);
  const layout = {
    picture: { pending: triedTiles(arrangement), keptRow: arrangement.pieces[piece]?.at?.row },
    slots: [],
    status: [info('Which letter does the blank stand for?')],
  };
  return {
    prompt: 'Letter for the blank:',
    ownsBar: true,
    keypad: 'none',
    back: { label: 'Cancel', run: () => ({ state: withArrangement(state, own, takenBack(arrangement, piece)) }) },
    line(text) {
      const letter = asTiles(text, alphabet);
      const range = alphabet.letters === ENGLISH.letters ? ', from A to Z' : ` of the ${alphabet.name} set`;
      if (letter.length !== 1 || !hasLetter(alphabet, letter))
        return { state, say: [error(`Type one letter${range}.`)] };
      const named = changed(arrangement, piece, (blank) => ({ ...blank, letter: letter.toLowerCase() }));
      return { state: withArrangement(state, own, named) };
    },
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
