import { randomUUID } from 'node:crypto';
import { STANDARD_DESIGN } from '../../../scrabble/design.ts';
import * as designCheck from '../../../scrabble/design-check.ts';
import { placesFor } from '../../../scrabble/placement.ts';
import { asRackTiles, takeTiles } from '../../../scrabble/rack.ts';
import type { Rules } from '../../../scrabble/rules.ts';
import type { Store } from '../../../store/store.ts';
import { insertTable } from '../../../store/tables.ts';
import { hashSecret, lockOrCreateVisitor } from '../../../store/visitors.ts';
import { newCode } from '../../codes/code.ts';
import type { Notice, ServiceHost, Services } from '../../contract.ts';
import type { SeatRequest, TableCommand } from '../contract.ts';
import { openTable } from '../referee/lobby.ts';
import { append } from '../storage.ts';
import { viewFrom } from '../updates.ts';
import type { TableOptions, TableView } from '../view-contract.ts';

/** For `vi.waitUntil`. */
export const SOON = { timeout: 30_000, interval: 5 };

export function optionsWith({
  rules,
  ...rest
}: Partial<Omit<TableOptions, 'rules'>> & { rules?: Partial<Rules> } = {}) {
  const fullRules: Rules = { rulebook: 'box', challenge: 'void', rackSize: 7, list: 'sowpods', ...rules };
  return {
    style: 'casual',
    specials: false,
    design: STANDARD_DESIGN,
    rules: fullRules,
    ...rest,
  } satisfies TableOptions;
}

/** A bag of one letter, so that a test knows every rack. AA is a word, and AAA is not. */
export const ALL_AS = {
  ...STANDARD_DESIGN,
  tiles: { points: Array<number>(26).fill(10), counts: Array<number>(26).fill(0).with(0, 60), blanks: 0 },
};

export const person = (name: string): SeatRequest => ({ kind: 'person', name });
export const OPEN: SeatRequest = { kind: 'open' };
export const COMPUTER: SeatRequest = { kind: 'computer', level: 'beginner' };

/** The first place where the mover can put this word. */
export function playOf({ game }: TableView, word: string): TableCommand {
  const { rack } = game!.mine.find(({ may }) => may.move) ?? game!.mine[0]!;
  const placement = placesFor(game!.board, word).find(({ tiles }) => !takeTiles(rack, asRackTiles(tiles)).missing);
  return { type: 'play', placement: placement! };
}

/** `tables.create`, even with a bag such as `ALL_AS` that it refuses. Stored tables may have one, and must play. */
export async function createRigged(services: Services, seats: SeatRequest[], options: TableOptions) {
  // The benchmarks use this file too, and cannot load the test runner.
  const { vi } = await import('vitest');
  const check = vi.spyOn(designCheck, 'whyUnplayable').mockReturnValue(undefined);
  return services.call('tables.create', { seats, options }).finally(() => check.mockRestore());
}

/** A visitor, at an address of their own unless one is given. */
export function sitter(
  host: Pick<ServiceHost, 'connect'>,
  { secret = randomUUID() as string, address = randomUUID() as string } = {},
) {
  const notices: Notice[] = [];
  const connection = host.connect({ secret, tab: '', address, onNotice: (notice) => notices.push(notice) });
  const view = async (code: string) => {
    const update = await connection.call('tables.view', { code });
    return (update && viewFrom(update))!;
  };
  return {
    ...connection,
    secret,
    notices,
    view,
    create: (seats: SeatRequest[], options = optionsWith()) => createRigged(connection, seats, options),
    /** From the own seat that the game is waiting on, or else the first, as of a fresh view. */
    async send(code: string, command: TableCommand | ((seen: TableView) => TableCommand)) {
      const seen = await view(code);
      const { mine, waitingOn } = seen.game!;
      const { seat, version } = mine.find((own) => waitingOn.includes(own.seat)) ?? mine[0]!;
      return connection.call('tables.command', {
        code,
        seat,
        version,
        command: 'type' in command ? command : command(seen),
      });
    },
  };
}

export type Sitter = ReturnType<typeof sitter>;

/** A started game with a visitor for each host given. `players` is in order of play, from whoever is to move. */
export async function startedTable(hosts: ServiceHost[], options = optionsWith()) {
  const sitters = hosts.map((host) => sitter(host));
  const { code } = await sitters[0]!.create([person('P0'), ...hosts.slice(1).map(() => OPEN)], options);
  for (const [seat, each] of sitters.entries()) await each.call('tables.join', { code, name: `P${seat}` });
  const { turn } = (await sitters[0]!.call('tables.lobby', { code, action: { type: 'start' } })).game!;
  const players = [...sitters.slice(turn), ...sitters.slice(0, turn)];
  return { code, players: players as [Sitter, Sitter, Sitter], firstSeat: turn };
}

/** What a server leaves in the store if it dies just after opening a game in which the computer moves first. */
export async function leftToTheComputer(store: Store, { leaseMs = 3_600_000 } = {}) {
  const [code, secret] = [newCode(), randomUUID()];
  const entries = openTable([person('Ann'), COMPUTER], optionsWith(), (bound) => bound >> 1);
  await store.write(async (writing) => {
    const { id } = await lockOrCreateVisitor(writing.db, hashSecret(secret));
    await insertTable(writing.db, code, Date.now());
    await append(writing, { code, table: undefined, rewrites: 0 }, entries, { requester: null, visitorId: id });
    const lease = { computer_due_ms: Date.now() + leaseMs };
    await writing.db.updateTable('game_tables').set(lease).where('code', '=', code).execute();
  });
  return { code, secret };
}
