/** How a play in the making is shown: on the board, in a line of status, and in a panel. */
import { startName, tileAt, type Board, type Start } from '../../scrabble/board.ts';
import { placementName, spelledOut } from '../../scrabble/placement.ts';
import { describeScore } from '../../scrabble/wording.ts';
import { BUTTON_ROWS, withFigure } from '../../terminal/figure.ts';
import { flow } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, error, heading, info, menu, muted, strong, type Line } from '../../terminal/text.ts';
import { counted, listed } from '../../text/prose.ts';
import { describeLeave, describeValue, describeWorth, VALUE_EXPLAINED, worthColumns } from '../board/advice.ts';
import { breakdownRows, spread, tapering } from '../board/panels.ts';
import type { Label, Picture } from '../board/picture.ts';
import { menuItem, type MenuEntry } from '../shell/menu.ts';
import { spotOf, type Composition } from './composition.ts';
import { otherWay } from './gestures.ts';
import type { Candidate, Position } from './places.ts';

/** The best few; the board shows them all. */
const MAX_PLACE_ROWS = 3;
/** A square has room for one digit. */
const MAX_NUMBERED_SPOTS = 9;

export function placeTarget(index: number): string {
  return `place ${index}`;
}

export function describeAim(cursor: Start): string {
  return `${startName(cursor)} ${cursor.across ? 'across' : 'down'}`;
}

/** Offers show their numbers, and a word's places their scores. Of two on one square, the earlier is drawn. */
export function marksOf({ tiles, play, cursor, places, among }: Composition, board: Board): Partial<Picture> {
  const spots = among === 'readings' ? [] : places.slice(0, among ? MAX_NUMBERED_SPOTS : undefined);
  const labels = spots
    .map((place, index): Label => ({
      ...spotOf(place),
      kind: 'spot',
      text: `${among ? index + 1 : place.score.total}`,
    }))
    .filter((label) => !tileAt(board, label));
  return { pending: tiles, refused: !play, cursor: play ? undefined : cursor, labels: labels.toReversed() };
}

function figureOf({ placement, score }: Candidate, board: Board): string {
  return `${spelledOut(board, placement)} ${score.total}`;
}

function describeDoubt(words: readonly string[]): string {
  return `${listed(words)} ${words.length > 1 ? 'are not words' : 'is not a word'}.`;
}

function playStatus(shown: Composition, play: Candidate, board: Board, ready: boolean, frame: Frame): Line[] {
  const { places, among } = shown;
  const { placement, score, doubtful, worth } = play;
  const { touch } = frame.display;
  const figure = strong(figureOf(play, board));
  if (among === 'readings') {
    const others = places.filter((each) => each !== play).map((each) => figureOf(each, board));
    return tapering([...figure, ...menu(` or ${others.join(' or ')}?`)], muted(touch ? '' : ' · Tab for the other'));
  }
  const position = `${places.indexOf(play) + 1} of ${places.length}`;
  const name = [
    ...info(among ? `(${position}) ` : `${startName(placement)} `),
    ...figure,
    ...(score.bingo ? menu(' Bingo!') : []),
  ];
  if (doubtful.length > 0 && !frame.draftRefused) {
    const complaint = error(describeDoubt(doubtful));
    return [[...name, ...info('  '), ...complaint], [...error(`${doubtful.join('? ')}? `), ...name], complaint];
  }
  const extras = [
    worth && describeValue(worth),
    worth && describeLeave(worth),
    !among && places.length > 1 && places.includes(play) && `place ${position}`,
    score.words.length > 1 && describeScore(score).replace(/ =.*/, ''),
    ready && (touch ? 'tap Play' : 'Enter plays it'),
    !touch && places.length > 1 && 'Tab for the next',
    !touch && otherWay(shown) && (placement.across ? '↓ down' : '→ across'),
  ];
  return [...tapering(name, ...extras.flatMap((text) => (text ? [muted(` · ${text}`)] : []))), figure];
}

/** The play, or why there is none yet, at several lengths. Nothing while nothing is being composed. */
export function statusOf(shown: Composition, board: Board, ready: boolean, frame: Frame): Line[] | undefined {
  const { play, problem, cursor } = shown;
  if (play) return playStatus(shown, play, board, ready, frame);
  if (problem) return [frame.draftRefused ? BLANK_LINE : menu(problem)];
  const turning = muted(frame.display.touch ? ' · tap it again to turn' : ' · Tab turns it');
  return cursor && tapering(info(describeAim(cursor)), info(': now the word'), turning);
}

/** From a rack, the word is the one just typed, so its square is what tells the offers apart. */
export function offerEntries({ places }: Composition, { board, rack }: Position): MenuEntry[] {
  return places.map(({ placement, score, doubtful, worth }) => {
    const names = [placementName(board, placement), describeAim(placement)];
    const doubt = doubtful.length > 0 ? `. ${describeDoubt(doubtful)}` : '';
    const note = (worth ? describeWorth(score.total, worth) : describeScore(score)) + doubt;
    return { label: names[rack === undefined ? 0 : 1] ?? '', also: names, note };
  });
}

/** As many offers as there is room for, round the one previewed. */
export function offerLines(shown: Composition, title: string, board: Board, width: number, height: number): Line[] {
  const { places, play } = shown;
  const count = Math.max(0, Math.min(places.length, height - 1));
  const centred = places.findIndex((place) => place === play) - Math.floor(count / 2);
  const first = Math.max(0, Math.min(centred, places.length - count));
  const rows = places.slice(first, first + count).map((place, row) => {
    const current = place === play;
    const item = menuItem({ label: placementName(board, place.placement), current }, first + row);
    const { score, worth } = place;
    const figures = worth ? worthColumns(score.total, worth) : strong(`${score.total}`);
    const line = spread([...menu(current ? '▶ ' : '  '), ...item], figures, width);
    // A tap previews it first.
    return line.map((span) => ({ ...span, action: undefined, target: placeTarget(first + row) }));
  });
  return [menu(title), ...rows];
}

/** The offers for a finger. They turn a page at a time, so that none moves between the tap that shows it and the next. */
export function offerButtons(
  shown: Composition,
  title: string,
  board: Board,
  frame: Frame,
  width: number,
  height: number,
): Line[] {
  const { places, play } = shown;
  const count = 2 * Math.floor((height - 1) / BUTTON_ROWS);
  if (count <= 0) return [];
  const first =
    count *
    Math.floor(
      Math.max(
        0,
        places.findIndex((place) => place === play),
      ) / count,
    );
  const buttons = places.slice(first, first + count).map((place, index) => ({
    part: placeTarget(first + index),
    number: first + index + 1,
    label: placementName(board, place.placement),
    detail: counted(place.score.total, 'point') + (place.worth ? `, ${describeValue(place.worth)}` : ''),
    primary: place === play,
  }));
  const lines = buttons.map(({ part, label }): Line => [{ text: label, target: part }]);
  const extent = { width, height: Math.ceil(buttons.length / 2) * BUTTON_ROWS };
  const legend = play?.worth ? [muted(VALUE_EXPLAINED)] : [];
  const figure = withFigure(frame, 'offers', { kind: 'buttons', columns: 2, buttons }, lines, extent);
  return [menu(title), ...figure, ...legend];
}

/** The other places, and the play's arithmetic. */
export function detailLines({ play, places, among }: Composition, board: Board, width: number): Line[] {
  const items = places.map((place, index): Line => {
    const name = among ? figureOf(place, board) : `${startName(place.placement)} ${place.score.total}`;
    const text = `${place === play ? '▶' : ' '}${name} `.padEnd(9);
    return [{ text, style: { fg: 'yellow', bold: place === play }, target: placeTarget(index) }];
  });
  const title = heading(counted(places.length, among ? 'reading' : 'place'));
  const list = places.length > 1 ? [title, ...flow(items, width, 0).slice(0, MAX_PLACE_ROWS)] : [];
  return [...list, ...(play ? breakdownRows(play.score, width, play.doubtful) : [])];
}
