/** The line under the rack: the play being made, or else what has just happened. Each comes at several lengths. */
import { startName } from '../../../scrabble/board.ts';
import { spelledOut } from '../../../scrabble/placement.ts';
import { signed } from '../../../scrabble/wording.ts';
import type { GameView, TableView } from '../../../services/tables/view-contract.ts';
import type { Frame } from '../../../terminal/screen.ts';
import { BLANK_LINE, error, info, menu, muted, strong, type Line } from '../../../terminal/text.ts';
import { listed } from '../../../text/prose.ts';
import { playerName } from '../../board/panels.ts';
import { otherWay } from '../../composer/gestures.ts';
import { rowLine } from '../table/news.ts';
import { seatName, type Hand } from '../table/seats.ts';
import type { Trial } from '../../composer/composition.ts';

export const PASS_WARNING = 'If you pass, the game ends.';

/** `first` with all of the extras, then with fewer and fewer. */
export function tapering(first: Line, ...extras: Line[]): Line[] {
  return Array.from({ length: extras.length + 1 }, (_, cut) => [
    ...first,
    ...extras.slice(0, extras.length - cut).flat(),
  ]);
}

/** Who the game is waiting for, as a sentence. */
export function waitingText(table: TableView, game: GameView): string {
  if (game.result) return game.result.text;
  const names = listed(
    game.waitingOn.map((seat) => seatName(table, seat)),
    'and',
  );
  if (game.held) return `Waiting for ${names} to accept or challenge.`;
  const seat = table.seats[game.turn];
  if (seat?.kind === 'computer' || seat?.handedOver) return `${seatName(table, game.turn)} is thinking…`;
  return `Waiting for ${names}.`;
}

/** The last thing that happened, with `then` after it where there is room. */
export function newsStatus(game: GameView, then: Line, opening: Line[]): Line[] {
  const row = game.sheet.findLast(({ type }) => type !== 'buy');
  if (!row) return opening;
  const points = row.points === 0 ? [] : strong(` ${signed(row.points)}`);
  const short = [...info(row.label), ...points];
  const named = [...playerName(game, row.player), ...info(': '), ...short];
  return [[...rowLine(row), ...info(' '), ...then], rowLine(row), named, short];
}

function playStatus(trial: Trial, { game, own }: Hand, { display, draftRefused }: Frame): Line[] {
  const { play, places } = trial;
  if (!play) return [];
  const { placement, score, doubtful } = play;
  const word = spelledOut(game.board, placement);
  const figure = strong(`${word} ${score.total}`);
  const name = [...info(`${startName(placement)} `), ...figure, ...(score.bingo ? menu(' Bingo!') : [])];
  if (doubtful.length > 0) {
    if (draftRefused) return [name, figure];
    const complaint = `${listed(doubtful, 'and')} ${doubtful.length > 1 ? 'are not words' : 'is not a word'}.`;
    return [[...name, ...error(`  ${complaint}`)], error(complaint)];
  }
  const extras = [
    ...(places.length > 1 && places.includes(play)
      ? [muted(` · place ${places.indexOf(play) + 1} of ${places.length}`)]
      : []),
    ...(own.may.move ? [muted(display.touch ? ' · tap Play' : ' · Enter plays it')] : []),
    ...(places.length > 1 && !display.touch ? [muted(' · Tab for the next')] : []),
    ...(otherWay(trial) && !display.touch ? [muted(placement.across ? ' · ↓ down' : ' · → across')] : []),
  ];
  return [...tapering(name, ...extras), figure];
}

export function turnStatus(table: TableView, hand: Hand, trial: Trial, frame: Frame): Line[] {
  const { game, own, desk } = hand;
  const { touch } = frame.display;
  if (trial.play) return playStatus(trial, hand, frame);
  if (trial.problem) return [frame.draftRefused ? BLANK_LINE : menu(trial.problem)];
  if (desk.lifted !== undefined)
    return tapering(info(`Now ${touch ? 'tap' : 'click'} a square`), muted(', or a tile to move it there'));
  if (trial.cursor) {
    const way = info(`${startName(trial.cursor)} ${trial.cursor.across ? 'across' : 'down'}`);
    return tapering(
      way,
      info(`: type, or ${touch ? 'tap' : 'click'} tiles`),
      muted(touch ? ' · tap it again to turn' : ' · Tab turns it'),
    );
  }
  if (!own.may.move) {
    const waiting = muted(waitingText(table, game));
    const news = newsStatus(game, waiting, [waiting]);
    // Short of room, a player needs no reminder of their own move.
    return game.sheet.at(-1)?.player === own.seat
      ? [...news.slice(0, 1), waiting, muted(game.held ? 'Waiting for it to be accepted.' : 'Waiting…')]
      : news;
  }
  if (game.passEnds) {
    const warning = menu(PASS_WARNING);
    return [...newsStatus(game, warning, []).slice(0, 1), warning, menu('Pass ends it')];
  }
  const opening = [
    info('You start. Type a word, or drag tiles onto the board.'),
    info('Type a word, or drag tiles up.'),
    info('You start.'),
  ];
  return newsStatus(game, strong('Your turn.'), opening);
}
