import { expect, test } from './support/fixtures.ts';

const RECORD = '#player1 n North\n#player2 s South\n>n: ABINORW 8G BOW +16 16\n';

test('on a phone, a turn that mattered is opened, tried again and explained, by taps', async ({ visit }) => {
  const visitor = await visit({ device: 'phoneBrowser', path: '/?run=game' });
  const { page } = visitor;
  await visitor.sees("Player 1's name");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'game.gcg'));
    return transfer;
  }, RECORD);
  await page.dispatchEvent('#terminal', 'drop', { dataTransfer });
  await visitor.sees("South's turn");
  await visitor.press('Review');
  await expect(page.locator('.chances-miss')).toHaveCount(1);
  await visitor.tap({ part: '1' });
  expect(await visitor.sees('A better move was there')).not.toContain('RAINBOW');

  await visitor.tap({ part: 'try' });
  await visitor.sees('Find your best move');
  await visitor.drag({ part: 'rack 2' }, { part: 'square H8' });
  await expect(visitor.part('rack 2')).not.toContainText('I');
  await visitor.tap({ part: 'rack 3' });
  await visitor.tap({ part: 'square I8' });
  await visitor.press('Play 4');
  await visitor.sees(/8H IN for 4: \d+% to win/);
  await visitor.sees('The best gives');

  await visitor.tap({ part: 'move 1' });
  await visitor.sees('RAINBOW, noun');
});
