/** The questions that end a game: who went out, and what everyone else has left. Nothing is stored until the last. */
import { tilesOffBoard } from '../../scrabble/bag.ts';
import { overtimeEvents } from '../../scrabble/clock.ts';
import { endDue, endingEvents, finisherOf } from '../../scrabble/ending.ts';
import type { Game } from '../../scrabble/game.ts';
import { findPlayer } from '../../scrabble/players.ts';
import { sortTiles, takeTiles } from '../../scrabble/rack.ts';
import { BLANK } from '../../scrabble/tiles.ts';
import { nameOf } from '../../scrabble/wording.ts';
import { choice, insertion } from '../../terminal/actions.ts';
import { usesFingers } from '../../terminal/screen.ts';
import { error, info, menu, muted, type Line } from '../../terminal/text.ts';
import { keptApart } from '../../text/digraphs.ts';
import { counted, listed, quoted } from '../../text/prose.ts';
import { alphabetOf } from '../../words/alphabet.ts';
import { parseTiles } from '../composer/typed-play.ts';
import type { Context } from '../shell/environment.ts';
import { refuse } from '../shell/program.ts';
import { unended } from './journal.ts';
import { menuUnderScores, underScores } from './layout.ts';
import { commit, moveTo, type GameQuestion, type GameReply, type Keeping, type StageOf } from './state.ts';

type Leftovers = StageOf<'leftovers'>;

const NOTHING_LEFT = /^(-|0|none|nothing|nil|zero|empty|no tiles)$/i;
/** Nine of the highest tiles that a design may have. */
const MAX_LEFTOVER_POINTS = 999;

function isPoints(answer: string): boolean {
  return /^\d+$/.test(answer);
}

/** The last rack to be asked for is whatever is not on the board or another rack, if the bag is known to be empty. */
function deducedRack(game: Game, { finisher, racks }: Leftovers): string | undefined {
  const later = game.setup.players.filter((_, player) => player > racks.length && player !== finisher);
  if (later.length > 0 || game.counts?.bag !== 0 || racks.some(isPoints)) return undefined;
  const { rest } = takeTiles(tilesOffBoard(game), racks.join(''));
  return rest.length <= game.setup.rules.rackSize ? sortTiles(rest) : undefined;
}

/** Asks for the next rack or, with all of them known, ends the game in place of any ending that it had. */
function proceed(state: Keeping, stage: Leftovers, say: readonly Line[], context: Context): GameReply {
  const { journal } = state;
  const game = unended(journal);
  const { finisher, sinceMs = context.nowMs() } = stage;
  const racks = stage.racks.length === finisher ? [...stage.racks, ''] : stage.racks;
  if (racks.length < game.setup.players.length) return moveTo(state, { ...stage, racks, sinceMs }, say);
  const reason = finisher !== undefined ? 'out' : endDue(game) === 'stalemate' ? 'stalemate' : 'agreed';
  // An imported game has its penalties but no clock to work them out from.
  const overtime = journal.game.ended
    ? journal.events.slice(game.eventCount).filter(({ type }) => type === 'overtime')
    : overtimeEvents(journal.clock, sinceMs);
  const leftovers = racks.map((rack) => (isPoints(rack) ? Number(rack) : rack));
  const events = [...overtime, ...endingEvents(game, reason, leftovers, finisher)];
  return commit(state, { type: 'change', from: game.eventCount, events }, { nowMs: () => sinceMs }, say);
}

/** Also asks a finished game's questions again. */
export function beginEnding(state: Keeping, context: Context): GameReply {
  const { game } = state.journal;
  if (!endDue(game)) return moveTo(state, { type: 'finisher', sinceMs: context.nowMs() });
  return proceed(state, { type: 'leftovers', finisher: finisherOf(game), racks: [] }, [], context);
}

/** Goes back by one question. The first is who went out, even if that was worked out: the count may be wrong. */
export function askAgain(state: Keeping, stage: Leftovers): GameReply {
  const last = stage.racks.findLastIndex((_, player) => player !== stage.finisher);
  if (last >= 0) return moveTo(state, { ...stage, racks: stage.racks.slice(0, last) });
  return moveTo(state, { type: 'finisher', sinceMs: stage.sinceMs });
}

export function finisherQuestion(state: Keeping, { sinceMs }: StageOf<'finisher'>, context: Context): GameQuestion {
  const game = unended(state.journal);
  const { players } = game.setup;
  const choose = (finisher?: number): GameReply =>
    proceed(state, { type: 'leftovers', finisher, racks: [], sinceMs }, [], context);
  return {
    ...menuUnderScores(game, 'Who played their last tile?', [
      ...players.map((label, player) => ({ label, choose: () => choose(player) })),
      { label: 'Nobody: the game was stopped', also: ['nobody', 'no one', 'none'], choose: () => choose() },
    ]),
    line(text) {
      const player = findPlayer(players, text);
      return player === undefined ? undefined : choose(player);
    },
  };
}

function takeRack(state: Keeping, stage: Leftovers, rack: string, context: Context): GameReply {
  const game = unended(state.journal);
  const { rackSize } = game.setup.rules;
  if (rack.length > 2 * rackSize) return refuse(state, `That is ${rack.length} tiles; a rack holds ${rackSize}.`);
  const { rest } = takeTiles(tilesOffBoard(game), stage.racks.join(''));
  const missing = isPoints(rack) ? '' : takeTiles(rest, rack).missing;
  const warnings = [
    ...(rack.length > rackSize ? [`that is ${rack.length} tiles; a rack holds ${rackSize}.`] : []),
    ...(missing === '' ? [] : [`every ${listed([...new Set(missing)])} was accounted for already.`]),
  ];
  const say = warnings.map((warning) => error(`Warning: ${warning}`));
  return proceed(state, { ...stage, racks: [...stage.racks, rack] }, say, context);
}

function answerLeftovers(state: Keeping, stage: Leftovers, text: string, context: Context): GameReply {
  const deduced = deducedRack(unended(state.journal), stage);
  const take = (rack: string): GameReply => takeRack(state, stage, rack, context);
  if (NOTHING_LEFT.test(text)) return take('');
  const points = /^-? ?(\d+) ?(?:points?|pts?)?$/i.exec(text)?.[1];
  if (points && Number(points) <= MAX_LEFTOVER_POINTS) return take(String(Number(points) || ''));
  if (/^(|yes|yeah|yep|right|correct)$/i.test(text)) {
    const problem = 'Type the letters left on the rack, or their points, or none.';
    return deduced === undefined ? refuse(state, problem) : take(deduced);
  }
  const typed = parseTiles(
    text.replaceAll(/\b(?:(?:and )?a |and )?blank\b/gi, BLANK),
    alphabetOf(state.journal.config.setup.design.tiles),
  );
  if (typeof typed !== 'string') return refuse(state, typed.problem);
  if (deduced === undefined || sortTiles(typed) === deduced || !/^(Y|N|NO|OK)$/.test(typed)) return take(typed);
  const agrees = typed === 'Y' || typed === 'OK';
  const options = [
    agrees ? { label: `Yes, ${deduced || 'nothing'}`, choose: () => take(deduced) } : { label: 'No: I will type them' },
    { label: `The ${typed.length > 1 ? 'tiles' : 'tile'} ${listed([...typed])}`, choose: () => take(typed) },
  ];
  return { state, askFirst: { question: `What does ${quoted(text)} mean?`, options } };
}

export function leftoversQuestion(state: Keeping, stage: Leftovers, context: Context): GameQuestion {
  const game = unended(state.journal);
  const hasPairs = game.setup.design.tiles.language === 'spanish';
  const rack = deducedRack(game, stage);
  const deduced = rack && hasPairs ? keptApart(rack) : rack;
  const known = stage.racks.map((rack, player) => {
    const left = isPoints(rack) ? counted(Number(rack), 'point') : rack || 'nothing';
    return muted(`${nameOf(game, player)}: ${player === stage.finisher ? 'went out' : left}`);
  });
  // Someone who keeps only the points adds up the leftovers too.
  const isByPoints = !state.journal.config.board && usesFingers(context.frame);
  const ways = isByPoints
    ? 'Type their points, or tap ABC for the letters.'
    : `Type the letters, with ${usesFingers(context.frame) ? '*' : '?'} for a blank. Or type their points, or none.`;
  const guide =
    deduced === undefined
      ? ways
      : `Going by the board: ${deduced || 'nothing'}. Press Enter if that is right, or type the letters.`;
  const lines = [...known, menu(`Which tiles does ${nameOf(game, stage.racks.length)} have left?`), info(guide)];
  if (hasPairs) lines.push(muted('CH, LL and RR are one tile each. Put a space between two that are not: L L.'));
  return {
    prompt: 'Tiles left:',
    question: `leftovers ${stage.racks.length}`,
    keypad: isByPoints ? 'digits' : 'letters',
    buttons: [
      deduced === undefined ? choice('-', 'None') : choice(deduced || '-', `Yes, ${deduced || 'nothing'}`),
      insertion('*', 'Blank *', 'A blank tile'),
    ],
    line: (text) => answerLeftovers(state, stage, text, context),
    draw: () => underScores(game, lines, context.frame),
  };
}
