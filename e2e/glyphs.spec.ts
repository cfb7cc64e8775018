import { expect, test } from './support/fixtures.ts';
import { ScriptedProgram } from './support/scripted.ts';

const INK = '\x1b[38;2;250;200;0m';
const PAPER = '\x1b[48;2;250;200;0m';

for (const device of ['desktop', 'smallPhone'] as const) {
  test(`blocks and coloured cells meet with no gaps on a ${device}`, async ({ visit }) => {
    const program = new ScriptedProgram();
    const visitor = await visit({ device, prepare: program.attach });
    await visitor.sees('Ready:');
    const solidRow = `▐█${PAPER} \x1b[1m \x1b[22;49m█\x1b[1m█\x1b[22m▌`;
    program.draw(`\r\n${INK}▗▄▄▄▄▄▖\r\n${solidRow}\r\n${solidRow}\r\n▝▀▀▀▀▀▘\x1b[0m\r\ndone`);
    await visitor.sees('done');

    // From the middle of one corner cell to the middle of the other, less a pixel for the outer edge.
    const [from, to] = [await visitor.pointAt('▗'), await visitor.pointAt('▘')];
    const clip = { x: from.x + 2, y: from.y + 2, width: to.x - from.x - 4, height: to.y - from.y - 4 };
    const png = await visitor.page.screenshot({ clip });
    const colours = await visitor.page.evaluate(
      async (bytes) => {
        const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d')!;
        context.drawImage(picture, 0, 0);
        const pixels = new Uint32Array(context.getImageData(0, 0, picture.width, picture.height).data.buffer);
        return [...new Set(pixels)].map((pixel) => pixel.toString(16));
      },
      [...png],
    );
    expect(colours).toEqual(['ff00c8fa']);
  });
}

for (const device of ['desktop', 'phone'] as const) {
  test(`the prompt stays in sight on a ${device} whose font is taller than two characters' width`, async ({
    visit,
  }) => {
    const prepare = (page) =>
      page.addInitScript(() => {
        const real = Object.getOwnPropertyDescriptor(TextMetrics.prototype, 'fontBoundingBoxAscent')!;
        Object.defineProperty(TextMetrics.prototype, 'fontBoundingBoxAscent', {
          get() {
            return Math.round(real.get!.call(this) * 1.2);
          },
        });
      });
    const visitor = await visit({ device, path: '/?run=bee', prepare });
    await visitor.sees('Word:');
    const frame = (await visitor.page.locator('#terminal').boundingBox())!;
    const cells = (await visitor.page.locator('.xterm-screen').boundingBox())!;
    const { cols, rows } = await visitor.grid();
    expect(cells.height / rows / (cells.width / cols)).toBeGreaterThan(2.1);
    expect(cells.height).toBeLessThanOrEqual(frame.height + 0.5);
  });
}
