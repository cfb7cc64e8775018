import type { Action } from '../../terminal/actions.ts';
import type { Line, Span, Style } from '../../terminal/text.ts';

const WORD: Style = { fg: 'yellow' };
const FROM_BLANK: Style = { fg: 'cyan' };

/** Enters a whole command when tapped, so it works wherever the tools are offered. */
function entering(line: string): Action {
  return { does: 'submit', text: line, label: line, help: line, group: 'hidden' };
}

export function link(text: string, enters = text, repeats = false): Line {
  return [{ text, style: WORD, action: { ...entering(enters), repeats } }];
}

/** Text that looks a word up when tapped. */
export function wordLink(word: string, text = word): Line {
  return link(text, `/lookup ${word}`);
}

/** The same, with the letters that need one of the rack's blanks made small, as on a score sheet. */
export function rackWordLink(word: string, rack: string): Line {
  let unused = rack;
  const spelled = word.replaceAll(/./g, (letter) => {
    if (!unused.includes(letter)) return letter.toLowerCase();
    unused = unused.replace(letter, '');
    return letter;
  });
  const action = entering(`/lookup ${word}`);
  return [...spelled.matchAll(/([a-z]+)|[A-Z]+/g)].map(([text, small]): Span => ({
    text,
    style: small ? FROM_BLANK : WORD,
    action,
  }));
}
