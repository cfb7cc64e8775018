/** The words of blocks of text, in upper case. */
export function wordsIn(...blocks: string[]): string[] {
  return blocks.flatMap((block) => block.trim().toUpperCase().split(/\s+/));
}
