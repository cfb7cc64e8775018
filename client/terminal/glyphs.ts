/**
 * Draws block, line and triangle characters as CSS backgrounds that fill their cell exactly. A font's own glyphs stop
 * short of the cell's edges, which would rule gaps across every board.
 */

const INK = 'linear-gradient(currentColor 0 0)';

function patch(position: string, width: string, height: string): string {
  return `${INK} ${position} / ${width} ${height} no-repeat`;
}

function blocks(): [string, string][] {
  const eighths = (count: number): string => `${count * 12.5}%`;
  const quarter = (position: string): string => patch(position, '50%', '50%');
  const [topLeft, topRight] = [quarter('left top'), quarter('right top')];
  const [bottomLeft, bottomRight] = [quarter('left bottom'), quarter('right bottom')];
  const [top, bottom] = [patch('top', '100%', '50%'), patch('bottom', '100%', '50%')];
  return [
    ...[...'▁▂▃▄▅▆▇█'].map((glyph, at): [string, string] => [glyph, patch('bottom', '100%', eighths(at + 1))]),
    ...[...'▏▎▍▌▋▊▉'].map((glyph, at): [string, string] => [glyph, patch('left', eighths(at + 1), '100%')]),
    ...[...'░▒▓'].map((glyph, at): [string, string] => [
      glyph,
      `color-mix(in srgb, currentColor ${25 * (at + 1)}%, transparent)`,
    ]),
    ['▀', top],
    ['▔', patch('top', '100%', eighths(1))],
    ['▐', patch('right', '50%', '100%')],
    ['▕', patch('right', eighths(1), '100%')],
    ['▘', topLeft],
    ['▝', topRight],
    ['▖', bottomLeft],
    ['▗', bottomRight],
    ['▚', `${topLeft}, ${bottomRight}`],
    ['▞', `${topRight}, ${bottomLeft}`],
    ['▛', `${top}, ${bottomLeft}`],
    ['▜', `${top}, ${bottomRight}`],
    ['▙', `${bottom}, ${topLeft}`],
    ['▟', `${bottom}, ${topRight}`],
  ];
}

function slope(corner: string): string {
  return `linear-gradient(to ${corner}, transparent calc(50% - 0.5px), currentColor calc(50% + 0.5px))`;
}

function triangles(): [string, string][] {
  const corners = { '◢': 'bottom right', '◣': 'bottom left', '◤': 'top left', '◥': 'top right' };
  return Object.entries(corners).map(([glyph, corner]) => [glyph, slope(corner)]);
}

/** Half a cell deep, so that they carry on the slope of the triangles above and below to a hexagon's point. */
function points(): [string, string][] {
  const point = (side: string): string =>
    `${slope(`bottom ${side}`)} ${side} top / 50% 50% no-repeat, ${slope(`top ${side}`)} ${side} bottom / 50% 50% no-repeat`;
  return [
    ['◄', point('right')],
    ['►', point('left')],
  ];
}

/** Each line is its arms from the middle of the cell. Its characters are light, heavy and, for a corner, rounded. */
function lines(): [string, string][] {
  const shapes = {
    '─━': 'left right',
    '│┃': 'top bottom',
    '┌┏╭': 'right bottom',
    '┐┓╮': 'left bottom',
    '└┗╰': 'right top',
    '┘┛╯': 'left top',
    '├┣': 'top bottom right',
    '┤┫': 'top bottom left',
    '┬┳': 'left right bottom',
    '┴┻': 'left right top',
    '┼╋': 'left right top bottom',
  };
  const arm = (side: string, thicknessPx: number): string => {
    const [length, thickness] = [`calc(50% + ${thicknessPx / 2}px)`, `${thicknessPx}px`];
    return side === 'left' || side === 'right' ? patch(side, length, thickness) : patch(side, thickness, length);
  };
  return Object.entries(shapes).flatMap(([glyphs, sides]) =>
    [...glyphs].map((glyph, weight): [string, string] => {
      const arms = sides.split(' ').map((side) => arm(side, weight === 1 ? 2 : 1));
      return [glyph, arms.join(', ')];
    }),
  );
}

const BACKGROUNDS = new Map([...blocks(), ...triangles(), ...points(), ...lines()]);
const DRAWN = new RegExp(`[${[...BACKGROUNDS.keys()].join('')}]`);
/** A run of one character that is the same all the way across, or one other drawn character, or plain text. */
const PIECE = new RegExp(`([▀▔▁-█░▒▓─━])\\1*|${DRAWN.source}|[^${DRAWN.source.slice(1)}+`, 'g');

function drawPiece(text: string): Node | string {
  const background = BACKGROUNDS.get(text.charAt(0));
  if (background === undefined) return text;
  const piece = document.createElement('i');
  piece.className = 'glyph';
  piece.textContent = text;
  piece.style.background = background;
  return piece;
}

/** Watches xterm's rows. Observers run before the browser paints, so the font's glyphs are never seen. */
export function drawGlyphsIn(rows: Element): void {
  const observer = new MutationObserver((changes) => {
    for (const span of changes.flatMap((change) => [...change.addedNodes])) {
      if (!(span instanceof HTMLSpanElement)) continue;
      const text = span.textContent ?? '';
      if (DRAWN.test(text)) span.replaceChildren(...(text.match(PIECE) ?? []).map(drawPiece));
    }
    observer.takeRecords();
  });
  observer.observe(rows, { childList: true, subtree: true });
}
