import { ensureString } from 'ensure-string';

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return ensureString(bytes);
}
