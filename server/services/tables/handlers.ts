import * as v from 'valibot';
import { listTables } from '../../store/table-members.ts';
import { selectTableAppends } from '../../store/tables.ts';
import { lockVisitor } from '../../store/visitors.ts';
import { analystOf } from '../analysis/analyst.ts';
import { reviewFor } from '../analysis/review.ts';
import { newCode, type Guesses } from '../codes/code.ts';
import type { Client, Handlers, HostContext } from '../requests/handler.ts';
import type { ListedTable, TablesContract } from './contract.ts';
import type { Known, TableUpdate } from './updates.ts';
import { situationOf, type Adviser } from './advice.ts';
import { chat, checkSeat, command } from './referee/commands.ts';
import { depart, scheduleDepartures } from './departures.ts';
import { Desk } from './access.ts';
import { append, untilWritten, worldNow } from './storage.ts';
import { arrange, join, joinRematch, openRematch, openTable } from './referee/lobby.ts';
import { parseEntries } from './referee/log.ts';
import * as requests from './requests.ts';
import { listingOf, type Summary } from './referee/summary.ts';
import { refuse } from './referee/text.ts';

/** The strongest level that answers at once. */
const HINT_LEVEL = 'club';

/** Gives the code of the finished game's successor, having opened it or taken a seat at it. */
async function rematch(desk: Desk, client: Client, code: string): Promise<string> {
  const old = await desk.require(client, code);
  const { members } = old.viewer;
  const member = members[0] ?? refuse('Only its players can ask for a rematch.');
  if (!old.table.game?.ended) refuse('Finish this game first.');

  const next = old.table.rematch && (await desk.keeper.load(old.table.rematch.code, client.device));
  if (next) {
    await desk.change(client, next.code, ({ table, viewer }, { random }) =>
      viewer.members.length > 0 ? [] : joinRematch(table, old.table, members, random),
    );
    return next.code;
  }
  const nextCode = newCode();
  await desk.open(client, nextCode, openRematch(old.table, members, old.remaining, worldNow().random), (writing) =>
    append(writing, old, [{ type: 'rematch', member, code: nextCode }], { client }),
  );
  return nextCode;
}

export function tablesHandlers(context: HostContext, guesses: Guesses): Handlers<TablesContract> {
  const { store } = context;
  const analyst = analystOf(context);
  const advise: Adviser = (code, situation, level) => analyst.choose(code, situation, level);
  const desk = new Desk(context, guesses, advise);
  scheduleDepartures(context);

  async function watched(client: Client, code: string, known?: Known): Promise<TableUpdate> {
    return (await desk.watch(client, code, known)) ?? refuse('That table has been deleted.');
  }

  async function recordOf(client: Client, code: string): Promise<TablesContract['tables.record']['reply']> {
    const { table, viewer } = await desk.require(client, code);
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
      async run({ seats, options }, client) {
        const code = newCode();
        await desk.open(client, code, openTable(seats, requests.checkedOptions(options), worldNow().random));
        return watched(client, code);
      },
    },

    'tables.join': {
      schema: requests.JOIN,
      async run({ code, known, name }, client) {
        await desk.change(client, code, ({ table, viewer }, { random }) => join(table, viewer.members, name, random));
        return watched(client, code, known);
      },
    },

    'tables.lobby': {
      schema: requests.LOBBY,
      async run({ code, known, action }, client) {
        const changed = await desk.change(client, code, ({ table, viewer }, { random }) =>
          arrange(table, viewer.members, action, random),
        );
        return desk.show(client, changed, known);
      },
    },

    'tables.view': { schema: requests.VIEW, run: ({ code, known }, client) => desk.watch(client, code, known) },

    'tables.leave': {
      schema: v.null(),
      async run(_request, client) {
        desk.watches.stop(client);
        return null;
      },
    },

    'tables.command': {
      schema: requests.SEAT_COMMAND,
      async run({ code, known, seat, version, command: asked }, client) {
        const changed = await desk.change(client, code, ({ table, viewer }, world) => {
          checkSeat(table, viewer, seat, version);
          return command(table, viewer, seat, asked, world);
        });
        return desk.show(client, changed, known);
      },
    },

    'tables.hint': {
      schema: requests.FROM_SEAT,
      async run({ code, seat, version }, client) {
        const decide: Parameters<Desk['change']>[2] = ({ table, viewer }, world) => {
          checkSeat(table, viewer, seat, version);
          return command(table, viewer, seat, { type: 'hint' }, world);
        };
        // Checked before the search and recorded after it, so that only a hint that was given counts.
        const loaded = await desk.require(client, code);
        decide(loaded, worldNow());
        const hint = await advise(code, situationOf(loaded.table.game ?? refuse('No game is on.'), seat), HINT_LEVEL);
        await desk.change(client, code, decide);
        return hint;
      },
    },

    'tables.chat': {
      schema: requests.CHAT,
      async run({ code, known, text }, client) {
        const changed = await desk.change(client, code, ({ table, viewer }, { nowMs }) =>
          chat(table, viewer, text, nowMs),
        );
        return desk.show(client, changed, known);
      },
    },

    'tables.rematch': {
      schema: requests.BY_CODE,
      run: async ({ code }, client) => watched(client, await untilWritten(() => rematch(desk, client, code))),
    },

    'tables.list': {
      schema: v.null(),
      async run(_request, { device }) {
        const rows = await store.read((db) => listTables(db, { device }));
        const members = new Map<string, number[]>();
        const tables = new Map<string, ListedTable>();
        for (const { code, member, summary, created_at_ms: createdAtMs, updated_at_ms: updatedAtMs } of rows) {
          const own = [...(members.get(code) ?? []), member];
          members.set(code, own);
          tables.set(code, { code, ...listingOf(JSON.parse(summary) as Summary, own), createdAtMs, updatedAtMs });
        }
        return [...tables.values()];
      },
    },

    'tables.remove': {
      schema: requests.BY_CODE,
      async run({ code }, client) {
        if (!(await desk.find(client, code))?.viewer.members.length) return null;
        const table = await store.write(async (writing) => {
          const visitor = await lockVisitor(writing.db, client.device, Date.now());
          return visitor ? depart(writing, code, visitor.id, { erasing: false }) : undefined;
        });
        if (desk.watches.codeOf(client) === code) desk.watches.stop(client);
        if (table) desk.computer.notice(code, table);
        return null;
      },
    },

    'tables.record': {
      schema: requests.BY_CODE,
      run: ({ code }, client) => recordOf(client, code),
    },

    'tables.review': {
      schema: requests.BY_CODE,
      concurrent: true,
      run: async ({ code }, client) => reviewFor(analyst, client.device, await recordOf(client, code)),
    },
  };
}
