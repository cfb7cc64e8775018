import { MIN_BINGO_LENGTH, multipliersFor, type EntryFault } from '../scrabble/entry.ts';
import { BLANK, type Excess } from '../scrabble/tiles.ts';
import { listed, quoted } from '../text/prose.ts';

/** Enough to show what kind of mistake it was. */
const MAX_CHARACTERS_NAMED = 5;

/** What was wrong with a word in the pad's notation, and what to type instead. */
export function describeEntryFault(fault: EntryFault): string {
  switch (fault.fault) {
    case 'tooShort':
      return 'A word must be at least 2 letters long.';
    case 'badCharacters': {
      const named = listed(fault.characters.slice(0, MAX_CHARACTERS_NAMED).map(quoted), 'and');
      const noun = fault.characters.length === 1 ? 'character' : 'characters';
      return `Invalid ${noun} ${named}. Only letters and *, 2 or 3 are allowed.`;
    }
    case 'noTile':
      return fault.why;
    case 'leadingMark':
      return `An entry must begin with a letter. Put the ${fault.mark} after its letter, as in qu${fault.mark}iz.`;
    case 'twoMarks':
      return `Only one modifier per letter is allowed, not ${quoted(fault.marked)}. A blank on a premium square takes just *.`;
    case 'unknownExtra':
      return `One word at a time, with no spaces in it. After the word you can add x2, x3 or bingo, but not ${quoted(fault.extra)}.`;
    case 'impossibleMultiplier': {
      const possible = multipliersFor(fault.length).map(({ times }) => `x${times}`);
      return `A word of ${fault.length} letters cannot score x${fault.times}. It can be ${listed(possible, 'or')}.`;
    }
    case 'shortBingo':
      return `A bingo uses all ${MIN_BINGO_LENGTH} tiles, and this word has only ${fault.length} letters.`;
  }
}

export function describeExcess({ tile, used, available }: Excess): string {
  if (tile === BLANK) return `Warning: this uses ${used} blanks, and a set has only ${available}.`;
  return `Warning: this uses ${used} ${tile} tiles, and a set has only ${available}. Mark any blank with *.`;
}
