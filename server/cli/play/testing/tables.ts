import { expect, vi } from 'vitest';
import { parseStart } from '../../../scrabble/board.ts';
import type { SeatRequest } from '../../../services/tables/contract.ts';
import { ALL_AS, createRigged, OPEN, optionsWith, person } from '../../../services/tables/testing/players.ts';
import { openSite, type VisitOptions } from '../../testing/site.ts';

export type Site = Awaited<ReturnType<typeof openSite>>;
export type Screen = Awaited<ReturnType<Site['visit']>>;
type Options = Parameters<typeof optionsWith>[0];

export const PHONE = { cols: 40, rows: 20, display: { touch: true } } satisfies VisitOptions;

/** Waits for text, which may be wrapped over rows, to appear without any key being pressed. */
export async function sees(screen: Screen, text: string | RegExp) {
  await vi.waitFor(
    async () => {
      await screen.settle();
      expect(screen.screen().replaceAll(/\s+/g, ' ')).toMatch(text);
    },
    { timeout: 20_000, interval: 10 },
  );
}

/** The cell of a square such as `H8`, on a board of one row to a square. */
export function square(screen: Screen, name: string) {
  const { row, col } = parseStart(name)!;
  const rows = screen.rows();
  const header = rows.findIndex((text) => /^ +A +B +C /.test(text));
  return { row: header + 1 + row, col: rows[header]!.indexOf(String.fromCharCode(65 + col)) };
}

export function shownOn(screen: Screen, name: string) {
  const { row, col } = square(screen, name);
  const header = screen.rows()[square(screen, 'A1').row - 1]!;
  const isNarrow = header.startsWith('   A B');
  return (screen.rows()[row] ?? '').slice(isNarrow ? col : col - 1, col + 2).trim();
}

/** A cell of the rack's tile at this position, found from what the page is told can be dragged. */
export function tile(screen: Screen, index: number) {
  const boardEnd = square(screen, 'A15').row;
  const rack = screen.controls().draggable.find(({ row }) => row > boardEnd)!;
  return { row: rack.row, col: 4 + index * 5 };
}

export function notifications(screen: Screen) {
  return screen.messages.flatMap((message) => (message.type === 'notify' ? [message.text] : []));
}

/** A table whose every tile is an A worth 10, unless the options say otherwise, open on this screen. */
export async function sitDown(screen: Screen, seats: SeatRequest[], options?: Options) {
  const { code } = await createRigged(screen.services, seats, optionsWith({ design: ALL_AS, ...options }));
  await screen.enter(`/play join ${code}`);
  return code;
}

/** Ann and Ben at one screen, with the first of them ready to play. */
export async function roundOneScreen(options?: Options, visit?: VisitOptions) {
  const screen = await (await openSite()).visit(visit);
  const code = await sitDown(screen, [person('Ann'), person('Ben')], options);
  const game = async () => (await screen.services.call('tables.view', { code }))!.game!;
  const [first, second] = (await game()).turn === 0 ? ['Ann', 'Ben'] : ['Ben', 'Ann'];
  await screen.enter('');
  return { screen, code, game, first, second };
}

/** Ann and Ben on their own devices, in a game that has started. */
export async function onTwoDevices(options?: Options, visit?: VisitOptions) {
  const site = await openSite();
  const host = await site.visit({ ...visit, visitor: 'Ann' });
  const code = await sitDown(host, [person('Ann'), OPEN], options);
  const guest = await site.visit({ ...visit, visitor: 'Ben', run: `play join ${code}` });
  await guest.enter('Ben');
  await host.enter('1');
  const game = async () => (await host.services.call('tables.view', { code }))!.game!;
  const seats = [Object.assign(host, { name: 'Ann' }), Object.assign(guest, { name: 'Ben' })] as const;
  const [mover, other] = (await game()).turn === 0 ? seats : ([seats[1], seats[0]] as const);
  await sees(mover, 'Your word:');
  await sees(other, 'while you wait:');
  return { site, code, game, mover, other };
}
