import { piece } from '../figures/markup.ts';
import type { Part, Point } from '../figures/parts.ts';

/** Large enough to be seen around a fingertip. */
const LEAST_PX = 52;

/** A tile on its way from a part of a figure. It follows the pointer with no word from the program. */
export class CarriedTile {
  readonly #element: HTMLElement;
  readonly #source: HTMLElement;
  readonly #sizePx: number;
  #landing: HTMLElement | undefined;

  /** Nothing, where a drag carries no tile, as when it paints. */
  static from({ element }: Part, isFinger: boolean): CarriedTile | undefined {
    const tile = element.querySelector<HTMLElement>('.tile');
    return tile ? new CarriedTile(element, tile, isFinger) : undefined;
  }

  constructor(source: HTMLElement, tile: HTMLElement, isFinger: boolean) {
    this.#source = source;
    this.#sizePx = Math.max(tile.getBoundingClientRect().width, isFinger ? LEAST_PX : 0);
    const vars = { size: `${this.#sizePx}px` };
    this.#element = piece(isFinger ? 'carried-tile raised' : 'carried-tile', { vars }, tile.cloneNode(true));
    this.#element.setAttribute('aria-hidden', 'true');
    source.classList.add('emptied');
    document.body.append(this.#element);
  }

  moveTo({ x, y }: Point, over: Part | undefined): void {
    this.#element.style.translate = `${x}px ${y}px`;
    this.#landing?.classList.remove('landing');
    this.#landing = over?.element.matches('.taken, .way-out') ? undefined : over?.element;
    this.#landing?.classList.add('landing');
  }

  /** It rests where it will be drawn, until `remove`. */
  drop(): void {
    const { x, y, width, height } = (this.#landing ?? this.#source).getBoundingClientRect();
    this.moveTo({ x: x + width / 2, y: y + height / 2 }, undefined);
    this.#element.className = 'carried-tile dropped';
    this.#element.style.scale = String(Math.min(1, Math.min(width, height) / this.#sizePx));
  }

  remove(): void {
    this.#element.remove();
    this.#source.classList.remove('emptied');
    this.#landing?.classList.remove('landing');
  }
}
