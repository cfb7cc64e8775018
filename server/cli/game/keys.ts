/** Which keys and buttons a turn has at each moment: digits at rest, and letters once a word is on its way. */
import type { Config } from '../../scrabble/journal.ts';
import { BINGO_POINTS } from '../../scrabble/tiles.ts';
import { command, insertion, type Action } from '../../terminal/actions.ts';
import { usesFingers, type Frame, type View } from '../../terminal/screen.ts';
import { isCommand } from '../../text/typed.ts';
import { NO_MARKS } from '../marking/marking.ts';
import type { Command } from '../shell/program.ts';
import { moveTo, TURN, type GameState, type Keeping, type StageOf } from './state.ts';

interface TurnKeys {
  readonly keypad: View['keypad'];
  readonly ownsBar: boolean;
  readonly commands: readonly Command<GameState>[];
  readonly buttons: readonly Action[];
}

const BLANK_MARK = insertion('*', 'Blank *', 'The letter before it is a blank');
const PREMIUM_MARKS = [
  insertion('2', 'DL 2', 'A double letter'),
  insertion('3', 'TL 3', 'A triple letter'),
  insertion('×2', 'DW', 'A double word'),
  insertion('×3', 'TW', 'A triple word'),
];

function keypadOf({ cursor, offers, spelling }: StageOf<'turn'>, draft: string): View['keypad'] {
  // The places are numbered on the board. The best plays need the room for their list.
  if (offers) return offers.worths ? 'none' : 'digits';
  return cursor || spelling || /[^\d\s+-]/.test(draft) ? 'letters' : 'digits';
}

/** What the keys in reach cannot type. A finger marks premiums on the tiles, and a blank on the board only mid-word. */
function markButtons(stage: StageOf<'turn'>, { board }: Config, frame: Frame): Action[] {
  const { exchange } = stage.offers ?? {};
  if (stage.offers)
    return exchange ? [command(`/exchange ${exchange}`, 'Swap', 'Make the best exchange', { group: 'key' })] : [];
  if (!usesFingers(frame)) return [BLANK_MARK, ...(board ? [] : PREMIUM_MARKS)];
  if (keypadOf(stage, frame.draft) !== 'letters') return [];
  return board ? [BLANK_MARK] : [insertion(', ', '+ Word', 'Add another word of this play')];
}

/** Without the board: the keys for points or for words, and the bonus for either. */
function tallyCommands(state: Keeping, stage: StageOf<'turn'>, frame: Frame): Command<GameState>[] {
  const { marks = NO_MARKS } = stage;
  const isSpelling = keypadOf(stage, frame.draft) === 'letters';
  const words = command('/word', 'Word', 'Type the words, and tap their tiles to score them', { group: 'key' });
  const bingo = command('/bingo', marks.bingo ? 'Bingo ✓' : 'Bingo', `Add ${BINGO_POINTS} to this turn`, {
    group: 'key',
  });
  return [
    ...(usesFingers(frame) && !isSpelling
      ? [{ action: words, run: () => ({ ...moveTo(state, { ...stage, spelling: true }), setLine: '' }) }]
      : []),
    {
      action: usesFingers(frame) && isSpelling ? { ...bingo, group: 'more' } : bingo,
      run: () => moveTo(state, { ...stage, marks: { ...marks, bingo: marks.bingo ? undefined : true } }),
    },
  ];
}

export function turnKeys(state: Keeping, stage: StageOf<'turn'>, frame: Frame): TurnKeys {
  const { config } = state.journal;
  const keypad = keypadOf(stage, frame.draft);
  const isSpelling = usesFingers(frame) && keypad === 'letters' && !isCommand(frame.draft);
  const giveUp: Command<GameState> = {
    action: command('/drop', 'Cancel', 'Start this turn again', { group: 'key', shortcut: 'escape' }),
    run: () => ({ ...moveTo(state, { ...TURN, fixing: stage.fixing }), setLine: '' }),
  };
  return {
    keypad,
    ownsBar: isSpelling,
    commands: [...(config.board ? [] : tallyCommands(state, stage, frame)), ...(isSpelling ? [giveUp] : [])],
    buttons: markButtons(stage, config, frame),
  };
}
