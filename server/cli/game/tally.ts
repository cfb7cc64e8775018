/** What a typed line would do as the next turn. The live preview and Enter share it, so they cannot differ. */
import { tilesOnBoard, type LaidTile, type Start } from '../../scrabble/board.ts';
import { checkExtras, MIN_BINGO_LENGTH, parseExtras, parseMarkedWord, scoreWord } from '../../scrabble/entry.ts';
import type { EventOf } from '../../scrabble/events.ts';
import type { Game } from '../../scrabble/game.ts';
import type { Config } from '../../scrabble/journal.ts';
import { describePlacementFault } from '../../scrabble/placement-messages.ts';
import { laidTiles, place, type Placement } from '../../scrabble/placement.ts';
import { asRackTiles } from '../../scrabble/rack.ts';
import { scorePlacement, type PlayScore } from '../../scrabble/scoring.ts';
import { BINGO_POINTS, BLANK, excessTiles } from '../../scrabble/tiles.ts';
import { describeScore } from '../../scrabble/wording.ts';
import { counted, listed } from '../../text/prose.ts';
import { nearestWordList, type WordList } from '../../words/catalogue.ts';
import { isListed } from '../../words/lookup.ts';
import { parseTypedPlay, placeFromTap, strewnTiles } from '../composer/typed-play.ts';
import { describeEntryFault } from '../entry-messages.ts';

export interface Turn {
  readonly type: 'turn';
  readonly event: EventOf<'play' | 'tally'>;
  readonly score?: PlayScore;
  /** The sum in words. */
  readonly summary: string;
  /** Words outside the list, unless verdicts are hidden. */
  readonly doubtful: readonly string[];
  readonly warnings: readonly string[];
}

export type Reading =
  | Turn
  | { readonly type: 'nothing' }
  | { readonly type: 'square'; readonly start: Start }
  | { readonly type: 'word'; readonly letters: string }
  | {
      readonly type: 'refused';
      readonly problem: string;
      /** Shown instead while the line may just be unfinished. */ readonly hint?: string;
      readonly pending?: readonly LaidTile[];
    };

/** The record for one turn is under 2,000. */
export const MAX_POINTS = 9999;

/** A game's list may be one that this site does not have: then its nearest relative judges. */
export function listOf({ setup }: Pick<Game, 'setup'>): WordList {
  return nearestWordList(setup.rules.list);
}

export function unlisted(game: Game, words: readonly string[]): string[] {
  const { id } = listOf(game);
  return [...new Set(words)].filter((word) => !isListed(id, word));
}

export function describeUnlisted(game: Game, words: readonly string[]): string {
  return `${listed(words, 'and')} ${words.length === 1 ? 'is' : 'are'} not in ${listOf(game).name}.`;
}

function verdicts(game: Game, config: Config, words: readonly string[]): Pick<Turn, 'doubtful' | 'warnings'> {
  const doubtful = config.hideVerdicts ? [] : unlisted(game, words);
  return { doubtful, warnings: doubtful.length > 0 ? [describeUnlisted(game, doubtful)] : [] };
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

export function readPlacement(game: Game, config: Config, placement: Placement): Turn {
  const { design, rules } = game.setup;
  const score = scorePlacement(design, game.board, placement, rules.rackSize);
  const laid = laidTiles(placement)
    .map(({ tile }) => tile)
    .join('');
  const { doubtful, warnings } = verdicts(
    game,
    config,
    score.words.map(({ word }) => word),
  );
  const overfull =
    laid.length > rules.rackSize ? [`That lays ${laid.length} tiles; a rack holds ${rules.rackSize}.`] : [];
  return {
    type: 'turn',
    event: { type: 'play', player: game.turn, placement, score: score.total },
    score,
    summary: describeScore(score),
    doubtful,
    warnings: [...warnings, ...overfull, ...tileWarnings(game, laid, tilesOnBoard(game.board))],
  };
}

function readOnBoard(game: Game, config: Config, text: string, cursor: Start | undefined): Reading {
  if (/^\+?\d+$/.test(text)) {
    return {
      type: 'refused',
      problem: `Type a square and a word, as in 8H QUIZ. For points alone: /score ${text}`,
      hint: 'Now the column, as in 8H QUIZ.',
    };
  }
  const typed = parseTypedPlay(text);
  if ('problem' in typed) return { type: 'refused', ...typed };
  const { letters } = typed;
  const start = typed.start ?? cursor;
  if (!start) return letters === '' ? { type: 'nothing' } : { type: 'word', letters };
  if (letters === '') {
    const probe = place(game.board, start, 'A');
    const offBoard = 'fault' in probe && probe.fault === 'offBoard';
    return offBoard ? { type: 'refused', problem: describePlacementFault(probe) } : { type: 'square', start };
  }
  const placement = (typed.start ? place : placeFromTap)(game.board, start, letters);
  if (!('fault' in placement)) return readPlacement(game, config, placement);
  return {
    type: 'refused',
    problem: describePlacementFault(placement),
    pending: strewnTiles(game.board, start, letters),
  };
}

/** `quiz2 x2 za bingo` is two entries: each word takes the extras that follow it. */
function splitEntries(text: string): { word: string; extras: string }[] {
  const entries: { word: string; extras: string }[] = [];
  for (const group of text.normalize('NFKC').split(/[,;]|\+(?!50\b)/)) {
    for (const [index, token] of (group.match(/\S+/g) ?? []).entries()) {
      const last = entries.at(-1);
      const isExtra = !('fault' in parseExtras(token)) && (index > 0 || token.toLowerCase() === 'bingo');
      if (last && isExtra) last.extras += ` ${token}`;
      else entries.push({ word: token, extras: '' });
    }
  }
  return entries;
}

/** `24`, `24 pts` or `20+4`. */
const SUM = /^([+-]?\d+(?:\s*\+\s*\d+)*)\s*(?:points?|pts?)?$/i;

/** Legal words, which are scored as such, but likelier to be a command that has lost its slash. */
const COMMAND_WORDS = new Set(['pass', 'undo', 'redo', 'exchange', 'challenge', 'help']);

/** A turn without the board: a number, or words in the pad's notation. */
export function readTally(game: Game, config: Config, text: string): Reading {
  const event = { type: 'tally', player: game.turn } as const;
  const terms = SUM.exec(text.normalize('NFKC'))?.[1]?.split(/(?<=\d)\s*\+/);
  if (terms) {
    const score = terms.reduce((sum, term) => sum + Number(term), 0);
    if (score < 0 || score > MAX_POINTS)
      return { type: 'refused', problem: `A turn scores 0 to ${MAX_POINTS}. /adjust takes points off.` };
    return {
      type: 'turn',
      event: { ...event, words: [], score },
      summary: counted(score, 'point'),
      doubtful: [],
      warnings: [],
    };
  }
  const scored: { word: string; typed: string; score: number; tiles: string }[] = [];
  let bingo = false;
  for (const entry of splitEntries(text)) {
    if (/^\d+$/.test(entry.word))
      return { type: 'refused', problem: 'Type the score alone, as in 24, or the words alone, as in qu2iz x2 za.' };
    const marked = parseMarkedWord(entry.word);
    const extras = parseExtras(entry.extras);
    if ('fault' in marked) return { type: 'refused', problem: describeEntryFault(marked) };
    if ('fault' in extras) return { type: 'refused', problem: describeEntryFault(extras) };
    const wordOnly = { ...extras, bingo: false };
    const fault = checkExtras(marked.tiles.length, wordOnly);
    if (fault) return { type: 'refused', problem: describeEntryFault(fault) };
    bingo ||= extras.bingo;
    const typed = marked.typed + (extras.times > 1 ? ` x${extras.times}` : '');
    const tiles = marked.tiles.map(({ tile }) => tile).join('');
    scored.push({ word: marked.word, typed, tiles, score: scoreWord(marked, wordOnly, game.setup.design.tiles).total });
  }
  if (scored.length === 0) return { type: 'nothing' };
  const length = Math.max(...scored.map(({ word }) => word.length));
  if (bingo && length < MIN_BINGO_LENGTH)
    return { type: 'refused', problem: describeEntryFault({ fault: 'shortBingo', length }) };
  const total = scored.reduce((sum, { score }) => sum + score, bingo ? BINGO_POINTS : 0);
  const { doubtful, warnings } = verdicts(
    game,
    config,
    scored.map(({ word }) => word),
  );
  const name = text.toLowerCase();
  const slashless = COMMAND_WORDS.has(name) ? [`Scored as a word. If you meant /${name}, /undo this first.`] : [];
  return {
    type: 'turn',
    event: { ...event, words: scored.map(({ typed }) => typed), score: total, bingo },
    summary: describeScore({ words: scored, bingo, total }),
    doubtful,
    warnings: [...slashless, ...warnings, ...scored.flatMap(({ tiles }) => tileWarnings(game, tiles))],
  };
}

export function readTurn(game: Game, config: Config, line: string, cursor: Start | undefined): Reading {
  const text = line.trim();
  if (text === '' || text.startsWith('/')) return { type: 'nothing' };
  return config.board ? readOnBoard(game, config, text, cursor) : readTally(game, config, text);
}
