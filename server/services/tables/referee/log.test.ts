import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { replay } from '../../../scrabble/game.ts';
import { describeEachStore } from '../../../store/testing/each-store.ts';
import { hashSecret, lockOrCreateVisitor } from '../../../store/visitors.ts';
import { useHost } from '../../testing/visits.ts';
import { sitter } from '../testing/players.ts';
import type { TableAppend } from './log.ts';

/** A table's summary, then its appends: a random game in which most strings counted as words. Never write it again. */
const [SUMMARY = '', ...APPENDS] = readFileSync(new URL('fixtures/format-1.ndjson', import.meta.url), 'utf8')
  .trim()
  .split('\n');

describeEachStore('a table stored in format 1', (kind) => {
  const shared = useHost(kind);

  it('is listed, shown, replayed and added to', async () => {
    const ann = sitter(shared.host);
    const code = 'fixturetable';
    await shared.store.write(async ({ db }) => {
      const { id } = await lockOrCreateVisitor(db, hashSecret(ann.secret));
      // As if a special tile had cut down the best play, which such a summary would not show.
      const summary = SUMMARY.replace('"score":72', '"score":86');
      const row = { code, length: APPENDS.length, rewrites: 0, phase: 'over', summary };
      await db
        .insertInto('game_tables')
        .values({ ...row, created_at_ms: 1, updated_at_ms: 2 })
        .execute();
      await db.insertInto('table_members').values({ code, member: 0, visitor_id: id, has_left: 0 }).execute();
      const appends = APPENDS.map((line) => JSON.parse(line) as TableAppend);
      const rows = appends.map(({ atMs, entries }, position) => ({
        code,
        position,
        at_ms: atMs,
        entries: JSON.stringify(entries),
      }));
      await db.insertInto('table_appends').values(rows).execute();
    });

    const listed = await ann.call('tables.list', null);
    expect(listed).toMatchObject([{ detail: 'Local 0 won · 159–242–125', updatedAtMs: 2 }]);
    expect(listed[0].players[0].best).toEqual({ word: 'DRRTRSTM', score: 72 });
    const [stored] = await shared.store.read((db) => db.selectFrom('game_tables').select('summary').execute());
    expect(JSON.parse(stored.summary)).toMatchObject({ countsSpecials: true });
    expect(await ann.call('tables.list', null)).toEqual(listed);
    const { game, chat, rematch } = await ann.view(code);
    expect(game).toMatchObject({
      scores: [159, 242, 125],
      result: { reason: 'out', winners: [1] },
      clock: { minutes: 2, usedMs: [226_424, 228_309, 84_734] },
      mine: [{ rack: 'N' }, { rack: '' }, { rack: 'XELOOIAEE' }],
    });
    expect(chat.slice(-2).map(({ text }) => text)).toEqual(['Good game, Zoë', 'Host asked for a rematch.']);
    // The fixture lacks the rematch's own table.
    expect(rematch).toBeNull();
    const { setup, events } = await ann.call('tables.record', { code });
    expect(replay(setup, events).board).toEqual(game!.board);
    expect((await ann.call('tables.chat', { code, text: 'Again?' })).chat).toHaveLength(chat.length + 1);
  });
});
