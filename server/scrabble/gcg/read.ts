import { joined } from '../../text/digraphs.ts';
import { numberedLines } from '../../text/lines.ts';
import { printable } from '../../text/printable.ts';
import { listed, quoted } from '../../text/prose.ts';
import { alphabetOf, ALPHABETS, languageIn, LANGUAGES, straysIn, type Language } from '../../words/alphabet.ts';
import { DEFAULT_LIST } from '../../words/catalogue.ts';
import { STANDARD_LAYOUT_NAME, standardDesign } from '../design.ts';
import { endDue } from '../ending.ts';
import { END_REASONS, type EndReason, type GameEvent } from '../events.ts';
import { advance, startGame, type Game } from '../game.ts';
import { describePlacementFault, place } from '../placement.ts';
import { takeTiles } from '../rack.ts';
import { CHALLENGE_RULES, MAX_PLAYERS, RULEBOOKS, type Rules, type Setup } from '../rules.ts';
import { doubtAbout } from './doubts.ts';
import { readLines, type GcgFault, type GcgLines, type TurnLine } from './lines.ts';
import { HOUSE_TAG, readHouseTag } from './house-tag.ts';
import { readHelpTags } from './help-tags.ts';
import { impliedRules, TAG, type GameRecord, type Headers } from './record.ts';

interface Discrepancy {
  readonly line: number;
  readonly recorded: number;
  readonly computed: number;
}

export interface ReadRecord extends GameRecord {
  /** Plays whose recorded score is not what the board gives. The recorded score is the one that counts. */
  readonly mismatches: readonly Discrepancy[];
  /** Running totals that do not add up. Each is kept, by an adjustment of its own. */
  readonly slips: readonly Discrepancy[];
  /** Lines whose tiles cannot be right. They are kept as they stand. */
  readonly warnings: readonly Required<GcgFault>[];
}

type Players = GcgLines['players'];

/** With fewer, a few miscounted scores could fit another set by chance. */
const MIN_PLAYS_TO_TELL = 6;

const RULES_TAG = /\s*\[ScorePAD\] (\w+) rules, (\w+) challenge$/;

function seatsNamed(players: Players, nickname: string): number[] {
  const exact = [...players.keys()].filter((seat) => players[seat]?.nickname === nickname);
  if (exact.length > 0) return exact;
  return [...players.keys()].filter((seat) => players[seat]?.nickname.toLowerCase() === nickname.toLowerCase());
}

/** Two players may share a nickname; then the running total, or else the order of play, tells them apart. */
function seatOf(turn: TurnLine, players: Players, game: Game): number | undefined {
  const named = seatsNamed(players, turn.nickname);
  const aboutLastPlay = turn.move.type === 'withdrawn' || turn.move.type === 'challenge';
  const expected = aboutLastPlay ? game.open?.row.player : game.turn;
  // A withdrawal may be written as +0, so its total says nothing of whose it is.
  if (turn.move.type === 'withdrawn') return named.find((seat) => seat === expected) ?? named[0];
  const addingUp = named.filter((seat) => (game.scores[seat] ?? 0) + turn.points === turn.total);
  const likely = addingUp.length > 0 ? addingUp : named;
  return likely.find((seat) => seat === expected) ?? likely[0];
}

/** What follows a tag of ours that begins with `start`. */
function tagged({ notes }: TurnLine, start: string): string | undefined {
  return notes
    .find((note) => note.startsWith(`${TAG} ${start}`))
    ?.slice(TAG.length + start.length + 1)
    .trim();
}

function eventOf(turn: TurnLine, player: number, players: Players, game: Game): GameEvent | string {
  const { move, points } = turn;
  const note = turn.notes
    .filter((each) => !each.startsWith(TAG))
    .join('\n')
    .trim();
  const rack = tagged(turn, 'rack not known') === undefined ? turn.rack : undefined;
  const common = { player, ...(rack === undefined ? {} : { rack }), ...(note === '' ? {} : { note }) };
  const [challenger] = seatsNamed(players, tagged(turn, 'challenged by') ?? '');
  const challenged = { ...common, ...(challenger === undefined ? {} : { challenger }) };
  const reason = tagged(turn, 'adjustment:');
  if (reason !== undefined) return { type: 'adjust', ...common, points, reason };
  switch (move.type) {
    case 'play': {
      // Not every program writes CH in brackets.
      const letters = game.setup.design.tiles.language === 'spanish' ? joined(move.letters) : move.letters;
      const placement = place(game.board, move.start, letters);
      return 'fault' in placement
        ? describePlacementFault(placement)
        : { type: 'play', ...common, placement, score: points };
    }
    case 'pass':
      return { type: tagged(turn, 'resigned') === undefined ? 'pass' : 'resign', ...common };
    case 'exchange':
      return { ...move, ...common };
    case 'withdrawn':
      return game.open?.row.player === player
        ? { type: 'withdrawn', ...challenged }
        : `${turn.nickname} has no play to withdraw here.`;
    case 'challenge':
      return {
        type: 'stands',
        ...challenged,
        bonus: points,
        losesTurn: tagged(turn, 'the challenger loses a turn') !== undefined,
      };
    case 'time':
      return { type: 'overtime', ...common, points };
    case 'leftover':
      return { type: 'leftover', ...common, tiles: move.tiles, points };
  }
}

function endOf(turns: readonly TurnLine[], events: readonly GameEvent[], game: Game): EndReason | undefined {
  const last = turns.at(-1);
  const stated = END_REASONS.find((reason) => last && tagged(last, 'ended:') === reason);
  if (stated || !events.some(({ type }) => type === 'leftover')) return stated;
  const wentOut = endDue(game) === 'out' || events.some((event) => event.type === 'leftover' && event.points > 0);
  return wentOut ? 'out' : 'stalemate';
}

/** What a `#rack` line between two lines of the file says that a player holds. */
function rackStated({ racks }: GcgLines, player: number, after = 0, before = Infinity): string {
  return racks.findLast(({ seat, line }) => seat === player && line > after && line < before)?.tiles ?? '';
}

/** A rack stated ahead of a turn is that turn's, unless the turn's own says otherwise. */
function withRack(turn: TurnLine, stated: string): TurnLine {
  return stated !== '' && takeTiles(stated, turn.rack ?? '').missing === '' ? { ...turn, rack: stated } : turn;
}

function headersOf({ pragmas }: GcgLines, players: Players, finalRacks: string[]): Headers {
  return {
    title: pragmas.get('title') || undefined,
    description: pragmas.get('description')?.replace(RULES_TAG, '').replace(HOUSE_TAG, '') || undefined,
    id: pragmas.get('id') || undefined,
    lexicon: pragmas.get('lexicon') || undefined,
    nicknames: players.map(({ nickname }) => nickname),
    finalRacks: finalRacks.some((rack) => rack !== '') ? finalRacks : undefined,
  };
}

function rulesOf({ pragmas }: GcgLines, events: readonly GameEvent[], language: Language): Rules {
  const implied = impliedRules(events);
  const description = pragmas.get('description') ?? '';
  const [, rulebook, challenge] = RULES_TAG.exec(description) ?? [];
  const house = readHouseTag(description);
  return {
    rulebook: RULEBOOKS.find((known) => known === rulebook) ?? implied.rulebook,
    challenge: CHALLENGE_RULES.find((known) => known === challenge) ?? implied.challenge,
    rackSize: 7,
    list: pragmas.get('lexicon')?.toLowerCase() || (language === 'english' ? DEFAULT_LIST.id : language),
    ...(house && { house }),
  };
}

function playersOf({ players, turns }: GcgLines): Players | GcgFault {
  const undeclared = [...new Set(turns.map(({ nickname }) => nickname))].map((nickname) => ({
    nickname,
    name: nickname,
  }));
  const found = players.length > 0 ? players : undeclared;
  if (found.length === 0) return { cause: 'This is not a GCG game record: it has no players and no turns.' };
  if (found.length > MAX_PLAYERS) return { cause: `A game may have at most ${MAX_PLAYERS} players.` };
  const plays = turns.flatMap(({ move, line }) => (move.type === 'play' ? [{ line, letters: move.letters }] : []));
  const letters = plays.map((play) => play.letters).join('');
  if (plays[0] && !/[A-Z]/.test(letters) && letters.length > 3) {
    return {
      line: plays[0].line,
      cause: 'Every word is in small letters, which GCG keeps for blanks. Write the other tiles in capitals.',
    };
  }
  return found;
}

function tilesIn({ rack = '', move }: TurnLine): string {
  return rack + ('letters' in move ? move.letters : 'tiles' in move ? (move.tiles ?? '') : '');
}

function playOut(lines: GcgLines, players: Players, language: Language): ReadRecord | GcgFault {
  const opener = lines.turns.find(({ move }) => move.type !== 'challenge' && move.type !== 'time');
  const [first = 0] = seatsNamed(players, opener?.nickname ?? '');
  const setup: Setup = {
    players: players.map(({ name }) => name),
    first,
    rules: rulesOf(lines, [], language),
    design: standardDesign(language),
  };
  const events: GameEvent[] = [];
  const mismatches: Discrepancy[] = [];
  const slips: Discrepancy[] = [];
  const warnings: Required<GcgFault>[] = [];
  /** By player, the line of their latest turn. */
  const movedAt: number[] = [];
  let game = startGame(setup);
  const add = (event: GameEvent): void => {
    events.push(event);
    game = advance(game, event);
  };

  for (const turn of lines.turns) {
    const { line, total } = turn;
    const player = seatOf(turn, players, game);
    if (player === undefined) return { line, cause: `No #player line has the nickname "${turn.nickname}".` };
    const isMove = ['play', 'pass', 'exchange'].includes(turn.move.type);
    const full = isMove ? withRack(turn, rackStated(lines, player, movedAt[player], line)) : turn;
    if (isMove) movedAt[player] = line;
    const [stray] = straysIn(tilesIn(full), alphabetOf(setup.design.tiles), '.?');
    if (stray) return { line, cause: `The ${ALPHABETS[language].name} set has no ${stray.toUpperCase()}.` };
    // The challenge before it has already taken this turn.
    if (tagged(turn, 'turn lost') !== undefined) continue;
    const event = eventOf(full, player, players, game);
    if (typeof event === 'string') return { line, cause: event };
    const doubt = doubtAbout(event, setup.design.tiles);
    if (doubt) warnings.push({ line, cause: doubt });
    readHelpTags(turn.notes, player).forEach(add);
    add(event);
    const computed = game.sheet.at(-1)?.play?.computed.total;
    if (computed !== undefined && computed !== turn.points) mismatches.push({ line, recorded: turn.points, computed });
    const sum = game.scores[player] ?? 0;
    if (total !== undefined && sum !== total) {
      slips.push({ line, recorded: total, computed: sum });
      add({ type: 'adjust', player, points: total - sum, reason: 'total as recorded' });
    }
  }
  const reason = endOf(lines.turns, events, game);
  if (reason) add({ type: 'end', reason });
  return {
    setup: { ...setup, rules: rulesOf(lines, events, language) },
    events,
    headers: headersOf(
      lines,
      players,
      players.map((_, seat) => rackStated(lines, seat, movedAt[seat])),
    ),
    mismatches,
    slips,
    warnings,
  };
}

/** A record that names no set is English, unless that cannot be its letters or most of its scores, and another can. */
function withLikeliestTiles(lines: GcgLines, players: Players): ReadRecord | GcgFault {
  const english = playOut(lines, players, 'english');
  const plays = lines.turns.filter(({ move }) => move.type === 'play').length;
  const misfits = (read: ReadRecord | GcgFault): number => ('cause' in read ? Infinity : read.mismatches.length);
  if (misfits(english) * 3 <= plays) return english;
  const [best] = LANGUAGES.map((language) => playOut(lines, players, language)).sort(
    (a, b) => misfits(a) - misfits(b) || 0,
  );
  const isTelling = 'cause' in english || (plays >= MIN_PLAYS_TO_TELL && misfits(best ?? english) * 10 <= plays);
  return isTelling && best ? best : english;
}

/** Looked at before the turns, which on another board would be refused for a square that is not to blame. */
function otherBoardIn(text: string): GcgFault | undefined {
  for (const { lineNumber: line, line: raw } of numberedLines(text)) {
    const [, pragma, name = ''] =
      /^#\s*(board-layout|game-type|tile-distribution)\s+(.+)/i.exec(printable(raw).trim()) ?? [];
    const isOther = pragma?.toLowerCase() === 'board-layout' ? !STANDARD_LAYOUT_NAME.test(name) : /super/i.test(name);
    if (isOther) return { line, cause: `Only games on the standard board can be read, and this is ${quoted(name)}.` };
  }
  return undefined;
}

/**
 * Reads a GCG game record, with the tiles of `language` if that is given. Words are not judged, and a score that is
 * wrong is reported, not refused.
 */
export function readGcg(text: string, language?: Language): ReadRecord | GcgFault {
  const lines = otherBoardIn(text) ?? readLines(text);
  if ('cause' in lines) return lines;
  const players = playersOf(lines);
  if ('cause' in players) return players;
  const set = lines.pragmas.get('tile-distribution') ?? '';
  const named = language ?? languageIn(set || (lines.pragmas.get('lexicon') ?? ''));
  if (named) return playOut(lines, players, named);
  if (set === '') return withLikeliestTiles(lines, players);
  return { cause: `There is no tile set called "${set.slice(0, 32)}". It can be ${listed(LANGUAGES, 'or')}.` };
}

export function describeGcgFault({ line, cause }: GcgFault): string {
  return line === undefined ? cause : `Line ${line}: ${cause}`;
}
