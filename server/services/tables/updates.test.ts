import { expect, it, vi } from 'vitest';
import { seeded } from '../../scrabble/testing/refereed.ts';
import { describeEachStore } from '../../store/testing/each-store.ts';
import { useHost } from '../testing/visits.ts';
import { membersOf } from './referee/table.ts';
import { viewOf } from './referee/view.ts';
import { ALL_AS, COMPUTER, optionsWith, person, playOf, sitter, SOON, startedTable } from './testing/players.ts';
import { randomGame } from './testing/random-game.ts';
import { knownOf, updateFor, viewFrom } from './updates.ts';

/** A turn and the computer's answer on the standard board. */
const MAX_UPDATE_BYTES = 2_500;

const sent = (value) => JSON.parse(JSON.stringify(value));

it('bring a process up to date however many it has missed, even across a play challenged off', () => {
  let rowsSentAgain = 0;
  for (let seed = 1; seed <= 60; seed++) {
    const missing = seeded(-seed);
    let held;
    randomGame(seeded(seed), (table) => {
      if (missing(3) === 0) return;
      const viewer = { members: membersOf(table).slice(0, 1), present: [] };
      const view = viewOf({ code: 'code', table, rewrites: 0, viewer }, 1e9);
      const update = sent(updateFor(view, held && knownOf(held)));
      expect('options' in update).toBe(!held);
      if (held && update.game.firstRow < held.game.sheet.length) rowsSentAgain++;
      held = viewFrom(update, held);
      expect(held).toEqual(sent(view));
    });
  }
  expect(rowsSentAgain).toBeGreaterThan(0);
});

describeEachStore('updates', (kind) => {
  const shared = useHost(kind);
  const look = (player, view) => player.call('tables.view', { code: view.code, known: knownOf(view) });

  it('hold the design once, and stay small to the end of a game', async () => {
    const north = sitter(shared.host);
    const first = await north.create([person('North'), COMPUTER]);
    expect(JSON.stringify(first).match(/premiums/g)).toHaveLength(1);
    let view = viewFrom(first);
    const take = (update) => {
      // The last brings every leftover and the verdict.
      if (!update.game.result) expect(JSON.stringify(update).length).toBeLessThan(MAX_UPDATE_BYTES);
      return (view = viewFrom(update, view));
    };
    for (;;) {
      await vi.waitUntil(async () => !take(await look(north, view)).game.waitingOn.includes(1), SOON);
      if (view.game.result) break;
      const from = { code: view.code, seat: 0, version: view.game.mine[0].version };
      const command = await north.call('tables.hint', from);
      take(await north.call('tables.command', { ...from, known: knownOf(view), command }));
    }
    expect(view).toEqual(await north.view(view.code));
  });

  it('start again when a name is erased, or a process knows more than the store', async () => {
    const { code, players } = await startedTable([shared.host, shared.host], optionsWith({ design: ALL_AS }));
    await players[0].send(code, (view) => playOf(view, 'AA'));
    const before = await players[1].view(code);
    const ahead = await players[1].call('tables.view', { code, known: { ...knownOf(before), rows: 9 } });
    expect(viewFrom(ahead).game.sheet).toEqual(before.game.sheet);
    await players[0].call('saves.forget', null);
    const after = viewFrom(await look(players[1], before), before);
    expect(after.game.sheet[0].text).toMatch(/^Former player played/);
  });
});
