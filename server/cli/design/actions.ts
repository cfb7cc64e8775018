/** What can be done in the designer, and what its help says. */
import { choice, command, press, type Action } from '../../terminal/actions.ts';
import { BLANK_LINE, info, menu, type Line } from '../../terminal/text.ts';
import { ARROWS } from './board-edits.ts';
import { BRUSH_NAMES, BRUSHES } from './painting.ts';
import type { DesignState } from './state.ts';

export const SHOW_BOARD = command('/board', 'Board', 'Paint the premium squares');
export const SHOW_TILES = command('/tiles', 'Tiles', "Set each letter's points and count");
export const MIRROR = command('/mirror', 'Mirror', 'Paint mirror images too', { args: '[off|2|4|8]' });

/** Entered as lines, so that a button works whatever has been typed meanwhile. */
export const FEWER_POINTS: Action = { ...choice('<', 'Points -'), repeats: true };
export const MORE_POINTS: Action = { ...choice('>', 'Points +'), repeats: true };
export const FEWER_TILES: Action = { ...choice('-', 'Count -'), repeats: true };
export const MORE_TILES: Action = { ...choice('+', 'Count +'), repeats: true };
const TILE_BUTTONS = [FEWER_POINTS, MORE_POINTS, FEWER_TILES, MORE_TILES];

const MOVES = [...ARROWS.keys()].map((key) => press(key, key, `Move ${key}`, 'hidden'));

const BOARD_KEYS: readonly Action[] = [
  ...MOVES,
  press(' ', 'Paint', 'Paint the square under the cursor, or wipe it', 'hidden'),
  press('backspace', 'Wipe', 'Make that square plain', 'hidden'),
  press('tab', 'Brush', 'Take the next brush', 'hidden'),
];

const TILE_KEYS: readonly Action[] = [
  ...MOVES,
  ...TILE_BUTTONS.map(({ text, label }) => press(text, label, `${label}1 for the chosen letter`, 'hidden')),
];

/** Buttons for a thumb, to which the brushes on the screen are small. */
const BRUSH_BUTTONS = BRUSHES.map((brush) => choice(BRUSH_NAMES[brush].short, BRUSH_NAMES[brush].short));

export function designActions({ draft, tools }: DesignState, isLinear: boolean): Action[] {
  const onBoard = tools.screen === 'board';
  const named = draft.design.name !== '';
  // Linear text has no cursor to move, and the arrow keys there recall earlier lines.
  const keys = isLinear ? [] : onBoard ? BOARD_KEYS : TILE_KEYS;
  return [
    ...(onBoard ? BRUSH_BUTTONS : TILE_BUTTONS),
    command('/undo', 'Undo', 'Take back the last change', { group: 'key' }),
    { ...SHOW_TILES, group: onBoard ? 'key' : 'hidden' },
    { ...SHOW_BOARD, group: onBoard ? 'hidden' : 'key' },
    command('/save', named ? 'Rename' : 'Save', 'Name the design, for games to offer it', {
      args: 'NAME',
      group: named ? 'more' : 'key',
    }),
    command('/redo', 'Redo', 'Put back what was undone'),
    MIRROR,
    command('/size', 'Size', 'Set the squares a side, from 5 to 21', { args: 'NUMBER' }),
    command('/clear', 'Clear board', 'Make every square plain'),
    command('/describe', 'Describe', 'List every premium square and tile'),
    command('/open', 'Open', 'Open another of your designs', { args: '[NAME]' }),
    command('/new', 'New design', 'Start another from the standard board'),
    command('/copy', 'Copy', 'Carry on in a copy, leaving this one as it is', { args: '[NAME]' }),
    command('/export', 'Export', 'Save the design as a JSON file', { args: '[FILE]' }),
    command('/import', 'Import', 'Read a design from a JSON file', { args: '[FILE]' }),
    ...keys,
  ];
}

export const DESIGN_HELP: readonly Line[] = [
  info('Make a board and a set of tiles of your own. Every change is kept; /save NAME offers it to /play and /game.'),
  BLANK_LINE,
  info('Choose a brush, then tap squares or drag across them. A second tap wipes a square. Or type:'),
  [...menu('H8 TW'), ...info(' paints a square DL, TL, DW, TW or PLAIN')],
  [...menu('A1 C3-C6 DL'), ...info(' paints several')],
  [...menu('Q 8 2'), ...info(' makes Q worth 8, with 2 in the bag')],
  [...menu('Q POINTS 8'), ...info(' or '), ...menu('Q COUNT 2'), ...info(' sets one of those')],
  [...menu('BLANKS 4'), ...info(' sets the number of blanks')],
];
