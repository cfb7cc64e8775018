/**
 * Both programs need a rack on every turn, and take a rack that is played out with an empty bag for the end of the game.
 * So from then on racks must be whole, and they can be: they are the tiles still to be played, and those left at the end.
 */
import { counted, listed } from '../../../text/prose.ts';
import { tilesOffBoard } from '../../bag.ts';
import { sortTiles, takeTiles } from '../../rack.ts';
import { BLANK } from '../../tiles.ts';
import { tilesUsed } from '../../whole-rack.ts';
import { TAG } from '../record.ts';
import { isStandingPlay, type Draft, type Turn } from './turns.ts';

export interface LastRacks {
  /** By player. Whole if the bag is empty, and otherwise as far as they are known. */
  readonly racks: readonly string[];
  /** Nothing says how some of the last tiles were shared out. */
  readonly isGuess: boolean;
}

export function holds(heap: string, tiles: string): boolean {
  return takeTiles(heap, tiles).missing === '';
}

/** Each tile as often as either has it. */
function union(some: string, others: string): string {
  return some + takeTiles(some, others).missing;
}

/** What a player's turns show to be still on their rack. */
function keptBy(player: number, turns: readonly Turn[]): string {
  let kept = '';
  for (const turn of turns.filter(({ event }) => event.player === player)) {
    const { event, rack, withdrawn } = turn;
    const held = union(union(kept, rack), tilesUsed(event));
    if (event.type === 'exchange' && event.tiles === undefined) kept = '';
    else kept = withdrawn ? held : takeTiles(held, tilesUsed(event)).rest;
  }
  return kept;
}

export function lastRacksOf({ game, turns }: Draft, stated: readonly string[] = []): LastRacks {
  const sizes = game.counts?.racks ?? [];
  let free = tilesOffBoard(game);
  const known = sizes.map((size, player) => {
    const lost = game.sheet.findLast(
      (row) => row.event.type === 'leftover' && row.player === player && row.points <= 0,
    );
    const named = game.racks?.[player] || (lost?.event.type === 'leftover' && lost.event.tiles) || stated[player];
    const claimed = named || keptBy(player, turns);
    const rack = takeTiles(claimed, takeTiles(free, claimed).missing).rest.slice(0, size);
    free = takeTiles(free, rack).rest;
    return rack;
  });
  if (game.counts?.bag !== 0) return { racks: known, isGuess: false };
  const lacking = known.map((rack, player) => (sizes[player] ?? 0) - rack.length);
  const racks = known.map((rack, player) => {
    const share = free.slice(0, lacking[player]);
    free = free.slice(share.length);
    return rack + share;
  });
  return { racks, isGuess: lacking.filter((count) => count > 0).length > 1 };
}

/** Tiles that could be on a rack: not on the board, nor shown to be another player's by a play that was taken back. */
function standIns({ before, event }: Turn, turns: readonly Turn[], count: number): string {
  const shown = turns.filter((turn) => turn.withdrawn && turn.event.player !== event.player);
  const off = tilesOffBoard(before);
  const { rest } = takeTiles(off, shown.map((turn) => tilesUsed(turn.event)).join(''));
  return (rest.length < count ? off : rest).slice(0, count) || BLANK;
}

/** Gives every turn a rack that holds its tiles, and every exchange its tiles. */
export function fillRacks(draft: Draft, last: LastRacks): void {
  const held = [...last.racks];
  const tally = { completed: 0, replaced: 0, invented: 0 };
  const impossible: string[] = [];
  for (const turn of draft.turns.toReversed()) {
    const { event, before, rack: given } = turn;
    const [used, off, later] = [tilesUsed(event), tilesOffBoard(before), held[event.player] ?? ''];
    const size = before.counts?.racks[event.player] ?? 0;
    const least = event.type === 'exchange' ? event.count : 1;
    const fits = (rack: string): boolean =>
      rack.length >= least && rack.length <= size && holds(rack, used) && holds(off, rack);
    const isEndgame = before.counts?.bag === 0 && event.type !== 'exchange';
    const derived = isStandingPlay(turn) ? later + used : later;
    const found = [...(isEndgame ? [derived] : []), given, used, ...(event.type === 'pass' ? [later] : [])].find(fits);
    if (found === undefined && event.type === 'play') impossible.unshift(event.placement.tiles.replaceAll('.', ''));
    turn.rack = found ?? (event.type === 'play' ? used : standIns(turn, draft.turns, least));
    held[event.player] = found ?? '';

    const isGiven = sortTiles(turn.rack) === sortTiles(given);
    if (!isGiven) turn.rack = sortTiles(turn.rack);
    const isInvented = event.type !== 'play' && found === undefined;
    if (isInvented || (isEndgame && last.isGuess && !isGiven && later !== '')) {
      tally.invented++;
      turn.notes.unshift(`${TAG} rack not known`);
    } else if (!holds(turn.rack, given)) tally.replaced++;
    else if (isEndgame && !isGiven) tally.completed++;
  }
  const blind = draft.turns.filter(({ event }) => event.type === 'exchange' && event.tiles === undefined).length;
  const reports: [number, string][] = [
    [
      tally.completed,
      `With the bag empty, ${counted(tally.completed, 'rack is', 'racks are')} worked out from the later plays and the tiles left.`,
    ],
    [tally.replaced, `${counted(tally.replaced, 'rack')} did not fit the play or the board, and had to change.`],
    [
      tally.invented,
      `${counted(tally.invented, 'unknown rack has', 'unknown racks have')} stand-in tiles, and a note that says so.`,
    ],
    [blind, `The tiles given up in ${counted(blind, 'exchange')} are stand-ins: only their number is known.`],
    [
      impossible.length,
      `MAGPIE may refuse it, and Quackle end it early: no rack could have held ${listed(impossible)} by then.`,
    ],
  ];
  draft.changes.push(...reports.flatMap(([count, report]) => (count > 0 ? [report] : [])));
}
