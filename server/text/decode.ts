import { ensureString } from 'ensure-string';

/**
 * The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark. NUL is never part of a text, and
 * is all that sets Western letters in UTF-16 apart when there is no mark.
 */
export function decodeText(bytes: Uint8Array): string {
  return ensureString(bytes).replaceAll('\0', '');
}
