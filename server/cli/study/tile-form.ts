/** Answering with tiles, for hooks and anagrams. A tap adds its letter to the line, so tapping and typing are one. */
import type { TileFace } from '../../protocol/figures.ts';
import { rearranged } from '../../puzzles/chance.ts';
import { takeTiles } from '../../scrabble/rack.ts';
import type { AnagramQuiz, HookQuiz } from '../../study/quiz.ts';
import type { Origin } from '../../study/syllabus.ts';
import { command } from '../../terminal/actions.ts';
import { buttonLines } from '../../terminal/figure.ts';
import type { PointerEvent } from '../../terminal/screen.ts';
import { info, type Line } from '../../terminal/text.ts';
import { keptApart, writtenOut } from '../../text/digraphs.ts';
import { counted, listed, quoted } from '../../text/prose.ts';
import { isCommand } from '../../text/typed.ts';
import { asTiles, inCapitals, type Alphabet } from '../../words/alphabet.ts';
import { DELETE, SHUFFLE, TILE_TARGET } from '../puzzle/controls.ts';
import { tilesUnder } from '../puzzle/tiles.ts';
import type { Context } from '../shell/environment.ts';
import { refuse, type Command, type Outcome, type Question } from '../shell/program.ts';
import { facesOf, roomIn, tileLines, type Room } from './sheet.ts';
import type { InRound, StudyState } from './state.ts';

/** One way of answering: its part of the question, and of the screen. */
export interface Form {
  readonly question: Omit<Question<StudyState>, 'draw'>;
  middle?(room: Room): Line[];
  foot(room: Room): Line[];
  /** In place of the options. */
  readonly spoken?: readonly Line[];
}

const HINT = command('/hint', 'Hint', 'Show the first two letters; the card comes back sooner', { group: 'key' });
const HINT_LETTERS = 2;
const GAP: TileFace = { letter: '', look: 'away' };

function lettersIn(line: string, alphabet: Alphabet): string {
  const parts = isCommand(line) ? [] : line.split(/[\s,]+/);
  return parts.map((part) => inCapitals(asTiles(part, alphabet), alphabet)).join('');
}

function lineFor(letters: string): string {
  return writtenOut(keptApart(letters));
}

/** The rack, with the blanks and the board's letters of a missed bingo marked as they were in the game. */
function rackFaces(state: InRound, order: string, origin: Origin | undefined): TileFace[] {
  const { blanks = '', through = '' } = origin?.miss ?? {};
  const marked = tilesUnder(blanks + through, order, []);
  return facesOf(order, state).map((face, tile) => {
    const at = marked.indexOf(tile);
    if (at < 0) return face;
    return at < blanks.length ? { letter: face.letter.toLowerCase() } : { ...face, look: 'lifted' };
  });
}

export function tileForm(
  state: InRound,
  quiz: HookQuiz | AnagramQuiz,
  origin: Origin | undefined,
  give: (given: string) => Outcome<StudyState>,
  context: Context,
): Form {
  const { frame } = context;
  const { alphabet } = state.book;
  const { order = quiz.tiles, tapped = [] } = state;
  const needed = quiz.type === 'hooks' ? quiz.hooks.length : order.length;
  const letters = lettersIn(frame.draft, alphabet);
  const used = tilesUnder(letters, order, tapped);
  const rack = rackFaces(state, order, origin);
  const hint = quiz.type === 'anagram' ? (quiz.answers[0] ?? '').slice(0, HINT_LETTERS) : '';

  function line(text: string): Outcome<StudyState> {
    const given = lettersIn(text, alphabet);
    const { rest, missing } = takeTiles(order, given);
    const [stray] = missing;
    if (stray !== undefined) {
      const which = order.includes(stray) ? `other ${stray}` : quoted(stray);
      return refuse(state, `There is no ${which}. The tiles are ${[...order].join(' ')}.`);
    }
    if (given.length === needed) return give(given);
    if (given === '') return refuse(state, 'Choose from the tiles, or /skip gives the answer.');
    if (quiz.type === 'hooks') return refuse(state, `Choose exactly ${counted(needed, 'letter')}.`);
    return refuse(state, `Use every tile: that leaves ${listed([...rest])}.`);
  }

  /** A tile that is in the answer already is taken back. The last one that is needed gives the answer. */
  function point({ phase, target = '' }: PointerEvent): Outcome<StudyState> {
    if (phase !== 'tap' || !target.startsWith(TILE_TARGET)) return { state };
    const tile = Number(target.slice(TILE_TARGET.length));
    const others = used.filter((each) => each >= 0 && each !== tile);
    const chosen = used.includes(tile) ? others : [...others, tile];
    const given = chosen.map((each) => order.charAt(each)).join('');
    return chosen.length === needed ? give(given) : { state: { ...state, tapped: chosen }, setLine: lineFor(given) };
  }

  const anagramCommands: Command<StudyState>[] = [
    {
      action: HINT,
      run: () => ({
        state: { ...state, isHinted: true, tapped: [] },
        ...(frame.display.reader ? { say: [info(`It begins ${[...hint].join(', ')}.`)] } : { setLine: lineFor(hint) }),
      }),
    },
    {
      action: { ...SHUFFLE, shortcut: undefined },
      run() {
        const answers = quiz.type === 'anagram' ? quiz.answers : [];
        return { state: { ...state, order: rearranged(order, 0, answers, () => context.random()), tapped: [] } };
      },
    },
  ];

  const chosenFaces = Array.from({ length: needed }, (_, at): TileFace => {
    const letter = letters[at];
    return letter === undefined ? GAP : (rack[used[at] ?? -1] ?? { letter, look: 'refused' });
  });
  const stem = quiz.type === 'hooks' ? facesOf(quiz.word, state) : [];
  const hookPlace = chosenFaces.findLast((face) => face !== GAP) ?? GAP;
  const hooked = quiz.type === 'hooks' && quiz.side === 'front' ? [hookPlace, ...stem] : [...stem, hookPlace];

  const hasButtons = quiz.type === 'anagram' && frame.display.figures && !roomIn(frame).isLow;
  const needsKey = quiz.type === 'anagram' && frame.display.touch && !hasButtons;

  return {
    middle: (room) => tileLines('answer', quiz.type === 'hooks' ? hooked : chosenFaces, room),
    foot(room) {
      const faces = rack.map((face, tile): TileFace => {
        const taken = quiz.type === 'hooks' ? ({ ...face, look: 'used' } as const) : GAP;
        return { ...(used.includes(tile) ? taken : face), part: `${TILE_TARGET}${tile}` };
      });
      const buttons = [DELETE, SHUFFLE].map((action) => ({ action }));
      const keys = hasButtons ? buttonLines(frame, 'keys', buttons, { columns: 2, width: room.width }) : [];
      return [...tileLines('tiles', faces, room), ...keys];
    },
    spoken: [info(`${quiz.type === 'hooks' ? 'Choose from' : 'Tiles'}: ${[...order].join(', ')}.`)],
    question: {
      prompt: quiz.type === 'anagram' ? 'Word:' : needed === 1 ? 'Letter:' : 'Letters:',
      live: true,
      line,
      point,
      buttons: [needsKey ? { ...DELETE, group: 'key' } : DELETE],
      commands: quiz.type === 'anagram' ? anagramCommands : [],
    },
  };
}
