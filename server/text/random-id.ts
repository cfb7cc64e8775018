/** About 62 random bits, in digits and lower-case letters. */
export function randomId(random: () => number): string {
  return Array.from({ length: 12 }, () => Math.floor(random() * 36).toString(36)).join('');
}
