import type { ITheme } from '@xterm/xterm';
import type { Display } from '../../server/protocol/page.ts';

/** Every text colour has at least 4.5:1 contrast with the background, as WCAG AA asks. */
const STANDARD = {
  background: '#0e1a18',
  foreground: '#ece7da',
  cursor: '#f4d79a',
  cursorAccent: '#0e1a18',
  selectionBackground: '#35605a',
  scrollbarSliderBackground: '#ece7da30',
  scrollbarSliderHoverBackground: '#ece7da55',
  scrollbarSliderActiveBackground: '#ece7da77',
  black: '#0e1a18',
  red: '#ff8577',
  green: '#7fdc8f',
  yellow: '#f2cd6b',
  blue: '#7fb2ff',
  magenta: '#e79bdc',
  cyan: '#66d6e3',
  white: '#ece7da',
  brightBlack: '#94a7a1',
  brightRed: '#ff9e92',
  brightGreen: '#9cefa9',
  brightYellow: '#ffe08f',
  brightBlue: '#a3c8ff',
  brightMagenta: '#f5b8ec',
  brightCyan: '#8fe9f3',
  brightWhite: '#ffffff',
} satisfies ITheme;

/** Right and wrong become blue and orange, which every common kind of colour blindness tells apart. */
const COLOURBLIND = {
  ...STANDARD,
  red: '#ff9440',
  brightRed: '#ffa55e',
  green: '#6cb8ff',
  brightGreen: '#8cc8ff',
  yellow: '#f7ee8a',
  brightYellow: '#fff7ad',
  cyan: '#b5f0ee',
  brightCyan: '#ccf8f6',
} satisfies ITheme;

export const THEMES: Record<Display['palette'], typeof STANDARD> = { standard: STANDARD, colourblind: COLOURBLIND };
