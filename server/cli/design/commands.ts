import { standardTiles } from '../../scrabble/tiles.ts';
import { command, type Action } from '../../terminal/actions.ts';
import { error, info } from '../../terminal/text.ts';
import { alphabetOf } from '../../words/alphabet.ts';
import type { Command } from '../shell/program.ts';
import { languageCommand } from '../words/list-choice.ts';
import { clearBoard, setSize, setSymmetry } from './board-edits.ts';
import { MIRROR, SHOW_BOARD, SHOW_TILES } from './controls.ts';
import { copy, exportDesign, openSaved, save, startAnother } from './saving.ts';
import { description } from './spoken.ts';
import { record, withTools, type DesignOutcome, type DesignState, type Tools } from './state.ts';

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
  languageCommand({
    now: ({ draft }) => alphabetOf(draft.design.tiles).language,
    use(state, list) {
      const { name, language } = alphabetOf(list);
      const say = [info(`The tiles are now the ${name} set. /undo takes that back.`)];
      return record(
        withTools(state, { screen: 'tiles', letter: 0 }),
        { type: 'tiles', tiles: standardTiles(language) },
        say,
      );
    },
  }),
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
    action: command('/export', 'Export', 'Save the design as a JSON file', { args: '[FILE]', section: 'files' }),
    verbatim: true,
    run: exportDesign,
  },
  {
    action: command('/import', 'Import', 'Read a design from a JSON file', { args: '[FILE]', section: 'files' }),
    verbatim: true,
    run: (state, path) => ({ state, upload: { path } }),
  },
];
