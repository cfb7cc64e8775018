import { Chalk, type ChalkInstance, type ColorSupportLevel } from 'chalk';
import type { Colour, Line, Style } from '../text.ts';

const BACKGROUNDS = {
  cyan: 'bgCyan',
  yellow: 'bgYellow',
  green: 'bgGreen',
  red: 'bgRed',
  white: 'bgWhite',
  gray: 'bgGray',
  black: 'bgBlack',
  magenta: 'bgMagenta',
  blue: 'bgBlue',
} as const;

function isExact(colour: Colour): colour is `#${string}` {
  return colour.startsWith('#');
}

export function sameStyle(a: Style | undefined, b: Style | undefined): boolean {
  return (
    a === b ||
    (a?.fg === b?.fg &&
      a?.bg === b?.bg &&
      a?.bold === b?.bold &&
      a?.underline === b?.underline &&
      a?.inverse === b?.inverse)
  );
}

/** Turns styles into escape sequences, or into nothing at colour level 0. */
export class Painter {
  readonly #chalk: ChalkInstance;
  readonly #brushes = new Map<string, ChalkInstance>();

  constructor(level: ColorSupportLevel) {
    this.#chalk = new Chalk({ level });
  }

  text(text: string, style: Style | undefined): string {
    return style ? this.#brush(style)(text) : text;
  }

  /** Neighbouring spans of one style are painted as one, so a phrase stays whole in the byte stream. */
  line(line: Line): string {
    let painted = '';
    let run = '';
    for (const [index, span] of line.entries()) {
      run += span.text;
      const next = line[index + 1];
      if (next && sameStyle(span.style, next.style)) continue;
      painted += this.text(run, span.style);
      run = '';
    }
    return painted;
  }

  #brush({ fg, bg, bold, underline, inverse }: Style): ChalkInstance {
    const key = `${fg} ${bg} ${bold} ${underline} ${inverse}`;
    let brush = this.#brushes.get(key);
    if (brush) return brush;
    brush = this.#chalk;
    if (bold) brush = brush.bold;
    if (underline) brush = brush.underline;
    if (inverse) brush = brush.inverse;
    if (bg) brush = isExact(bg) ? brush.bgHex(bg) : brush[BACKGROUNDS[bg]];
    if (fg) brush = isExact(fg) ? brush.hex(fg) : brush[fg];
    this.#brushes.set(key, brush);
    return brush;
  }
}
