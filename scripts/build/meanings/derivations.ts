import { RULES, type Rule } from './derivation-rules.ts';
import { withEnding, withIng, withS } from './inflections.ts';
import type { Headword } from './wordnet.ts';

/** A word with no definition of its own, explained by the word that it seems to be made from. */
export interface Derivation extends Headword {
  readonly of: Headword;
  /** What its form suggests: "in a way that is soggy". */
  readonly gloss: string;
}

type WordTest = (word: string) => boolean;

/** The words that `isWanted` accepts and that one rule, or two in a row, make from a headword. */
export function derive(headwords: readonly Headword[], isWanted: WordTest, isWord: WordTest): Derivation[] {
  const found = new Map<string, Derivation>();
  const apply = (rules: readonly Rule[], bases: readonly Headword[]): void => {
    const byPart = new Map(rules.map(({ from }): [string, Headword[]] => [from, []]));
    for (const base of bases) byPart.get(base.part)?.push(base);
    for (const rule of rules) {
      for (const of of byPart.get(rule.from) ?? []) {
        const word = of.word.length >= rule.minLetters ? rule.spell(of.word) : undefined;
        if (word === undefined || !isWanted(word) || found.has(word)) continue;
        // A list has every form of its verbs, so UPCOAST, which has none, is not one.
        if (rule.from === 'v' && rule.to === 'v' && !presentParticiple(word, isWord)) continue;
        found.set(word, { word, part: rule.to, senses: [], uses: 0, of, gloss: glossOf(rule, of.word, isWord) });
      }
    }
  };
  apply(RULES, headwords);
  apply(
    RULES.filter(({ chains }) => chains),
    [...found.values()],
  );
  return [...found.values()];
}

function doubled(verb: string): string {
  return verb + verb.slice(-1);
}

function presentParticiple(verb: string, isWord: WordTest): string | undefined {
  return [withIng(verb), `${doubled(verb)}ING`].find(isWord);
}

function glossOf({ gloss }: Rule, base: string, isWord: WordTest): string {
  const formFor = (ending: string): string => {
    if (ending === 's') return withS(base).find(isWord) ?? `${base}S`;
    if (ending === 'ing') return presentParticiple(base, isWord) ?? withIng(base);
    return ending === 'ed' ? withEnding(base, 'ED') : base;
  };
  return gloss.replaceAll(/\*(s|ing|ed|)/g, (_, ending: string) => formFor(ending).toLowerCase());
}
