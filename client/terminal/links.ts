import type { ILink, Terminal } from '@xterm/xterm';

/** Only our own addresses open: names and chat from other players reach the screen too. */
function openIfOurs(address: string): void {
  if (address.startsWith(`${location.origin}/`)) open(address, '_blank', 'noopener');
}

function linksOnLine(terminal: Terminal, lineNumber: number): ILink[] {
  const line = terminal.buffer.active.getLine(lineNumber - 1);
  // One character a cell, so that an index is a column whatever wide characters come first.
  const cells = Array.from({ length: terminal.cols }, (_, col) => line?.getCell(col)?.getChars().charAt(0) || ' ');
  return [...cells.join('').matchAll(/https?:\/\/[!-~]*[\w/=-]/g)]
    .filter(([text]) => text.startsWith(`${location.origin}/`))
    .map(({ 0: text, index }) => ({
      text,
      range: { start: { x: index + 1, y: lineNumber }, end: { x: index + text.length, y: lineNumber } },
      activate: () => openIfOurs(text),
    }));
}

/** Makes our own addresses clickable, both written out and as OSC 8 links. */
export function enableLinks(terminal: Terminal): void {
  terminal.options.linkHandler = { activate: (_event, address) => openIfOurs(address) };
  terminal.registerLinkProvider({ provideLinks: (lineNumber, provide) => provide(linksOnLine(terminal, lineNumber)) });
}
