import { Terminal } from '@xterm/xterm';
import { useOurWidths } from '../../server/protocol/cells.ts';
import type { Display, Size } from '../../server/protocol/page.ts';
import { leaveFocusAlone } from '../elements.ts';
import { FigureLayer } from '../figures/layer.ts';
import { settleGrid, type Grid, type Room } from './fit.ts';
import { drawGlyphsIn } from './glyphs.ts';
import { enableLinks } from './links.ts';
import { LEAST_CONTRAST, THEMES } from './themes.ts';

const FONT_FAMILY =
  '"SF Mono", SFMono-Regular, Menlo, "Cascadia Mono", Consolas, "Roboto Mono", "DejaVu Sans Mono", monospace';
/** A whole evening's dialogue. */
const SCROLLBACK_LINES = 3000;
/** The program redraws everything after a resize, so wait until a window drag or a keyboard's slide is over. */
const SETTLE_MS = 60;
export const LIGHT_SCHEME = matchMedia('(prefers-color-scheme: light)');
const FULL_RESET = '\x1bc';

type Needs = Pick<Room, 'isHandheld' | 'isFull' | 'textScale' | 'hasFigures'>;

/** The width of a character, as a share of the font size. */
function measureAdvance(): number {
  const context = document.createElement('canvas').getContext('2d');
  if (context) context.font = `1000px ${FONT_FAMILY}`;
  return (context?.measureText('W').width || 600) / 1000;
}

/** The xterm.js terminal, kept fitted to its box. */
export class TerminalView {
  readonly terminal = new Terminal({
    fontFamily: FONT_FAMILY,
    scrollback: SCROLLBACK_LINES,
    cursorStyle: 'bar',
    cursorWidth: 2,
    cursorBlink: !matchMedia('(prefers-reduced-motion: reduce)').matches,
    altClickMovesCursor: false,
    // For the character widths.
    allowProposedApi: true,
  });
  /** The element that is exactly the visible cells. */
  readonly cells: HTMLElement;
  readonly figures: FigureLayer;
  readonly #box: HTMLElement;
  readonly #advance = measureAdvance();
  #needs: Needs;

  constructor(box: HTMLElement, needs: Needs) {
    this.#box = box;
    this.#needs = needs;
    useOurWidths(this.terminal.unicode);
    this.terminal.open(box);
    this.cells = box.querySelector('.xterm-screen') ?? box;
    this.figures = new FigureLayer(this.terminal, this.cells);
    drawGlyphsIn(box.querySelector('.xterm-rows') ?? box);
    enableLinks(this.terminal);
    leaveFocusAlone(box);
    // xterm draws no cursor until it has once had the focus.
    this.terminal.focus();
    this.#fit();

    let settleTimer: number | undefined;
    new ResizeObserver(() => {
      clearTimeout(settleTimer);
      settleTimer = setTimeout(() => this.#fit(), SETTLE_MS);
    }).observe(box);
  }

  get size(): Size {
    return { cols: this.terminal.cols, rows: this.terminal.rows };
  }

  /** `isFirst` marks a new process's first bytes. Until they come, the last picture stays up. */
  write(bytes: Uint8Array | string, isFirst: boolean): void {
    if (isFirst) this.terminal.write(FULL_RESET);
    this.terminal.write(bytes);
  }

  need(needs: Partial<Needs>): void {
    this.#needs = { ...this.#needs, ...needs };
    this.#fit();
  }

  show(display: Display): void {
    const { options, textarea } = this.terminal;
    const scheme = LIGHT_SCHEME.matches ? 'light' : 'dark';
    options.theme = THEMES[scheme][display.palette];
    options.minimumContrastRatio = LEAST_CONTRAST[scheme];
    options.cursorInactiveStyle = display.touch ? 'none' : 'outline';
    options.screenReaderMode = display.reader;
    document.documentElement.dataset.palette = display.palette;
    this.figures.turn(display.figures);
    // xterm's rows stay there to be read, but the program says what is worth announcing.
    this.#box.querySelector('.live-region')?.setAttribute('aria-live', 'off');
    // Disabled, it cannot take the focus from the page's field when the terminal is tapped.
    if (textarea) textarea.disabled = display.touch;
  }

  /** In device pixels, as xterm has laid it out. */
  get #rowHeight(): number {
    const row = this.#box.querySelector('.xterm-rows > div') ?? this.cells;
    return Math.round(row.getBoundingClientRect().height * devicePixelRatio);
  }

  /** Returns the height that rows now have. It is more than was asked if the font is: xterm never squeezes one. */
  #useFont({ fontPx, cellHeightPx }: Grid): number {
    const { options } = this.terminal;
    options.fontSize = fontPx;
    // A row is the font's height times the line height, rounded down. Browsers differ on a font's height.
    const fontHeight = Math.ceil(this.#rowHeight / (options.lineHeight ?? 1) - 1e-6);
    options.lineHeight = Math.max(1, (Math.round(cellHeightPx * devicePixelRatio) + 0.5) / fontHeight);
    return this.#rowHeight / devicePixelRatio;
  }

  #fit(): void {
    const { width: widthPx, height: heightPx } = this.#box.getBoundingClientRect();
    if (widthPx === 0 || heightPx === 0) return;
    const room = { ...this.#needs, widthPx, heightPx, pixelRatio: devicePixelRatio, advance: this.#advance };
    const { cols, rows } = settleGrid(room, (grid) => this.#useFont(grid));
    Object.assign(this.#box.dataset, { cols, rows });
    if (cols === this.terminal.cols && rows === this.terminal.rows) return;
    this.terminal.resize(cols, rows);
    this.terminal.scrollToBottom();
  }
}
