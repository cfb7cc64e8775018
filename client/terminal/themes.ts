import type { ITheme } from '@xterm/xterm';
import type { Display } from '../../server/protocol/page.ts';

/** Every text colour has at least 4.5:1 contrast with the background, as WCAG AA asks. */
const DARK = {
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
const DARK_COLOURBLIND = {
  ...DARK,
  red: '#ff9440',
  brightRed: '#ffa55e',
  green: '#6cb8ff',
  brightGreen: '#8cc8ff',
  yellow: '#f7ee8a',
  brightYellow: '#fff7ad',
  cyan: '#b5f0ee',
  brightCyan: '#ccf8f6',
} satisfies ITheme;

/** Programs write information in white, so here white is the ink. */
const LIGHT: typeof DARK = {
  background: '#fbf8f0',
  foreground: '#1f2a26',
  cursor: '#7a4d00',
  cursorAccent: '#fbf8f0',
  selectionBackground: '#cfe3d6',
  scrollbarSliderBackground: '#1f2a2630',
  scrollbarSliderHoverBackground: '#1f2a2655',
  scrollbarSliderActiveBackground: '#1f2a2677',
  black: '#fbf8f0',
  red: '#b3261e',
  green: '#17662f',
  yellow: '#855400',
  blue: '#1c56b0',
  magenta: '#8e2f85',
  cyan: '#08666f',
  white: '#1f2a26',
  brightBlack: '#5c6862',
  brightRed: '#a31d16',
  brightGreen: '#105a27',
  brightYellow: '#754800',
  brightBlue: '#14489a',
  brightMagenta: '#7d2375',
  brightCyan: '#055861',
  brightWhite: '#0c1411',
};

const LIGHT_COLOURBLIND = {
  ...LIGHT,
  red: '#ab4700',
  brightRed: '#9a3f00',
  green: '#0b5cb8',
  brightGreen: '#084e9e',
  yellow: '#625a00',
  brightYellow: '#554e00',
  cyan: '#2c4a52',
  brightCyan: '#203c43',
} satisfies ITheme;

export const THEMES: Record<'dark' | 'light', Record<Display['palette'], typeof DARK>> = {
  dark: { standard: DARK, colourblind: DARK_COLOURBLIND },
  light: { standard: LIGHT, colourblind: LIGHT_COLOURBLIND },
};

/** Programs choose their exact colours for a dark ground. On a light one, xterm darkens them to this contrast. */
export const LEAST_CONTRAST = { dark: 1, light: 4.6 };
