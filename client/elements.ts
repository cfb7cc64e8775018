/** An element of index.html. A missing one is a bug in the page, so this throws. */
export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no ${kind.name} with the id ${id}`);
  return element;
}

export function createButton(label: string, onPress: () => void): HTMLButtonElement {
  const button = document.createElement('button');
  button.type = 'button';
  button.textContent = label;
  button.addEventListener('click', onPress);
  return button;
}

/** The pictures that index.html defines. */
export type IconName = 'backspace' | 'space' | 'keyboard';

export function createIcon(name: IconName): SVGElement {
  const svg = 'http://www.w3.org/2000/svg';
  const icon = document.createElementNS(svg, 'svg');
  icon.setAttribute('aria-hidden', 'true');
  icon.appendChild(document.createElementNS(svg, 'use')).setAttribute('href', `#${name}-icon`);
  return icon;
}

export function closeOnBackdrop(dialog: HTMLDialogElement): void {
  dialog.addEventListener('click', (event) => {
    if (event.target === dialog) dialog.close();
  });
}

/** Presses inside `element` leave the focus where it is, so that a phone's keyboard stays open. */
export function leaveFocusAlone(element: HTMLElement): void {
  element.addEventListener('mousedown', (event) => event.preventDefault());
}
