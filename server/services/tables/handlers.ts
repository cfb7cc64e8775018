import * as v from 'valibot';
import { selectTableAppends } from '../../store/tables.ts';
import { lockVisitor } from '../../store/visitors.ts';
import { reviewFor, type Analyst } from '../analysis/analyst.ts';
import { BY_CODE, type Guesses } from '../codes/code.ts';
import { refuse } from '../failure.ts';
import type { HostContext } from '../host-context.ts';
import type { Handlers, Requester } from '../requests/handler.ts';
import { TableAccess, type Ruling, type TableRequest } from './access.ts';
import { situationOf, type Adviser } from './advice.ts';
import type { FromSeat, TablesContract } from './contract.ts';
import { depart, scheduleDepartures } from './departures.ts';
import { tablesOf } from './listing.ts';
import { carryOut, chat, checkSeat } from './referee/commands.ts';
import { arrangeSeats, joinRematch, openRematch, openTable, takeSeat } from './referee/lobby.ts';
import { parseEntries } from './referee/log.ts';
import * as requests from './requests.ts';
import { append, untilWritten, worldNow } from './storage.ts';
import type { Known, TableUpdate } from './updates.ts';

/** The strongest level that answers at once. */
const HINT_LEVEL = 'club';

function fromSeat({ seat, version }: FromSeat, asked: Parameters<typeof carryOut>[3]): Ruling {
  return ({ table, viewer }, world) => {
    checkSeat(table, viewer, seat, version);
    return carryOut(table, viewer, seat, asked, world);
  };
}

/** Gives the code of the finished game's successor, having opened it or taken a seat at it. */
async function rematch(tables: TableAccess, requester: Requester, code: string): Promise<string> {
  const old = await tables.require(requester, code);
  const { members } = old.viewer;
  const member = members[0] ?? refuse('Only its players can ask for a rematch.');
  if (!old.table.game?.ended) refuse('Finish this game first.');

  const next = old.table.rematch && (await tables.cache.load(old.table.rematch.code, requester.device));
  if (next) {
    await tables.change(requester, { code: next.code }, ({ table, viewer }, { random }) =>
      viewer.members.length > 0 ? [] : joinRematch(table, old.table, members, random),
    );
    return next.code;
  }
  const entries = openRematch(old.table, members, old.remaining, worldNow().random);
  return tables.open(requester, {}, entries, (writing, nextCode) =>
    append(writing, old, [{ type: 'rematch', member, code: nextCode }], { requester }),
  );
}

export function tablesHandlers(context: HostContext, guesses: Guesses, analyst: Analyst): Handlers<TablesContract> {
  const { store } = context;
  const advise: Adviser = (code, situation, level) => analyst.choose(code, situation, level);
  const tables = new TableAccess(context, guesses, advise);
  scheduleDepartures(context);

  async function watched(requester: Requester, code: string, known?: Known): Promise<TableUpdate> {
    return (await tables.watch(requester, code, known)) ?? refuse('That table has been deleted.');
  }

  async function changed(requester: Requester, request: TableRequest, decide: Ruling): Promise<TableUpdate> {
    return tables.show(requester, await tables.change(requester, request, decide), request.known);
  }

  async function recordOf(requester: Requester, code: string): Promise<TablesContract['tables.record']['reply']> {
    const { table, viewer } = await tables.require(requester, code);
    if (viewer.members.length === 0) refuse('Only its players can see the racks of a game.');
    if (!table.game?.ended) refuse('The racks are secret until the game is over.');
    const rows = await store.read((db) => selectTableAppends(db, { code, from: 0, to: table.length }));
    const entries = rows.flatMap((row) => parseEntries(row.entries));
    return {
      setup: table.game.setup,
      events: entries.flatMap((entry) => (entry.type === 'events' ? entry.events : [])),
    };
  }

  return {
    'tables.create': {
      schema: requests.CREATE,
      async run(request, requester) {
        const entries = openTable(request.seats, requests.checkedOptions(request.options), worldNow().random);
        return watched(requester, await tables.open(requester, request, entries));
      },
    },

    'tables.join': {
      schema: requests.JOIN,
      async run({ code, known, name }, requester) {
        await tables.change(requester, { code }, ({ table, viewer }, { random }) =>
          takeSeat(table, viewer.members, name, random),
        );
        return watched(requester, code, known);
      },
    },

    'tables.lobby': {
      schema: requests.LOBBY,
      run: (request, requester) =>
        changed(requester, request, ({ table, viewer }, { random }) =>
          arrangeSeats(table, viewer.members, request.action, random),
        ),
    },

    'tables.view': { schema: requests.VIEW, run: ({ code, known }, requester) => tables.watch(requester, code, known) },

    'tables.leave': {
      schema: v.null(),
      async run(_request, requester) {
        tables.watcher.stop(requester);
        return null;
      },
    },

    'tables.command': {
      schema: requests.SEAT_COMMAND,
      run: (request, requester) => changed(requester, request, fromSeat(request, request.command)),
    },

    'tables.hint': {
      schema: requests.FROM_SEAT,
      async run(request, requester) {
        const { code, seat } = request;
        const decide = fromSeat(request, { type: 'hint' });
        // Checked before the search and recorded after it, so that only a hint that was given counts.
        const loaded = await tables.require(requester, code);
        decide(loaded, worldNow());
        const hint = await advise(code, situationOf(loaded.table.game ?? refuse('No game is on.'), seat), HINT_LEVEL);
        await tables.change(requester, { code }, decide);
        return hint;
      },
    },

    'tables.chat': {
      schema: requests.CHAT,
      run: (request, requester) =>
        changed(requester, request, ({ table, viewer }, { nowMs }) => chat(table, viewer, request.text, nowMs)),
    },

    'tables.rematch': {
      schema: BY_CODE,
      run: async ({ code }, requester) =>
        watched(requester, await untilWritten(() => rematch(tables, requester, code))),
    },

    'tables.list': { schema: v.null(), run: (_request, { device }) => tablesOf(store, tables.cache, device) },

    'tables.remove': {
      schema: BY_CODE,
      async run({ code }, requester) {
        if (!(await tables.find(requester, code))?.viewer.members.length) return null;
        const table = await store.write(async (writing) => {
          const visitor = await lockVisitor(writing.db, requester.device, Date.now());
          return visitor ? depart(writing, code, visitor.id, { erasing: false }) : undefined;
        });
        if (tables.isWatching(requester, code)) tables.watcher.stop(requester);
        if (table) tables.computer.notice(code, table);
        return null;
      },
    },

    'tables.record': { schema: BY_CODE, run: ({ code }, requester) => recordOf(requester, code) },

    'tables.review': {
      schema: BY_CODE,
      concurrent: true,
      run: async ({ code }, requester) => reviewFor(analyst, requester.device, await recordOf(requester, code)),
    },
  };
}
