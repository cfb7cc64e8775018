import { startName, withTiles } from '../../scrabble/board.ts';
import { timesLeft } from '../../scrabble/clock.ts';
import { endDue, finisherOf } from '../../scrabble/ending.ts';
import type { Game } from '../../scrabble/game.ts';
import { laidTiles, placementName } from '../../scrabble/placement.ts';
import { scorePlacement } from '../../scrabble/scoring.ts';
import { describeRow, nameOf } from '../../scrabble/wording.ts';
import type { Frame, View } from '../../terminal/screen.ts';
import { error, heading, info, menu, muted, strong, type Line } from '../../terminal/text.ts';
import { breakdownRows, spokenScores, spread } from '../board/panels.ts';
import type { Label } from '../board/picture.ts';
import type { Context } from '../shell/environment.ts';
import { turnNumber } from './correction.ts';
import type { Reading } from './tally.ts';
import { drawScene, type Scene } from './layout.ts';
import { fixingOf, type Keeping, type StageOf } from './state.ts';
import { baseGame, pickedOffer, readLine, turnHint } from './turns.ts';

type Showing = Pick<View, 'body' | 'spoken' | 'prompt' | 'question'>;

/** More places than this are quicker to choose by typing the square. */
const MAX_SPOKEN_OFFERS = 12;

function previewOf(reading: Reading, { draftRefused }: Frame): Pick<Scene, 'marks' | 'status' | 'detail'> {
  switch (reading.type) {
    case 'turn': {
      const { event, score, doubtful, summary } = reading;
      const doubt = doubtful.length > 0 ? error(`${doubtful.join('? ')}? `) : [];
      // On a narrow screen the end of a long sum is cut off, so its total also stands first.
      const total = summary.includes('=') ? heading(`${event.score}: `) : [];
      return {
        marks: event.type === 'play' ? { pending: laidTiles(event.placement), cursor: undefined } : {},
        status: [...doubt, ...total, ...strong(summary)],
        detail: score && ((width) => breakdownRows(score, width, doubtful)),
      };
    }
    case 'refused':
      return {
        marks: { pending: reading.pending, refused: true },
        status: draftRefused ? undefined : muted(reading.hint ?? reading.problem),
      };
    case 'square':
      return {
        marks: { cursor: reading.start },
        status: muted(`Now the word, ${reading.start.across ? 'across' : 'down'}.`),
      };
    case 'word':
      return { status: muted('Enter shows where it fits.') };
    case 'nothing':
      return {};
  }
}

function restingStatus(state: Keeping, game: Game): Line | undefined {
  const { journal } = state;
  const fixing = fixingOf(state);
  const row = journal.game.sheet.find(({ index }) => index === fixing?.index);
  if (row && fixing?.missed) return menu(`What came before ${describeRow(row, game)}?`);
  if (row) return menu(`Turn ${turnNumber(journal.game, row.index)} was ${describeRow(row, game)}. Retype it.`);
  const due = endDue(game);
  if (due)
    return menu(
      `${due === 'out' ? `${nameOf(game, finisherOf(game) ?? 0)} is out` : 'Stalemate'}. Enter finishes the game.`,
    );
  if (state.stage.type === 'turn' && state.stage.cursor) return muted('Type the word. Tap again to turn.');
  if (journal.config.clockMinutes > 0 && journal.paused) return menu('The clock is paused. /clock resumes it.');
  return game.sheet.length === 0 || !journal.config.board ? muted(turnHint(journal.config.board)) : undefined;
}

function sceneOf(state: Keeping, game: Game, context: Context): Scene {
  const { journal } = state;
  return { game, turn: game.turn, clocks: timesLeft(journal.clock, context.nowMs()), withBoard: journal.config.board };
}

export function turnView(state: Keeping, { cursor, fixing }: StageOf<'turn'>, context: Context): Showing {
  const game = baseGame(state);
  const preview = previewOf(readLine(state, context.frame.draft), context.frame);
  const resting = restingStatus(state, game);
  const last = game.open?.row.play?.computed;
  const scene: Scene = {
    ...sceneOf(state, game, context),
    marks: { cursor, ...preview.marks },
    status: preview.status ?? resting,
    detail: preview.status ? preview.detail : last && ((width) => breakdownRows(last, width)),
  };
  const name = nameOf(game, game.turn);
  // As the turn began: a time that moved on would have the question read out again.
  const time = timesLeft(state.journal.clock, state.journal.clock.atMs)[game.turn];
  const where = cursor ? ` ${startName(cursor)} ${cursor.across ? 'across' : 'down'}` : '';
  const usual = cursor ? name : `${name}'s ${fixing ? 'missed ' : ''}turn`;
  const asking = fixing && !fixing.missed ? `Correct ${name}` : usual;
  return {
    body: drawScene(scene, context.frame),
    spoken: [spokenScores(game), ...(time ? [info(`${name}'s clock: ${time}.`)] : []), ...(resting ? [resting] : [])],
    prompt: fixing === undefined && !cursor && endDue(game) ? 'Enter to finish:' : `${asking}${where}:`,
    question: `turn ${game.turn} ${fixing?.index ?? ''}`,
  };
}

export function offersView(state: Keeping, stage: StageOf<'offers'>, context: Context): Showing {
  const game = baseGame(state);
  const { design, rules } = game.setup;
  const { plays, title } = stage;
  const pick = pickedOffer(stage, context.frame.draft);
  const reading = readLine(state, context.frame.draft);
  const preview = previewOf(reading, context.frame);
  const describe = (index: number): { name: string; total: number } => {
    const play = plays[index];
    if (!play) return { name: '', total: 0 };
    return {
      name: `${index + 1} - ${placementName(game.board, play)}`,
      total: scorePlacement(design, game.board, play, rules.rackSize).total,
    };
  };
  const list = (width: number, height: number): Line[] => {
    const count = Math.min(plays.length, height - 1);
    const first = Math.max(0, Math.min(pick - Math.floor(count / 2), plays.length - count));
    const rows = Array.from({ length: count }, (_, row) => {
      const index = first + row;
      const { name, total } = describe(index);
      const tone = index === pick ? strong : menu;
      return spread(tone(`${index === pick ? '▶' : ' '} ${name}`), tone(`${total}`), width).map((span) => ({
        ...span,
        target: `offer ${index}`,
      }));
    });
    return [menu(title), ...rows];
  };
  const covered = withTiles(game.board, preview.marks?.pending ?? []);
  const labels = plays
    .slice(0, 9)
    .map(({ row, col }, index): Label => ({ row, col, kind: 'spot', text: `${index + 1}` }))
    .filter(({ row, col }) => covered[row]?.[col] === '.')
    .toReversed();
  const choosing = /^\s*\d*\s*$/.test(context.frame.draft);
  const status = [...menu(choosing ? `(${pick + 1}/${plays.length}) ` : ''), ...(preview.status ?? [])];
  const spoken = plays
    .slice(0, MAX_SPOKEN_OFFERS)
    .map((_, index) => info(`${describe(index).name}, ${describe(index).total} points`));
  return {
    body: drawScene(
      {
        ...sceneOf(state, game, context),
        marks: { ...preview.marks, labels },
        status,
        detail: list,
        detailFills: true,
      },
      context.frame,
    ),
    spoken: [menu(title), ...spoken],
    prompt: `Enter plays ${plays[pick] ? startName(plays[pick]) : ''}:`,
    question: 'place',
  };
}
