import { expect, it, vi } from 'vitest';
import { tileAt, type Board } from '../../scrabble/board.ts';
import { throwawaySqlite } from '../../store/testing/databases.ts';
import { openServices } from '../host.ts';
import { optionsWith, person, sitter, SOON } from './testing/players.ts';

/** An empty square beside a tile, where a play is likely to fall. */
function busySquare(board: Board, choice: number) {
  const squares = board.flatMap((line, row) => [...line].map((_, col) => ({ row, col })));
  const beside = squares.filter(
    ({ row, col }) =>
      !tileAt(board, { row, col }) && (tileAt(board, { row, col: col - 1 }) ?? tileAt(board, { row: row - 1, col })),
  );
  return beside[choice % beside.length] ?? { row: 0, col: 0 };
}

it('gives only legal moves on boards that Booms and Flips have changed', async () => {
  const database = await throwawaySqlite();
  const log = vi.fn();
  const host = await openServices({ ...database.options, log });
  const ann = sitter(host);
  const options = optionsWith({ specials: true, rules: { rackSize: 9, challenge: 'double' } });
  const fired: string[] = [];

  while (['boom', 'flip'].some((kind) => fired.filter((each) => each === kind).length < 3)) {
    const { code } = await ann.create([person('Ann'), { kind: 'computer', level: 'club' }], options);
    for (let turn = 0; ; turn++) {
      const game = await vi.waitUntil(async () => {
        const seen = (await ann.view(code)).game!;
        return !seen.waitingOn.includes(1) && seen;
      }, SOON);
      if (game.result) {
        fired.push(...game.sheet.flatMap(({ type, label }) => (type === 'special' ? label.toLowerCase() : [])));
        // Ann plays the hints, and the computer would have challenged a bad one.
        expect(game.sheet.map(({ type }) => type)).not.toContain('withdrawn');
        break;
      }
      const [inHand] = game.mine[0]!.specialsInHand;
      if (inHand) await ann.send(code, { type: 'lay', kind: inHand.kind, square: busySquare(game.board, turn * 7) });
      if (game.scores[0]! >= 25) await ann.send(code, { type: 'buy', kind: turn % 2 ? 'boom' : 'flip' });
      const { version } = (await ann.view(code)).game!.mine[0]!;
      await ann.send(code, await ann.call('tables.hint', { code, seat: 0, version }));
    }
  }

  // A move of the computer's that the referee refuses is logged.
  expect(log.mock.calls).toEqual([]);
  await host.close();
  await database.remove();
});
