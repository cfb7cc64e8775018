import type { ButtonsFigure } from '../../server/protocol/figures.ts';
import { PREMIUMS } from './board.ts';
import { piece } from './markup.ts';
import { drawTile } from './tiles.ts';

const ruler = document.createElement('canvas').getContext('2d')!;

/** The width of the widest text, in ems. All of a figure's buttons shrink their type to fit it. */
function widestEms(texts: readonly string[], weight: number): number {
  ruler.font = `${weight} 100px ${getComputedStyle(document.body).fontFamily}`;
  return Math.max(1, ...texts.map((text) => ruler.measureText(text).width / 100));
}

function drawEmblem(letters: string): HTMLElement {
  const tiles = Array.from(letters, (letter) => (letter === '.' ? piece('tile-gap') : drawTile(letter, undefined)));
  return piece('emblem', {}, ...tiles);
}

export function drawButtons({ buttons, columns }: ButtonsFigure): HTMLElement {
  const drawn = buttons.map(({ part, label, number, detail, primary, emblem, swatch }) =>
    piece(
      `big-button${primary ? (emblem ? ' foremost' : ' primary') : ''}${swatch ? ` swatch ${PREMIUMS[swatch] ?? ''}` : ''}`,
      { part, drags: swatch !== undefined },
      piece(
        'face',
        {},
        number !== undefined && piece('number', {}, `${number}`),
        emblem !== undefined && drawEmblem(emblem),
        piece('label', {}, label),
        detail !== undefined && piece('detail', {}, detail),
      ),
    ),
  );
  const [labels, details] = [buttons.map(({ label }) => label), buttons.map(({ detail = '' }) => detail)];
  const vars = { columns, 'label-ems': widestEms(labels, 650), 'detail-ems': widestEms(details, 400) };
  return piece('big-buttons', { vars }, ...drawn);
}
