import type { Page } from '@playwright/test';
import type { BarKey } from '../server/protocol/page.ts';
import { setLine, submitLine } from '../server/protocol/sequences.ts';
import { expectNoViolations } from './support/axe.ts';
import { misfits, watchForSystemKeyboard } from './support/fingers.ts';
import { expect, test } from './support/fixtures.ts';
import { Network } from './support/network.ts';
import { ScriptedProgram } from './support/scripted.ts';

const MAX_DOCK_PX = 214;

const key = (label: string, more: Partial<BarKey> = {}): BarKey => ({
  label,
  help: label,
  kind: 'send',
  text: submitLine(`/${label}`),
  group: 'key',
  ...more,
});

test('words are scored on the page’s own keys, with a connection and without', async ({ visit }) => {
  const network = new Network();
  const prepare = (page: Page) => Promise.all([network.attach(page), watchForSystemKeyboard(page)]);
  const visitor = await visit({ device: 'phoneBrowser', prepare });
  const { page, field } = visitor;
  await visitor.press(/SOWPODS/);
  await visitor.sees('Enter word:');
  const grid = await visitor.grid();

  await visitor.tapKeys('bu2zz*y');
  await visitor.press('Backspace');
  await expect(field).toHaveValue('bu2zz*');
  expect((await visitor.rows()).join('\n')).not.toMatch(/Enter word|bu2/);
  await visitor.doublePress('Enter', () => visitor.sees('word for BUZZ?'));
  expect(await visitor.grid()).toEqual(grid);
  // The second tap falls on a letter.
  await visitor.doublePress('Double', () => visitor.sees('Total score: 30'));
  await expect(field).toHaveValue('');

  await network.cut();
  await expect(visitor.status).toHaveText('Reconnecting');
  await visitor.tapKeys('qi x1');
  await visitor.press('Enter');
  await expect(visitor.notices).toContainText('Waiting to send “qi x1”');
  network.mend();
  await visitor.sees('Total score: 41');
  expect(await visitor.grid()).toEqual(grid);
  await expect(page.locator('body')).not.toHaveAttribute('data-system-keyboard');
});

test('the keys follow the screen, and give way to the visitor', async ({ visit }) => {
  const program = new ScriptedProgram();
  const visitor = await visit({ device: 'phoneBrowser', prepare: program.attach });
  const { page, field } = visitor;
  const [letters, digits] = [page.locator('#letters'), page.locator('#digits')];
  await visitor.sees('Ready:');
  await program.show(page, { layout: 'full', keypad: 'digits' });
  const devtools = await page.context().newCDPSession(page);
  const touch = async (name?: string) => {
    const box = name === undefined ? null : await page.getByRole('button', { name, exact: true }).boundingBox();
    const touchPoints = box ? [{ x: box.x + 20, y: box.y + 20 }] : [];
    await devtools.send('Input.dispatchTouchEvent', { type: box ? 'touchStart' : 'touchEnd', touchPoints });
  };

  await test.step('a game has all but the dock', async () => {
    expect((await page.locator('.dock').boundingBox())!.height).toBeLessThanOrEqual(MAX_DOCK_PX);
    expect((await visitor.grid()).rows).toBeGreaterThanOrEqual(25);
  });

  await test.step('a key acts as the finger lands, and a turn of 24 is three touches', async () => {
    await touch('2');
    await expect(field).toHaveValue('2');
    await touch();
    await visitor.tapKeys('4');
    await visitor.press('Enter');
    await program.receives(`${setLine(1, '2')}${setLine(2, '24')}${setLine(3, '24')}\r`);
  });

  await test.step('Backspace repeats while held, and only a new press reaches the program', async () => {
    await visitor.tapKeys('1100');
    await expect(field).toHaveValue('1100');
    await touch('Backspace');
    await expect(field).toHaveValue('');
    await touch();
    await visitor.press('Backspace');
    const lines = ['1', '11', '110', '1100', '110', '11', '1', ''];
    await program.receives(`${lines.map((line, index) => setLine(index + 4, line)).join('')}\x7f`);
  });

  await test.step('they switch, go away and come back', async () => {
    const grid = await visitor.grid();
    await visitor.press('Letters');
    await expect(letters).toBeVisible();
    expect(await visitor.grid()).toEqual(grid);
    await visitor.press('Enter');
    await expect(digits).toBeVisible();
    await visitor.press('Hide the keys');
    await expect.poll(async () => (await visitor.grid()).rows).toBeGreaterThan(grid.rows);
    await field.tap();
    await expect(digits).toBeVisible();
    await expect(field).toHaveAttribute('inputmode', 'none');
  });

  await test.step('a hardware keyboard types wherever the focus was left', async () => {
    await field.blur();
    await page.keyboard.type('za');
    await expect(field).toHaveValue('za');
  });

  await test.step('the system’s keyboard is there on request, for names, and by a setting', async () => {
    await visitor.press('Use this device’s keyboard');
    await expect(field).toHaveAttribute('inputmode', 'text');
    await expect(field).toBeFocused();
    await visitor.press('Show the keys');
    await expect(field).toHaveAttribute('inputmode', 'none');
    await program.show(page, {});
    await expect(field).toHaveAttribute('inputmode', 'text');
    await program.show(page, { keypad: 'letters' });
    await visitor.press('Settings');
    await visitor.pause();
    await page.getByLabel('Compact keys').uncheck();
    await expect(letters).toBeHidden();
    await expect(field).toHaveAttribute('inputmode', 'text');
  });
});

for (const [device, colorScheme] of [
  ['smallPhone', 'light'],
  ['phoneBrowser', 'dark'],
  ['phoneOnItsSide', 'dark'],
] as const) {
  test(`every control fits a finger and the window of a ${device}, in the ${colorScheme} theme`, async ({ visit }) => {
    const program = new ScriptedProgram();
    const prepare = (page: Page) => Promise.all([program.attach(page), page.emulateMedia({ colorScheme })]);
    const visitor = await visit({ device, prepare });
    const { page } = visitor;
    const labels = ['Undo', 'Pass', 'Challenge', 'Sheet', 'Exchange', 'Take my seat back', 'Chat', 'End game', 'Help'];
    const keys = [
      ...labels.map((label) => key(label)),
      key('Home', { group: 'more', section: 'home' }),
      key('Judge', { group: 'more', section: 'tools' }),
      key('Spelling Bee', { group: 'more', section: 'programs' }),
    ];
    const choices = ['None', 'Double', 'Triple'].map((label) => key(label, { group: 'choice' }));
    await visitor.sees('Ready:');
    for (const keypad of [undefined, 'letters', 'none', 'digits'] as const) {
      await program.show(page, { layout: keypad ? 'full' : 'inline', keypad, keys: [...choices, ...keys] });
      expect(await misfits(page), keypad).toEqual([]);
      if (keypad === 'letters' || keypad === 'none') await expectNoViolations(page);
    }
    for (const label of ['Home', 'Undo', 'End game', 'Judge']) {
      await visitor.press(label);
      await program.receives(submitLine(`/${label}`));
    }
    await visitor.press('Menu');
    await expect(page.getByRole('button', { name: 'Run Program' })).toBeInViewport({ ratio: 1 });
    await expect(visitor.status).toHaveText('Connected');
    expect(await misfits(page)).toEqual([]);
    await expectNoViolations(page);
    await visitor.press('Settings');
    expect(await misfits(page)).toEqual([]);
    await expectNoViolations(page);
  });
}

for (const device of ['phoneBrowser', 'laptop'] as const) {
  test(`on a ${device}, Back closes what is open before it leaves, and Home is one tap`, async ({ visit }) => {
    const visitor = await visit({ device, path: '/?run=pad', prepare: (page) => page.goto('/healthz') });
    const { page } = visitor;
    const back = async () => {
      await visitor.pause();
      await page.evaluate(() => history.back());
    };
    await visitor.enter('1', '/help');
    await visitor.sees(/^Help\nType a word to check it/);
    await visitor.press('Settings');
    await back();
    await expect(page.locator('#settings')).toBeHidden();
    await visitor.sees(/^Help/);
    await back();
    await visitor.sees('Enter word:');
    await expect(page).toHaveURL('/');

    await visitor.enter('/forget');
    await visitor.sees('Erase all');
    await back();
    await visitor.sees(/Enter word:$/);
    await visitor.enter('/bee');
    await visitor.sees('Spelling Bee');
    await visitor.press('Home');
    await visitor.sees('Keep score');
    await back();
    await visitor.sees('Spelling Bee');

    // Closed by its own button, it leaves nothing for Back to do.
    await visitor.press('Settings');
    await visitor.press('Done');
    await back();
    await expect(page).toHaveURL('/healthz');
  });
}

test('the terminal follows the device’s theme, and every program can be read in both', async ({ visit }) => {
  const visitor = await visit({ device: 'phoneBrowser' });
  const { page } = visitor;
  for (const [line, expected] of [
    ['/words qi zx', 'NOT ACCEPTABLE'],
    ['/twist', 'Text Twist'],
    ['/play', 'Play the computer'],
    ['1', 'Your word:'],
  ] as const) {
    await visitor.enter(line);
    await visitor.sees(expected);
    for (const colorScheme of ['dark', 'light'] as const) {
      await page.emulateMedia({ colorScheme });
      const ink = colorScheme === 'dark' ? 'rgb(236, 231, 218)' : 'rgb(31, 42, 38)';
      await expect(page.locator('.xterm-rows')).toHaveCSS('color', ink);
      await expectNoViolations(page);
    }
  }
});

test('the keys that a scorekeeper chose do not change in the middle of a word', async ({ visit }) => {
  const visitor = await visit({ device: 'phoneBrowser', path: '/?run=game' });
  const { page, field } = visitor;
  await visitor.enter('North, South', '1');
  await visitor.sees("North's turn:");
  const grid = await visitor.grid();
  await visitor.press('Use this device’s keyboard');
  await visitor.type('8h quiz');
  await visitor.sees('QUIZ 44');
  await expect(field).toHaveAttribute('inputmode', 'text');
  await visitor.press('Show the keys');
  await visitor.press('Enter');
  await expect(page.locator('#digits')).toBeVisible();
  await visitor.press('Sheet');
  await visitor.sees('Enter to go back:');
  expect(await visitor.grid()).toEqual(grid);
});
