/** A blank has been put on the board, and needs its letter. */
import { choice } from '../../terminal/actions.ts';
import { BUTTON_ROWS, withFigure } from '../../terminal/figure.ts';
import type { Frame } from '../../terminal/screen.ts';
import { error, menu, type Line } from '../../terminal/text.ts';
import { writtenOut } from '../../text/digraphs.ts';
import { asTiles, ENGLISH, hasLetter, type Alphabet } from '../../words/alphabet.ts';
import type { Question } from '../shell/program.ts';
import { changed, takenBack, type Arrangement } from './arrangement.ts';

/** Thirteen letters of three columns fill a phone's row, each wide enough for a finger. */
const LETTERS_A_ROW = 13;

/** As figures, seven to a row are the size of a finger on the narrowest phone, and nine on a phone on its side. */
const KEYS = { narrow: 7, wide: 9, wideFrom: 53 };

export function letterKeys({ letters }: Alphabet, width: number, frame: Frame): Line[] {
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

/** All of the question but its drawing. `arrange` gives the program's state with another arrangement. */
export function askForLetter<State>(
  arrangement: Arrangement,
  piece: number,
  alphabet: Alphabet,
  arrange: (arrangement: Arrangement) => State,
): Omit<Question<State>, 'draw'> {
  return {
    prompt: 'Letter for the blank:',
    ownsBar: true,
    keypad: 'none',
    back: { label: 'Cancel', run: () => ({ state: arrange(takenBack(arrangement, piece)) }) },
    line(text) {
      const letter = asTiles(text, alphabet);
      const range = alphabet.letters === ENGLISH.letters ? ', from A to Z' : ` of the ${alphabet.name} set`;
      if (letter.length !== 1 || !hasLetter(alphabet, letter))
        return { state: arrange(arrangement), say: [error(`Type one letter${range}.`)] };
      return { state: arrange(changed(arrangement, piece, (blank) => ({ ...blank, letter: letter.toLowerCase() }))) };
    },
  };
}
