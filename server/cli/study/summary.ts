/** The end of a round: how it went, what to remember, and what is due next. */
import { kindOf, lettersOf, type Card } from '../../study/cards.ts';
import { BUTTON_ROWS } from '../../terminal/figure.ts';
import { truncate, wrapAll } from '../../terminal/layout.ts';
import { heading, info, muted, strong, type Line } from '../../terminal/text.ts';
import type { Context } from '../shell/environment.ts';
import { menuButtons } from '../shell/menu.ts';
import type { Option, Question } from '../shell/program.ts';
import { beginRound, toMenu } from './moves.ts';
import { air, roomIn, sheet } from './sheet.ts';
import { syllabusOf, type InRound, type StudyState } from './state.ts';
import { dueText, glossLine } from './wording.ts';

function reminder(card: Card, state: InRound, context: Context): Line {
  const { book } = state;
  const [kind, letters] = [kindOf(card), lettersOf(card)];
  if (kind === 'front' || kind === 'back')
    return [...strong(letters), ...info(` ${kind} hooks: ${book.hooksOf(letters, kind).join(' ')}`)];
  if (kind === 'verdict' && !book.teaches(letters)) return [...strong(letters), ...info(' is not a word')];
  const missed = syllabusOf(state).origins.get(card)?.miss.word;
  return glossLine(missed ?? (kind === 'anagram' ? (book.anagramsOf(letters)[0] ?? '') : letters), state, context);
}

export function showSummary(state: InRound, context: Context): Question<StudyState> {
  const { deck, cards, marks } = state.round;
  const missed = cards.filter((_, at) => !marks[at]);
  const options: Option<StudyState>[] = [
    { label: 'Another round', choose: () => beginRound(state, deck, context) },
    { label: 'Choose a deck', choose: () => toMenu(state, context) },
  ];
  return {
    options,
    question: `${state.round.seed} over`,
    back: { run: () => toMenu(state, context) },
    // It may be the last of a run of them.
    enter: () => ({ state }),
    draw(menu, frame) {
      const room = roomIn(frame);
      const { width } = room;
      const score = `${cards.length - missed.length} of ${cards.length} right first time${missed.length === 0 ? '!' : '.'}`;
      const result = [strong(score), info(dueText(syllabusOf(state).standingOf('mixed'), state.day))];
      const reminders = missed.map((card) => reminder(card, state, context));
      const title = missed.length > 0 ? [heading('To remember')] : [];
      const foot = menuButtons(options, { ...frame, cols: width }, BUTTON_ROWS * (room.isLow ? 1 : 2));
      const top = [heading('Round over'), ...air(room), ...wrapAll(result, width), ...air(room)];
      const rows = room.height - top.length - foot.length - title.length;
      const whole = wrapAll(reminders, width);
      const shown = reminders.slice(0, Math.max(0, reminders.length > rows ? rows - 1 : rows));
      const more = shown.length < reminders.length ? [muted(`and ${reminders.length - shown.length} more`)] : [];
      const list = whole.length <= rows ? whole : [...shown.map((line) => truncate(line, width)), ...more];
      return {
        body: sheet([...top, ...(rows > 1 ? [...title, ...list] : [])], foot, room),
        spoken: [heading('Round over'), ...result, ...title, ...reminders, ...menu],
      };
    },
  };
}
