/** A private link that moves a seat to whichever browser opens it, for a player whose own has forgotten them. */
import { findSeatLink, putSeatLink, spendSeatLink } from '../../store/seat-links.ts';
import type { Store } from '../../store/store.ts';
import { hashSecret } from '../../store/visitors.ts';
import { DAY_MS } from '../../time.ts';
import { newCode, type Guesses } from '../codes/code.ts';
import type { ServiceRequest } from '../contract.ts';
import { refuse } from '../failure.ts';
import type { Requester } from '../requests/handler.ts';
import { admit, type TableAccess } from './access.ts';
import { SEAT_LINK_DAYS } from './limits.ts';
import { linkSeat, moveSeat } from './referee/commands.ts';
import { memberAt } from './referee/table.ts';
import { announceTurns, announceTurnsAt } from './telling.ts';

const SPENT = 'That link has been used or has expired. Ask the host for a new one.';

export async function makeSeatLink(
  tables: TableAccess,
  requester: Requester,
  { code, seat }: ServiceRequest<'tables.linkSeat'>,
): Promise<string> {
  const link = newCode();
  await tables.change(
    requester,
    { code },
    ({ table, viewer }) => linkSeat(table, viewer, seat),
    ({ db }, { table }) =>
      putSeatLink(db, {
        code,
        member: memberAt(table, seat) ?? 0,
        code_hash: hashSecret(link),
        expires_at_ms: Date.now() + SEAT_LINK_DAYS * DAY_MS,
      }),
  );
  return link;
}

/** Gives the table's code. */
export async function claimSeat(
  { store, tables, guesses }: { store: Store; tables: TableAccess; guesses: Guesses },
  requester: Requester,
  linkCode: string,
): Promise<string> {
  const found = await store.read((db) => findSeatLink(db, hashSecret(linkCode)));
  const link = guesses.admit(requester, found) ?? refuse(SPENT);
  await tables.change(
    requester,
    link,
    ({ table, viewer, remaining }) =>
      remaining.includes(link.member) ? moveSeat(table, viewer, link.member) : refuse(SPENT),
    async (writing) => {
      announceTurns(writing, requester.device);
      await announceTurnsAt(writing, link.code);
      if (!(await spendSeatLink(writing.db, link, await admit(writing)))) refuse(SPENT);
    },
  );
  return link.code;
}
