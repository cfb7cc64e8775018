/** The one reader of what people type. Phones add punctuation, curl quotes, and switch to full-width characters. */
import { writtenOut } from './digraphs.ts';

/** Nearly every line is this. Unicode's classes of characters cost a visitor's process memory to compile. */
const PLAIN = /^(?! |.* $|.*  )[\w*?/() ]*$/;

/** The same line in a plain keyboard's characters, with single spaces. */
export function straightened(typed: string): string {
  if (PLAIN.test(typed)) return typed;
  return writtenOut(typed)
    .normalize('NFKC')
    .replaceAll(/[‘’‚‛ʼ]/g, "'")
    .replaceAll(/[“”„‟«»「」]/g, '"')
    .replaceAll(/[‐-―−]/g, '-')
    .replaceAll('、', ',')
    .replaceAll('。', '.')
    .replaceAll(/\s+/g, ' ')
    .trim();
}

/** Straightened, and without quotation marks. An apostrophe within a word stays. */
export function unquoted(typed: string): string {
  if (PLAIN.test(typed)) return typed;
  return straightened(straightened(typed).replaceAll(/"|(?<![\p{L}\p{N}])'|'(?![\p{L}\p{N}])/gu, ''));
}

/** What a line says: unquoted, and without the mark that ends it as a sentence. A `?` stays, since it is a blank. */
export function tidied(typed: string): string {
  if (PLAIN.test(typed)) return typed;
  return unquoted(typed).replace(/(?<=[\p{L}\p{N}*?)]) ?[.,;]$/u, '');
}

/** Equal for two spellings that look alike but for their case. */
export function likeness(text: string): string {
  if (PLAIN.test(text)) return text.toLowerCase();
  return straightened(text.replaceAll(/\p{Default_Ignorable_Code_Point}/gu, '')).toLowerCase();
}

export function unaccented(text: string): string {
  return text.normalize('NFD').replaceAll(/[\u0300-\u036f]/g, '');
}

/** Equal for all the ways to type a name or a label in a hurry: without its accents, its apostrophes or its case. */
export function looseLikeness(text: string): string {
  return unaccented(likeness(tidied(text))).replaceAll("'", '');
}

/** Whether a line, however far it has got, is a `/command`. */
export function isCommand(typed: string): boolean {
  return /^\s*[/／]/.test(typed);
}

/** The number in `3`, `03`, `3.`, `3)` or `#3`. */
export function wholeNumber(typed: string): number | undefined {
  const digits = /^[#(]?(\d{1,9})\)?$/.exec(tidied(typed))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Upper case for A to Z alone. `toUpperCase` would turn ß into SS, and so a foreign word into an English one. */
export function upperCaseLetters(text: string): string {
  return text.replaceAll(/[a-z]+/g, (letters) => letters.toUpperCase());
}
