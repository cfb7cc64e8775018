/** What the release stored opens whole and can be carried on with, as seen by a client that has only its cookie. */
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { BuiltServer } from '../gateway/testing/built-server.ts';
import { loadSql } from '../store/testing/databases.ts';
import { describeEachStore } from '../store/testing/each-store.ts';

const SHARE_CODE = 'mmtjcm45hmx6';
const RUNNING_CODE = 'q5sb7ywuevb9';
const LAST_WRITTEN_AT_MS = 1_798_217_900_000;

/** Every time in the store moves on alike, so that nothing is ever old enough to expire or give way to a new day's. */
function storeWrittenJustNow() {
  const sql = readFileSync(new URL('fixtures/store.sql', import.meta.url), 'utf8');
  const laterByMs = Date.now() - LAST_WRITTEN_AT_MS;
  return sql.replaceAll(/\b1798217\d{6}\b/g, (atMs) => String(Number(atMs) + laterByMs));
}

async function rackOf(visitor) {
  const rack = /Rack:((?:\W+[A-Z]\b){7})/;
  const [, tiles] = rack.exec(await visitor.sees(rack));
  return tiles.match(/[A-Z]/g).toSorted().join('');
}

async function download(visitor, command) {
  visitor.type(`${command}\r`);
  return (await visitor.hears({ type: 'download' })).text;
}

const turnsOf = (gcg) => gcg.split('\n').filter((line) => line.startsWith('>'));

describeEachStore('a store written by release 1.0.0', (kind) => {
  let database;
  let server;

  beforeAll(async () => {
    database = await kind.create();
    await loadSql(database, storeWrittenJustNow());
    server = await new BuiltServer(database.env).start();
  });

  afterAll(async () => {
    await server?.dispose();
    await database?.remove();
  });

  /** A screen reader's text is linear, and at this width no sentence is wrapped. */
  async function visit(device, query) {
    const cookie = `scorepad=${device.padEnd(43, '0')}`;
    const visitor = await server.visit({ cookie, query: `reader=1&cols=200&rows=60&${query}` });
    onTestFinished(() => visitor.leave());
    return visitor;
  }

  it('resumes a pad at its question, with its word list and its total', async () => {
    const north = await visit('north', 'tab=pad');
    await north.sees(/triple word for ZEBRA/i);
    await north.enter('2', /Total\D+188\b/);
    const csv = await download(north, '/export');
    expect(csv).toMatch(/RAINBOW.*\b90\b.*\s+.*QUIZ.*\b66\b.*\s+.*ZEBRA.*\b32\b/);
    await north.enter('colorise', /not .*TWL06/);
  });

  it('resumes a scored game with every turn, and redoes what was undone', async () => {
    const north = await visit('north', 'tab=game');
    await north.sees(/North 55\W+South 31\b/);
    await north.enter('/redo', "North's turn");
    expect(turnsOf(await download(north, '/export')).join('\n')).toMatch(
      /8H QUIZ \+44 44\n.* K8 \.ONE \+26 26\n.* 12K SXQ \+52 96\n.* -- -52 44\n.* \+0 26\n.* H8 \.aT \+11 55\n.* \+5 31\n.* - \+0 31$/,
    );
    await north.enter('/undo', "South's turn");
  });

  it('opens a finished game that was scored without the board', async () => {
    const north = await visit('north', 'tab=ended');
    await north.sees(/East w.*\b68\b/);
    await north.sees(/West\W+59\b/);
    expect(await download(north, '/export csv')).toMatch(/QU2?IZ.*\b46\b[^]*\b24\b[^]*\b35\b[^]*\b22\b/i);
  });

  it('resumes a Spelling Bee with its words', async () => {
    const north = await visit('north', 'tab=bee');
    await north.sees(/\b25 points.*\b2 of 27\b/);
    await north.enter('tooth', /\b30 points.*\b3 of 27\b/);
    expect(await north.enter('/found', /(?:(?:donut|doughnut|hound|tooth)[^]*?){4}/i)).toMatch(/donut/i);
  });

  it('resumes a Text Twist with its words', async () => {
    const north = await visit('north', 'tab=twist');
    await north.sees(/\b740 of 4890\b/);
    await north.enter('chapel', /\b1100 of 4890\b/);
  });

  it('resumes the word tools at their question', async () => {
    const north = await visit('north', 'tab=words');
    await north.sees(/2\W+US\/Canada/);
  });

  it('opens a design, and offers it to a new game', async () => {
    const north = await visit('north', 'tab=design');
    await north.sees('Pocket');
    const design = JSON.parse(await download(north, '/export'));
    expect(design).toMatchObject({ name: 'Pocket', letters: { Q: { points: 8, count: 2 } }, blanks: 2 });
    expect(design.board.map((row) => row.replaceAll(' ', '')).slice(1, 4)).toEqual([
      '.D...d...D.',
      '..T.....T..',
      '...t...t...',
    ]);

    const scorer = await visit('north', 'tab=new&run=play');
    await scorer.sees(/Rack|Play/);
    await scorer.enter('/new', /level and rules/i);
    await scorer.enter('4', /clock/i);
    await scorer.enter('9', 'Pocket');
  });

  it('seats both players at a running table with their own racks, and lets them play on', async () => {
    const north = await visit('north', 'tab=running');
    const south = await visit('south', 'tab=running');
    expect(await rackOf(north)).toBe('EGHIIUZ');
    await south.sees(/Waiting for North/);
    south.type('/rack\r');
    expect(await rackOf(south)).toBe('DEEEJOX');
    await north.enter('/scores', /North 22\W+South 26\b[^]*\b77 tiles/);
    north.type('10D UGH\r');
    await south.sees(/North played 10D UGH for 15\b/);
    await south.enter('/chat', /South\W+Good luck/);
  });

  it("shows a running table to a stranger who has its link, without anyone's rack", async () => {
    const stranger = await visit('stranger', `tab=table&run=join%20${RUNNING_CODE}`);
    await stranger.sees(/watching|waiting/i);
    await stranger.enter('/sheet', /CONGA\D+22\b[^]*CRUCK\D+26\b/);
    expect(stranger.text).not.toMatch(/Rack:/);
  });

  it('opens a finished table with its result and every rack', async () => {
    const north = await visit('north', 'tab=finished');
    await north.sees(/You\W+578\b[^]*Computer\W+234\b/);
    const turns = turnsOf(await download(north, '/export'));
    expect(turns).toHaveLength(25);
    expect(turns[4]).toMatch(/^>You: [?NTMREV]{7} 4D VaRMENT\. \+76 144$/);
    expect(turns.at(-1)).toMatch(/\(LU\) \+2 578$/);
  });

  it('shows a shared score to a stranger who has its link', async () => {
    expect((await fetch(`${server.url}/t/${SHARE_CODE}`)).status).toBe(200);
    const stranger = await visit('stranger', `tab=share&run=join%20${SHARE_CODE}`);
    await stranger.sees(/North\W+55\b[^]*South\W+31\b/);
  });

  it('gives a linked device the whole history, and the figures drawn from it', async () => {
    const phone = await visit('phone', 'tab=history&run=history');
    await phone.sees('/more');
    await phone.enter('/more', /\b8 of 8\b/);
    for (const item of [
      /Pad\b/,
      /North, South/,
      /East, West\s.*68\D59/,
      /Spelling Bee.*ODGHNTU/,
      /Text Twist.*ACEHLPY/,
      /Pocket/,
      /North v South/,
      /You v Computer.*\s.*578\D234/,
      /East\W.*\b68\b.*QUIZ 46/,
      /You\W.*\b578\b.*FREDAINE 89/,
    ]) {
      expect(phone.text.replaceAll('\r', '')).toMatch(item);
    }
  });
});
