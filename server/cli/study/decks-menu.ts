/** The first screen of practice: one tap for a round of whatever is due, or a deck of one's own choosing. */
import { sameName } from '../../scrabble/players.ts';
import { DECKS, type Deck } from '../../study/cards.ts';
import { ownNames, type Standing } from '../../study/syllabus.ts';
import { choice, command } from '../../terminal/actions.ts';
import { BUTTON_ROWS, buttonLines } from '../../terminal/figure.ts';
import { wrapAll } from '../../terminal/layout.ts';
import { BLANK_LINE, heading, info, muted, type Line } from '../../terminal/text.ts';
import { listed, quoted, withCommas } from '../../text/prose.ts';
import { placed, spread } from '../puzzle/drawing.ts';
import { extendDocument } from '../shell/document.ts';
import type { Context } from '../shell/environment.ts';
import { menuLines, type MenuEntry } from '../shell/menu.ts';
import { refuse, type Command, type Question } from '../shell/program.ts';
import { STUDY } from './document.ts';
import { beginRound } from './moves.ts';
import { air, roomIn, type Room } from './sheet.ts';
import { syllabusOf, type Studying, type StudyState } from './state.ts';
import { DECK_NAMES, dueText } from './wording.ts';

const DECK_NOTES: Readonly<Record<Deck, string>> = {
  mixed: 'two minutes, your misses first',
  own: 'from your games',
  twos: 'the ones to know',
  threes: 'high scorers first',
  hooks: 'add one letter',
  sevens: 'likeliest first',
  eights: 'likeliest first',
};

const ALSO: Readonly<Record<Deck, readonly string[]>> = {
  mixed: ['start', 'all', 'mixed'],
  own: ['misses', 'mine', 'own'],
  twos: ['twos', '2s'],
  threes: ['threes', '3s'],
  hooks: [],
  sevens: ['7s'],
  eights: ['8s'],
};

/** In the order of their numbers. */
export const DECK_ENTRIES: readonly (MenuEntry & { readonly deck: Deck })[] = DECKS.map((deck) => ({
  deck,
  label: deck === 'mixed' ? 'Start a round' : DECK_NAMES[deck],
  also: ALSO[deck],
}));

const EVERYONE = 'Everyone';
/** The regulars at a table. Any other name can be typed. */
const MAX_NAMES = 7;

function noteOn(deck: Deck, { cards, due }: Standing): string {
  if (deck === 'mixed' || cards === 0) return DECK_NOTES[deck];
  return due > 0 ? `${withCommas(due)} due of ${withCommas(cards)}` : `${withCommas(cards)} seen, none due`;
}

/** Several people's games may be kept on one device, and a record may be imported under any name. */
function playerCommand(state: Studying, { nowMs }: Context): Command<StudyState> {
  const { games, player } = state.document;
  const names = ownNames(games.filter(({ seats, imported }) => seats.length > 1 || imported));
  return {
    action: command('/player', 'Whose misses', "Practise one player's misses, or everyone's", {
      args: '[NAME]',
      group: 'key',
    }),
    verbatim: true,
    unavailable: () =>
      names.length > 0 || player.name ? undefined : 'No game here has had another player on this screen.',
    run(_, args) {
      if (args === '') {
        const options = [EVERYONE, ...names.slice(0, MAX_NAMES)].map((label) => ({
          label,
          current: sameName(label, player.name || EVERYONE),
          enters: `/player ${label}`,
        }));
        return { state, page: { title: 'Whose misses do you want to practise?', lines: [BLANK_LINE], options } };
      }
      const name = sameName(args, EVERYONE) ? '' : names.find((each) => sameName(each, args));
      const choices = listed([...names.slice(0, MAX_NAMES), 'everyone'], 'or');
      if (name === undefined)
        return refuse(state, `Nobody in your games is called ${quoted(args)}. Choose ${choices}.`);
      const atMs = Math.max(nowMs(), player.atMs + 1);
      const { document, append } = extendDocument(STUDY, state.document, [{ type: 'player', name, atMs }]);
      return {
        state: { ...state, document },
        append,
        say: [info(`You will practise ${name || 'everyone'}'s misses.`)],
      };
    },
  };
}

function deckButtons(options: readonly MenuEntry[], { frame, width, height, isLow }: Room): Line[] {
  const buttons = options.map(({ label, note }, index) => ({
    action: choice(index + 1, label),
    detail: note,
    primary: index === 0,
    number: frame.display.touch ? undefined : index + 1,
  }));
  if (height < 4 * BUTTON_ROWS + 1) return buttonLines(frame, 'menu', buttons, { columns: 4, width });
  const rows = BUTTON_ROWS + (isLow || height < 22 ? 0 : 1);
  return [
    ...buttonLines(frame, 'menu', buttons.slice(0, 1), { width, height: rows }),
    ...buttonLines(frame, 'decks', buttons.slice(1), { columns: 2, width, height: rows }),
  ];
}

export function askDeck(state: Studying, context: Context): Question<StudyState> {
  const syllabus = syllabusOf(state);
  const options = DECK_ENTRIES.map((entry) => ({
    ...entry,
    note: noteOn(entry.deck, syllabus.standingOf(entry.deck)),
    choose: () => beginRound(state, entry.deck, context),
  }));
  return {
    options,
    question: 'deck',
    enter: () => beginRound(state, 'mixed', context),
    commands: [playerCommand(state, context)],
    draw(menu, frame) {
      const room = roomIn(frame);
      const standing = syllabus.standingOf('mixed');
      const welcome = 'Short quizzes. A word comes back just before you would forget it.';
      const news = info(standing.cards === 0 ? welcome : dueText(standing, state.day));
      const title = spread(heading('Practice'), muted(state.list.name), room.width);
      const decks = frame.display.figures
        ? deckButtons(options, room)
        : menuLines(options, { ...frame, cols: room.width });
      const text = [...air(room), ...wrapAll([news], room.width), ...air(room)];
      const body = [title, ...(1 + text.length + decks.length <= frame.rows ? text : []), ...decks];
      return {
        body: placed(body, room.width, frame),
        spoken: [heading(`Practice: ${state.list.name}`), news, ...menu],
      };
    },
  };
}
