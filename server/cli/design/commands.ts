/** The designer's commands, and the keys of each of its screens. */
import { command, press, type Action } from '../../terminal/actions.ts';
import { error, info } from '../../terminal/text.ts';
import { ARROWS } from '../composer/gestures.ts';
import type { Command } from '../shell/program.ts';
import { clearBoard, pressOnBoard, setSize, setSymmetry } from './board-edits.ts';
import { FEWER_POINTS, FEWER_TILES, MIRROR, MORE_POINTS, MORE_TILES, SHOW_BOARD, SHOW_TILES } from './controls.ts';
import { BRUSHES, nextOf } from './painting.ts';
import { copy, exportDesign, openSaved, save, startAnother } from './saving.ts';
import { description } from './spoken.ts';
import { record, withTools, type DesignOutcome, type DesignState, type Tools } from './state.ts';
import { pressOnTiles } from './tile-edits.ts';
import { tileColumns } from './tiles-view.ts';

/** Turns to the screen where the change can be seen. */
function step(state: DesignState, type: 'undo' | 'redo'): DesignOutcome {
  const { design, earlier, later } = state.draft;
  const wanted = (type === 'undo' ? earlier : later).at(-1);
  if (!wanted) return { state, say: [error(`There is nothing to ${type}.`)] };
  const screen = wanted.tiles === design.tiles ? 'board' : 'tiles';
  const say = info(type === 'undo' ? 'Undone. /redo puts it back.' : 'Put back.');
  return record(withTools(state, { screen }), { type }, [say]);
}

function showing(screen: Tools['screen'], action: Action): Command<DesignState> {
  return {
    action,
    button: ({ tools }) => ({ group: tools.screen === screen ? 'hidden' : 'key' }),
    run: (state) => ({ state: withTools(state, { screen }) }),
  };
}

export const COMMANDS: readonly Command<DesignState>[] = [
  {
    action: command('/undo', 'Undo', 'Take back the last change', { group: 'key' }),
    run: (state) => step(state, 'undo'),
  },
  showing('tiles', SHOW_TILES),
  showing('board', SHOW_BOARD),
  {
    action: command('/save', 'Rename', 'Name the design, for games to offer it', { args: 'NAME' }),
    button: ({ draft }) => (draft.design.name === '' ? { label: 'Save', group: 'key' } : {}),
    run: save,
  },
  { action: command('/redo', 'Redo', 'Put back what was undone'), run: (state) => step(state, 'redo') },
  { action: MIRROR, run: setSymmetry },
  { action: command('/size', 'Size', 'Set the squares a side, from 5 to 21', { args: 'NUMBER' }), run: setSize },
  { action: command('/clear', 'Clear board', 'Make every square plain'), run: clearBoard },
  {
    action: command('/describe', 'Describe', 'List every premium square and tile'),
    run: (state) => ({ state, page: description(state) }),
  },
  { action: command('/open', 'Open', 'Open another of your designs', { args: '[NAME]' }), run: openSaved },
  {
    action: command('/new', 'New design', 'Start another from the standard board'),
    run: (state, _, context) => startAnother(state, context),
  },
  { action: command('/copy', 'Copy', 'Carry on in a copy, leaving this one as it is', { args: '[NAME]' }), run: copy },
  {
    action: command('/export', 'Export', 'Save the design as a JSON file', { args: '[FILE]' }),
    verbatim: true,
    run: exportDesign,
  },
  {
    action: command('/import', 'Import', 'Read a design from a JSON file', { args: '[FILE]' }),
    verbatim: true,
    run: (state, path) => ({ state, upload: { path } }),
  },
];

const MOVES = Object.keys(ARROWS).map((key) => press(key, key, `Move ${key}`, 'hidden'));

export const BOARD_KEYS: readonly Command<DesignState>[] = [
  ...[
    ...MOVES,
    press(' ', 'Paint', 'Paint the square under the cursor, or wipe it', 'hidden'),
    press('backspace', 'Wipe', 'Make that square plain', 'hidden'),
  ].map((action): Command<DesignState> => ({ action, run: (state) => pressOnBoard(state, action.text) })),
  {
    action: press('tab', 'Brush', 'Take the next brush', 'hidden'),
    run: (state) => ({ state: withTools(state, { brush: nextOf(BRUSHES, state.tools.brush) }) }),
  },
];

export const TILE_BUTTONS = [FEWER_POINTS, MORE_POINTS, FEWER_TILES, MORE_TILES];

export const TILE_KEYS: readonly Command<DesignState>[] = [
  ...MOVES,
  ...TILE_BUTTONS.map(({ text, label }) => press(text, label, `${label}1 for the chosen letter`, 'hidden')),
].map((action) => ({ action, run: (state, _, { frame }) => pressOnTiles(state, action.text, tileColumns(frame)) }));
