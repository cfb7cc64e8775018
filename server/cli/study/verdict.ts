/** What an answer was worth, with the right one and its meaning. */
import { command } from '../../terminal/actions.ts';
import { BUTTON_ROWS, buttonLines } from '../../terminal/figure.ts';
import { truncate, wrapAll } from '../../terminal/layout.ts';
import type { Context } from '../shell/environment.ts';
import type { Outcome, Question } from '../shell/program.ts';
import { questionsOf } from '../../study/round.ts';
import { toMenu } from './moves.ts';
import { air, facesOf, headingLines, roomIn, sheet, tileLines } from './sheet.ts';
import { UNASKED, type Asked, type InRound, type StudyState } from './state.ts';
import { verdictOn } from './wording.ts';

export function showVerdict(state: InRound, asked: Asked, given: string, context: Context): Question<StudyState> {
  const { at, quiz } = asked;
  const isLast = at + 1 >= questionsOf(state.round).length;
  const action = command('/next', isLast ? 'Finish' : 'Next', 'Go on');
  const next = (): Outcome<StudyState> => ({ state: { ...state, ...UNASKED } });
  return {
    prompt: 'Enter to go on:',
    question: `${state.round.seed} ${at} answered`,
    keypad: 'none',
    enter: next,
    line: next,
    commands: [{ action, button: () => ({ group: context.frame.display.figures ? 'more' : 'key' }), run: next }],
    back: { label: 'Stop', run: () => toMenu(state, context) },
    draw(_, frame) {
      const room = roomIn(frame);
      const { width, isLow } = room;
      const { headline, words, lesson, story } = verdictOn(state, asked, given, context);
      const isPhony = quiz.type === 'verdict' && !quiz.isValid;
      const faces = facesOf(words[0] ?? '', state, isPhony ? 'refused' : undefined);
      const tiles = quiz.type === 'hooks' ? [] : [...tileLines('word', faces, room), ...air(room)];
      const height = BUTTON_ROWS + (isLow ? 0 : 1);
      const foot = frame.display.figures
        ? buttonLines(frame, 'next', [{ action, primary: true }], { width, height })
        : [];
      const top = [...headingLines(state, at, room), ...wrapAll([headline], width), ...air(room)];
      const whole = wrapAll([...lesson, ...air(room), ...story], width);
      const brief = [...lesson.map((line) => truncate(line, width)), ...wrapAll(story, width)];
      const rows = room.height - top.length - foot.length;
      const text = [[...tiles, ...whole], whole].find(({ length }) => length <= rows) ?? brief;
      return { body: sheet([...top, ...text], foot, room), spoken: [headline, ...lesson, ...story] };
    },
  };
}
