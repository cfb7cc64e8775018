import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFINITIONS_FILE } from './definitions.ts';
import { builtPath, installed } from './installed.ts';
import { briefly } from './meanings.ts';

const basesOf = (word) => installed.define(word).map(({ base }) => base);
const pairs = (text) => text.split(', ').map((pair) => pair.split(' '));

test.each(
  pairs(
    'WENT GO, MICE MOUSE, BETTER GOOD, BETTER WELL, WAS BE, CATS CAT, BOXES BOX, FLIES FLY, HOPING HOPE, HOPPING HOP, ' +
      'HAPPIEST HAPPY, WOMEN WOMAN, LEAVES LEAF, LEAVES LEAVE, DREAMED DREAM, SINGED SINGE, DYING DIE, GOES GO, ' +
      'QUIZZES QUIZ, TRAVELED TRAVEL, TRAVELLED TRAVEL, CHILDREN CHILD, QIS QI, AXES AXIS, AXES AXE, ' +
      'ZAS ZA, OXEN OX, VAPING VAPE, OVERATE OVEREAT, RESUBMITTED RESUBMIT, OUTLEARNT OUTLEARN, UNSTRAPPING UNSTRAP',
  ),
)('%s leads to %s', (word, base) => expect(basesOf(word)).toContain(base));

test.each(
  pairs(
    'HOPING HOP, CARES CAR, BED BE, SEED SEE, SINGED SING, SINGING SINGE, NEWS NEW, OFFER OFF, FOREST FORE, ' +
      'CORNER CORN, HIS HI, PLANED PLAN, DYING DYE, BOSS BOS, HAS HA, ' +
      'UPCOAST COAST, REBEC BEC, REALLY ALLY, MOTHER MOTH, UNION ION, WAS WE',
  ),
)('%s does not lead to %s', (word, stem) => expect(basesOf(word)).not.toContain(stem));

test('gives the commonest sense first, without its examples', () => {
  expect(briefly(' went ', installed.define(' went '))).toBe('verb, from GO: to move or travel somewhere else');
  expect(briefly('dog', installed.define('dog'))).toMatch(/^noun: a member of the genus Canis[^"]*$/);
});

test('every two-letter word has a meaning, and none is a unit or a numeral', () => {
  const words = ['EW', 'OK', 'ZE'];
  installed.graph('sowpods').forEachWord((word) => word.length === 2 && words.push(word));
  expect(words).toHaveLength(127);
  expect(words.filter((word) => installed.define(word)[0]?.base !== word)).toEqual([]);
  expect(JSON.stringify(words.map((word) => installed.define(word)))).not.toMatch(/metric unit|Laos|one more than/);
});

test.each([
  ['ZA', /^noun: a pizza/],
  ['THE', /^determiner: /],
  ['AND', /^conjunction: /],
  ['IN', /^preposition: /],
  ['MIGHT', /^auxiliary verb: /],
  ['CANS', /from CAN: (?!is able)/],
  ['BLUEJAY', /^noun: \(as "blue jay"\) common jay/],
  ['WAXILY', /^adverb, from WAXY: probably in a way that is waxy \(derived from waxy: made of or covered with wax\)$/],
  ['REINJECTS', /^verb, from REINJECT: probably to inject again \(derived from inject: give an injection/],
  ['PARALLELISE', /^verb, from PARALLELIZE: probably another spelling of parallelize/],
  ['OSSIFIER', /probably someone or something that ossifies /],
  ['WELDABILITY', /being weldable \(derived from weldable: probably that one can weld \(derived from weld: join/],
])('%s means %s', (word, meaning) => expect(briefly(word, installed.define(word))).toMatch(meaning));

test('guesses only where there is no definition', () => {
  expect(JSON.stringify(['HARDLY', 'RECOVER', 'UNDERSTOOD'].map((word) => installed.define(word)))).not.toContain(
    'derived from',
  );
});

test('leaves out names, places and initials', () => {
  expect(JSON.stringify(['BUSH', 'TURKEY', 'CHINA', 'OR'].map((word) => installed.define(word)))).not.toMatch(
    /President|republic|Asia|Pacific/,
  );
  expect(briefly('china', installed.define('china'))).toContain('porcelain');
});

test.each(['ZZZZZZ', 'A', '', 'G O', 'CWTCH'])('says that %j has none', (word) => {
  expect(installed.define(word)).toEqual([]);
  expect(briefly(word, installed.define(word))).toBe('WordNet has no definition of this word.');
});

test('finds words all through the file, which carries the licence', () => {
  const text = readFileSync(builtPath(DEFINITIONS_FILE), 'latin1');
  expect(text).toContain('WordNet 3.1 Copyright 2011 by Princeton University');
  const lines = text.split('\n').filter((line) => /^[A-Z]/.test(line));
  for (const line of lines.filter((_, index) => index % 97 === 0 || index === lines.length - 1)) {
    const [word, ...fields] = line.split('\t');
    expect(installed.define(word).filter(({ senses }) => senses.length > 0)).toHaveLength(fields.length);
    expect(JSON.stringify(installed.define(word))).not.toContain(': undefined)');
  }
});
