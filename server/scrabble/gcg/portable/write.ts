/**
 * A game in the form that Quackle and MAGPIE both load. It gives up reading back equal, and says what it changed. The
 * rules come from loading records in Quackle 87ffbe5 and MAGPIE 183bebc4.
 */
import { bracketed, writtenOut } from '../../../text/digraphs.ts';
import { tilesOffBoard } from '../../bag.ts';
import { startName } from '../../board.ts';
import type { GameEvent } from '../../events.ts';
import { sortTiles, takeTiles } from '../../rack.ts';
import { BLANK } from '../../tiles.ts';
import { tilesUsed } from '../../whole-rack.ts';
import { signed } from '../../wording.ts';
import { TAG, type GameRecord } from '../record.ts';
import { beyondGcg } from '../write.ts';
import { closingOf, type Closing } from './ending.ts';
import { inert, portableHeaders } from './headers.ts';
import { settlePoints } from './points.ts';
import { fillRacks, holds, lastRacksOf } from './racks.ts';
import { draftOf, nextPlayer, shortenScorelessRuns, type Draft, type Turn } from './turns.ts';

export interface PortableGcg {
  readonly text: string;
  /** Sentences for whoever asked: what differs from the game, and what a program will still not show rightly. */
  readonly changes: readonly string[];
}

const MAGPIE_MAX_LINES = 200;

function leavesBoardAlone(event: GameEvent): boolean {
  return event.type === 'special' ? event.changes.length === 0 : ['buy', 'lay', 'leftover'].includes(event.type);
}

/** As `beyondGcg`, but whatever changed only the points or the order of play can be written another way. */
export function beyondPortable({ setup, events }: GameRecord): string | undefined {
  return beyondGcg({ setup, events: events.filter((event) => !leavesBoardAlone(event)) });
}

function moveOf({ event, rack }: Turn): string {
  if (event.type === 'play') return `${startName(event.placement)} ${event.placement.tiles}`;
  if (event.type === 'pass') return '-';
  // MAGPIE refuses an exchange of a number of tiles.
  return `-${event.tiles && holds(rack, event.tiles) ? event.tiles : rack.slice(0, event.count)}`;
}

/** Quackle shows only a turn's last note, so they are joined. A tag of ours needs a line to itself. */
function noteLines({ notes }: Turn): string[] {
  const prose = inert(notes.filter((note) => !note.startsWith(TAG)).join(' '));
  return [...notes.filter((note) => note.startsWith(TAG)), prose].flatMap((note) => (note ? [`#note ${note}`] : []));
}

function bodyLines({ game, turns }: Draft, closing: readonly Closing[], nicknames: readonly string[]): string[] {
  const totals = game.scores.map(() => 0);
  const line = (player: number, move: string, points: number, written = signed(points)): string =>
    `>${nicknames[player]}: ${move} ${written} ${(totals[player] = (totals[player] ?? 0) + points)}`;
  // Without a rack, Quackle takes a bonus or a time penalty for the end of the game.
  const anyRack = tilesOffBoard(game).charAt(0) || BLANK;
  const turnLines = turns.flatMap((turn) => {
    const { event, rack, score, withdrawn, bonus } = turn;
    const lines = [line(event.player, `${rack} ${moveOf(turn)}`, score)];
    const kept = takeTiles(rack, tilesUsed(event)).rest;
    if (withdrawn) lines.push(line(event.player, `${rack} --`, 0 - score, `-${score}`));
    else if (bonus !== 0) lines.push(line(event.player, `${kept || anyRack} (challenge)`, bonus));
    return [...lines, ...noteLines(turn)];
  });
  const closingLines = closing.map(({ type, player, tiles, points }) => {
    if (type === 'last') return line(player, `(${tiles})`, points);
    if (type === 'time') return line(player, `${tiles || anyRack} (time)`, points);
    // Quackle deducts the tiles by itself and would take this for a play, but skips a line that is indented. MAGPIE reads it.
    return ` ${line(player, `${tiles} (${tiles})`, points, `-${0 - points}`)}`;
  });
  return [...turnLines, ...closingLines];
}

/** Writes a game for which `beyondPortable` has no objection. */
export function writePortableGcg(record: GameRecord): PortableGcg {
  const draft = draftOf(record);
  const { game, changes } = draft;
  const last = lastRacksOf(draft, record.headers.finalRacks);
  const closing = closingOf(draft, last);
  shortenScorelessRuns(draft, closing[0]?.type === 'stalemate');
  fillRacks(draft, last);
  if (game.sheet.some(({ event }) => event.type === 'buy'))
    changes.push('Special tiles are left out, but for their points.');
  const { lines, nicknames } = portableHeaders(record, draft);
  settlePoints(draft, closing);
  const body = bodyLines(draft, closing, nicknames);

  // MAGPIE refuses a second `#rack` line.
  const mover = nextPlayer(draft.turns, game);
  const rack = closing.length === 0 && (game.racks ?? record.headers.finalRacks)?.[mover] && last.racks[mover];
  const seats = game.scores.length;
  const number = ((mover - (draft.turns[0]?.event.player ?? mover) + seats) % seats) + 1;
  if (rack && seats > 1) body.push(`#rack${number} ${sortTiles(rack)}`);

  if (seats !== 2) changes.unshift('Only Quackle will open it: MAGPIE takes games of two players.');
  else if (body.filter((line) => !line.startsWith('#')).length > MAGPIE_MAX_LINES) {
    changes.unshift(`Only Quackle will open it: MAGPIE takes ${MAGPIE_MAX_LINES} turns at most.`);
  }
  return { text: `${bracketed([...lines, ...body].join('\n'))}\n`, changes: changes.map(writtenOut) };
}
