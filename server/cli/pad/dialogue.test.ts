import { describe, expect, test } from 'vitest';
import { openSite, visit } from '../testing/site.ts';

const LISTS = ['1 - EU/World (SOWPODS)  from 2007', '2 - US/Canada (TWL06)   from 2006'];
const MULTIPLIERS = ['1 - None', '2 - Double', '3 - Triple', '4 - Double x2', '5 - Triple x2', '6 - Triple x3'];
const BONUS = ['1 - Yes', '2 - No'];
const NEXT = ['1 - Score another word', '2 - Change wordlist', '3 - Total score statistics', '4 - Close Program'];

const options = (text) => text.match(/(?<=^ {2})\d - .*/gm);

async function after(...lines) {
  return (await visit()).enter(...lines);
}

test('it opens with a welcome and the list menu', async () => {
  const screen = (await visit()).screen();
  expect(screen).toMatch(/^Welcome to Scrabble ScorePAD/);
  expect(screen).toMatch(/\/history.*\/help/);
  expect(options(screen)).toEqual(LISTS);
});

test.each([
  ['1', 'SOWPODS'],
  ['2', 'TWL06'],
  [' twl06 ', 'TWL06'],
])('list %j is confirmed, and a word is asked for', async (answer, name) => {
  const text = await after(answer);
  expect(text).toMatch(new RegExp(`^Word list: .*${name}`));
  expect(text).toMatch(/\* for a blank, 2 for a double letter or 3 for a triple/);
  expect(text).toMatch(/\nEnter word:$/);
});

describe.each([
  ['list', [], '3', LISTS],
  ['multiplier', ['1', 'object'], '4', MULTIPLIERS.slice(0, 3)],
  ['bonus', ['1', 'rainbow', '1'], '3', BONUS],
  ['end', ['1', 'object', '1'], '5', NEXT],
])('the %s menu', (_, lead, tooHigh, menu) => {
  test.each(['0', tooHigh, '6y75er', 'q'])('quotes %j back and asks again', async (answer) => {
    const text = await after(...lead, answer);
    expect(text).toContain(`"${answer}" is not an option`);
    expect(options(text)).toEqual(menu);
  });

  test('asks again after a blank', async () => {
    const text = await after(...lead, '');
    expect(text).toContain('Please choose an option');
    expect(options(text)).toEqual(menu);
  });
});

describe('a word', () => {
  test.each([
    ['1', 'rainbow', 'RAINBOW is valid'],
    ['1', 'r2ain*bow3', 'RAINBOW is valid'],
    ['1', '  RainBow ', 'RAINBOW is valid'],
    ['1', 'colorise', 'COLORISE is valid'],
    ['2', 'colorise', 'COLORISE is not valid in TWL06.\nIt is good in SOWPODS.'],
    ['1', 'help', 'HELP is valid'],
    ['1', 'pizzazz', 'this uses 4 Z tiles, and a set has only 1'],
    ['1', 'c*a*t*', 'this uses 3 blanks, and a set has only 2'],
  ])('in list %s, %j: %j', async (list, entry, expected) => {
    expect(await after(list, entry)).toContain(expected);
  });

  test('that is in neither list leads to the end menu', async () => {
    const text = await after('1', 'qzx');
    expect(text).toContain('QZX is not valid');
    expect(text).not.toContain('good in');
    expect(options(text)).toEqual(NEXT);
  });

  test.each([
    ['rai4nbow', 'Invalid character "4". Only letters and *, 2 or 3'],
    ['', 'at least 2 letters'],
    ['a', 'at least 2 letters'],
    ['2rainbow', 'must begin with a letter'],
    ['rain*3bow', 'Only one modifier per letter'],
    ['cat x9', 'cannot score x9. It can be x1, x2 or x3'],
    ['x'.repeat(500), 'too long'],
  ])('%j is refused and asked for again', async (entry, message) => {
    const text = await after('1', entry);
    expect(text).toContain(message);
    expect(text).toMatch(/Enter word:$/);
  });
});

test.each([
  ['object', 3],
  ['objects', 4],
  ['objected', 5],
  ['objectify', 5],
  ['objectionable', 5],
  ['characteristic', 5],
  ['objectification', 6],
  ['o2b3j*e2c2t3', 3],
])('%s is offered %i multipliers', async (word, count) => {
  expect(options(await after('1', word))).toEqual(MULTIPLIERS.slice(0, count));
});

test.each([1, 2, 3, 4, 9, 27].map((times, index) => [index + 1, times]))(
  'multiplier option %i is ×%i',
  async (option, times) => {
    const pad = await visit();
    expect(await pad.enter('1', 'objectification', `${option}`)).toContain(`(×${times})`);
    expect(await pad.enter('2')).toContain(`Final score: ${31 * times}\n`);
  },
);

describe('the bonus', () => {
  test('is not offered under seven letters', async () => {
    const text = await after('1', 'object', '1');
    expect(text).toContain('Final score: 17');
    expect(options(text)).toEqual(NEXT);
  });

  test('is offered from seven', async () => {
    expect(options(await after('1', 'rainbow', '1'))).toEqual(BONUS);
  });

  test.each(['1', 'y', 'YES'])('is applied by %j', async (answer) => {
    expect(await after('1', 'rainbow', '1', answer)).toMatch(/^Bonus applied[^]*Final score: 62/);
  });

  test.each(['2', 'N', 'no'])('is declined by %j', async (answer) => {
    expect(await after('1', 'rainbow', '1', answer)).toMatch(/^No bonus applied[^]*Final score: 12/);
  });
});

test.each([
  [['r2ain*bow3', '1', '2'], 'RAINBOW', 20, 1, 0, 20],
  [['col3orise', '2', '2'], 'COLORISE', 12, 2, 0, 24],
  [['objects', '3', '1'], 'OBJECTS', 18, 3, 50, 104],
  [['objectify', '5', '2'], 'OBJECTIFY', 26, 9, 0, 234],
  [['a*a*', '3'], 'AA', 0, 3, 0, 0],
  [['pizzazz', '1', 'n'], 'PIZZAZZ', 45, 1, 0, 45],
  [['r2ain*bow3 x2 bingo'], 'RAINBOW', 20, 2, 50, 90],
])('the breakdown of %j', async (lines, word, letters, times, bonus, total) => {
  const text = await after('1', ...lines);
  expect(text).toContain(`${word} (entered as ${lines[0].split(' ')[0]})`);
  expect(text).toContain(
    `Letter score: ${letters}\nMultiplied score (×${times}): ${letters * times}\nBonus: ${bonus}\nFinal score: ${total}\nTotal score: ${total}\n`,
  );
  expect(options(text)).toEqual(NEXT);
});

describe('the end menu', () => {
  const TWO_WORDS = ['1', 'r2ain*bow3', '1', '2', '1', 'col3orise', '2', '2'];

  test('1 asks for another word', async () => {
    expect(await after(...TWO_WORDS, '1')).toMatch(/Enter word:$/);
  });

  test('2 changes the list and keeps the total', async () => {
    const pad = await visit();
    expect(options(await pad.enter(...TWO_WORDS, '2'))).toEqual(LISTS);
    expect(await pad.enter('2', 'colorise')).toContain('not valid in TWL06');
    expect(await pad.enter('3')).toContain('Total score: 44');
  });

  test('3 lists the words and the total, then asks again', async () => {
    const text = await after(...TWO_WORDS, '3');
    expect(text).toMatch(/1\. +RAINBOW +r2ain\*bow3 +20 +×1 +0 +20\n2\. +COLORISE +col3orise +12 +×2 +0 +24\n/);
    expect(text).toContain('Total score: 44');
    expect(options(text)).toEqual(NEXT);
  });

  test('3 fits a phone', async () => {
    const pad = await visit({ cols: 40 });
    expect(await pad.enter(...TWO_WORDS, 'objects x3 bingo', '3')).toMatch(/3\. OBJECTS +104\n +objects: 18 ×3 \+50\n/);
  });

  test('4 says farewell and ends', async () => {
    const pad = await visit();
    const text = await pad.enter(...TWO_WORDS, '4');
    expect(text).toMatch(/Total score: 44[^]*Goodbye!$/);
    expect(options(text)).toBeNull();
    expect(pad.ending).toEqual({ type: 'left' });
  });

  test('takes the next word directly', async () => {
    expect(await after(...TWO_WORDS, 'qi', '1')).toContain('Total score: 55');
  });
});

test('/undo takes back the last word, or the one being scored, and /redo returns it', async () => {
  const pad = await visit();
  expect(await pad.enter('1', '/undo')).toContain('nothing to undo');
  expect(await pad.enter('qi x1', 'za x2', '/UNDO')).toMatch(/Took back ZA \(22\).*\nTotal score: 11/);
  expect(await pad.enter('/redo')).toContain('Total score: 33');
  expect(await pad.enter('rainbow', '2', '/undo')).toMatch(/not scored.\nTotal score: 33[^]*Enter word:$/);
  expect(await pad.enter('/undo', 'cat x1', '/redo')).toContain('nothing to redo');
});

test('headings are cyan, menus yellow, prompts green, errors red and information white', async () => {
  const pad = await visit({ rows: 40 });
  await pad.enter('9');
  const colours = ['Welcome', '1 - EU', 'Choose 1-2:', '"9" is not', 'Check a word,'].map((text) =>
    pad.cell(text).getFgColor(),
  );
  expect(colours).toEqual([6, 3, 2, 1, 7]);
});

test('/export downloads the pad as CSV', async () => {
  const pad = await visit({ environment: { nowMs: () => Date.UTC(2026, 2, 9, 23, 30), utcOffsetMinutes: 60 } });
  await pad.enter('1', 'r2ain*bow3 x2 bingo', '/list 2', 'qi x3', '/export');
  expect(pad.messages.find(({ type }) => type === 'download')).toEqual({
    type: 'download',
    name: 'scorepad-2026-03-10.csv',
    mime: 'text/csv',
    text:
      'Word,Entered,Word list,Letter score,Multiplier,Bonus,Score,Running total\r\n' +
      'RAINBOW,r2ain*bow3,SOWPODS,20,2,50,90,90\r\nQI,qi,TWL06,11,3,0,33,123\r\n',
  });
});

test.each([
  ['quiz', 'QUIZ is valid in SOWPODS.\nQUIZ is valid in TWL06.'],
  ['“Zo”.', 'ZO is valid in SOWPODS.\nZO is not valid in TWL06.'],
])('the first screen given %j says whether it is a word, and asks again', async (word, verdict) => {
  const text = await after(word);
  expect(text).toContain(verdict);
  expect(text).not.toContain('not an option');
  expect(options(text)).toEqual(LISTS);
});

test.each([
  ['qwrt', 'QWRT is not valid'],
  ['rai4nbow', 'Invalid character "4"'],
])('"What next?" given %j has one error, about the word', async (word, message) => {
  const text = await after('1', 'qi x1', word);
  expect(text).toContain(message);
  expect(text).not.toContain('not an option');
  expect(options(text)).toEqual(NEXT);
});

test.each([
  [['quiz×2']],
  [['qu×2iz']],
  [['quiz x 2']],
  [['Quiz x2.']],
  [['ｑｕｉｚ　ｘ２']],
  [['quiz.', '2.']],
  [['“quiz”', 'Double.']],
  [['quiz,', '× 2']],
  [['quiz', '２']],
])('%j scores 44', async (lines) => {
  expect(await after('1.', ...lines)).toContain('Final score: 44');
});

test('the word list follows the visitor to the word tools and back, and outlives a reload', async () => {
  const pad = await visit();
  await pad.enter('2');
  await pad.reload();
  await pad.enter('/words ch zo ja');
  expect(pad.screen()).toMatch(/List: TWL06[^]*NOT ACCEPTABLE/);
  expect(await pad.enter('/list sowpods', '/pad', 'zo')).toContain('ZO is valid in SOWPODS');
  await pad.enter('/words', '/list twl06', '/pad');
  expect(pad.cursorRow()).toContain('Enter word:');
});

test('a new pad still asks for its list, and leaves the last choice in force until it is answered', async () => {
  const site = await openSite();
  await (await site.visit()).enter('2');
  const pad = await site.visit({ fresh: true });
  expect(options(pad.screen())).toEqual(LISTS);
  await pad.enter('/words zo ch');
  expect(pad.screen()).toContain('NOT ACCEPTABLE');
});

describe('when a word is stored but the reply is lost', () => {
  async function afterLostReply(deaf) {
    const site = await openSite();
    site.deaf = deaf;
    const pad = await site.visit();
    await pad.enter('1', 'qi x1');
    site.losesReplyTo = 'saves.save';
    expect(await pad.enter('quiz x1')).not.toContain('Final score');
    const listed = async () => (await pad.enter('\x15/total')).match(/(?<=^\d\. +)[A-Z]+/gm);
    return { pad, listed };
  }

  test.each([true, false])('Enter again lists it once (notices lost: %s)', async (deaf) => {
    const { pad, listed } = await afterLostReply(deaf);
    await pad.enter('');
    expect(pad.text().match(/Final score: 22\nTotal score: 33/g)).toHaveLength(1);
    expect(await listed()).toEqual(['QI', 'QUIZ']);
  });

  test('so it does after a sleep', async () => {
    const { pad, listed } = await afterLostReply(true);
    await pad.sleepAndWake();
    await pad.enter('');
    expect(await listed()).toEqual(['QI', 'QUIZ']);
  });

  test('another word is held back until the visitor has been told', async () => {
    const { pad, listed } = await afterLostReply(true);
    expect(await pad.enter('\x15za x1')).toMatch(/Total score: 33[^]*saved after all/);
    expect(await pad.enter('')).toContain('Total score: 44');
    expect(await listed()).toEqual(['QI', 'QUIZ', 'ZA']);
  });
});
