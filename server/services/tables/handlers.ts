import { situationOf } from '../../engine/computer/situation.ts';
import type { Situation } from '../../engine/questions.ts';
import { whyNoComputer } from '../../scrabble/computer-levels.ts';
import { MAX_DESIGN_NAME_LENGTH, whyUnplayable, whyUnsuited } from '../../scrabble/design-check.ts';
import type { Move } from '../../scrabble/moves.ts';
import { markChatAsRead } from '../../store/table-members.ts';
import { beginRewrite, selectTableAppends } from '../../store/tables.ts';
import { plainLine } from '../../text/printable.ts';
import { installed } from '../../words/installed.ts';
import type { Analyst } from '../analysis/analyst.ts';
import type { Guesses } from '../codes/code.ts';
import type { ServiceReply, ServiceRequest } from '../contract.ts';
import { refuse } from '../failure.ts';
import type { HostContext } from '../host-context.ts';
import type { Handlers, Requester } from '../requests/handler.ts';
import { Watcher } from '../requests/watcher.ts';
import { TableAccess, type Ruling, type TableRequest } from './access.ts';
import { chatHistory } from './chat-history.ts';
import type { Adviser } from './computer.ts';
import type { TABLES_METHODS } from './contract.ts';
import { closeTable, depart, scheduleDepartures } from './departures.ts';
import { BEST_PLAY_COUNT, MAX_CLOCK_MINUTES, MAX_TURN_DAYS } from './limits.ts';
import { tablesOf, turnsOf } from './listing.ts';
import { pupilsAt } from './own-turns.ts';
import { carryOut, changeHouse, chat, checkSeat } from './referee/commands.ts';
import { arrangeSeats, joinRematch, openRematch, openTable, takeSeat } from './referee/lobby.ts';
import { parseEntries } from './referee/log.ts';
import { isHost } from './referee/table.ts';
import { scheduleReminders } from './reminders.ts';
import { claimSeat, makeSeatLink } from './seat-links.ts';
import { append, untilWritten, worldNow, type LoadedTable } from './storage.ts';
import { turnsWatch, withdrawPushes } from './telling.ts';
import type { Known, TableUpdate } from './updates.ts';
import type { TableOptions } from './view-contract.ts';

/** The strongest level that answers at once. */
const HINT_LEVEL = 'club';

/** Options that a game can be played with. The design's name reaches other people's terminals, so it is cleaned. */
function checkedOptions(options: TableOptions): TableOptions {
  const { rules, design, clockMinutes, turnDays } = options;
  if (turnDays === 0 || (turnDays ?? 1) > MAX_TURN_DAYS) refuse(`A slow game gives 1 to ${MAX_TURN_DAYS} days a turn.`);
  if (turnDays && clockMinutes) refuse('A slow game has no clock.');
  const list = installed.find(rules.list) ?? refuse('That word list is not installed here.');
  if (rules.rackSize !== 7 && rules.rackSize !== 9) refuse('A rack holds 7 tiles, or 9 in a Quick game.');
  if (clockMinutes === 0 || (clockMinutes ?? 1) > MAX_CLOCK_MINUTES) {
    refuse(`A clock gives each player from 1 to ${MAX_CLOCK_MINUTES} minutes.`);
  }
  const fault = whyUnplayable(design) ?? whyUnsuited(list, design.tiles);
  if (fault) refuse(fault);
  const name = plainLine(design.name);
  if ([...name].length > MAX_DESIGN_NAME_LENGTH)
    refuse(`A design's name can have ${MAX_DESIGN_NAME_LENGTH} characters at most.`);
  if (rules.challenge !== 'void' && !installed.judge(list, rules.house).checks)
    refuse('Where words are not checked, nobody could rule on a challenge. Choose no challenges.');
  return { ...options, rules: { ...rules, list: list.id }, design: { ...design, name } };
}

function checkComputerCanPlay({ rules }: TableOptions): void {
  const obstacle = whyNoComputer(installed.nearest(rules.list));
  if (obstacle) refuse(obstacle);
}

function fromSeat({ seat, version }: ServiceRequest<'tables.hint'>, asked: Parameters<typeof carryOut>[3]): Ruling {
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
  // One that has started without this player is not theirs to join, so they can offer another.
  if (next && (!next.table.game || next.viewer.members.length > 0)) {
    await tables.change(requester, { code: next.code }, ({ table, viewer }, { random }) =>
      viewer.members.length > 0 ? [] : joinRematch(table, old.table, members, random),
    );
    return next.code;
  }
  const entries = openRematch(old, members, old.remaining, worldNow().random);
  return tables.open(requester, {}, entries, (writing, opened) =>
    append(writing, old, [{ type: 'rematch', member, code: opened.code }], { requester }),
  );
}

export function tablesHandlers(
  context: HostContext,
  guesses: Guesses,
  analyst: Analyst,
): Handlers<typeof TABLES_METHODS> {
  const { store, visitors } = context;
  const advise: Adviser = (code, situation, level) => analyst.choose(code, situation, level);
  const tables = new TableAccess(context, guesses, advise);
  const turnsWatcher = new Watcher(store);
  scheduleDepartures(context);
  scheduleReminders(context, tables.cache);

  async function watched(requester: Requester, code: string, known?: Known): Promise<TableUpdate> {
    return (await tables.watch(requester, code, known)) ?? refuse('That table has been deleted.');
  }

  async function changed(requester: Requester, request: TableRequest, decide: Ruling): Promise<TableUpdate> {
    return tables.show(requester, await tables.change(requester, request, decide), request.known);
  }

  async function finished(
    requester: Requester,
    code: string,
  ): Promise<LoadedTable & { record: ServiceReply<'tables.record'> }> {
    const loaded = await tables.require(requester, code);
    const { table, viewer } = loaded;
    if (viewer.members.length === 0) refuse('Only its players can see the racks of a game.');
    if (!table.game?.ended) refuse('The racks are secret until the game is over.');
    return { ...loaded, record: { setup: table.game.setup, events: table.events } };
  }

  /** Checked before the search and recorded after it, so that only help that was given counts. */
  async function helped<Answer>(
    requester: Requester,
    request: ServiceRequest<'tables.hint'>,
    help: Extract<Move, { type: 'hint' }>,
    search: (situation: Situation) => Promise<Answer>,
  ): Promise<Answer> {
    const { code, seat } = request;
    const decide = fromSeat(request, help);
    const loaded = await tables.require(requester, code);
    decide(loaded, worldNow());
    const answer = await search(situationOf(loaded.table.game ?? refuse('No game is on.'), seat));
    await tables.change(requester, { code }, decide);
    return answer;
  }

  return {
    async 'tables.create'(request, requester) {
      const options = checkedOptions(request.options);
      if (request.seats.some(({ kind }) => kind === 'computer')) checkComputerCanPlay(options);
      const entries = openTable(request.seats, options, worldNow().random);
      return watched(requester, await tables.open(requester, request, entries));
    },

    async 'tables.join'({ code, known, name }, requester) {
      await tables.change(requester, { code }, ({ table, viewer }, { random }) =>
        takeSeat(table, viewer.members, name, random),
      );
      return watched(requester, code, known);
    },

    'tables.lobby': (request, requester) =>
      changed(requester, request, ({ table, viewer }, world) => {
        if (request.action.type === 'addComputer') checkComputerCanPlay(table.options);
        return arrangeSeats(table, viewer, request.action, world);
      }),

    async 'tables.cancel'({ code }, requester) {
      const { table, viewer } = await tables.require(requester, code);
      if (!isHost(table, viewer.members)) refuse('Only the host can do that.');
      await store.erase(async (writing) => {
        const [locked] = await beginRewrite(writing.db, { code });
        if (locked && locked.phase !== 'lobby') refuse('The game has already started.');
        await closeTable(writing, code, table.follows);
      });
      tables.watcher.stop(requester);
    },

    'tables.linkSeat': async (request, requester) => ({ link: await makeSeatLink(tables, requester, request) }),

    'tables.claim': async ({ code }, requester) => ({
      code: await claimSeat({ store, tables, guesses }, requester, code),
    }),

    'tables.view': ({ code, known }, requester) => tables.watch(requester, code, known),

    'tables.leave': async (_request, requester) => tables.watcher.stop(requester),

    'tables.command': (request, requester) => changed(requester, request, fromSeat(request, request.command)),

    'tables.hint': (request, requester) =>
      helped(requester, request, { type: 'hint' }, (situation) => advise(request.code, situation, HINT_LEVEL)),

    'tables.bestPlays': (request, requester) =>
      helped(requester, request, { type: 'hint', kind: 'best' }, (situation) =>
        analyst.bestPlays(request.code, { ...situation, count: BEST_PLAY_COUNT, by: 'equity' }),
      ),

    'tables.chat': (request, requester) =>
      changed(requester, request, ({ table, viewer }, { nowMs }) => chat(table, viewer, request.text, nowMs)),

    async 'tables.read'({ code, chat: line }, requester) {
      if (!tables.isLooking(requester)) return false;
      const { table, viewer } = await tables.require(requester, code);
      const read = Math.min(line, table.chat.at(-1)?.id ?? 0);
      for (const member of read > (viewer.readChat ?? 0) ? viewer.members : [])
        await store.write(({ db }) => markChatAsRead(db, { code, member, chat: read }));
      return true;
    },

    'tables.history': async ({ code }, requester) =>
      chatHistory(store, tables.cache, requester.device, await tables.require(requester, code)),

    'tables.house': (request, requester) =>
      changed(requester, request, ({ table, viewer }) => changeHouse(table, viewer, request.changes)),

    'tables.rematch': async ({ code }, requester) =>
      watched(requester, await untilWritten(() => rematch(tables, requester, code))),

    'tables.list': (_request, { device }) => tablesOf(store, tables.cache, device),

    'tables.turns'(_request, requester) {
      if (!turnsWatcher.current(requester)) turnsWatcher.start(requester, turnsWatch(requester.device));
      return turnsOf(store, requester.device);
    },

    async 'tables.attend'({ isLooking }, requester) {
      tables.setLooking(requester, isLooking);
      if (isLooking) await withdrawPushes(store, requester.device);
    },

    async 'tables.remove'({ code }, requester) {
      if (!(await tables.find(requester, code))?.viewer.members.length) return;
      const table = await visitors.eraseIfKnown(requester, (writing, { id }) =>
        depart(writing, code, id, { erasing: false }),
      );
      if (tables.isWatching(requester, code)) tables.watcher.stop(requester);
      if (table) tables.computer.notice(code, table);
    },

    'tables.record': async ({ code }, requester) => (await finished(requester, code)).record,

    async 'tables.review'({ code, coach }, requester) {
      const { record, table, viewer } = await finished(requester, code);
      if (!coach) return analyst.review(requester.device, record);
      const rows = await store.read((db) => selectTableAppends(db, { code, from: 0, to: table.length }));
      const entries = rows.flatMap((row) => parseEntries(row.entries));
      const pupils = pupilsAt(table, viewer.members, entries);
      return analyst.coach(requester.device, record, { ...pupils, everyday: coach.everyday ?? pupils.everyday });
    },
  };
}
