/**
 * Spanish has the tiles CH, LL and RR. Each is held as one character, a circled letter, whose small form is a blank as
 * with any other tile. They become two letters again wherever text is shown, saved to a file or typed back in.
 */
const SYMBOLS = 'ⒸⓁⓇⓒⓛⓡ';
const PAIRS = ['CH', 'LL', 'RR', 'ch', 'll', 'rr'];
const ANY_SYMBOL = new RegExp(`[${SYMBOLS}]`, 'g');

function symbolFor(first: string): string {
  return SYMBOLS.charAt(PAIRS.findIndex((pair) => pair.startsWith(first)));
}

function pairFor(symbol: string): string {
  return PAIRS[SYMBOLS.indexOf(symbol)] ?? symbol;
}

export function writtenOut(text: string): string {
  return text.replaceAll(ANY_SYMBOL, pairFor);
}

/** As records and positions write them: `[CH]ICO`. */
export function bracketed(text: string): string {
  return text.replaceAll(ANY_SYMBOL, (symbol) => `[${pairFor(symbol)}]`);
}

/** Joins only those in brackets, for a rack that may hold both a C and an H. */
export function fromBrackets(text: string): string {
  return text.replaceAll(/\[(?:ch|ll|rr)\]/gi, (written) => symbolFor(written.charAt(1)));
}

/** Joins them all, as a word must. A mark that was typed between the two letters goes after them. */
export function joined(text: string): string {
  return fromBrackets(text).replaceAll(
    /c[*23]?h|l[*23]?l|r[*23]?r/gi,
    (pair) => symbolFor(pair.charAt(0)) + pair.slice(1, -1),
  );
}

/** Loose tiles, with a space between two that would otherwise be read as one. */
export function keptApart(tiles: string): string {
  return tiles.replaceAll(/C(?=H)|L(?=[LⓁ])|R(?=[RⓇ])/g, '$& ');
}
