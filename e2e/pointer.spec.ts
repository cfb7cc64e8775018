import { pointer } from '../server/protocol/sequences.ts';
import { expect, test } from './support/fixtures.ts';
import { ScriptedProgram } from './support/scripted.ts';

const tap = (row: number, col: number) => pointer('down', row, col) + pointer('up', row, col);
const numberedLines = (count: number) => Array.from({ length: count }, (_, line) => `\r\nline ${line}.`).join('');
const RACK = { row: 10, col: 4, width: 14, height: 1 };

test('a mouse clicks, selects, drags, hovers and turns the wheel', async ({ visit }) => {
  const program = new ScriptedProgram();
  const visitor = await visit({ prepare: program.attach });
  const { page } = visitor;
  await visitor.sees('Ready:');

  await test.step('a click in a scrolled transcript names the row of the program’s own screen', async () => {
    program.draw(numberedLines(60));
    const { row } = await visitor.find('line 45.');
    await program.show(page, { targets: [{ row, col: 0, width: 8, height: 1 }] });
    await page.keyboard.press('Shift+PageUp');
    await visitor.sees('line 10.');
    await visitor.tap('line 10.');
    await page.keyboard.press('Shift+PageDown');
    await visitor.tap('45.');
    await program.receives(tap(row, 5));
    await expect(page.locator('.highlight')).toBeVisible();
    await expect(page.locator('.xterm-screen')).toHaveCSS('cursor', 'pointer');
  });

  await test.step('dragging selects, and Ctrl-C then copies instead of ending the program', async () => {
    await page.context().grantPermissions(['clipboard-read']);
    const { row } = await visitor.find('line 50.');
    await visitor.drag({ row, col: 0 }, { row, col: 20 });
    await page.keyboard.press('Control+C');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/ine 50\.$/);
    await page.keyboard.type('x');
    await program.receives('x');
  });

  await test.step('a full screen gets drags, hovers and the wheel', async () => {
    program.draw('\x1b[?1049h');
    await program.show(page, { layout: 'full', draggable: [RACK] });
    await visitor.drag({ row: 10, col: 4 }, { row: 6, col: 4 });
    const drags = [9, 8, 7, 6].map((row) => pointer('drag', row, 4)).join('');
    await program.receives(pointer('down', 10, 4) + drags + pointer('up', 6, 4));

    await program.show(page, { layout: 'full', hover: true });
    const { x, y } = await visitor.pointAt({ row: 3, col: 7 });
    await page.mouse.move(x, y);
    await page.mouse.move(x + 1, y);
    await page.mouse.wheel(0, 45);
    await program.receives(pointer('hover', 3, 7) + pointer('wheelDown', 3, 7).repeat(2));
  });
});

test('a finger taps near targets, scrolls and drags, and never takes the focus from the field', async ({ visit }) => {
  const program = new ScriptedProgram();
  const visitor = await visit({ device: 'phone', prepare: program.attach });
  const { page } = visitor;
  await visitor.sees('Ready:');
  await page.emulateMedia({ reducedMotion: 'reduce' });

  await program.show(page, { targets: [{ row: 5, col: 2, width: 10, height: 1 }] });
  await visitor.tap({ row: 6, col: 4 });
  await visitor.tap({ row: 8, col: 4 });
  await program.receives(tap(5, 4) + tap(8, 4));
  await expect(visitor.field).toBeFocused();

  program.draw(numberedLines(80));
  const { row } = await visitor.find('line 60.');
  await visitor.drag({ row: 2, col: 9 }, { row: 12, col: 9 });
  await expect.poll(async () => (await visitor.find('line 60.')).row).toBeGreaterThanOrEqual(row + 9);
  expect(await page.evaluate(() => [scrollX, scrollY, visualViewport?.scale])).toEqual([0, 0, 1]);

  program.draw('\x1b[?1049h');
  await program.show(page, { layout: 'full', draggable: [RACK] });
  await visitor.drag({ row: 10, col: 4 }, { row: 2, col: 4 });
  const drags = [8, 6, 4, 2].map((dragRow) => pointer('drag', dragRow, 4)).join('');
  await program.receives(pointer('down', 10, 4) + drags + pointer('up', 2, 4));

  await visitor.drag({ row: 20, col: 9 }, { row: 15, col: 9 });
  await expect.poll(() => program.input).toContain(pointer('wheelDown', 20, 9).repeat(4));
  await expect(visitor.field).toBeFocused();
});

for (const device of ['desktop', 'phone'] as const) {
  test(`only our own addresses are links, on a ${device}`, async ({ visit, server }) => {
    const program = new ScriptedProgram();
    const visitor = await visit({ device, prepare: program.attach });
    await visitor.sees('Ready:');
    await visitor.page.evaluate(() => {
      window.open = (address) => (
        (document.body.dataset.opened = `${document.body.dataset.opened ?? ''}${String(address)} `),
        null
      );
    });
    const link = (address: string, text: string) => `\x1b]8;;${address}\x1b\\${text}\x1b]8;;\x1b\\`;
    const foreign = 'https://elsewhere.test/';
    program.draw(
      `\r\n${foreign}\r\n${link(foreign, 'theirs')}\r\n${server.url}/t/ONE.\r\n${link(`${server.url}/t/TWO`, 'ours')}`,
    );

    for (const text of ['elsewhere', 'theirs', '/t/ONE', 'ours']) await visitor.tap(text);
    await expect(visitor.page.locator('body')).toHaveAttribute(
      'data-opened',
      `${server.url}/t/ONE ${server.url}/t/TWO `,
    );
  });
}
