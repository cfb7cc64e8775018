import { expect, test } from './support/fixtures.ts';

for (const device of ['phone', 'desktop'] as const) {
  test(`settles a dispute and searches on a ${device}`, async ({ visit }) => {
    const visitor = await visit({ device, path: '/?run=words' });
    await visitor.sees('Just type');
    await visitor.enter('qi zo');
    await visitor.sees('✓ ACCEPTABLE');

    // A finger has buttons where a mouse has text.
    const use = (text: string, button = text) => (visitor.isTouch ? visitor.press(button) : visitor.tap(text));
    await use('6 - List', 'Word list');
    await visitor.tap('TWL06');
    await visitor.sees('✗ NOT ACCEPTABLE');

    await visitor.tap('Anagram');
    await visitor.sees('Type your tiles');
    await visitor.enter('retain?');
    await visitor.sees('Page 1 of');
    await visitor.tap('cERTAIN');
    await visitor.sees('Valid in TWL06');
    await visitor.sees('definite but not specified');
    await use('Results');
    await use('Next');
    await visitor.sees('Page 2 of');

    await visitor.page.reload();
    expect(await visitor.sees('Page 2 of')).toContain('List: TWL06');
    await visitor.enter('/back');
    await visitor.sees('Choose a word list');
  });
}
