/** A card's question. */
import type { PickQuiz, VerdictQuiz } from '../../study/quiz.ts';
import { choice, command } from '../../terminal/actions.ts';
import { BUTTON_ROWS, buttonLines, CARD_ROWS } from '../../terminal/figure.ts';
import { wrapAll } from '../../terminal/layout.ts';
import { error, info, muted, strong, type Line } from '../../terminal/text.ts';
import { listed, quoted } from '../../text/prose.ts';
import { asTiles, inCapitals } from '../../words/alphabet.ts';
import { centred } from '../puzzle/drawing.ts';
import type { Context } from '../shell/environment.ts';
import { menuLines, NO, YES } from '../shell/menu.ts';
import type { Command, Option, Outcome, Question } from '../shell/program.ts';
import { answer, toMenu } from './moves.ts';
import { air, facesOf, headingLines, progressText, roomIn, sheet, tileLines, type Room } from './sheet.ts';
import { syllabusOf, type Asked, type InRound, type StudyState } from './state.ts';
import { tileForm, type Form } from './tile-form.ts';
import { circumstances, questionText, sourceText } from './wording.ts';

const SKIP = command('/skip', "Don't know", 'Show the answer, and ask it again later', { group: 'key' });

type Give = (given: string) => Outcome<StudyState>;

/** Two to a row. A word is laid out as tiles where there is room. */
function optionLines(options: readonly Option<StudyState>[], room: Room, isWords: boolean): Line[] {
  const { frame, width, isLow } = room;
  if (!frame.display.figures) return [...centred(menuLines(options, frame), width), ...air(room)];
  const buttons = options.map(({ label }, index) => ({
    action: choice(index + 1, label),
    emblem: isWords ? label : undefined,
    number: frame.display.touch ? undefined : index + 1,
  }));
  const height = isLow ? BUTTON_ROWS : isWords ? CARD_ROWS : BUTTON_ROWS + 1;
  return buttonLines(frame, 'menu', buttons, { columns: 2, width, height });
}

function pickForm(state: InRound, quiz: PickQuiz, give: Give): Form {
  const { alphabet } = state.book;
  const options = quiz.options.map((word) => ({ label: word, choose: () => give(word) }));
  return {
    foot: (room) => optionLines(options, room, true),
    question: {
      options,
      numbersOnly: true,
      line(text) {
        const word = inCapitals(asTiles(text, alphabet), alphabet);
        if (quiz.options.includes(word)) return give(word);
        const problem = text === '' ? 'Choose one' : `${quoted(text)} is not one of them. Choose`;
        return { state, say: [error(`${problem}: ${listed(quiz.options, 'or')}, or its number.`)] };
      },
    },
  };
}

function verdictForm(state: InRound, quiz: VerdictQuiz, give: Give): Form {
  const options = [
    { label: 'A word', also: YES, choose: () => give('yes') },
    { label: 'Not a word', also: NO, choose: () => give('no') },
  ];
  return {
    middle: (room) => tileLines('word', facesOf(quiz.word, state), room),
    foot: (room) => optionLines(options, room, false),
    question: { options, enter: () => ({ state, say: [error('Choose 1 if it is a word, or 2 if it is not.')] }) },
  };
}

export function askCard(state: InRound, asked: Asked, context: Context): Question<StudyState> {
  const { at, card, quiz } = asked;
  const give: Give = (given) => answer(state, asked, given, context);
  const origin = syllabusOf(state).origins.get(card);
  const form =
    quiz.type === 'pick'
      ? pickForm(state, quiz, give)
      : quiz.type === 'verdict'
        ? verdictForm(state, quiz, give)
        : tileForm(state, quiz, origin, give, context);
  const skip: Command<StudyState> = { action: SKIP, aliases: ['/answer', '/pass'], run: () => give('') };
  const text = questionText(quiz, state);
  const [source, detail] = origin ? [sourceText(origin, context), circumstances(origin)] : [];
  return {
    // Enter alone would otherwise leave the round.
    enter: () => form.question.line?.('') ?? { state },
    ...form.question,
    question: `${state.round.seed} ${at}`,
    keypad: 'none',
    commands: [...(form.question.commands ?? []), skip],
    back: { label: 'Stop', run: () => toMenu(state, context) },
    draw(menu, frame) {
      const room = roomIn(frame);
      const notes = [source, detail].flatMap((note) => (note ? [muted(note)] : []));
      const top = [...headingLines(state, at, room), ...wrapAll(notes, room.width)];
      const asking = wrapAll([strong(text)], room.width).flatMap((row) => centred([row], room.width));
      const middle = form.middle ? [...form.middle(room), ...air(room)] : [];
      return {
        body: sheet(top, [...asking, ...air(room), ...middle, ...form.foot(room)], room),
        spoken: [info(`${progressText(state, at)}. ${text}`), ...notes, ...(form.spoken ?? menu)],
      };
    },
  };
}
