import { describe, expect, test } from 'vitest';
import { MAX_HOUSE_WORDS } from '../../words/house.ts';
import { onTwoDevices, sees } from '../play/testing/tables.ts';
import { openSite, visit } from '../testing/site.ts';
import { HOUSE, storeChanges } from './document.ts';

const prose = (text) => text.replaceAll(/\s+/g, ' ');

describe('on the pad', () => {
  test("a refusal gives the list's year, and says what is known of a newer word", async () => {
    const pad = await visit();
    expect(pad.screen()).toMatch(/SOWPODS\) +from 2007[^]*TWL06\) +from 2006/);
    expect(await pad.enter('1', 'ok')).toContain('SOWPODS dates from 2007. OK is one of the newer two-letter words.');
    expect(await pad.enter('emoji')).toContain('SOWPODS dates from 2007. EMOJI is in ordinary use today.');
    expect(await pad.enter('xqzt')).toMatch(/not valid in SOWPODS\.\nSOWPODS dates from 2007\.\n/);
  });

  test('one tap allows a refused word, scores it as it was typed, and marks it from then on', async () => {
    const pad = await visit();
    await pad.enter('1', 'ok2 x2');
    await pad.press('Allow OK');
    expect(pad.text()).toMatch(/OK is a house word[^]*Final score: 22/);
    await pad.reload();
    expect(await pad.enter('OK x1')).toContain('OK is a house word.');
    expect(await pad.enter('/total')).toMatch(/OK \(house\)[^]*OK \(house\)[^]*Total score: 28/);
    await pad.enter('/export');
    expect(pad.messages.findLast(({ type }) => type === 'download').text).toContain('OK,ok2,House word,11,2');
    expect(await pad.enter('/history')).not.toContain('House words');
  });

  test('words are listed, banned and removed, and checking is turned off and on', async () => {
    const pad = await visit();
    await pad.enter('1', '/allow Ew, zen', '/ban qi');
    expect(await pad.enter('qi')).toContain('QI is banned at this table.');
    expect(await pad.enter('/house')).toMatch(/Allowed: EW, ZEN\nBanned: QI/);
    expect(await pad.enter('3', 'qi')).toContain('QI is as the list says again.');
    expect(await pad.enter('1')).toContain('Final score: 11');
    expect(await pad.enter('/allow quiz')).toContain('QUIZ is already in SOWPODS.');
    expect(await pad.enter('/allow o-k')).toContain('cannot be played');
    expect(await pad.enter('/house check off', 'xqzt x1')).toMatch(/XQZT is not checked[^]*Final score: 29/);
    expect(await pad.enter('/house check on', 'xqzt')).toContain('XQZT is not valid');
  });

  test('two tabs keep what each other added, and no other visitor has it', async () => {
    const site = await openSite();
    const [one, two] = [await site.visit({ run: 'pad sowpods' }), await site.visit({ tab: 'two', run: 'pad sowpods' })];
    await one.enter('/allow ok');
    expect(await two.enter('/allow ew', '/house')).toContain('Allowed: EW, OK');
    expect(await (await site.visit({ visitor: 'other' })).enter('1', 'ok')).toContain('OK is not valid');
    expect(await one.enter('/forget', 'y', '1', 'ok')).toContain('OK is not valid');
  });

  test('there is a limit, and changes from two devices merge', async () => {
    const pad = await visit();
    const words = Array.from(
      { length: MAX_HOUSE_WORDS },
      (_, n) => `ZZ${[...String(n)].map((digit) => 'BCDFGHJKLM'[digit]).join('')}`,
    );
    await storeChanges(
      'english',
      words.map((word) => ({ type: 'allow', word })),
      pad.services,
    );
    expect(await pad.enter('/pad sowpods', '/allow ok')).toContain(`room for ${MAX_HOUSE_WORDS} house words`);
    const change = { type: 'change', language: 'english', change: { type: 'allow', word: 'OK' } };
    expect(HOUSE.merge([], [{ type: 'house', version: 1 }, change], 0)).toEqual([change]);
  });
});

test('the judge and the searches follow the house', async () => {
  const tools = await visit({ run: 'words' });
  await tools.enter('/allow ok', '/ban za', 'ok qi');
  expect(tools.screen()).toMatch(/✓ ACCEPTABLE[^]*SOWPODS \(2007\)[^]*OK is a house word/);
  await tools.enter('za qi');
  expect(tools.screen()).toContain('NOT ACCEPTABLE');
  await tools.enter('/pattern sh?t');
  expect(tools.screen()).toMatch(/rude words? (is|are) not shown/);
  expect(tools.screen()).not.toContain('SHIT');
  await tools.enter('/judge shit');
  expect(tools.screen()).toContain('✓ ACCEPTABLE');
  await tools.enter('/house rude on', '/pattern sh?t');
  expect(tools.screen()).toContain('SHIT');
});

test('a kept game has its own copy, which a challenge and the sheet go by', async () => {
  const keeper = await visit({ run: 'game North, South' });
  await keeper.enter('8H OK');
  expect(prose(keeper.screen())).toContain('OK is not in SOWPODS. SOWPODS dates from 2007.');
  await keeper.press('Allow OK');
  await keeper.enter('/pad sowpods', '/house remove ok', '/game', '/challenge');
  expect(prose(keeper.screen())).toContain('OK is a house word. It stands.');
  await keeper.enter('/sheet');
  expect(keeper.screen()).toContain('8H OK (house)');
  await keeper.enter('', '/game East, West', '8H OK', '/challenge');
  expect(keeper.screen()).toContain('It comes off');
  await keeper.enter('/house check off', '8H XQZT', '/challenge');
  expect(keeper.screen()).toContain('Words are not checked here. What is the ruling?');
});

test("at a table they are the host's, everyone is told, and the referee goes by them", async () => {
  const { code, game, mover, other } = await onTwoDevices();
  const [host, guest] = mover.name === 'Ann' ? [mover, other] : [other, mover];
  await guest.enter('/allow aaa');
  await sees(guest, "This table has its host's house words.");
  const changes = [{ type: 'allow', word: 'AAA' }];
  await expect(guest.services.call('tables.house', { code, changes })).rejects.toThrow("host's house words");
  if (mover === guest) await guest.enter('/pass');
  await sees(host, 'Your word:');
  await host.enter('8H AAA');
  await sees(host, 'AAA is not in the word list.');
  await host.press('Allow AAA');
  await sees(guest, 'Ann allowed AAA.');
  await host.enter('');
  expect((await game()).sheet.at(-1)).toMatchObject({ label: '8H AAA (house)', points: 60 });
  await guest.enter('/house');
  await sees(guest, 'Allowed: AAA');
  await host.enter('/play new');
  await sees(host, 'house words AAA');
});
