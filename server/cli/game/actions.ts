import { endDue } from '../../scrabble/ending.ts';
import { choice, command, insertion, press, type Action } from '../../terminal/actions.ts';
import { canChallenge } from './challenge.ts';
import { fixingOf, type Keeping } from './state.ts';

const KEY = { group: 'key' } as const;
const STEP = { ...KEY, repeats: true };

export const IMPORT = command('/import', 'Import', 'Open a GCG game record', { args: '[PATH]' });
export const CANCEL = command('/cancel', 'Cancel', 'Go back', { ...KEY, shortcut: 'escape' });

const BLANK = insertion('*', 'Blank *', 'The letter before it is a blank');
const UNDO = command('/undo', 'Undo', 'Take back the last entry', KEY);
const PASS = command('/pass', 'Pass', 'The player passes', KEY);
const EXCHANGE = command('/exchange', 'Exchange', 'The player exchanges tiles', { args: '[COUNT or LETTERS]' });
const SCORE = command('/score', 'Points only', 'Score a turn without placing it', { args: 'POINTS' });
const CHALLENGE = command('/challenge', 'Challenge', 'Look up the last play, and apply the rule', {
  ...KEY,
  args: '[NAME]',
});
const SHEET = command('/sheet', 'Sheet', 'Show the whole score sheet', KEY);
const EXPORT = command('/export', 'Export GCG', 'Save the game as a file', { args: '[gcg or csv]' });
const REMOVE = command('/remove', 'Remove', 'Strike this turn out', KEY);
const INSERT = command('/insert', 'Insert', 'Add a missed turn before this one', { ...KEY, args: '[TURN]' });
const NEW = command('/new', 'New game', 'Start another; this one stays in /history');
const BEST = command('/best', 'Best plays', 'Show the top scores for a rack', { args: 'RACK' });
const REVIEW = command('/review', 'Review', 'Compare each turn with the best, where the racks are known');
const REPLAY = command('/replay', 'Step through', 'Go through the game turn by turn');

/** Offered wherever a game is open. */
const ALWAYS: readonly Action[] = [
  command('/redo', 'Redo', 'Put back what was undone'),
  command('/fix', 'Correct a turn', 'Change, remove or insert an earlier turn', { args: '[NUMBER]' }),
  command('/adjust', 'Adjust a score', 'Add or take off points', { args: 'NAME POINTS REASON' }),
  command('/tiles', 'Unseen tiles', 'Show the tiles not yet played'),
  command('/board', 'Read the board', 'List the words on the board'),
  command('/share', 'Share live', 'Let the others follow the score on their phones', { args: '[off]' }),
  command('/settings', 'Settings', 'Change the names, the list or the rules'),
  EXPORT,
  command('/export csv', 'Export CSV', 'Save the score sheet for a spreadsheet'),
  IMPORT,
];

function hidden(...keys: string[]): Action[] {
  return keys.map((key) => press(key, key, '', 'hidden'));
}

function turnActions(state: Keeping, draft: string): Action[] {
  const { config, game, paused } = state.journal;
  const chosen = state.stage.type === 'turn' && state.stage.cursor !== undefined;
  const marks = config.board
    ? [BLANK]
    : [
        BLANK,
        insertion('2', 'DL 2', 'A double letter'),
        insertion('3', 'TL 3', 'A triple letter'),
        insertion(' x2 ', 'DW', 'A double word'),
        insertion(' x3 ', 'TW', 'A triple word'),
      ];
  const steering = [
    ...(config.board
      ? [press('tab', 'Turn', 'Choose a square, or turn on it; arrows move it', chosen ? 'key' : 'hidden')]
      : []),
    ...(chosen && draft === '' ? hidden('up', 'down', 'left', 'right') : []),
  ];
  const fixing = fixingOf(state);
  if (fixing) {
    return [
      ...marks,
      ...steering,
      CANCEL,
      PASS,
      ...(fixing.missed ? [] : [REMOVE, INSERT]),
      EXCHANGE,
      SCORE,
      { ...SHEET, group: 'more' },
    ];
  }
  const pausing = config.clockMinutes > 0;
  return [
    ...(endDue(game) ? [choice('/end', 'Finish the game')] : []),
    ...marks,
    ...steering,
    UNDO,
    PASS,
    CHALLENGE,
    command('/clock', pausing ? (paused ? 'Resume' : 'Pause') : 'Clock', 'Pause or resume the clock, or set it', {
      args: pausing ? '[MINUTES]' : 'MINUTES',
      group: pausing ? 'key' : 'more',
    }),
    SHEET,
    { ...EXCHANGE, ...KEY },
    command('/end', 'End game', 'Enter the leftover tiles and see who won', KEY),
    ...(chosen ? [{ ...CANCEL, group: 'hidden' } as const] : []),
    SCORE,
    ...(config.board ? [BEST] : []),
    REPLAY,
    REVIEW,
    NEW,
  ];
}

/** The actions of a stage, after those of any menu that it shows. */
export function actionsOf(state: Keeping, draft: string): Action[] {
  const { stage, journal } = state;
  switch (stage.type) {
    case 'offers':
      return [
        choice('', 'Play it'),
        press('shift-tab', 'Previous', 'Preview the place before'),
        press('tab', 'Next', 'Preview the next place'),
        CANCEL,
        ...(draft === '' ? hidden('up', 'down', 'left', 'right') : []),
      ];
    case 'browse':
      return [
        command('/previous', 'Previous', 'One turn back', { ...STEP, ...(draft === '' ? { shortcut: 'left' } : {}) }),
        command('/next', 'Next', 'One turn on', { ...STEP, ...(draft === '' ? { shortcut: 'right' } : {}) }),
        command('/first', 'First', 'To the empty board', { ...KEY, shortcut: 'home' }),
        command('/last', 'Last', 'To the final position', { ...KEY, shortcut: 'end' }),
        command('/back', 'Back', 'Stop stepping through', { ...KEY, shortcut: 'escape' }),
        SHEET,
        ...ALWAYS,
        REVIEW,
        NEW,
      ];
    case 'turn':
      if (!journal.game.ended || stage.fixing !== undefined)
        return [...turnActions(state, draft), ...(stage.fixing === undefined ? ALWAYS : [])];
      return [
        { ...NEW, ...KEY },
        { ...REPLAY, ...KEY },
        { ...REVIEW, ...KEY },
        SHEET,
        UNDO,
        ...(canChallenge(journal) ? [{ ...CHALLENGE, group: 'more' } as const] : []),
        command('/end', 'Correct the ending', 'Enter the leftover tiles again'),
        ...ALWAYS,
      ];
    case 'leftovers':
      return [{ ...UNDO, help: 'Take back the last answer' }, CANCEL, { ...SHEET, group: 'more' }];
    case 'settings':
      return [CANCEL, { ...SHEET, group: 'more' }];
    default:
      return [CANCEL, { ...UNDO, group: 'hidden' }, { ...SHEET, group: 'more' }];
  }
}
