import { bracketed } from '../../text/digraphs.ts';
import { plainLine } from '../../text/printable.ts';
import { tilesOffBoard } from '../bag.ts';
import { startName } from '../board.ts';
import { STANDARD_DESIGN } from '../design.ts';
import type { GameEvent } from '../events.ts';
import { advance, startGame, type Game } from '../game.ts';
import { asRackTiles, sortTiles } from '../rack.ts';
import type { SheetRow } from '../score-sheet.ts';
import { standardTiles } from '../tiles.ts';
import { signed } from '../wording.ts';
import { HELP_TAGS } from './help-tags.ts';
import { houseTag } from './house-tag.ts';
import { impliedRules, TAG, type GameRecord } from './record.ts';

const GCG_EVENTS: ReadonlySet<string> = new Set(
  'deal play pass exchange withdrawn stands adjust overtime leftover resign end hint accept settle'.split(' '),
);

/** Why GCG cannot hold this game, to follow "GCG cannot express". Nothing if it can. */
export function beyondGcg({ setup, events }: Pick<GameRecord, 'setup' | 'events'>): string | undefined {
  const { premiums, tiles } = setup.design;
  if (premiums.join() !== STANDARD_DESIGN.premiums.join()) return 'a board of your own design';
  const standard = standardTiles(tiles.language ?? 'english');
  if (
    [tiles.points, tiles.counts, tiles.blanks].join() !== [standard.points, standard.counts, standard.blanks].join()
  ) {
    return 'a tile set of your own design';
  }
  if (setup.rules.rackSize !== 7) return `racks of ${setup.rules.rackSize} tiles`;
  if (events.some(({ type }) => type === 'tally')) return 'turns scored without the board';
  if (events.some((event) => event.type === 'leftover' && event.tiles === '')) return 'leftovers given as points';
  return events.every(({ type }) => GCG_EVENTS.has(type)) ? undefined : 'special tiles';
}

export function distinctNicknames({ setup, headers }: GameRecord): string[] {
  const taken: string[] = [];
  for (const [seat, name] of setup.players.entries()) {
    let nickname = plainLine(headers.nicknames?.[seat] ?? name).replaceAll(/[ :]/g, '_') || 'Player';
    while (taken.some((other) => other.toLowerCase() === nickname.toLowerCase())) nickname += `_${seat + 1}`;
    taken.push(nickname);
  }
  return taken;
}

/** The tiles that an event shows to have been on the rack. */
function tilesShown(event: GameEvent, before: Game): string | undefined {
  const shown = event.type === 'withdrawn' ? before.open?.row.event : event;
  if (shown?.type === 'play') return shown.rack ?? sortTiles(asRackTiles(shown.placement.tiles));
  return shown?.type === 'exchange' || shown?.type === 'leftover' ? shown.tiles : undefined;
}

function moveOf({ event, points }: SheetRow): string {
  switch (event.type) {
    case 'play':
      return `${startName(event.placement)} ${event.placement.tiles} ${signed(points)}`;
    case 'exchange':
      return `-${event.tiles ?? event.count} +0`;
    case 'withdrawn':
      return `-- -${0 - points}`;
    case 'overtime':
      return `(time) ${signed(points)}`;
    case 'stands':
    case 'adjust':
      return `${points < 0 ? '(time)' : '(challenge)'} ${signed(points)}`;
    case 'leftover':
      return `(${event.tiles}) ${signed(points)}`;
    default:
      return '- +0';
  }
}

function tagsOf({ event, help = [] }: SheetRow, nicknames: readonly string[]): string[] {
  const challenger = 'challenger' in event && event.challenger !== undefined ? nicknames[event.challenger] : undefined;
  return [
    ...(challenger === undefined ? [] : [`challenged by ${challenger}`]),
    ...(event.type === 'stands' && event.losesTurn ? ['the challenger loses a turn'] : []),
    ...(event.type === 'adjust' ? [`adjustment: ${plainLine(event.reason)}`] : []),
    ...(event.type === 'resign' ? ['resigned'] : []),
    ...help.map((kind) => HELP_TAGS[kind]),
  ];
}

function turnLines(
  row: SheetRow,
  before: Game,
  nicknames: readonly string[],
  extraTags: readonly string[] = [],
): string[] {
  const { event } = row;
  const wentOut = event.type === 'leftover' && row.points >= 0;
  const known = row.rack || tilesShown(event, before);
  // Other programs insist on a rack, so an unknown one is stood in for by a tile that is not on the board.
  const rack = wentOut ? '' : known || tilesOffBoard(before).charAt(0) || '?';
  const tags = [...tagsOf(row, nicknames), ...extraTags, ...(wentOut || known ? [] : ['rack not known'])];
  const notes = [...(event.note?.split('\n').map(plainLine) ?? []), ...tags.map((tag) => `${TAG} ${tag}`)];
  return [
    `>${nicknames[row.player]}: ${rack} ${moveOf(row)} ${row.total}`,
    ...notes.map((note) => `#note ${note}`.trimEnd()),
  ];
}

export function headerLines({ setup, events, headers }: GameRecord, nicknames: readonly string[]): string[] {
  const { rulebook, challenge, list, house } = setup.rules;
  const implied = impliedRules(events);
  const obvious = implied.rulebook === rulebook && implied.challenge === challenge;
  const description = `${headers.description ?? ''} ${houseTag(house)} ${obvious ? '' : `${TAG} ${rulebook} rules, ${challenge} challenge`}`;
  // A record that named no list is not given one.
  const lexicon = headers.lexicon ?? (headers.nicknames ? '' : list.toUpperCase());
  const pragmas = Object.entries({
    title: headers.title ?? '',
    description,
    id: headers.id ?? '',
    lexicon,
    'tile-distribution': setup.design.tiles.language ?? '',
  });
  return [
    '#character-encoding UTF-8',
    ...pragmas.flatMap(([name, value]) => (plainLine(value) === '' ? [] : [`#${name} ${plainLine(value)}`])),
    ...setup.players.map((name, seat) => `#player${seat + 1} ${nicknames[seat]} ${plainLine(name)}`),
  ];
}

/** Writes a game for which `beyondGcg` has no objection, so that it reads back equal. For other programs, see `portable/`. */
export function writeGcg(record: GameRecord): string {
  const nicknames = distinctNicknames(record);
  const lines = headerLines(record, nicknames);
  let game = startGame(record.setup);
  for (const event of record.events) {
    const before = game;
    game = advance(game, event);
    const row = game.sheet[before.sheet.length];
    if (row) lines.push(...turnLines(row, before, nicknames));
    if (event.type === 'stands' && event.losesTurn && (event.challenger ?? before.turn) === before.turn) {
      const pass = advance(game, { type: 'pass', player: before.turn }).sheet.at(-1);
      if (pass) lines.push(...turnLines(pass, game, nicknames, ['turn lost']));
    }
    if (event.type === 'end' && game.sheet.length > 0) {
      const obvious =
        event.reason === 'out' && game.sheet.some((each) => each.event.type === 'leftover' && each.points > 0);
      if (!obvious) lines.push(`#note ${TAG} ended: ${event.reason}`);
    }
  }
  const racks = record.headers.finalRacks ?? [];
  lines.push(...racks.flatMap((rack, seat) => (rack === '' ? [] : [`#rack${seat + 1} ${rack}`])));
  return `${bracketed(lines.join('\n'))}\n`;
}
