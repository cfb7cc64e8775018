/** A blank has been put on the board, and needs its letter. */
import { ALPHABET } from '../../../scrabble/tiles.ts';
import { choice, command } from '../../../terminal/actions.ts';
import { error, info, menu, type Line } from '../../../terminal/text.ts';
import { boardBody } from '../view/layout.ts';
import { changed, takenBack, triedTiles } from '../../composer/pieces.ts';
import { withDesk, type Hand } from '../table/seats.ts';
import type { Scene } from '../state.ts';

/** Thirteen letters of three columns fill a phone's row, each wide enough for a finger. */
const LETTERS_A_ROW = 13;

function alphabet(): Line[] {
  return [ALPHABET.slice(0, LETTERS_A_ROW), ALPHABET.slice(LETTERS_A_ROW)].map((letters) =>
    [...letters].flatMap((letter) => menu(` ${letter} `).map((span) => ({ ...span, action: choice(letter, letter) }))),
  );
}

export function blankScene({ game, desk }: Hand, piece: number): Scene {
  return {
    view: (state, context) => ({
      layout: 'full',
      body: boardBody(
        state,
        game,
        { picture: { pending: triedTiles(desk) }, slots: [], status: [], instead: alphabet() },
        context,
      ),
      spoken: [info('The blank needs a letter.')],
      prompt: 'Letter for the blank:',
      actions: [command('/back', 'Cancel', 'Take the blank back', { group: 'key', shortcut: 'escape' })],
    }),
    update(state, event) {
      if (event.type === 'command') return { state: withDesk(state, takenBack(desk, piece)) };
      if (event.type !== 'line') return undefined;
      if (!/^[a-z]$/i.test(event.text)) return { state, say: [error('Type one letter, from A to Z.')] };
      return {
        state: withDesk(
          state,
          changed(desk, piece, (blank) => ({ ...blank, letter: event.text.toLowerCase() })),
        ),
      };
    },
  };
}
