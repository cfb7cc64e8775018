/** Upper case for A to Z alone. `toUpperCase` would turn ß into SS, and so a foreign word into an English one. */
export function upperCaseLetters(text: string): string {
  return text.replaceAll(/[a-z]+/g, (letters) => letters.toUpperCase());
}
