/** The encoding of a text that a person saved, from its first bytes. */
export function encodingOf(start: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  const [first, second] = start;
  // Without a byte-order mark, UTF-16 still shows itself: half of each ASCII character is a zero byte.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** The text of a file in UTF-8, UTF-16 or, failing those, Windows-1252, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Upper case for A to Z alone. `toUpperCase` would turn ß into SS, and so a foreign word into an English one. */
export function upperCaseLetters(text: string): string {
  return text.replaceAll(/[a-z]+/g, (letters) => letters.toUpperCase());
}
