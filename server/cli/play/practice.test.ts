import { expect, test, vi } from 'vitest';
import { STANDARD_DESIGN } from '../../scrabble/design.ts';
import { Guesses } from '../../services/codes/code.ts';
import { COMPUTER, person } from '../../services/tables/testing/players.ts';
import { openSite } from '../testing/site.ts';
import { onTwoDevices, PHONE, sees, sitDown } from './testing/tables.ts';

async function againstComputer(options?: Parameters<Awaited<ReturnType<typeof openSite>>['visit']>[0]) {
  const site = await openSite();
  const screen = await site.visit(options);
  const code = await sitDown(screen, [person('Ann'), COMPUTER], { design: STANDARD_DESIGN });
  const game = async () => (await screen.services.call('tables.view', { code }))!.game!;
  const ownTurn = () => sees(screen, /Your word: ?$|Your word: [^:]*$/);
  await ownTurn();
  const swap = async () => {
    await screen.enter(`/swap ${(await game()).mine[0]!.rack}`);
    await ownTurn();
  };
  return { site, screen, code, game, swap, ownTurn };
}

test('a double tap takes one move back, which another tab, the sheet, the result and the export all show', async () => {
  const { site, screen, code, game, swap } = await againstComputer(PHONE);
  await swap();
  const before = await game();
  await swap();
  const other = await site.visit({ tab: 'other', run: `play join ${code}` });
  await other.enter('/sheet');
  await screen.doublePress('Take back');
  await sees(screen, 'Take back your exchange, and all since?');
  await screen.doublePress('Yes, take it back');
  await sees(screen, 'Took back your exchange.');
  await screen.reload();
  expect(await game()).toMatchObject({
    board: before.board,
    sheet: before.sheet,
    mine: [{ rack: before.mine[0]!.rack }],
  });
  await sees(other, 'Ann took 1 move back.');
  expect(other.screen().match(/Ann +exchanged/g)).toHaveLength(1);

  await screen.enter('/best');
  await sees(screen, /The best plays, by value.*\d+ points, keeps \S+, value/);
  await screen.enter('/back');
  await swap();
  await sees(other, 'Ann exchanged 7 (saw best, retaken)');
  await screen.enter('/resign', '1');
  await sees(other, 'Ann saw the best plays and took 1 move back.');
  await other.enter('', '/export', '/export csv');
  await sees(other, 'Saw the best plays and took 1 move');
  const [gcg, csv] = other.messages.flatMap((message) => (message.type === 'download' ? [message.text] : []));
  expect(gcg).toMatch(/took a move back[^]*saw the best plays/);
  expect(csv).toContain('saw the best plays and took 1 move back');
  await other.enter('/history');
  await sees(other, 'practice');
  expect(other.text()).not.toContain('won 0 of 1');
});

test('a take-back whose reply was lost is made once', async () => {
  const { site, screen, game, swap } = await againstComputer();
  await swap();
  await swap();
  site.losesReplyTo = 'tables.command';
  await screen.enter('/undo', '');
  await sees(screen, 'Took back');
  expect((await game()).mine[0]!.help).toEqual(['takeBack']);
});

test('one of the best plays is laid out, after a reload too, and is made only by Enter', async () => {
  const { screen, game } = await againstComputer();
  await screen.enter('/best');
  await screen.reload();
  const [, name, score] = /1 - (.+?) +(\d+) value/.exec(screen.screen())!;
  const turns = (await game()).sheet.length;
  await screen.tap('1 - ');
  expect((await game()).sheet).toHaveLength(turns);
  await screen.enter('');
  const label = name!.startsWith('Exchange') ? `exchanged ${name!.length - 'Exchange '.length}` : name;
  expect((await game()).sheet[turns]).toMatchObject({ label, points: Number(score), help: ['best'] });
});

test('no review is offered of a game in which the person took no turn, and the other options keep their numbers', async () => {
  const { screen } = await againstComputer();
  await screen.enter('/takeback');
  await sees(screen, 'You have no move to take back.');
  await screen.enter('/resign', '1');
  await sees(screen, '1 - Rematch 3 - Export');
  for (const answer of ['2', '/review']) {
    await screen.enter(answer);
    await sees(screen, 'nothing to review');
  }
});

test('a screen reader that is woken by a move hears the move, and then its turn once', async () => {
  const { site, mover, other } = await onTwoDevices({}, { display: { reader: true } });
  site.deaf = true;
  await mover.enter('/pass');
  const heardBefore = other.messages.length;
  await other.sleepAndWake();
  await sees(other, /passed\..*Your turn/);
  const heard = other.messages
    .slice(heardBefore)
    .flatMap((message) => (message.type === 'announce' ? [message.text] : []));
  expect(heard.join(' ').match(/passed|Your turn/g)).toEqual(['passed', 'Your turn']);
  expect(other.text().match(/Your turn/g)).toHaveLength(1);
});

test('a mistyped code counts as one guess', async () => {
  const admit = vi.spyOn(Guesses.prototype, 'admit');
  await sees(await (await openSite()).visit({ run: 'play join abcd2345efgh' }), 'No table has that code');
  expect(admit).toHaveBeenCalledTimes(1);
  admit.mockRestore();
});
