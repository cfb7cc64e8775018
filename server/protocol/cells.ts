/** How many cells a character takes. The program lays text out by this, so the page's terminal must draw by it too. */
import { eastAsianWidth } from 'get-east-asian-width';

export function joinsPrevious(character: string): boolean {
  return /[\p{Mn}\p{Me}\p{Join_Control}\u1160-\u11ff]/u.test(character);
}

/** For a character that joins no other. Emoji and CJK take two. */
export function cellsOf(code: number): 1 | 2 {
  return code < 0x1100 ? 1 : eastAsianWidth(code);
}

function wcwidth(code: number): 0 | 1 | 2 {
  return code >= 0x300 && joinsPrevious(String.fromCodePoint(code)) ? 0 : cellsOf(code);
}

/** xterm.js's packing: bit 0 says that the character joins the cell before, and bits 1 and 2 hold that cell's width. */
function charProperties(code: number, preceding: number): number {
  const width = wcwidth(code);
  const precedingWidth = (preceding >> 1) & 3;
  return width === 0 && precedingWidth > 0 ? (precedingWidth << 1) | 1 : width << 1;
}

const PROVIDER = { version: 'scorepad', wcwidth, charProperties };

interface UnicodeHandling {
  activeVersion: string;
  register(provider: typeof PROVIDER): void;
}

/** Replaces xterm.js's own tables, which are Unicode 6's and give an emoji one cell. */
export function useOurWidths(unicode: UnicodeHandling): void {
  unicode.register(PROVIDER);
  unicode.activeVersion = PROVIDER.version;
}
