/** The lines before the first turn, and the players' nicknames. */
import { plainLine } from '../../../text/printable.ts';
import { listed } from '../../../text/prose.ts';
import { alphabetOf, type Language } from '../../../words/alphabet.ts';
import { isNorthAmerican } from '../../../words/catalogue.ts';
import { nameOf } from '../../wording.ts';
import type { GameRecord } from '../record.ts';
import { distinctNicknames, headerLines } from '../write.ts';
import type { Draft } from './turns.ts';

/** MAGPIE tells a list's tiles by the start of its name, and refuses a name that it cannot place. */
const MAGPIE_LISTS: Partial<Record<Language, { readonly known: RegExp; readonly usual: string }>> = {
  english: { known: /^(CSW|NWL|OSPD|OSW|TWL)\w*$/i, usual: 'CSW21' },
  french: { known: /^FRA\w*$/i, usual: 'FRA20' },
  german: { known: /^RD\w*$/i, usual: 'RD28' },
  dutch: { known: /^DSW\w*$/i, usual: 'DSW25' },
  polish: { known: /^OSPS\w*$/i, usual: 'OSPS49' },
  norwegian: { known: /^NSF\w*$/i, usual: 'NSF23' },
};

const QUACKLE_ALPHABETS: readonly Language[] = ['english', 'french', 'norwegian', 'polish'];

/** MAGPIE finds a pragma or a turn anywhere in a line, so `#idea` in a note would be read as `#id`. */
export function inert(text: string): string {
  return plainLine(text).replaceAll(/#(?=[a-z])|>(?=\S+:)/g, '$& ');
}

function lexiconOf({ setup, headers }: GameRecord, changes: string[]): string {
  const named = plainLine(headers.lexicon ?? setup.rules.list).toUpperCase();
  const { language, name } = alphabetOf(setup.design.tiles);
  const lists = MAGPIE_LISTS[language];
  const lacking = [...(QUACKLE_ALPHABETS.includes(language) ? [] : ['Quackle']), ...(lists ? [] : ['MAGPIE'])];
  if (lacking.length > 0) changes.push(`There are no ${name} tiles in ${listed(lacking, 'or')}, unless you add them.`);
  if (!lists || lists.known.test(named)) return named;
  const lexicon = language === 'english' && isNorthAmerican(named) ? 'NWL20' : lists.usual;
  changes.push(`The word list is given as ${lexicon}, since MAGPIE knows no ${named}. Some words differ.`);
  return lexicon;
}

/** `nicknames` is by seat. Both programs give the first turn to `#player1`, whoever is named on it. */
export function portableHeaders(
  record: GameRecord,
  { game, turns, changes }: Draft,
): { lines: string[]; nicknames: string[] } {
  const { setup, headers } = record;
  const first = turns[0]?.event.player ?? setup.first;
  if (first !== 0) changes.push(`${nameOf(game, first)} moved first, so is listed first.`);
  const inOrder = (names: readonly string[]): string[] => [...names.slice(first), ...names.slice(0, first)];
  const wanted = setup.players.map((name, seat) => (headers.nicknames?.[seat] ?? name).replaceAll(/[#>]/g, '_'));
  const nicknames = distinctNicknames({ ...record, headers: { nicknames: wanted } });
  // MAGPIE refuses two players of one name.
  const players = setup.players.map(inert).map((name, seat, names) => {
    if (names.indexOf(name) === seat) return name || 'Player';
    changes.push(`Another ${name} is called ${name} ${seat + 1}.`);
    return `${name} ${seat + 1}`;
  });
  const id = inert(headers.id ?? '');
  const isIdWhole = id.split(' ').length === 2;
  if (id !== '' && !isIdWhole) changes.push("The record's id is left out: MAGPIE needs it to be two words.");
  const portable: GameRecord = {
    ...record,
    setup: { ...setup, players: inOrder(players) },
    headers: {
      title: inert(headers.title ?? ''),
      description: inert(headers.description ?? ''),
      id: isIdWhole ? id : '',
      lexicon: lexiconOf(record, changes),
    },
  };
  return { lines: headerLines(portable, inOrder(nicknames)), nicknames };
}
