/** The rules that a new game can be given, as the menus offer them. */
import type { Design } from '../../scrabble/design.ts';
import { TOURNAMENT_CLOCK_MINUTES } from '../../scrabble/rules.ts';
import type { TableOptions } from '../../services/tables/view-contract.ts';

import { findWordList, wordLists } from '../../words/catalogue.ts';
import { LEVEL_NOTES, LEVELS, type Form } from '../play/setup/form.ts';

type Key = 'level' | 'rackSize' | 'style' | 'list' | 'rulebook' | 'challenge' | 'specials' | 'design' | 'clockMinutes';

export interface Setting {
  readonly key: Key;
  readonly name: string;
  readonly options: readonly { readonly value: Form[Key]; readonly label: string; readonly note: string }[];
}

function setting<K extends Key>(
  key: K,
  name: string,
  options: readonly (readonly [Form[K], string, string])[],
): Setting {
  return { key, name, options: options.map(([value, label, note]) => ({ value, label, note })) };
}

const CHALLENGES = setting('challenge', 'Challenges', [
  ['void', 'None', 'A bad word is simply refused'],
  ['single', 'Free', 'A challenged bad word comes off'],
  ['double', 'Lose a turn', 'A wrong challenge costs your turn'],
  ['five', '5 points', 'A wrong challenge gives away 5'],
  ['ten', '10 points', 'A wrong challenge gives away 10'],
]);

export function settingsFor(designs: readonly Design[]): Setting[] {
  return [
    setting(
      'level',
      'Computer',
      LEVELS.map((level) => [level, level.charAt(0).toUpperCase() + level.slice(1), LEVEL_NOTES[level]]),
    ),
    setting('rackSize', 'Rack', [
      [7, 'Normal', '7 tiles each'],
      [9, 'Quick', '9 tiles each, for a faster game'],
    ]),
    setting('style', 'Style', [
      ['casual', 'Casual', 'Places for your word light up'],
      ['classic', 'Classic', 'You find the place yourself'],
    ]),
    setting(
      'list',
      'Word list',
      wordLists().map(({ id, label, wordCount }) => [
        id,
        label,
        `${String(wordCount).replaceAll(/\B(?=(\d{3})+$)/g, ',')} words`,
      ]),
    ),
    setting('rulebook', 'Rules', [
      ['box', 'Box', 'Tiles left count against you'],
      ['tournament', 'Tournament', 'Going out earns double the rest'],
    ]),
    CHALLENGES,
    setting('specials', 'Special tiles', [
      [false, 'Off', 'Plain Scrabble'],
      [true, 'On', 'Spend points on hidden traps'],
    ]),
    setting(
      'design',
      'Board, tiles',
      designs.map(({ name, premiums }) => [name, name, `${premiums.length} by ${premiums.length}`]),
    ),
    setting('clockMinutes', 'Clock', [
      [0, 'None', 'Take days if you like'],
      ...[5, 10, 15, TOURNAMENT_CLOCK_MINUTES, 45].map(
        (minutes) => [minutes, `${minutes} minutes each`, 'Each minute over costs 10 points'] as const,
      ),
    ]),
  ];
}

/** A table's rules in a line. */
export function describeOptions({ rules, style, specials, design, clockMinutes }: TableOptions): string {
  const challenge = CHALLENGES.options.find(({ value }) => value === rules.challenge)?.label.toLowerCase();
  return [
    style === 'casual' ? 'Casual' : 'Classic',
    `${rules.rackSize} tiles`,
    findWordList(rules.list)?.name ?? rules.list,
    `${rules.rulebook} rules`,
    rules.challenge === 'void' ? 'no challenges' : `challenges (${challenge})`,
    ...(specials ? ['special tiles'] : []),
    `${design.name} board`,
    ...(clockMinutes ? [`${clockMinutes} minutes each`] : []),
  ].join(', ');
}
