/**
 * Terminal input that only our page sends. Each is an application program command, `ESC _ … ESC \`, so it stays in
 * order with ordinary keys. The terminal runtime decodes them.
 */
import { printable } from '../text/printable.ts';
import type { PartName } from './figures.ts';

function command(body: string): string {
  return `\x1b_${printable(body)}\x1b\\`;
}

/**
 * Replaces the whole line being typed with the contents of the page's field. Repeating it is harmless, which is why
 * autocorrect and composition cannot garble a word. `edit` counts the field's changes.
 */
export function setLine(edit: number, text: string): string {
  return command(`L${edit};${text}`);
}

/** Enters a whole line, such as a menu choice or a command, and leaves the half-typed line alone. */
export function submitLine(text: string): string {
  return command(`S${text}`);
}

/** When and where the input after it was made. Only the page can know, since a network delays and bunches input. */
export interface Stamp {
  /** Counts the page's stamps. A `received` message names the last that has been dealt with. */
  readonly serial: number;
  /** By the page's own clock. */
  readonly atMs: number;
  /** `Controls.screen` as the page had it, and for how long it had. */
  readonly screen: string;
  readonly shownMs: number;
  /** It is a tap, at the spot of the tap before. */
  readonly near: boolean;
  /** It was made with no connection, and kept. */
  readonly held: boolean;
  /** Random. What an entry makes is named after it, so an entry that is run in two places makes one thing. */
  readonly nonce?: string | undefined;
}

export function stamp({ serial, atMs, shownMs, near, held, screen, nonce }: Stamp): string {
  const fields = [serial, Math.round(atMs), Math.round(shownMs), Number(near), Number(held), screen];
  return command(`T${[...fields, ...(nonce ? [nonce] : [])].join(';')}`);
}

export type PointerReport = 'down' | 'drag' | 'up' | 'hover' | 'wheelUp' | 'wheelDown';

const BUTTON_CODES: Record<PointerReport, number> = { down: 0, up: 0, drag: 32, hover: 35, wheelUp: 64, wheelDown: 65 };

/** A standard SGR mouse report for a cell counted from 0. A tap is `down` and then `up` on one cell. */
export function pointer(report: PointerReport, row: number, col: number): string {
  return `\x1b[<${BUTTON_CODES[report]};${col + 1};${row + 1}${report === 'up' ? 'm' : 'M'}`;
}

export function isByCell(reports: string): boolean {
  return reports.startsWith('\x1b[<');
}

/** The same for a part of a figure, which need not lie over the cells that it stands for. */
export function partPointer(report: 'down' | 'drag' | 'up' | 'hover', { key, name }: PartName): string {
  return command(`P${report};${key};${name}`);
}
