import { readFile } from 'node:fs/promises';
import { type BarKey, MAX_FILE_BYTES } from '../server/protocol/page.ts';
import { setLine, submitLine } from '../server/protocol/sequences.ts';
import { expect, test } from './support/fixtures.ts';
import { ScriptedProgram } from './support/scripted.ts';

const KEYS: BarKey[] = [
  { label: 'Blank', help: 'A blank tile', kind: 'insert', text: '*', group: 'key' },
  { label: 'Yes', help: 'Agree', kind: 'send', text: submitLine('1'), group: 'choice' },
  { label: 'Rename', help: 'Change a name', kind: 'insert', text: '/rename ', group: 'more' },
];

test('the field and the key bar speak for a phone', async ({ visit }) => {
  const program = new ScriptedProgram();
  const visitor = await visit({ device: 'phone', prepare: program.attach });
  const { page, field } = visitor;
  await visitor.sees('Ready:');
  const grid = await visitor.grid();

  await test.step('keys insert at the caret or send, and leave the focus and the terminal’s size alone', async () => {
    await program.show(page, { keys: KEYS, prompt: 'Enter word:' });
    await expect(field).toHaveAccessibleName('Enter word');
    await visitor.type('qi');
    await page.keyboard.press('ArrowLeft');
    await visitor.press('Blank');
    // The second press comes before any answer, so it is impatience.
    await page.getByRole('button', { name: 'Yes' }).evaluate((button: HTMLElement) => [button.click(), button.click()]);
    await program.receives(setLine(1, 'q') + setLine(2, 'qi') + setLine(3, 'q*i') + submitLine('1'));
    await expect(field).toBeFocused();
    expect(await visitor.grid()).toEqual(grid);
  });

  await test.step('the program’s line is taken only if nothing was typed since', async () => {
    program.send({ type: 'line', text: 'current', edit: 3 });
    program.send({ type: 'line', text: 'stale', edit: 2 });
    await program.show(page, { keys: KEYS });
    await expect(field).toHaveValue('current');
    await visitor.press('Rename');
    await visitor.press('Enter');
    await program.receives(`${setLine(4, '/rename ')}${setLine(5, '/rename ')}\r`);
    await expect(field).toHaveValue('');
  });

  await test.step('the field and the live region keep nothing past a hand-over', async () => {
    const log = page.getByRole('log');
    await program.show(page, { owner: '0' });
    program.send({ type: 'announce', text: 'Rack: Q U I Z' });
    await visitor.type('quiz');
    await expect(log).toContainText('Rack');
    await program.show(page, {});
    await expect(log).toBeEmpty();
    await expect(field).toHaveValue('');
  });

  await test.step('a board gets 40 columns by 20 rows above the keyboard', async () => {
    await page.setViewportSize({ width: 390, height: 400 });
    await expect.poll(async () => (await visitor.grid()).rows).toBeLessThan(20);
    await program.show(page, { layout: 'full' });
    const { cols, rows } = await visitor.grid();
    expect(cols).toBeGreaterThanOrEqual(40);
    expect(rows).toBeGreaterThanOrEqual(20);
    await expect.poll(() => program.messages.at(-1)).toEqual({ type: 'resize', cols, rows });
    await expect(page.locator('.xterm-screen')).toBeInViewport({ ratio: 1 });
  });
});

test('files, the clipboard, the title, Alt and the wake lock follow the program', async ({ visit }) => {
  const program = new ScriptedProgram();
  const visitor = await visit({ prepare: program.attach });
  const { page } = visitor;
  await visitor.sees('Ready:');

  await test.step('download', async () => {
    const downloading = page.waitForEvent('download');
    program.send({ type: 'download', name: 'pad.csv', mime: 'text/csv', text: 'Zoë,22\r\n' });
    const download = await downloading;
    expect(download.suggestedFilename()).toBe('pad.csv');
    expect(await readFile(await download.path(), 'utf8')).toBe('Zoë,22\r\n');
  });

  await test.step('a picked file arrives whole, in pieces, and one too large is refused', async () => {
    await program.show(page, { accepts: ['.gcg'] });
    const buffer = Buffer.from(Array.from({ length: 70_000 }, (_, index) => index % 251));
    const choosing = page.waitForEvent('filechooser');
    program.send({ type: 'pick' });
    await visitor.press('Choose a file');
    await (await choosing).setFiles({ name: 'club.gcg', mimeType: 'text/plain', buffer });
    const pieces = () => program.messages.filter((message) => message.type === 'file');
    await expect.poll(() => pieces().map((piece) => piece.last)).toEqual([false, false, true]);
    expect(Buffer.concat(pieces().map((piece) => Buffer.from(piece.data, 'base64'))).equals(buffer)).toBe(true);

    const dataTransfer = await page.evaluateHandle((bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'huge.gcg'));
      return transfer;
    }, MAX_FILE_BYTES + 1);
    await page.dispatchEvent('#terminal', 'drop', { dataTransfer });
    await expect(visitor.notices).toContainText('huge.gcg is over the limit of 1 MB');
    expect(pieces()).toHaveLength(3);
  });

  await test.step('a refused copy falls back to a button', async () => {
    await page.context().grantPermissions(['clipboard-read']);
    await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error('No gesture'))));
    program.send({ type: 'copy', text: 'Genius in 21 words' });
    await visitor.press('Copy');
    await expect(visitor.notices).toContainText('Copied');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('Genius in 21 words');
  });

  await test.step('Alt counts only when pressed alone', async () => {
    await program.show(page, { alt: '!', title: 'Your turn' });
    await expect(page).toHaveTitle('Your turn · Scrabble ScorePAD');
    await page.keyboard.press('Alt+Shift');
    await page.keyboard.down('Alt');
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await page.keyboard.up('Alt');
    await visitor.type('a');
    await page.keyboard.press('Alt');
    await program.receives('a!');
  });

  await test.step('the screen is kept on only while asked', async () => {
    await page.evaluate(() => {
      const { dataset } = document.body;
      // As WebKit does, it refuses until there has been a gesture.
      addEventListener('keydown', () => (dataset.gesture = 'made'), { capture: true });
      navigator.wakeLock.request = async () => {
        dataset.lock = 'refused';
        if (!dataset.gesture) throw new DOMException('No gesture', 'NotAllowedError');
        dataset.lock = 'held';
        return { release: async () => void (dataset.lock = 'released') } as WakeLockSentinel;
      };
    });
    await program.show(page, { keepAwake: true });
    await expect(page.locator('body')).toHaveAttribute('data-lock', 'refused');
    await page.keyboard.press('Shift');
    await page.keyboard.press('Shift');
    await expect(page.locator('body')).toHaveAttribute('data-lock', 'held');
    await program.show(page, { keepAwake: false });
    await expect(page.locator('body')).toHaveAttribute('data-lock', 'released');
  });
});

test("an iPhone's home-screen app gets a download through the share sheet", async ({ visit }) => {
  const program = new ScriptedProgram();
  const visitor = await visit({ prepare: program.attach });
  const { page } = visitor;
  await visitor.sees('Ready:');
  await page.evaluate(() => {
    let isPress = false;
    addEventListener('click', () => (isPress = true), { capture: true });
    const share = async ({ files: [file] }) => {
      if (!isPress) throw new DOMException('No gesture', 'NotAllowedError');
      document.body.dataset.shared = `${file.name}: ${await file.text()}`;
    };
    Object.assign(navigator, { standalone: true, canShare: () => true, share });
  });
  program.send({ type: 'download', name: 'pad.csv', mime: 'text/csv', text: 'QI,11' });
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.locator('body')).toHaveAttribute('data-shared', 'pad.csv: QI,11');
});

test('a hidden page notifies only once the visitor has asked it to', async ({ visit }) => {
  const program = new ScriptedProgram();
  const visitor = await visit({ prepare: program.attach });
  const { page } = visitor;
  await visitor.sees('Ready:');
  await page.context().grantPermissions(['notifications']);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    ServiceWorkerRegistration.prototype.showNotification = async (_title, options) =>
      document.head.append(Object.assign(document.createElement('meta'), { name: 'shown', content: options?.body }));
  });

  program.send({ type: 'notify', text: 'Unasked' });
  await visitor.press('Settings');
  await page.getByLabel('Notifications').check();
  await page.waitForFunction(() => localStorage.getItem('scorepad.preferences')?.includes('"notify":true'));
  program.send({ type: 'notify', text: 'Your turn' });
  await expect(page.locator('meta[name=shown]')).toHaveAttribute('content', 'Your turn');
});
