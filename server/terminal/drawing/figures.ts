import { FIGURES_OSC, type FigureUpdate, type LiveFigures, type Placement } from '../../protocol/figures.ts';
import { difference } from '../../protocol/patch.ts';
import { printable } from '../../text/printable.ts';
import type { Cover, Line } from '../text.ts';
import { isSimple, lineWidth } from '../width.ts';

export interface Placed {
  readonly cover: Cover;
  readonly at: Placement;
}

/** Where the figures are among rows that have been wrapped, scrolled and covered. `top` is the first row's number. */
export function figuresIn(rows: readonly Line[], top: number): Placed[] {
  const runs: { cover: Cover; row: number; col: number; width: number; shown: number }[] = [];
  for (const [index, line] of rows.entries()) {
    for (const [position, span] of line.entries()) {
      const { cover } = span;
      if (!cover) continue;
      const row = top + index - cover.row;
      const run = runs.find((each) => each.cover.key === cover.key && each.row === row);
      if (run) run.shown++;
      else runs.push({ cover, row, col: lineWidth(line.slice(0, position)), width: lineWidth([span]), shown: 1 });
    }
  }
  return runs.map(({ cover, row, col, width, shown }) => {
    const { height } = cover;
    const cut = shown < height ? ([cover.row, height - cover.row - shown] as const) : undefined;
    return { cover, at: { row, col, width, height, cut } };
  });
}

/** Made printable, no text in it can end the sequence. A tile stays one character, for the page to write out. */
function sequence(update: FigureUpdate): string {
  const json = JSON.stringify(update, (_, value: unknown) =>
    typeof value === 'string' && !isSimple(value) ? printable(value) : value,
  );
  return `\x1b]${FIGURES_OSC};${json}\x1b\\`;
}

/** Keeps the page's figures in step, sending only what changed. Each method returns the bytes to write. */
export class FigureRenderer {
  readonly isOn: () => boolean;
  /** Unknown at first, since the page may still show what an earlier process drew. */
  #sent: LiveFigures | undefined;

  constructor(isOn: () => boolean) {
    this.isOn = isOn;
  }

  clear(): string {
    this.#sent = {};
    return this.isOn() ? sequence({ clear: true }) : '';
  }

  settle(figures: readonly Placed[]): string {
    if (!this.isOn() || figures.length === 0) return '';
    return sequence({ settled: figures.map(({ at, cover }) => ({ at, figure: cover.figure })) });
  }

  draw(figures: readonly Placed[]): string {
    if (!this.isOn()) return '';
    const before = this.#sent;
    const live = Object.fromEntries(figures.map(({ at, cover: { key, figure } }) => [key, { at, figure }]));
    this.#sent = live;
    const isOfNewKind = figures.some(
      ({ cover: { key, figure } }) => (before?.[key]?.figure ?? figure).kind !== figure.kind,
    );
    if (!before || isOfNewKind) return sequence({ live });
    const changes = difference(before, live);
    return changes === undefined ? '' : sequence({ changes });
  }
}
