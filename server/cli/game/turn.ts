/** Entering a turn. The board is real, so whatever looks wrong is only warned of. */
import { EMPTY, tilesOnBoard } from '../../scrabble/board.ts';
import { timesLeft } from '../../scrabble/clock.ts';
import { endDue, finisherOf } from '../../scrabble/ending.ts';
import type { GameEvent } from '../../scrabble/events.ts';
import type { Game } from '../../scrabble/game.ts';
import type { Config } from '../../scrabble/journal.ts';
import { asRackTiles } from '../../scrabble/rack.ts';
import { BINGO_POINTS, BLANK, excessTiles } from '../../scrabble/tiles.ts';
import { describeRow, describeScore, nameOf } from '../../scrabble/wording.ts';
import { choice } from '../../terminal/actions.ts';
import { usesFingers, type Frame } from '../../terminal/screen.ts';
import { error, heading, info, KEPT_CLEAR, menu, muted, strong, type Line } from '../../terminal/text.ts';
import { isCommand } from '../../text/typed.ts';
import { TYPED_LETTER } from '../../words/alphabet.ts';
import type { WordData } from '../../words/word-data.ts';
import { breakdownRows, spokenScores, tapering } from '../board/panels.ts';
import { BARE_COMMAND, Composer, type Workbench } from '../composer/composer.ts';
import type { Candidate, Position } from '../composer/places.ts';
import { describeAim, marksOf } from '../composer/preview.ts';
import { marksAfterTyping, type Marking } from '../marking/marking.ts';
import { markingLines } from '../marking/tiles.ts';
import type { Context } from '../shell/environment.ts';
import { refuse } from '../shell/program.ts';
import { describeUnlisted, unlisted, wordNotes } from './challenge.ts';
import { amend, turnNumber } from './correction.ts';
import { beginEnding } from './ending.ts';
import { gameBefore, judgeOf } from './journal.ts';
import { turnKeys } from './keys.ts';
import { clocksOf, drawGame, SHOW_FACE, type GameLayout } from './layout.ts';
import { annotated } from './racks.ts';
import {
  commit,
  fixingOf,
  moveTo,
  type GameQuestion,
  type GameReply,
  type GameState,
  type Keeping,
  type StageOf,
} from './state.ts';
import { isSum, readTally, type Tally } from './tally.ts';

/** One letter is no word yet, and no reason for the tiles before it to go. */
const NEXT_WORD_BEGUN = new RegExp(`(?<=[${TYPED_LETTER}*23])[\\s,]+[${TYPED_LETTER}]$`);

/** The game that the next turn is entered into: as it was then, if an earlier turn is being corrected. */
export function baseGame(state: Keeping): Game {
  const fixing = fixingOf(state);
  if (fixing === undefined) return state.journal.game;
  const player = state.journal.game.sheet.find(({ index }) => index === fixing.index)?.player ?? 0;
  return { ...gameBefore(state.journal, fixing.index), turn: player };
}

/** Records the next turn, or the earlier one that is being corrected or was missed. */
export function takeTurn(state: Keeping, event: GameEvent, said: readonly Line[], context: Context): GameReply {
  const fixing = fixingOf(state);
  const { turn, warnings } = annotated(state, event);
  const say = [...said, ...warnings];
  if (fixing)
    return amend(state, { type: fixing.missed ? 'insert' : 'replace', index: fixing.index, turn }, say, context);
  return commit(state, { type: 'change', from: state.journal.events.length, events: [turn] }, context, say);
}

function scoredLines(
  game: Game,
  summary: string,
  judged: readonly { readonly word: string }[],
  warnings: readonly string[],
  { wordData }: Context,
): Line[] {
  const words = judged.map(({ word }) => word);
  const doubtful = unlisted(game, words, wordData);
  const all = [...(doubtful.length > 0 ? [describeUnlisted(game, doubtful, wordData)] : []), ...warnings];
  return [
    info(`${nameOf(game, game.turn)}: ${summary}`),
    ...all.map((warning) => error(`Warning: ${warning}`)),
    ...wordNotes(game, words, wordData),
  ];
}

function tileWarnings(game: Game, tiles: string, already = ''): string[] {
  return excessTiles(already + tiles, game.setup.design.tiles)
    .filter(({ tile }) => asRackTiles(tiles).includes(tile))
    .map(({ tile, used, available }) =>
      tile === BLANK
        ? `That makes ${used} blanks; the set has ${available}.`
        : `That makes ${used} ${tile}s; the set has ${available}. A blank takes a *.`,
    );
}

function takePlay(state: Keeping, game: Game, { placement, score }: Candidate, context: Context): GameReply {
  const { rackSize } = game.setup.rules;
  const laid = placement.tiles.replaceAll(EMPTY, '');
  const say = scoredLines(
    game,
    describeScore(score),
    state.journal.config.hideVerdicts ? [] : score.words,
    [
      ...(laid.length > rackSize ? [`That lays ${laid.length} tiles; a rack holds ${rackSize}.`] : []),
      ...tileWarnings(game, laid, tilesOnBoard(game.board)),
    ],
    context,
  );
  return takeTurn(state, { type: 'play', player: game.turn, placement, score: score.total }, say, context);
}

function doubtsOf({ journal }: Keeping, { words }: Tally, { wordData }: Context): string[] {
  return journal.config.hideVerdicts
    ? []
    : unlisted(
        journal.game,
        words.map(({ word }) => word),
        wordData,
      );
}

/** Nothing for a line with no words in it. */
export function takeTally(state: Keeping, line: string, context: Context): GameReply | undefined {
  const game = baseGame(state);
  const marks = state.stage.type === 'turn' ? state.stage.marks : undefined;
  // Marks that cannot be seen must not score.
  const tally = readTally(
    game,
    line,
    marks && context.frame.display.reader ? { ...marks, tiles: [] } : marks,
    context.wordData,
  );
  if (!tally) return undefined;
  if (!('event' in tally) || tally.problem) return refuse(state, tally.problem ?? '');
  const say = scoredLines(
    game,
    tally.summary,
    state.journal.config.hideVerdicts ? [] : tally.words,
    [
      ...(BARE_COMMAND.test(line) ? [`Scored as a word. If you meant /${line.toLowerCase()}, /undo this first.`] : []),
      ...tally.words.flatMap(({ tiles }) => tileWarnings(game, tiles.map(({ tile }) => tile).join(''))),
    ],
    context,
  );
  return takeTurn(state, tally.event, say, context);
}

function tallyStatus(state: Keeping, tally: Tally | { problem: string }, context: Context): Line[] | undefined {
  const { frame } = context;
  if (!('event' in tally) || tally.problem) {
    // A first letter is no mistake yet.
    return frame.draftRefused || frame.draft.length < 2 ? undefined : [muted(tally.problem ?? '')];
  }
  const { event, summary } = tally;
  if (state.journal.config.board)
    return tapering(strong(summary), muted(frame.display.touch ? '' : ', or go on: 8H QUIZ'));
  const doubts = doubtsOf(state, tally, context).flatMap((word) => error(`${word}? `));
  // On a narrow screen the end of a long sum is cut off, so its total also stands first.
  const isLong = summary.includes('=') && tally.words.length > 0;
  return [[...doubts, ...(isLong ? heading(`${event.score}: `) : []), ...strong(summary)]];
}

function tallyTiles(state: Keeping, tally: Tally, context: Context): Line[] | undefined {
  const { frame, wordData } = context;
  const { game } = state.journal;
  const doubts = doubtsOf(state, tally, context);
  const warning = tally.problem ?? (doubts.length > 0 ? describeUnlisted(game, doubts, wordData) : undefined);
  const reckoning = { total: tally.event.score, warning };
  return tally.marking && markingLines(tally.marking, reckoning, game.setup.design.tiles, frame, frame.rows - 1);
}

function hint({ board }: Config, frame: Frame): string {
  if (frame.display.reader && board) return 'Type the square and the word, as in 8H QUIZ, or the word alone.';
  if (usesFingers(frame)) return board ? "Tap the word's first square, then type." : 'Type the points, or tap Word.';
  return board ? 'Tap a square and type, or type 8H QUIZ.' : 'Type the score, or words: qu2iz x2 za';
}

function restingStatus(state: Keeping, stage: StageOf<'turn'>, game: Game, frame: Frame): Line | undefined {
  const { journal } = state;
  const { fixing, marks, spelling } = stage;
  if (marks?.bingo) return menu(`A bingo: ${BINGO_POINTS} will be added to this turn.`);
  if (spelling) return muted('Type the word.');
  const row = journal.game.sheet.find(({ index }) => index === fixing?.index);
  if (row && fixing?.missed) return menu(`What came before ${describeRow(row, game)}?`);
  if (row) {
    const was = row.event.type === 'tally' && row.event.words.length === 0 ? row.points : describeRow(row, game);
    return menu(`Turn ${turnNumber(journal.game, row.index)} was ${was}. Retype it.`);
  }
  const due = endDue(game);
  const why = due === 'out' ? `${nameOf(game, finisherOf(game) ?? 0)} is out` : 'Stalemate';
  if (due) return [...KEPT_CLEAR, ...menu(`${why}. Enter finishes the game.`)];
  if (journal.config.clockMinutes > 0 && journal.paused)
    return menu(`The clock is paused.${usesFingers(frame) ? '' : ' /clock resumes it.'}`);
  return game.sheet.length === 0 || !journal.config.board ? muted(hint(journal.config, frame)) : undefined;
}

function promptOf({ cursor, fixing }: StageOf<'turn'>, game: Game): string {
  const name = nameOf(game, game.turn);
  const aim = cursor ? ` ${describeAim(cursor)}` : '';
  if (fixing && !fixing.missed) return `Correct ${name}${aim}:`;
  if (cursor) return `${name}${aim}:`;
  if (fixing) return `${name}'s missed turn:`;
  return endDue(game) ? 'Enter to finish:' : `${name}'s turn:`;
}

function positionOf(game: Game, { hideVerdicts }: Config, wordData: WordData): Position {
  const judge = judgeOf(game, wordData);
  const words = judge.checks && !hideVerdicts ? judge : undefined;
  return { setup: game.setup, board: game.board, words, places: 'offered' };
}

export function turnQuestion(state: Keeping, stage: StageOf<'turn'>, context: Context): GameQuestion {
  const { frame } = context;
  const { config, clock } = state.journal;
  const game = baseGame(state);
  const isDue = !stage.fixing && endDue(game) !== undefined;
  const idle = (): GameReply => (isDue ? beginEnding(state, context) : { state, say: [info(hint(config, frame))] });
  const bench: Workbench<GameState> = {
    position: positionOf(game, config, context.wordData),
    arrangement: stage,
    arrange: (arrangement) => ({ ...state, stage: { ...arrangement, type: 'turn', fixing: stage.fixing } }),
    play: (candidate) => takePlay(state, game, candidate, context),
    idle,
  };
  const composer = config.board ? new Composer(bench, frame) : undefined;
  const composing = composer?.question;
  const isTally = (line: string): boolean => !composer || (!stage.offers && isSum(line));
  const tallyOf = (line: string): ReturnType<typeof readTally> =>
    isTally(line) && !isCommand(line)
      ? readTally(game, line.replace(NEXT_WORD_BEGUN, ''), stage.marks, context.wordData)
      : undefined;
  const markingOf = (line: string): Marking | undefined => {
    const tally = tallyOf(line);
    return tally && 'event' in tally ? tally.marking : undefined;
  };
  const keys = turnKeys(state, stage, frame);
  return {
    prompt: promptOf(stage, game),
    question: `turn ${game.turn} ${stage.fixing?.index ?? ''}`,
    live: true,
    edit: (text) => moveTo(state, { ...stage, marks: marksAfterTyping(stage.marks, text, markingOf(text)) }),
    point({ phase, target }) {
      const marks = phase === 'tap' && target ? markingOf(frame.draft)?.afterTap(target) : undefined;
      return marks ? moveTo(state, { ...stage, marks }) : { state };
    },
    ...composing,
    keypad: keys.keypad,
    fills: stage.offers?.worths !== undefined,
    ownsBar: keys.ownsBar || composing?.ownsBar,
    commands: [...(composing?.commands ?? []), ...keys.commands],
    buttons: [...(isDue ? [choice('/end', 'Finish the game')] : []), ...keys.buttons],
    line: (text) => (isTally(text) ? (takeTally(state, text, context) ?? idle()) : composing?.line(text)),
    draw() {
      const resting = restingStatus(state, stage, game, frame);
      const tally = tallyOf(frame.draft);
      const tiles = !composer && tally && 'event' in tally ? tallyTiles(state, tally, context) : undefined;
      const status = isTally(frame.draft) ? tally && tallyStatus(state, tally, context) : composer?.status;
      const last = game.open?.row.play?.computed;
      const isComposing = composer?.shown.play ?? stage.offers;
      // As the turn began: a time that moved on would have the question read out again.
      const time = timesLeft(clock, clock.atMs)[game.turn];
      const spoken = [
        ...(time ? [info(`${nameOf(game, game.turn)}'s clock: ${time}.`)] : []),
        ...(resting ? [resting] : []),
      ];
      const layout: GameLayout = {
        game,
        turn: game.turn,
        ...clocksOf(clock, context.nowMs()),
        action: config.clockMinutes > 0 && !stage.fixing && !isDue ? SHOW_FACE : undefined,
        withBoard: config.board,
        marks: composer && marksOf(composer.shown, game.board),
        status: status ?? (resting && [resting]),
        detail:
          composer &&
          ((width, height) =>
            isComposing ? composer.detail(width, height) : last && !status ? breakdownRows(last, width) : []),
        tiles,
        detailFills: stage.offers !== undefined,
      };
      return { body: drawGame(layout, frame), spoken: composer?.spoken ?? [spokenScores(game), ...spoken] };
    },
  };
}
