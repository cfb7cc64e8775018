/** The first pass over a GCG file: what each line says, before any of it is tried on a board. */
import { fromBrackets } from '../../text/digraphs.ts';
import { numberedLines } from '../../text/lines.ts';
import { printable } from '../../text/printable.ts';
import { quoted } from '../../text/prose.ts';
import { CAPITALS, SMALLS } from '../../words/alphabet.ts';
import { parseStart, type Start } from '../board.ts';
import { MAX_NAME_LENGTH } from '../players.ts';
import { MAX_PLAYERS } from '../rules.ts';

export interface GcgFault {
  /** From 1. Absent when the fault is the whole file's. */
  readonly line?: number;
  readonly cause: string;
}

type RecordedMove =
  | { readonly type: 'play'; readonly start: Start; readonly letters: string }
  | { readonly type: 'exchange'; readonly count: number; readonly tiles?: string }
  | { readonly type: 'leftover'; readonly tiles: string }
  | { readonly type: 'pass' | 'withdrawn' | 'challenge' | 'time' };

export interface TurnLine {
  readonly line: number;
  readonly nickname: string;
  readonly rack: string | undefined;
  readonly move: RecordedMove;
  readonly points: number;
  /** Some records leave it to be added up. */
  readonly total: number | undefined;
  readonly notes: string[];
}

/** A `#rack1` line: what a player holds at that point of the record. */
interface RackLine {
  readonly line: number;
  readonly seat: number;
  readonly tiles: string;
}

export interface GcgLines {
  readonly players: readonly { readonly nickname: string; readonly name: string }[];
  /** By name, in lower case and without the `#`. */
  readonly pragmas: ReadonlyMap<string, string>;
  readonly turns: readonly TurnLine[];
  readonly racks: readonly RackLine[];
}

/** A long game has about 60. */
const MAX_TURNS = 1000;
/** A turn's line is under 100 characters even when it is padded and lists its cross-words. */
const MAX_TURN_LENGTH = 300;

/** Any cross-words after the total are skipped. */
const TURN = /^>\s*(\S+?)\s*:\s+(.*?)\s*(?<=\s)(\+-|[+-])(\d{1,5})(?:\s+([+-]?\d{1,6})(?:\s+[A-Za-z(].*)?)?$/;
/** A pass, an exchange or a withdrawal needs no score. */
const BARE_TURN = /^>\s*(\S+?)\s*:\s+((?:\S+ )?-(?:\d|[^\s\d]*))$/;
const TURN_SHAPE = 'A turn looks like ">nick: RACK 8D WORD +24 24".';

const TILES = new RegExp(`^[${CAPITALS}?]+$`);
const WORD = new RegExp(`^[${CAPITALS}${SMALLS}.]+$`);

/** Loose tiles of any language, in capitals. */
function readTiles(text = ''): string | undefined {
  const tiles = fromBrackets(text).toUpperCase();
  return TILES.test(tiles) ? tiles : undefined;
}

function readRack(text: string | undefined): string | undefined {
  const rack = readTiles(text?.replaceAll('_', '?'));
  return rack === 'UNKNOWN' ? undefined : rack;
}

function whyNoWord(written: string, letters: string): string {
  const foreign = [...letters].find((letter) => /\p{L}/u.test(letter) && !WORD.test(letter));
  if (foreign) return `${quoted(written)} has the letter ${foreign}, which is in none of the tile sets here.`;
  return `"${written}" is not a word: it may hold only letters and dots.`;
}

function readMove(words: readonly string[], points: number): { move: RecordedMove; used: number } | string {
  const last = words.at(-1) ?? '';
  const inBrackets = readTiles(/^\((.+)\)$/.exec(last)?.[1]);
  const start = parseStart(words.at(-2) ?? '');
  if (start) {
    const letters = fromBrackets(last.replaceAll(/[()]/g, ''));
    if (!WORD.test(letters)) return whyNoWord(last, letters);
    return { move: { type: 'play', start, letters }, used: 2 };
  }
  if (inBrackets === 'CHALLENGE') return { move: { type: 'challenge' }, used: 1 };
  // T, I, M and E can be left on a rack too, but they are written in capitals and are not worth a multiple of ten.
  if (inBrackets === 'TIME' && (last !== '(TIME)' || (points < 0 && points % 10 === 0)))
    return { move: { type: 'time' }, used: 1 };
  if (inBrackets) return { move: { type: 'leftover', tiles: inBrackets }, used: 1 };
  if (last === '-' || last === '-0') return { move: { type: 'pass' }, used: 1 };
  if (last === '--') return { move: { type: 'withdrawn' }, used: 1 };
  if (/^-\d$/.test(last)) return { move: { type: 'exchange', count: Number(last.slice(1)) }, used: 1 };
  const tiles = readTiles(/^-(.+)$/.exec(last)?.[1]);
  if (tiles) return { move: { type: 'exchange', count: tiles.length, tiles }, used: 1 };
  return words.length === 3
    ? `"${words[1]}" is not a square such as 8D or D8.`
    : `The move cannot be read. ${TURN_SHAPE}`;
}

function readTurn(text: string, line: number): TurnLine | GcgFault {
  const spaced = text.length <= MAX_TURN_LENGTH ? text.replaceAll(/\s+/g, ' ').replace(/: ?/, ':  ') : '';
  const match = BARE_TURN.exec(spaced) ?? TURN.exec(spaced);
  if (!match) return { line, cause: `The nickname or the score is missing. ${TURN_SHAPE}` };
  const [, nickname = '', middle = '', sign = '+', digits = '0', written] = match;
  const total = written === undefined ? undefined : Number(written);
  const words = middle.normalize('NFC').split(' ');
  const points = sign === '+' ? Number(digits) : 0 - Number(digits);
  const read = readMove(words, points);
  if (typeof read === 'string') return { line, cause: read };
  const before = words.slice(0, -read.used);
  if (before.length > 1) return { line, cause: `"${before.join(' ')}" is not a rack. ${TURN_SHAPE}` };
  return { line, nickname, rack: readRack(before[0]), move: read.move, points, total, notes: [] };
}

/** A note may quote someone after a ">". With no nickname, score or total it cannot be a turn, even a broken one. */
function isQuotation(text: string): boolean {
  return /^> +[^\s:]+ /.test(text) && !/[+-]\d|\d$/.test(text);
}

/** Without its total, a line of a note could be taken for a turn by chance. */
function isWholeTurn(text: string): boolean {
  const turn = readTurn(text, 0);
  return 'total' in turn && turn.total !== undefined;
}

export function readLines(text: string): GcgLines | GcgFault {
  const players: { nickname: string; name: string }[] = [];
  const pragmas = new Map<string, string>();
  const turns: TurnLine[] = [];
  const racks: RackLine[] = [];
  /** What a line of plain text continues. Before the first turn it is a title, and is skipped. */
  let prose: 'note' | 'skipped' | undefined = 'skipped';
  for (const { lineNumber: line, line: raw } of numberedLines(text)) {
    const content = printable(raw).trim();
    const notes = turns.at(-1)?.notes;
    if (prose === 'note' && isQuotation(content)) {
      notes?.push(content);
    } else if (content.startsWith('>')) {
      const turn = readTurn(content, line);
      if ('cause' in turn) return turn;
      if (turns.push(turn) > MAX_TURNS) return { line, cause: `A game may have at most ${MAX_TURNS} turns.` };
      prose = undefined;
    } else if (content.startsWith('#')) {
      const [, typedName = '', value = ''] = /^#\s*(\S*)\s*(.*)$/.exec(content) ?? [];
      const name = typedName.toLowerCase();
      const seat = Number(/^player(\d+)$/.exec(name)?.[1] ?? NaN);
      prose = name === 'note' && notes ? 'note' : 'skipped';
      if (name === 'note') notes?.push(value);
      else if (/^rack\d$/.test(name)) racks.push({ line, seat: Number(name.at(-1)) - 1, tiles: readRack(value) ?? '' });
      else if (Number.isNaN(seat)) pragmas.set(name, value);
      else if (seat < 1 || seat > MAX_PLAYERS) return { line, cause: `Players are numbered from 1 to ${MAX_PLAYERS}.` };
      else if (players[seat - 1]) return { line, cause: `Player ${seat} is named twice. A file holds one game.` };
      else if (value === '') return { line, cause: `Player ${seat} has no nickname.` };
      else {
        const [nickname = '', ...rest] = value.split(/\s+/);
        players[seat - 1] = { nickname, name: (rest.join(' ') || nickname).slice(0, MAX_NAME_LENGTH) };
      }
    } else if (isWholeTurn(`>${content}`)) {
      return { line, cause: 'This turn has lost the ">" that begins it.' };
    } else if (prose === 'note') {
      notes?.push(content);
    } else if (prose === undefined && content !== '') {
      return { line, cause: 'This is neither a turn (">") nor a pragma ("#").' };
    }
  }
  const missing = [...players.keys()].find((seat) => !players[seat]);
  return missing === undefined
    ? { players, pragmas, turns, racks }
    : { cause: `There is no #player${missing + 1} line.` };
}
