import { visit, type VisitOptions } from '../../testing/site.ts';

export type Table = Awaited<ReturnType<typeof visit>>;

/** A game just begun. `settings` are the numbers to choose first; on a touch screen only 1 is heeded. */
export async function startTable(names = 'North, South', settings: string[] = [], options: VisitOptions = {}) {
  const table = await visit({ run: 'game', ...options });
  const byFinger = options.display?.touch && !options.display.reader;
  if (!byFinger) await table.enter(...settings, names);
  else await table.enter(names, settings.includes('1') ? 'Just the points' : 'On the board');
  return table;
}

/** The scoreboard, with the player to move marked: `North 44, ▶South 0`. */
export function scores(table: Table) {
  const rows = table
    .screen()
    .matchAll(/(▶ ?)?\b(North|South|East|West) +(?:-?\d+:\d\d +)?(-?\d+)★?(?= *$| +▶?[NSEW]| -?\d+:)/gm);
  return [...rows].map(([, mark, name, score]) => `${mark ? '▶' : ''}${name} ${score}`).join(', ');
}

/** The cell of a square such as `H8`, at any scale. */
export function square(table: Table, name: string) {
  const rows = table.rows();
  const header = rows.findIndex((row) => /^ +A +B +C/.test(row));
  const row = rows.findIndex((text, index) => index > header && text.startsWith(`${name.slice(1).padStart(2)} `));
  return { row, col: rows[header]!.indexOf(name.charAt(0)) };
}

export function tileOn(table: Table, name: string) {
  return table.cell(square(table, name)).getChars();
}

/** What the page gives a game at 390 by 664 pixels. */
export const PHONE = { cols: 43, rows: 25, display: { touch: true, figures: true } };

/** Like `scores`, from the figure. */
export function totals({ figures }: Table) {
  const { names, scores: points, turn } = figures.totals;
  return names.map((name, player) => `${player === turn ? '▶' : ''}${name} ${points[player]}`).join(', ');
}
