/** `/house`, `/allow` and `/ban`, for any program that judges words. */
import { command, type Action } from '../../terminal/actions.ts';
import { BLANK_LINE, info, muted, strong, type Line } from '../../terminal/text.ts';
import { listed, quoted } from '../../text/prose.ts';
import { asTiles, inCapitals, straysIn } from '../../words/alphabet.ts';
import { hasWords } from '../../words/catalogue.ts';
import {
  houseWordCount,
  MAX_HOUSE_WORD_LETTERS,
  MAX_HOUSE_WORDS,
  MAX_WORDS_AT_ONCE,
  type HouseChange,
} from '../../words/house.ts';
import type { Judge } from '../../words/judge.ts';
import type { Context } from '../shell/environment.ts';
import { refuse, type Command, type Outcome, type Page, type Reply } from '../shell/program.ts';
import { storeChanges } from './document.ts';
import { describeHouseWords, dated } from './judging.ts';

/** What a program tells the commands. */
export interface Household<State> {
  /** The list and the house rules that hold on this screen. */
  judge(state: State, context: Context): Judge;
  /** The words that have just been refused, which one tap allows. */
  refused?(state: State, context: Context): readonly string[];
  /** Why the rules can only be read here. */
  whyFixed?(state: State): string | undefined;
  /** Takes changes into the program's own copy, or acts on them. `context` has them already. */
  adopt?(state: State, changes: readonly HouseChange[], context: Context): Reply<State>;
}

type Verb = 'allow' | 'ban' | 'remove';

function housePage(judge: Judge, isFixed: boolean): Page {
  const { allowed, banned, unchecked, rude } = judge.house;
  const row = (label: string, words: readonly string[] | undefined): Line => [
    ...info(`${label}: `),
    ...(words ? strong(words.join(', ')) : muted('none')),
  ];
  const against = hasWords(judge.list)
    ? `Beside ${dated(judge.list)}.`
    : `There is no ${judge.list.name} word list here.`;
  const lines = [muted(against), row('Allowed', allowed), row('Banned', banned), BLANK_LINE];
  if (isFixed)
    return { title: 'House words', lines: [...lines, ...(unchecked ? [info('Words are not checked.')] : [])] };
  const options = [
    { label: 'Allow a word', enters: '/allow' },
    { label: 'Ban a word', enters: '/ban' },
    { label: 'Remove a word', enters: '/house remove' },
    { label: 'Check words', value: unchecked ? 'No' : 'Yes', enters: `/house check ${unchecked ? 'on' : 'off'}` },
    {
      label: 'Rude words',
      value: rude ? 'May be offered' : 'Never offered',
      enters: `/house rude ${rude ? 'off' : 'on'}`,
    },
  ];
  return { title: 'House words', lines, options: options.map((option) => ({ ...option, group: 'more' })) };
}

function removalPage({ house: { allowed = [], banned = [] } }: Judge): Page {
  const options = [...allowed, ...banned].map((word) => ({
    label: word,
    note: allowed.includes(word) ? 'allowed' : 'banned',
    group: 'more' as const,
    enters: `/house remove ${word}`,
  }));
  return { title: 'Remove a house word', lines: [options.length > 0 ? BLANK_LINE : info('There are none.')], options };
}

function readWords(typed: string, { alphabet }: Judge): string[] | { problem: string } {
  const words = [...new Set(inCapitals(asTiles(typed, alphabet), alphabet).match(/[^\s,;]+/g))];
  const odd = words.find(
    (word) => straysIn(word, alphabet).length > 0 || word.length < 2 || word.length > MAX_HOUSE_WORD_LETTERS,
  );
  if (odd)
    return {
      problem: `${quoted(odd)} cannot be played: a word has 2 to ${MAX_HOUSE_WORD_LETTERS} letters, and nothing else.`,
    };
  return words.length > MAX_WORDS_AT_ONCE ? { problem: `Give at most ${MAX_WORDS_AT_ONCE} words at a time.` } : words;
}

/** The change that gives a word the standing asked for, or why it has that already. */
function changeFor(verb: Verb, word: string, judge: Judge, { wordData }: Context): HouseChange | string {
  const { allowed = [], banned = [] } = judge.house;
  const isHouseWord = allowed.includes(word) || banned.includes(word);
  if (verb === 'remove') return isHouseWord ? { type: 'remove', word } : `${word} is not a house word.`;
  const { list } = judge;
  if (!hasWords(list)) return `No word is checked, since there is no ${list.name} word list here.`;
  if (wordData.has(list.id, word) !== (verb === 'allow')) return { type: verb, word };
  return isHouseWord ? { type: 'remove', word } : `${word} is ${verb === 'allow' ? 'already' : 'not'} in ${list.name}.`;
}

function confirmation(verb: Verb, words: readonly string[]): string {
  if (verb === 'allow') return `From now on, ${describeHouseWords(words)} /house lists them.`;
  const are = `${listed(words)} ${words.length === 1 ? 'is' : 'are'}`;
  return verb === 'ban' ? `From now on, ${are} banned. /house lists them.` : `${are} as the list says again.`;
}

const SWITCHED = {
  unchecked: ['Words are checked again.', 'Words are no longer checked.'],
  rude: ['Slurs and obscenities are never offered.', 'The computer, hints and searches may now offer any word.'],
} as const;

export function houseCommands<State>(household: Household<State>): Command<State>[] {
  async function make(state: State, changes: HouseChange[], said: string, context: Context): Promise<Outcome<State>> {
    const { language } = household.judge(state, context).alphabet;
    const houses = await storeChanges(language, changes, context.services);
    const outcome = (await household.adopt?.(state, changes, { ...context, houses })) ?? { state };
    return { ...outcome, houses, say: [info(said), ...(outcome.say ?? [])] };
  }

  function changeWords(verb: Verb, state: State, typed: string, context: Context): Reply<State> {
    const judge = household.judge(state, context);
    const words = readWords(typed, judge);
    if ('problem' in words) return refuse(state, words.problem);
    if (words.length === 0) return { state, setLine: `/${verb} `, say: [info(`Type the word to ${verb}.`)] };
    const answers = words.map((word) => changeFor(verb, word, judge, context));
    const changes = answers.filter((answer) => typeof answer !== 'string');
    const remarks = answers.filter((answer) => typeof answer === 'string');
    if (changes.length === 0) return { state, say: remarks.map(info) };
    const counts = [judge.house, context.houses[judge.alphabet.language] ?? {}].map(houseWordCount);
    if (Math.max(...counts) + changes.filter(({ type }) => type !== 'remove').length > MAX_HOUSE_WORDS)
      return refuse(state, `There is room for ${MAX_HOUSE_WORDS} house words. Remove one in /house first.`);
    const changed = words.filter((_, index) => typeof answers[index] !== 'string');
    const isUndoing = changes.every(({ type }) => type === 'remove');
    return make(state, changes, [confirmation(isUndoing ? 'remove' : verb, changed), ...remarks].join(' '), context);
  }

  function house(state: State, args: string, context: Context): Reply<State> {
    const judge = household.judge(state, context);
    const whyFixed = household.whyFixed?.(state);
    if (args === '') return { state, page: housePage(judge, whyFixed !== undefined) };
    if (whyFixed) return refuse(state, whyFixed);
    const [, verb = '', rest = ''] = /^(\S*) ?(.*)$/.exec(args.toLowerCase()) ?? [];
    if (verb === 'remove' && rest === '') return { state, page: removalPage(judge) };
    if (verb === 'remove' || verb === 'allow' || verb === 'ban') return changeWords(verb, state, rest, context);
    if ((verb !== 'check' && verb !== 'rude') || (rest !== 'on' && rest !== 'off'))
      return refuse(state, 'Type /house alone to see what it can do.');
    const change =
      verb === 'check'
        ? ({ type: 'unchecked', on: rest === 'off' } as const)
        : ({ type: verb, on: rest === 'on' } as const);
    return make(state, [change], SWITCHED[change.type][change.on ? 1 : 0], context);
  }

  const wordCommand = (verb: 'allow' | 'ban', label: string, help: string): Command<State> => ({
    action: command(`/${verb}`, label, help, { args: 'WORD', group: 'hidden' }),
    unavailable: (state) => household.whyFixed?.(state),
    run: (state, args, context) => changeWords(verb, state, args, context),
  });
  return [
    {
      ...wordCommand('allow', 'Allow a word', 'Allow a word at this table from now on'),
      button(state, context) {
        const words = household.refused?.(state, context) ?? [];
        return words.length > 0 ? allowing(words) : {};
      },
    },
    wordCommand('ban', 'Ban a word', 'Refuse a word at this table from now on'),
    {
      action: command('/house', 'House words', 'List and change the words that this table allows or bans', {
        section: 'tools',
      }),
      run: house,
    },
  ];
}

function allowing(words: readonly string[]): Action {
  const label = `Allow ${words.length === 1 ? words.join('') : `all ${words.length}`}`;
  return {
    ...command(`/allow ${words.join(' ')}`, label, `Allow ${listed(words)} at this table from now on`),
    group: 'key',
  };
}

/** Says how to allow refused words, where no button does. */
export function howToAllow(words: readonly string[], { frame }: Context): Line[] {
  const action = allowing(words);
  if (frame.display.touch && !frame.display.reader) return [];
  return [[{ text: action.text, style: { fg: 'yellow' }, action }, ...info(' allows it at this table.')]];
}
