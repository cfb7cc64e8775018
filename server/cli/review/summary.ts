/** A review's first screen: the chance of winning through the game, and the turns that mattered. */
import type { ChancesFigure } from '../../protocol/figures.ts';
import { nameOf } from '../../scrabble/wording.ts';
import { choice, type Action } from '../../terminal/actions.ts';
import { BUTTON_ROWS, buttonLines } from '../../terminal/figure.ts';
import { spaces, truncate, wrap } from '../../terminal/layout.ts';
import type { Frame, View } from '../../terminal/screen.ts';
import { BLANK_LINE, heading, info, menu, muted, strong, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { chanceChart } from '../board/chart.ts';
import { spread } from '../board/panels.ts';
import { padded } from './layout.ts';
import { progressOf } from './sharpening.ts';
import { isEveryday, peopleOf, turnsOf, type ReviewState, type Turn } from './state.ts';
import { TURNS_THAT_MATTER } from './verdict.ts';
import { describeCost, describePlayed, describeTally, named, percent, percentOf } from './wording.ts';

const MAX_WIDTH = 76;
const CHART_ROWS = { least: 4, most: 14 };
/** With fewer rows, the buttons stand side by side and the notes go. */
const ROOMY_ROWS = 22;

interface Point {
  readonly turn: number;
  readonly win: number;
}

/** In order of play. A turn's point is the chance that it left. */
function pointsOf({ coaching, place }: ReviewState, turns: readonly Turn[]): Point[] {
  const estimates = coaching.estimates.filter(({ player }) => player === place.player);
  const weighed = turns.map(({ turn, weighing }) => ({ turn, win: weighing.played.win }));
  return [...estimates, ...weighed].toSorted((a, b) => a.turn - b.turn);
}

function chartPoints(state: ReviewState, turns: readonly Turn[], listed: readonly Turn[]): ChancesFigure['points'] {
  return pointsOf(state, turns).map(({ turn, win }, index, all) => {
    const { kind, first } = listed.find((each) => each.turn === turn)?.verdict ?? {};
    const isEnd = state.coaching.ended && index === all.length - 1;
    const label = kind ? `${turn}` : index === 0 ? 'Start' : isEnd ? 'End' : undefined;
    return { win: percentOf(win), could: kind && percentOf(kind === 'costly' && first ? first.win : win), label };
  });
}

function describeCourse(state: ReviewState, turns: readonly Turn[]): string {
  const [start, ...rest] = pointsOf(state, turns);
  const end = state.coaching.ended ? rest.pop() : undefined;
  const sorted = rest.toSorted((a, b) => a.win - b.win);
  const at = (point: Point | undefined): string => (point ? `${percent(point)} at turn ${point.turn}` : '');
  const course =
    sorted.length > 1 ? `at its highest ${at(sorted.at(-1))} and at its lowest ${at(sorted[0])}` : at(sorted[0]);
  const result = end ? ` The game was ${end.win === 1 ? 'won' : end.win === 0 ? 'lost' : 'drawn'}.` : '';
  return `The chance of winning began at ${percent(start ?? { win: 0 })}. After a move it was ${course}.${result}`;
}

function turnList(listed: readonly Turn[], width: number, isRoomy: boolean, frame: Frame): Line[] {
  const isWide = width >= MAX_WIDTH;
  const buttons = listed.map((turn) => {
    const played = turn.withdrawn ? describePlayed(turn) : named({ ...turn.played, score: turn.scored });
    const label = `Turn ${turn.turn}${isRoomy || isWide || !frame.display.figures ? `: ${played}` : ''}`;
    const action: Action = { ...choice(turn.turn, label), group: 'hidden' };
    return { action, detail: describeCost(turn) };
  });
  if (frame.display.figures) {
    const columns = isRoomy && !isWide ? 1 : TURNS_THAT_MATTER;
    return padded(
      buttonLines(frame, 'turns', buttons, { columns, width }),
      (TURNS_THAT_MATTER / columns) * BUTTON_ROWS,
    );
  }
  const rows = buttons.map(({ action, detail }) =>
    spread([...spaces(width > 50 ? 2 : 0), ...menu(action.label)], info(detail), Math.min(width, 60)).map((span) => ({
      ...span,
      action,
    })),
  );
  return padded(rows, TURNS_THAT_MATTER);
}

function notesOn(state: ReviewState): string[] {
  const { coaching, place } = state;
  // The start and the end are estimates too.
  const unknown = coaching.estimates.filter(({ player }) => player === place.player).length - (coaching.ended ? 2 : 1);
  return [
    ...(isEveryday(state) ? ['Compared with everyday words.'] : []),
    ...(unknown > 0 ? [`${counted(unknown, 'turn')} not reviewed.`] : []),
  ];
}

/** Every part has a fixed height, so that nothing moves as the figures sharpen. */
export function summaryDrawing(state: ReviewState, frame: Frame): Pick<View, 'body' | 'spoken'> {
  const turns = turnsOf(state);
  const listed = (state.place.listed ?? []).flatMap((at) => turns.find((turn) => turn.at === at) ?? []);
  const width = Math.min(frame.cols, MAX_WIDTH);
  const isRoomy = frame.rows >= ROOMY_ROWS;
  const isAlone = state.setup.players.length === 1;
  const isNamed = state.place.source === 'game' || peopleOf(state).length > 1;
  const title = heading(isNamed ? `Review: ${nameOf(state, state.place.player ?? 0)}` : 'Your review');
  const progress = muted(progressOf(state, turns));
  const tally = strong(describeTally(turns, isAlone));
  const notes = muted(notesOn(state).join(' '));

  const top = [spread(title, progress, width), ...padded(wrap(tally, width), width > 40 ? 1 : 2)];
  const foot = [
    ...(isRoomy ? [BLANK_LINE, listed.length > 0 ? heading('The turns that mattered') : BLANK_LINE] : []),
    ...turnList(listed, width, isRoomy, frame),
    ...(isRoomy ? wrap(notes, width) : []),
  ];
  const caption = isRoomy ? [BLANK_LINE, truncate(heading('Chance of winning, turn by turn'), width)] : [];
  const room = frame.rows - top.length - caption.length - foot.length;
  const height = Math.max(CHART_ROWS.least, Math.min(CHART_ROWS.most, room));
  const chart = isAlone ? [] : [...caption, ...chanceChart(chartPoints(state, turns, listed), width, height, frame)];
  const spoken = [
    title,
    tally,
    ...(isAlone ? [] : [info(describeCourse(state, turns))]),
    ...listed.map((turn) => info(`Turn ${turn.turn}, ${describePlayed(turn)}: ${describeCost(turn)}.`)),
    info([...notesOn(state), "A turn's number opens it."].join(' ')),
    state.isSharpening ? info('Sharper figures will follow.') : progress,
  ];
  const indent = spaces(Math.floor((frame.cols - width) / 2));
  return { body: [...top, ...chart, ...foot].map((line) => [...indent, ...line]), spoken };
}
