/** How English makes one word from another. Where two rules make the same word, the earlier one explains it. */
import type { PartCode } from '../../../server/words/meanings.ts';
import { withEnding, withIng } from './inflections.ts';

export interface Rule {
  readonly from: PartCode;
  readonly to: PartCode;
  /** The derived word, or nothing if the rule does not apply. */
  readonly spell: (base: string) => string | undefined;
  /** What the result should mean, with * for the base, and *s, *ed and *ing for a verb's forms. */
  readonly gloss: string;
  /** A short base is often there by chance: REBEC is not RE and BEC. */
  readonly minLetters: number;
  /** Sure enough to apply to a word that was itself derived. */
  readonly chains: boolean;
}

type Spelling = Rule['spell'];

function prefix(letters: string): Spelling {
  return (base) => letters + base;
}

/** Before a consonant: HAPPY, HAPPINESS. */
function suffix(letters: string): Spelling {
  return (base) => (/..[^AEIOU]Y$/.test(base) ? `${base.slice(0, -1)}I` : base) + letters;
}

/** Before a vowel, the base changes as it does before -ING: HOP, HOPPABLE; LOVE, LOVABLE. */
function vowelSuffix(letters: string): Spelling {
  return (base) => withIng(base).slice(0, -3) + letters;
}

function swap(pattern: RegExp, replacement: string): Spelling {
  return (base) => (pattern.test(base) ? base.replace(pattern, replacement) : undefined);
}

/** `parts` is a list of pairs such as "a>r", from an adjective to an adverb. A lone code keeps its part of speech. */
function rules(parts: string, spellings: Spelling[], gloss: string, minLetters: number, chains = false): Rule[] {
  return parts.split(' ').flatMap((pair) => {
    const [from, to = from] = pair.split('>') as [PartCode, PartCode?];
    return spellings.map((spell) => ({ from, to, spell, gloss, minLetters, chains }));
  });
}

const CHAINS = true;
const OTHER_SPELLING = 'another spelling of *';

const SPELLINGS = [
  ...rules(
    'n v a r',
    [swap(/(?<=..[IY])Z(?=E|A|ING)/, 'S'), swap(/(?<=..[IY])S(?=E[DR]?$|ATION|ING)/, 'Z')],
    OTHER_SPELLING,
    6,
    CHAINS,
  ),
  ...rules(
    'n v a r',
    [swap(/(?<=(?:COL|FAV|HON|HUM|LAB|NEIGHB|OD|SAV|FLAV|VAP|VIG|ARM|BEHAVI|HARB))OR/, 'OUR')],
    OTHER_SPELLING,
    5,
    CHAINS,
  ),
  ...rules('n', [swap(/(?<=MET|LIT|FIB|CENT|THEAT)ER$/, 'RE')], OTHER_SPELLING, 5, CHAINS),
  ...rules(
    'n v a',
    [
      swap(/(?<=^H|[^AEO])E(?=MIA$|MIC$)|(?<=H)E(?=M[AO])|(?<=PAL|GYN)E|(?<=.[^AEO])E(?=STHE)/, 'AE'),
      swap(/RRHE/, 'RRHOE'),
      swap(/SULF/, 'SULPH'),
    ],
    OTHER_SPELLING,
    6,
    CHAINS,
  ),
  ...rules('n v a', [swap(/[AO]E(?=..)/, 'E'), swap(/^EN/, 'IN'), swap(/^EM(?=[BP])/, 'IM')], OTHER_SPELLING, 6),
  ...rules(
    'n',
    [swap(/INE$/, 'IN'), swap(/(?<=[^AEIOU])IN$/, 'INE'), swap(/(?<=[EA]NC)E$/, 'Y'), swap(/(?<=[EA]NC)Y$/, 'E')],
    'the same as *',
    7,
  ),
  ...rules('a', [swap(/IC$/, 'ICAL'), swap(/ICAL$/, 'IC')], 'the same as *', 5, CHAINS),
];

const SUFFIXES = [
  ...rules(
    'a>r',
    [suffix('LY'), swap(/(?<=[^AEIOU])LE$/, 'LY'), swap(/IC$/, 'ICALLY')],
    'in a way that is *',
    3,
    CHAINS,
  ),
  ...rules(
    'a>n',
    [
      suffix('NESS'),
      swap(/BLE$/, 'BILITY'),
      swap(/(?<=..(?:AL|IC|AR|ID))$|(?<=IV|IL)E$/, 'ITY'),
      swap(/OUS$/, 'OSITY'),
    ],
    'the state of being *',
    3,
    CHAINS,
  ),
  ...rules('a>n', [swap(/(?<=[EA]N)T$/, 'CE'), swap(/(?<=[EA]N)T$/, 'CY')], 'the state of being *', 6),
  ...rules(
    'v>n',
    [swap(/(?<=AT)E$/, 'ION'), swap(/(?<=I[SZ])E$/, 'ATION'), swap(/IFY$/, 'IFICATION'), suffix('MENT')],
    'the act or result of *ing',
    4,
    CHAINS,
  ),
  ...rules('v>n', [(base) => `${withIng(base)}S`], 'acts or results of *ing', 3, CHAINS),
  ...rules(
    'v>n',
    [(base) => withEnding(base, 'ER'), swap(/(?<=AT)E$|(?<=CT|SS)$/, 'OR')],
    'someone or something that *s',
    4,
    CHAINS,
  ),
  ...rules(
    'v>a',
    [vowelSuffix('ABLE'), swap(/E$/, 'EABLE'), swap(/(?<=[^AEIOU])Y$/, 'IABLE')],
    'that one can *',
    3,
    CHAINS,
  ),
  ...rules('v>a', [swap(/(?<=..AT)E$/, 'IVE'), swap(/(?<=..AT)E$/, 'ORY')], 'tending to *', 6),
  ...rules(
    'v>r',
    [(base) => `${withIng(base)}LY`, (base) => `${withEnding(base, 'ED')}LY`],
    'in a way that involves *ing',
    3,
  ),
  ...rules('n>a', [suffix('LESS')], 'without *', 3),
  ...rules('n>a', [(base) => `${base}LIKE`], '*-like', 3),
  ...rules('a', [vowelSuffix('ISH')], 'somewhat *', 3),
  ...rules('n>a', [vowelSuffix('ISH'), vowelSuffix('Y')], '*-like, or full of *', 4),
  ...rules(
    'n>a',
    [
      swap(/(?<=LOG|GRAPH|METR|SCOP|NOM|PATH|TROP|MORPH|GEN)Y$|(?<=M|PHOB|PHIL)IA$/, 'IC'),
      swap(/IS[MT]$/, 'ISTIC'),
      swap(/(?<=ION)$/, 'AL'),
      swap(/(?<=....)ITE$/, 'ITIC'),
    ],
    'to do with *',
    6,
    CHAINS,
  ),
  ...rules(
    'n',
    [swap(/(?<=LOG|SCOP|NOM)Y$|ISM$/, 'IST'), swap(/(?<=GRAPH)Y$/, 'ER')],
    'someone concerned with *',
    6,
    CHAINS,
  ),
  ...rules('n', [swap(/IST$/, 'ISM')], 'the outlook or practice of the *', 6),
  ...rules('n', [suffix('SHIP'), suffix('HOOD'), suffix('DOM')], 'the position or world of the *', 4),
  ...rules('n', [suffix('LET')], 'a small *', 4),
  ...rules('n', [swap(/MAN$/, 'WOMAN')], 'a woman who is a *', 6),
  ...rules('a>v', [vowelSuffix('IZE'), vowelSuffix('ISE')], 'to make *', 5),
  ...rules('a>n', [vowelSuffix('ISM')], 'a practice or quality that is *', 5),
];

const PREFIXES = [
  ...rules('a', [prefix('UN'), prefix('NON')], 'not *', 4, CHAINS),
  ...rules('r', [prefix('UN')], 'not *', 5),
  ...rules('v>a', [(base) => `UN${withEnding(base, 'ED')}`], 'not *ed', 3),
  ...rules('v>a', [(base) => `UN${withIng(base)}`, (base) => `NON${withIng(base)}`], 'not *ing', 3),
  ...rules('v', [prefix('UN')], 'to reverse the *ing of', 3),
  ...rules('v', [prefix('RE')], 'to * again', 4),
  ...rules('v', [prefix('OUT')], 'to * more or better than another, or outwards', 3),
  ...rules('v', [prefix('OVER')], 'to * too much, or over something', 3),
  ...rules('v', [prefix('UNDER')], 'to * too little, or under something', 3),
  ...rules('v', [prefix('MIS')], 'to * wrongly', 3),
  ...rules('v', [prefix('PRE'), prefix('FORE')], 'to * beforehand', 4),
  ...rules('v', [prefix('UP')], 'to * upwards', 4),
  ...rules('v', [prefix('INTER')], 'to * between or among others', 4),
  ...rules('v', [prefix('COUNTER')], 'to * in return', 4),
  ...rules('a', [prefix('OVER'), prefix('HYPER')], 'too *', 4),
  ...rules('a', [prefix('SUPER'), prefix('ULTRA')], 'extremely *, or beyond what is *', 4),
  ...rules('a', [prefix('SEMI')], 'partly *', 4),
  ...rules('a', [prefix('SUB')], 'under, or not quite, what is *', 5),
  ...rules('a', [prefix('PRE')], 'before what is *', 5),
  ...rules('a', [prefix('POST')], 'after or behind what is *', 5),
  ...rules('a', [prefix('INTER')], 'between things that are *', 5),
  ...rules('a', [prefix('ANTI')], 'against what is *', 5),
  ...rules('n', [prefix('NON')], 'the opposite or absence of *', 4),
  ...rules('n>a', [prefix('ANTI')], 'against or opposite to *', 4),
  ...rules('n', [prefix('OVER')], 'too much *, or one above another', 5),
  ...rules('n', [prefix('SUB')], 'a lesser or lower *', 4),
  ...rules('n', [prefix('SUPER')], 'a greater or higher *', 4),
  ...rules('n', [prefix('MICRO'), prefix('MINI')], 'a very small, or small-scale, *', 4),
  ...rules('n', [prefix('COUNTER')], 'an opposing *', 4),
];

/** Almost any noun can serve as a verb, so its forms are the last resort. */
const CONVERSIONS = [
  ...rules('n>v', [withIng], 'a form of * used as a verb', 4),
  ...rules('n>a', [(base) => withEnding(base, 'ED')], 'with *, or the past of * used as a verb', 4),
];

export const RULES: readonly Rule[] = [...SPELLINGS, ...SUFFIXES, ...PREFIXES, ...CONVERSIONS];
