/** One turn: what was played, and a tap away what was better and why. */
import type { Alternative, AnalysedChoice } from '../../engine/questions.ts';
import { laidTiles } from '../../scrabble/placement.ts';
import { scorePlacement } from '../../scrabble/scoring.ts';
import { nameOf } from '../../scrabble/wording.ts';
import { BUTTON_ROWS, withFigure } from '../../terminal/figure.ts';
import { flow, wrapAll } from '../../terminal/layout.ts';
import type { Frame, View } from '../../terminal/screen.ts';
import { BLANK_LINE, error, heading, info, menu, muted, strong, type Line } from '../../terminal/text.ts';
import { listed } from '../../text/prose.ts';
import { briefly } from '../../words/meanings.ts';
import { arrange, hasSide, hasStrip } from '../board/arrange.ts';
import { spread } from '../board/panels.ts';
import { rackFigure, rackLines, slotsOf, spokenTiles } from '../play/view/rack.ts';
import type { Context } from '../shell/environment.ts';
import { padded, textBlock } from './layout.ts';
import { progressOf } from './sharpening.ts';
import { judgeOf, PICKS, type ReviewState, type Turn } from './state.ts';
import { isMiss, needsSharpening, seemsBetter } from './verdict.ts';
import {
  describeAttempt,
  describePlayed,
  describeVerdict,
  describeWhy,
  isAsGoodAsBest,
  named,
  percent,
} from './wording.ts';

export const TRY_TARGET = 'try';
const TEXT_ROWS = { least: 3, most: 6 };
/** With fewer rows, a board has no room for buttons under it, and the key bar steps through the moves. */
const ROWS_FOR_BUTTONS = 20;

/** The width that two moves need side by side, in plain text. */
const TWO_ACROSS = 36;

export interface Move {
  readonly pick: number;
  /** What it is to the reader. Its own name would give the answer away. */
  readonly role: string;
  readonly choice: AnalysedChoice;
}

function roleOf(choice: Alternative, { weighing, verdict }: Turn): string {
  const { played, others } = weighing;
  const isFirst = choice === verdict.first;
  if (isFirst && isMiss(verdict)) return 'Better';
  if (choice === others[0] && choice.ahead && choice.rare) return 'Best of all';
  if (choice.rare && !isFirst) return 'Rare word';
  if (choice.bingo && !played.bingo) return 'Bingo';
  if (!isFirst) return 'Another';
  if (!choice.ahead) return 'Next best';
  return seemsBetter(choice, played) ? 'Perhaps' : 'As good';
}

/** In the order of their buttons. */
export function movesOf(turn: Turn): Move[] {
  const { played, attempt } = turn.weighing;
  const others = (['first', 'second'] as const).flatMap((name): Move[] => {
    const choice = turn.verdict[name];
    return choice ? [{ pick: PICKS[name], role: roleOf(choice, turn), choice }] : [];
  });
  const tried = attempt ? [{ pick: PICKS.attempt, role: 'Your try', choice: attempt }] : [];
  return [{ pick: PICKS.played, role: 'Played', choice: played }, ...tried, ...others];
}

function wordsOf({ setup }: ReviewState, { board }: Turn, choice: Turn['played']): string[] {
  if (choice.type !== 'play') return [];
  return scorePlacement(setup.design, board, choice.placement, setup.rules.rackSize).words.map(({ word }) => word);
}

function playedLines(state: ReviewState, turn: Turn, context: Context): Line[] {
  const { played, weighing, verdict } = turn;
  const judge = judgeOf(state, context);
  const phonies = [...new Set(wordsOf(state, turn, played))].filter((word) => !judge.has(word));
  const isAlone = state.setup.players.length === 1;
  const chance = isAlone || verdict.kind === 'costly' ? '' : `: ${percent(weighing.played)} to win`;
  const tone = { costly: error, points: menu, close: heading, best: heading }[verdict.kind];
  return [
    [...info(played.type === 'play' ? 'Played ' : ''), ...strong(describePlayed(turn)), ...info(`${chance}.`)],
    tone(describeVerdict(turn, isAlone)),
    ...(phonies.length > 0 ? [info(`${judge.list.name} does not have ${listed(phonies, 'or')}.`)] : []),
  ];
}

/** Of the main word, and then of any uncommon one that it makes crosswise. There are meanings only in English. */
function meaningLines(state: ReviewState, turn: Turn, choice: AnalysedChoice, { wordData }: Context): Line[] {
  if (state.setup.design.tiles.language) return [];
  const words = wordsOf(state, turn, choice).filter((word, index) => index === 0 || !wordData.everyday.has(word));
  return [...new Set(words)].flatMap((word, index) => {
    const meanings = wordData.define(word);
    if (meanings?.length) return [muted(`${word}, ${briefly(word, meanings)}`)];
    return index === 0 && !wordData.everyday.has(word) ? [muted(`${word} has no definition here.`)] : [];
  });
}

function moveLines(state: ReviewState, turn: Turn, { pick, choice }: Move, context: Context): Line[] {
  if (pick === PICKS.played) return playedLines(state, turn, context);
  const isAlone = state.setup.players.length === 1;
  const name = [...strong(named(choice)), ...info(isAlone ? '.' : `: ${percent(choice)} to win.`)];
  const tone = isAsGoodAsBest(choice, turn) ? heading : menu;
  if (pick === PICKS.attempt) return [name, tone(describeAttempt(choice, turn, isAlone))];
  const why = info(`It ${describeWhy(choice, turn.weighing.played, turn.standing.bagCount)}.`);
  return [name, why, ...meaningLines(state, turn, choice, context)];
}

/** `Turn 5, 22 ahead`. */
export function describeMoment({ turn, standing }: Turn): string {
  const [own = 0, ...rivals] = standing.scores;
  const lead = own - Math.max(...rivals);
  if (rivals.length === 0) return `Turn ${turn}`;
  return `Turn ${turn}, ${lead === 0 ? 'level' : `${Math.abs(lead)} ${lead > 0 ? 'ahead' : 'behind'}`}`;
}

function moveButtons(state: ReviewState, moves: readonly Move[], shown: Move, width: number, frame: Frame): Line[] {
  const isAlone = state.setup.players.length === 1;
  const buttons = moves.map(({ pick, role, choice }) => ({
    part: `move ${pick}`,
    label: role,
    detail: isAlone ? `${choice.score}` : percent(choice),
    primary: pick === shown.pick,
  }));
  if (!state.tried) buttons.splice(1, 0, { part: TRY_TARGET, label: 'Try again', detail: '', primary: false });
  const items = buttons.map(({ part, label, detail, primary }): Line => {
    const text = `${primary ? '▶' : ' '}${label} ${detail}`.padEnd(width < TWO_ACROSS ? width : Math.floor(width / 2));
    return [{ text, style: { fg: 'yellow', bold: primary }, target: part }];
  });
  const lines = flow(items, width, 0);
  const faces = buttons.map((button) => ({ ...button, detail: button.detail || undefined }));
  return withFigure(
    frame,
    'moves',
    { kind: 'buttons', columns: 4, buttons: faces },
    padded(lines, width < TWO_ACROSS ? 4 : 2),
    {
      width,
      height: BUTTON_ROWS,
    },
  );
}

function rackBlock({ setup }: ReviewState, { rack }: Turn, used: string, width: number, frame: Frame): Line[] {
  const slots = slotsOf({ pieces: [...rack].map((tile) => ({ tile })) }, used).map(({ tile, look }) => ({
    tile,
    look,
  }));
  const room = { width, count: setup.rules.rackSize };
  return frame.display.figures
    ? rackFigure(slots, setup.design, { ...room, height: BUTTON_ROWS, tray: false }, frame)
    : rackLines(slots, setup.design, { ...room, height: 1 }, frame);
}

export function hasMoveButtons({ board }: Turn, frame: Frame): boolean {
  return hasSide(board.length, frame) || (frame.rows >= ROWS_FOR_BUTTONS && !hasStrip(board.length, frame));
}

export function turnDrawing(state: ReviewState, turn: Turn, context: Context): Pick<View, 'body' | 'spoken'> {
  const { frame } = context;
  const moves = movesOf(turn);
  const shown = moves.find(({ pick }) => pick === state.place.pick) ?? moves[0]!;
  const onBoard = shown.pick === PICKS.played ? turn.played : shown.choice;
  const pending = onBoard.type === 'play' ? laidTiles(onBoard.placement) : [];
  const used = onBoard.type === 'exchange' ? onBoard.tiles : pending.map(({ tile }) => tile).join('');
  const text = moveLines(state, turn, shown, context);
  const moment = heading(describeMoment(turn));
  const progress = muted(progressOf(state, [turn]));
  const buttons = (width: number): Line[] => moveButtons(state, moves, shown, width, frame);
  const size = turn.board.length;
  const isWide = hasSide(size, frame);
  const isSlim = hasStrip(size, frame);
  const under = (width: number): Line[] => {
    if (isWide || isSlim) return [];
    const [top, rows] = hasMoveButtons(turn, frame) ? [buttons(width), TEXT_ROWS.most] : [[], TEXT_ROWS.least];
    const foot = needsSharpening(turn.weighing) ? [progress] : [];
    return [...top, ...textBlock(text, width, rows - foot.length), ...foot];
  };
  const body = arrange(
    { design: state.setup.design, board: turn.board, pending, still: true },
    {
      side(width, height) {
        const gap = height >= ROWS_FOR_BUTTONS ? [BLANK_LINE] : [];
        const rack = rackBlock(state, turn, used, width, frame);
        const top = [spread(moment, progress, width), ...gap, ...rack, ...gap, ...buttons(width), ...gap];
        return [...top, ...textBlock(text, width, Math.max(1, height - top.length))];
      },
      strip: (width) => wrapAll([moment, strong(turn.rack), ...text, progress], width),
      above: (width) => [spread(moment, strong(turn.rack), width)],
      below: () => [],
      under,
    },
    frame,
  );
  const opening = `${describeMoment(turn)}. ${nameOf(state, turn.player)}, with ${spokenTiles(turn.rack)}.`;
  const next = info('/try sets it up again, and /better reads the other moves.');
  return {
    body,
    spoken: shown.pick === PICKS.played ? [info(opening), ...text, next] : [info(`${shown.role}:`), ...text],
  };
}
