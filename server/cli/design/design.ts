import * as v from 'valibot';
import { choice } from '../../terminal/actions.ts';
import { BLANK_LINE, info, menu } from '../../terminal/text.ts';
import { looseLikeness, straightened } from '../../text/typed.ts';
import type { Context } from '../shell/environment.ts';
import { refuse, type Opening, type Program, type Question } from '../shell/program.ts';
import { BOARD_KEYS, paintTyped, pointOnBoard, pressOnBoard } from './board-edits.ts';
import { boardBody } from './board-view.ts';
import { COMMANDS } from './commands.ts';
import { DRAFT, newDraft } from './document.ts';
import { BRUSH_NAMES, BRUSHES } from './painting.ts';
import { importDesign, loadDraft, openSaved, startAnother } from './saving.ts';
import { spokenSummary } from './spoken.ts';
import { DESIGN_PLACE, FIRST_TOOLS, type DesignOutcome, type DesignState } from './state.ts';
import { nudged, setTyped, tapOnTiles, TILE_BUTTONS, TILE_KEYS, tilesBody } from './tiles.ts';
import { readTyped } from './typed.ts';

/** Buttons for a thumb, to which the brushes on the screen are small. */
const BRUSH_BUTTONS = BRUSHES.map((brush) => choice(BRUSH_NAMES[brush].short, BRUSH_NAMES[brush].short));

async function open({ place, documentId, args }: Opening, context: Context): Promise<DesignOutcome> {
  const saved = v.is(DESIGN_PLACE, place) ? place : undefined;
  const id = documentId ?? saved?.id;
  const draft = id === undefined ? newDraft(context.newId()) : await loadDraft(id, context);
  const state = { draft, tools: saved && saved.id === id ? saved.tools : FIRST_TOOLS };
  if (args === '') return { state };
  return looseLikeness(args) === 'new' ? startAnother(state, context) : openSaved(state, args, context);
}

function enterLine(state: DesignState, line: string): DesignOutcome {
  const nudge = state.tools.screen === 'tiles' ? nudged(state, straightened(line)) : undefined;
  if (nudge) return setTyped(state, nudge);
  const typed = readTyped(line, state.draft.design);
  if (typed.type === 'fault') return refuse(state, typed.message);
  return typed.type === 'tile' ? setTyped(state, typed) : paintTyped(state, typed.squares, typed.brush);
}

function ask(state: DesignState, context: Context): Question<DesignState> {
  const { frame } = context;
  const onBoard = state.tools.screen === 'board';
  const keys = onBoard ? BOARD_KEYS : TILE_KEYS;
  return {
    prompt: onBoard ? 'Paint (H8 TW):' : 'Tile (Q 8 2):',
    draw: () => ({ body: (onBoard ? boardBody : tilesBody)(state, frame), spoken: spokenSummary(state) }),
    buttons: frame.display.figures ? [] : onBoard ? BRUSH_BUTTONS : TILE_BUTTONS,
    keypad: frame.display.figures ? 'none' : undefined,
    // Linear text has no cursor to move, and the arrow keys there recall earlier lines.
    commands: frame.display.reader ? [] : keys,
    enter: () => (onBoard && state.tools.cursor ? pressOnBoard(state, ' ') : { state }),
    line: (text) => enterLine(state, text),
    verbatim: true,
    point: (event) => (onBoard ? pointOnBoard(state, event, frame) : tapOnTiles(state, event.target)),
    accepts: ['.json'],
    file: (file) => importDesign(state, file, context),
  };
}

/** Makes boards and tile sets for games to use. */
export const designer: Program<DesignState> = {
  open,
  ask,
  commands: COMMANDS,
  help: [
    info('Make a board and a set of tiles of your own. Every change is kept; /save NAME offers it to /play and /game.'),
    BLANK_LINE,
    info('Choose a brush, then tap squares or drag across them. A second tap wipes a square. Or type:'),
    [...menu('H8 TW'), ...info(' paints a square DL, TL, DW, TW or PLAIN')],
    [...menu('A1 C3-C6 DL'), ...info(' paints several')],
    [...menu('Q 8 2'), ...info(' makes Q worth 8, with 2 in the bag')],
    [...menu('Q POINTS 8'), ...info(' or '), ...menu('Q COUNT 2'), ...info(' sets one of those')],
    [...menu('BLANKS 4'), ...info(' sets the number of blanks')],
  ],
  place: ({ draft, tools }): v.InferOutput<typeof DESIGN_PLACE> => ({ version: 1, id: draft.id, tools }),
  saves: DRAFT,
  document: (state) => state.draft.id,
  parting: (state) => (state.draft.storedEvents > 0 ? [info('Your design is saved for next time.')] : []),
  retriesConflicts: true,
};
