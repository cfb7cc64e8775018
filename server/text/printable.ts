const LINE_BREAKS = /[\t\n\v\f\r\u2028\u2029]/g;
/** Controls, direction marks, lone surrogates and blank fillers. The joiners stay: emoji and some scripts need them. */
const UNPRINTABLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\u115f\u1160\u3164\uffa0]/gu;
const ESCAPE_SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)/g;
/** At the edge of a word, or after a Latin letter, a joiner joins nothing and only makes two equal names differ. */
const IDLE_JOINERS = /(?<![^\0-\u02ff])[\u200c\u200d]+|(?<!\p{M})[\u200c\u200d]+(?= |$)/gu;

/** Text that can only be shown. A tab or a line break becomes a space, and each hidden character `standIn`. */
export function printable(text: string, standIn = ''): string {
  return text.replaceAll(LINE_BREAKS, ' ').replaceAll(UNPRINTABLE, standIn);
}

/** A name or a message as it is stored and compared: printable, composed, and with single spaces between words. */
export function plainLine(text: string): string {
  return printable(text.replaceAll(ESCAPE_SEQUENCE, ''))
    .replaceAll(/\s/g, ' ')
    .replaceAll(IDLE_JOINERS, '')
    .replaceAll(/ +/g, ' ')
    .normalize('NFC')
    .trim();
}

/** For quoting a fault, where a hidden character may be the cause. */
export function visibleText(text: string): string {
  return printable(text, '\ufffd');
}
