import { expect, test } from './support/fixtures.ts';

for (const device of ['phone', 'desktop'] as const) {
  test(`settles a dispute and searches on a ${device}`, async ({ visit }) => {
    const visitor = await visit({ device, path: '/?run=words' });
    await visitor.sees('Just type');
    await visitor.enter('qi zo');
    await visitor.sees('✓ ACCEPTABLE');

    await visitor.tap('6 - List');
    await visitor.tap('TWL06');
    await visitor.sees('✗ NOT ACCEPTABLE');

    await visitor.tap('3 - Anagram');
    await visitor.sees('Type your tiles');
    await visitor.enter('retain?');
    await visitor.sees('Page 1 of');
    await visitor.tap('cERTAIN');
    await visitor.sees('Valid in TWL06');
    await visitor.sees('definite but not specified');
    await visitor.tap('Results');
    await visitor.tap('Next');
    await visitor.sees('Page 2 of');

    await visitor.page.reload();
    expect(await visitor.sees('Page 2 of')).toContain('List: TWL06');
    await visitor.enter('/back');
    await visitor.sees('Choose a word list');
  });
}
