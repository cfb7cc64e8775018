/** A blank has been put on the board, and needs its letter. */
import { ALPHABET } from '../../../scrabble/tiles.ts';
import { choice } from '../../../terminal/actions.ts';
import { BUTTON_ROWS, withFigure } from '../../../terminal/figure.ts';
import type { Frame } from '../../../terminal/screen.ts';
import { error, info, menu, type Line } from '../../../terminal/text.ts';
import { changed, takenBack, triedTiles } from '../../composer/arrangement.ts';
import type { Context } from '../../shell/environment.ts';
import type { PlayQuestion, TableState } from '../state.ts';
import { withArrangement, type Hand } from '../table/seats.ts';
import { boardBody } from '../view/layout.ts';

/** Thirteen letters of three columns fill a phone's row, each wide enough for a finger. */
const LETTERS_A_ROW = 13;

/** As figures, seven to a row are the size of a finger on the narrowest phone, and nine on a phone on its side. */
const KEYS = { narrow: 7, wide: 9, wideFrom: 53 };

function alphabet(width: number, frame: Frame): Line[] {
  const tiles = [...ALPHABET].map((letter) => ({ letter, part: letter }));
  const lines = [ALPHABET.slice(0, LETTERS_A_ROW), ALPHABET.slice(LETTERS_A_ROW)].map((letters) =>
    [...letters].flatMap((letter) => menu(` ${letter} `).map((span) => ({ ...span, action: choice(letter, letter) }))),
  );
  const columns = width < KEYS.wideFrom ? KEYS.narrow : KEYS.wide;
  const height = BUTTON_ROWS * Math.ceil(tiles.length / columns);
  return withFigure(frame, 'alphabet', { kind: 'tiles', columns, tiles }, lines, { width, height });
}

export function blankQuestion(state: TableState, hand: Hand, piece: number, context: Context): PlayQuestion {
  const { game, own, arrangement } = hand;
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
      if (!/^[a-z]$/i.test(text)) return { state, say: [error('Type one letter, from A to Z.')] };
      const named = changed(arrangement, piece, (blank) => ({ ...blank, letter: text.toLowerCase() }));
      return { state: withArrangement(state, own, named) };
    },
    draw: () => ({
      body: boardBody(state, game, { ...layout, instead: (width) => alphabet(width, context.frame) }, context),
      spoken: [info('The blank needs a letter.')],
    }),
  };
}
