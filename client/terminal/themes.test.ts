import { expect, test } from 'vitest';
import { THEMES } from './themes.ts';

/** Relative luminance, as WCAG 2 defines it. */
function luminance(colour: string) {
  const channel = (at: number) => {
    const share = parseInt(colour.slice(at, at + 2), 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
}

const ALL = Object.entries(THEMES).flatMap(([scheme, palettes]) =>
  Object.entries(palettes).map(([palette, theme]) => [`${scheme} ${palette}`, theme] as const),
);

test.each(ALL)('every text colour of the %s theme meets WCAG AA', (_name, theme) => {
  const textColours = Object.entries(theme).filter(([name]) => !/background|^black$|^cursorAccent$/i.test(name));
  expect(textColours).toHaveLength(17);
  for (const [name, colour] of textColours) {
    const [darker, lighter] = [luminance(colour), luminance(theme.background)].toSorted((a, b) => a - b);
    expect((lighter! + 0.05) / (darker! + 0.05), name).toBeGreaterThanOrEqual(4.5);
  }
});
