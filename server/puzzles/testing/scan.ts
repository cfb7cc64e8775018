/** The rules in their plainest form, to check the solvers against. */

export function scanBee(letters: string, words: readonly string[]): string[] {
  const allowed = new RegExp(`^[${letters}]{4,}$`);
  return words.filter((word) => allowed.test(word) && word.includes(letters.charAt(0)));
}

export function scanTwist(letters: string, words: readonly string[]): string[] {
  const unspelt = (word: string): string => [...letters].reduce((rest, tile) => rest.replace(tile, ''), word);
  return words.filter((word) => word.length >= 4 && word.length <= 7 && unspelt(word) === '');
}
