import { writtenOut } from '../../server/text/digraphs.ts';

/** The room that a figure is drawn in. Its styles have the same as `--width`, `--height` and `--row`. */
export interface Box {
  readonly widthPx: number;
  readonly heightPx: number;
  /** The height of a row of the terminal, which follows the text size. */
  readonly rowPx: number;
}

export interface Traits {
  /** The name that a tap on it is reported by. */
  readonly part?: string | undefined;
  /** A press on this part may become a drag. */
  readonly drags?: boolean | undefined;
  /** Custom properties, without their dashes. */
  readonly vars?: Readonly<Record<string, string | number>>;
}

type Child = Node | string | false | undefined;

/** A piece of a figure. A string among its children is always text, never markup. */
export function piece(classes: string, { part, drags, vars = {} }: Traits = {}, ...children: Child[]): HTMLElement {
  const element = document.createElement('div');
  element.className = classes;
  if (part !== undefined) element.dataset.part = part;
  if (drags) element.dataset.drags = '';
  for (const [name, value] of Object.entries(vars)) element.style.setProperty(`--${name}`, String(value));
  for (const child of children) if (child) element.append(typeof child === 'string' ? writtenOut(child) : child);
  return element;
}

/** The classes that follow the pointer, and so outlast a drawing. */
const POINTER_MARKS = ['pointed', 'landing', 'emptied'];

/** Makes the children of `shown` like `wanted`, keeping the elements that are there so that transitions run. */
export function morph(shown: Element, wanted: readonly Node[]): void {
  const nodes = [...shown.childNodes];
  for (const spare of nodes.slice(wanted.length)) spare.remove();
  for (const [index, next] of wanted.entries()) {
    const node = nodes[index];
    if (!node) shown.append(next);
    else if (node.isEqualNode(next)) continue;
    else if (node instanceof HTMLElement && next instanceof HTMLElement && node.tagName === next.tagName) {
      for (const mark of POINTER_MARKS) if (node.classList.contains(mark)) next.classList.add(mark);
      for (const name of node.getAttributeNames()) if (!next.hasAttribute(name)) node.removeAttribute(name);
      // The page's content security policy allows styles only through the object model.
      for (const { name, value } of next.attributes) if (name !== 'style') node.setAttribute(name, value);
      if (next.hasAttribute('style')) node.style.cssText = next.style.cssText;
      morph(node, [...next.childNodes]);
    } else node.replaceWith(next);
  }
}
