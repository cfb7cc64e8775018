import * as v from 'valibot';
import type { View } from '../../terminal/screen.ts';
import { error, info } from '../../terminal/text.ts';
import { newId, type Context } from '../shell/environment.ts';
import type { Opening, Program, ProgramEvent } from '../shell/legacy.ts';
import { DESIGN_HELP, designActions } from './actions.ts';
import { clearBoard, paintTyped, pointOnBoard, pressOnBoard, setSize, setSymmetry } from './board-edits.ts';
import { boardBody } from './board-view.ts';
import { newDraft } from './document.ts';
import { copy, exportDesign, importDesign, loadDraft, openSaved, save, startAnother } from './shelf.ts';
import { description, spokenSummary } from './spoken.ts';
import { DESIGN_PLACE, FIRST_TOOLS, record, withTools, type DesignOutcome, type DesignState } from './state.ts';
import { nudged, pressOnTiles, setTyped, tapOnTiles } from './tile-edits.ts';
import { tileColumns, tilesBody } from './tiles-view.ts';
import { readTyped } from './typed.ts';

async function open({ place, documentId, args }: Opening, context: Context): Promise<DesignOutcome> {
  const parsed = v.safeParse(DESIGN_PLACE, place);
  const saved = parsed.success ? parsed.output : undefined;
  const id = documentId ?? saved?.id;
  const draft = id === undefined ? newDraft(newId(context)) : await loadDraft(id, context);
  const state = { draft, tools: saved && saved.id === id ? saved.tools : FIRST_TOOLS };
  if (args === '') return { state };
  return args.toLowerCase() === 'new' ? startAnother(state, context) : openSaved(state, args, context);
}

function answer(state: DesignState, line: string): DesignOutcome {
  if (line === '') return state.tools.screen === 'board' && state.tools.cursor ? pressOnBoard(state, ' ') : { state };
  const nudge = state.tools.screen === 'tiles' ? nudged(state, line) : undefined;
  if (nudge) return setTyped(state, nudge);
  const typed = readTyped(line, state.draft.design.premiums.length);
  if (typed.type === 'fault') return { state, say: [error(typed.message)], keepLine: true };
  return typed.type === 'tile' ? setTyped(state, typed) : paintTyped(state, typed.squares, typed.brush);
}

/** Turns to the screen where the change can be seen. */
function step(state: DesignState, type: 'undo' | 'redo'): DesignOutcome {
  const { design, earlier, later } = state.draft;
  const wanted = (type === 'undo' ? earlier : later).at(-1);
  if (!wanted) return { state, say: [error(`There is nothing to ${type}.`)] };
  const screen = wanted.tiles === design.tiles ? 'board' : 'tiles';
  const say = info(type === 'undo' ? 'Undone. /redo puts it back.' : 'Put back.');
  return record(withTools(state, { screen }), { type }, [say]);
}

type Command = (state: DesignState, args: string, context: Context) => DesignOutcome | Promise<DesignOutcome>;

const COMMANDS: Readonly<Record<string, Command>> = {
  '/board': (state) => ({ state: withTools(state, { screen: 'board' }) }),
  '/tiles': (state) => ({ state: withTools(state, { screen: 'tiles' }) }),
  '/undo': (state) => step(state, 'undo'),
  '/redo': (state) => step(state, 'redo'),
  '/mirror': setSymmetry,
  '/size': setSize,
  '/clear': clearBoard,
  '/describe': (state) => ({ state, page: description(state) }),
  '/save': save,
  '/open': openSaved,
  '/new': (state, _, context) => startAnother(state, context),
  '/copy': copy,
  '/export': exportDesign,
  '/import': (state, path) => ({ state, upload: { path } }),
};

function update(state: DesignState, event: ProgramEvent, context: Context): DesignOutcome | Promise<DesignOutcome> {
  const onBoard = state.tools.screen === 'board';
  switch (event.type) {
    case 'line':
      return answer(state, event.text);
    case 'command':
      return COMMANDS[event.name]?.(state, event.args.trim(), context) ?? { state };
    case 'key':
      return onBoard ? pressOnBoard(state, event.key) : pressOnTiles(state, event.key, tileColumns(context.frame));
    case 'pointer':
      return onBoard ? pointOnBoard(state, event) : tapOnTiles(state, event.target);
    case 'file':
      return importDesign(state, event, context);
    default:
      return { state };
  }
}

function view(state: DesignState, { frame }: Context): View {
  const onBoard = state.tools.screen === 'board';
  return {
    layout: 'full',
    body: onBoard ? boardBody(state, frame) : tilesBody(state, frame),
    spoken: spokenSummary(state),
    prompt: onBoard ? 'Paint (H8 TW):' : 'Tile (Q 8 2):',
    actions: designActions(state, frame.display.reader),
    accepts: ['.json'],
  };
}

/** Makes boards and tile sets for games to use. */
export const designer: Program<DesignState> = {
  open,
  update,
  view,
  place: ({ draft, tools }): v.InferOutput<typeof DESIGN_PLACE> => ({ version: 1, id: draft.id, tools }),
  document: (state) => state.draft.id,
  help: () => DESIGN_HELP,
  parting: (state) => (state.draft.eventCount > 0 ? [info('Your design is saved for next time.')] : []),
  retriesConflicts: true,
};
