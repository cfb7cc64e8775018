/** The screen on which a play is made, or prepared while it is someone else's turn. */
import { startName } from '../../scrabble/board.ts';
import { command, insertion, press, type Action } from '../../terminal/actions.ts';
import { flow } from '../../terminal/layout.ts';
import type { Frame, View } from '../../terminal/screen.ts';
import { heading, info, muted, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { breakdownRows } from '../board/panels.ts';
import type { Label } from '../board/picture.ts';
import type { Context } from '../shell/environment.ts';
import { boardBody } from './view/layout.ts';
import { gameActions } from './table/commands.ts';
import { draggedPiece, dropped } from '../composer/gestures.ts';
import { slotsOf, spokenTiles } from './view/rack.ts';
import { positionOf, seatName, sharesScreen, type Hand } from './table/seats.ts';
import type { TableState } from './state.ts';
import { PASS_WARNING, turnStatus, waitingText } from './view/status.ts';
import { spotOf, trialOf, type Trial } from '../composer/composition.ts';

/** The best few; the board shows them all. */
const MAX_PLACE_ROWS = 3;

export function placeTarget(index: number): string {
  return `place ${index}`;
}

/** Worst first, so that of two places on one square the better is drawn. */
function spots({ places }: Trial): Label[] {
  return places.toReversed().map((place) => ({ ...spotOf(place), kind: 'spot', text: String(place.score.total) }));
}

function guide({ table }: TableState, { game }: Hand, { display }: Frame): Line[] {
  if (game.sheet.length > game.scores.length) return [];
  const tap = display.touch ? 'tap' : 'click';
  const typing =
    table.options.style === 'casual'
      ? 'Type a word: every place where it fits lights up with its score.'
      : `Type a word, then ${tap} its first square.`;
  return [heading('To play'), info(typing), muted(`Or drag tiles to the board, or ${tap} a tile and then a square.`)];
}

function detail(trial: Trial, width: number): Line[] {
  const { play, places } = trial;
  const items = places.map((place, index): Line => {
    const text = `${place === play ? '▶' : ' '}${startName(place.placement)} ${place.score.total}`.padEnd(8);
    return [{ text, style: { fg: 'yellow', bold: place === play }, target: placeTarget(index) }];
  });
  const list =
    places.length > 1
      ? [heading(counted(places.length, 'place')), ...flow(items, width, 1).slice(0, MAX_PLACE_ROWS)]
      : [];
  return [...list, ...(play ? breakdownRows(play.score, width, play.doubtful) : [])];
}

function composingActions(trial: Trial, { own, desk }: Hand, busy: boolean): Action[] {
  const ready = trial.play !== undefined && own.may.move;
  const turns = trial.cursor !== undefined;
  const shown = (condition: boolean): Action['group'] => (condition ? 'key' : 'hidden');
  return [
    command('/ok', ready ? `Play ${trial.play.score.total}` : 'Play', 'Make the play that is shown', {
      group: shown(ready),
      shortcut: 'enter',
    }),
    press(
      'tab',
      turns ? 'Turn' : 'Next place',
      'Show the next place, or turn the word',
      shown(turns || trial.places.length > 1),
    ),
    command('/clear', 'Clear', 'Take the tiles back to your rack', { group: shown(busy), shortcut: 'escape' }),
    ...(desk.pieces.some(({ tile }) => tile === '?')
      ? [{ ...insertion('*', '*', 'After a letter: play it with your blank'), group: 'hidden' as const }]
      : []),
    press('shift-tab', 'Previous', 'Show the place before', 'hidden'),
    press('right', 'Right', 'Move the cursor, or lay the word across', 'hidden'),
    press('down', 'Down', 'Move the cursor, or lay the word down', 'hidden'),
    press('left', 'Left', 'Move the cursor', 'hidden'),
    press('up', 'Up', 'Move the cursor', 'hidden'),
    press('backspace', 'Take back', 'Take back the last tile', 'hidden'),
  ];
}

export function turnView(state: TableState, held: Hand, context: Context): View {
  const { frame } = context;
  const { table, drag, hover } = state;
  const piece = draggedPiece(held.desk, drag?.from);
  // A tile being dragged is shown as if it had been dropped, with its score.
  const carried =
    piece === undefined
      ? held.desk
      : dropped(held.desk, held.game.board, piece, drag?.over?.startsWith('square') ? drag.over : undefined);
  const hand = { ...held, desk: piece === undefined ? carried : { ...carried, lifted: piece } };
  const { game, own, desk } = hand;
  const trial = trialOf(positionOf(table, hand), desk, piece === undefined ? frame.draft : '', hover);
  const byHand =
    desk.pieces.some(({ at }) => at) && trial.word === '' && !/[a-z]/i.test(frame.draft.replace(/^\/.*/, ''));
  const busy = trial.tiles.length > 0 || trial.word !== '' || trial.cursor !== undefined || desk.lifted !== undefined;
  const body = boardBody(
    state,
    game,
    {
      picture: {
        pending: trial.tiles,
        refused: !trial.play || trial.play.doubtful.length > 0,
        cursor: trial.cursor,
        labels: spots(trial),
        draggable: byHand ? 'pending' : undefined,
      },
      slots: slotsOf(
        desk,
        byHand || piece !== undefined ? '' : trial.tiles.map(({ tile }) => tile).join('') || trial.word,
      ),
      tray: own.may.exchange > 0,
      status:
        piece !== undefined && trial.tiles.length === 0
          ? [muted('Drop it on a square.')]
          : turnStatus(table, hand, trial, frame),
      detail: (width) => (trial.play ? detail(trial, width) : guide(state, hand, frame)),
    },
    context,
  );
  const name = sharesScreen(table) ? `${seatName(table, own.seat)}, your` : 'Your';
  const ways =
    table.options.style === 'casual'
      ? 'Type a word to hear where it fits, or a play such as 8H QUIZ.'
      : 'Type a play such as 8H QUIZ.';
  const spoken = own.may.move
    ? [
        info(`${name} turn. Rack: ${spokenTiles(desk.pieces.map(({ tile }) => tile).join(''))}.`),
        ...(game.passEnds ? [info(PASS_WARNING)] : []),
        ...(game.sheet.length < game.scores.length
          ? [info(`${ways} /board reads the board, and /help the rest.`)]
          : []),
      ]
    : [info(waitingText(table, game))];
  return {
    layout: 'full',
    body,
    spoken,
    prompt: own.may.move ? `${name} word:` : 'Try a word while you wait:',
    question: 'word',
    actions: [...composingActions(trial, hand, busy), ...gameActions(state, context, busy)],
    live: true,
    hover: trial.word !== '',
  };
}
