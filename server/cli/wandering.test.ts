// What must hold on every screen of every program, whatever a visitor does. `WALKS=50` goes further.
import { describe, expect, test } from 'vitest';
import { STANDARD_DESIGN } from '../scrabble/design.ts';
import { sortTiles } from '../scrabble/rack.ts';
import { person } from '../services/tables/testing/players.ts';
import { BUTTON_COLS, BUTTON_ROWS } from '../terminal/figure.ts';
import { sitDown } from './play/testing/tables.ts';
import { PROGRAMS } from './shell/catalogue.ts';
import { wanderer } from './testing/wanderer.ts';

const WALKS = Number(process.env.WALKS ?? 2);
const STEPS = 120;

const LEAKED_VALUE = /undefined|NaN|Infinity|\[object|\bnull\b|function \w*\(|went wrong/;

/** A row of text is too thin for a finger. The places for a word are stepped through with Next instead. */
function optionsWithoutButtons(terminal) {
  const { keys, layout } = terminal.controls();
  if (layout !== 'full' || keys.some(({ label }) => label === 'Next')) return [];
  const numbers = terminal.rows().flatMap((row) => /^ *▶? *(\d+) - /.exec(row)?.[1] ?? []);
  return numbers.filter((number) => !keys.some(({ text }) => new RegExp(`(?<!\\d)${number}(?!\\d)`).test(text)));
}

/** Every document and table. The computer moves when it likes, so its games are only counted. */
async function stored({ services }) {
  const documents = await services.call('saves.list', {});
  const tables = await services.call('tables.list', null);
  const read = async ({ id }) => (await services.call('saves.read', { id })).events;
  return {
    documents: await Promise.all(documents.map(read)),
    tables: tables
      .map(({ code, players, detail }) => (players.some(({ computer }) => computer) ? code : detail))
      .toSorted(),
  };
}

function offersEscape({ runtime }) {
  return runtime.shown.actions.some(
    ({ shortcut, text }) => (shortcut === 'escape' && text !== '/clear') || text === 'escape',
  );
}

/** Each does something of its own at the screen that the walk has reached, and says whether that tested anything. */
const PROPERTIES = {
  async 'a double tap stores what a single one does'({ terminal, any, anySpot, anyButton, anyLine, story }) {
    const gapMs = any([80, 250, 700]);
    const spot = anySpot();
    const button = anyButton('send');
    // A button that sends a key, and whatever a second tap finds in its place, are the page's to guard.
    const way = button?.text.startsWith('\x1b_') ? any(['tap', 'button', 'button', 'enter']) : 'enter';
    const index = terminal.controls().keys.indexOf(button);
    const before = await stored(terminal);
    if (way === 'tap') await terminal.tap(spot);
    else await terminal.send(way === 'button' ? button.text : `\x15${anyLine()}\r`);
    if (terminal.ending) return false;
    const once = await stored(terminal);
    const landsOn = terminal.controls().keys[index];
    if (
      way === 'tap'
        ? terminal.repeatsAt(spot)
        : way === 'button' && (!landsOn?.text.startsWith('\x1b_') || landsOn.repeats)
    )
      return false;
    if (way === 'tap') await terminal.tap(spot, gapMs, true);
    else await terminal.send(way === 'button' ? landsOn.text : '\r', gapMs, { near: true });
    expect(await stored(terminal), story()).toEqual(once);
    return JSON.stringify(once) !== JSON.stringify(before);
  },

  async 'a question that is cancelled stores nothing'({ terminal, anyButton, send, story }) {
    const button = anyButton('send');
    if (!button || offersEscape(terminal)) return false;
    const before = await stored(terminal);
    await send(button.text);
    if (terminal.ending || !offersEscape(terminal)) return false;
    await send('\x1b[27u');
    expect(await stored(terminal), story()).toEqual(before);
    return true;
  },

  async 'an entry whose reply was lost is stored once'({ site, terminal, any, anyLine, anyButton, send, story }) {
    const button = any([undefined, anyButton('send')]);
    const atTable = terminal.controls().program === 'play';
    const before = await stored(terminal);
    site.losesReplyTo = atTable ? 'tables.command' : 'saves.save';
    await send(button?.text ?? `\x15${anyLine()}\r`);
    const wasLost = site.losesReplyTo === undefined;
    site.losesReplyTo = undefined;
    const once = await stored(terminal);
    if (!wasLost || terminal.ending || JSON.stringify(once) === JSON.stringify(before)) return false;
    if (any([true, false])) await terminal.sleepAndWake();
    // On the screen that a stored entry leads to, the button's number may be another option's.
    if (terminal.controls().keys.some(({ text, label }) => text === button?.text && label !== button.label))
      return false;
    await send(button?.text ?? '\r');
    // Ending a game by agreement takes several requests, and the retry finishes them.
    if (!/the game/.test(terminal.screen())) expect(await stored(terminal), story()).toEqual(once);
    return true;
  },
};

/** Lines that each program acts on, so that a walk stores something. */
const OWN_LINES = {
  pad: ['1', 'qi x1', 'quiz x2', 'rainbow'],
  game: ['North, South', '24', '/pass', '/undo', '/cancel'],
  play: ['', '/pass', '/swap aeiou'],
  twist: ['cheap', 'peach', 'leap', 'heal', 'pale', 'lay', 'cap', 'ace', 'hay', 'yap', '/twist cheaply'],
  bee: ['dough', 'hound', 'donut', 'tough', 'ought', 'good', 'hood', 'noon', 'tooth', '/bee odghntu'],
  study: ['1', '2', '3', '', '/skip', 'ex', 'st', 'retains', '/study'],
  design: ['h8 tw', 'a2 dl', 'q 8 2', '/undo', '/redo'],
};

function seedsFor(index) {
  return Array.from({ length: WALKS }, (_, walk) => walk * PROGRAMS.length + index);
}

describe.each(PROGRAMS.map(({ name }, index) => [name, seedsFor(index)]))('/%s', (run, seeds) => {
  test.each(seeds)('never crashes, shows a stray value or lacks a button on walk %i', async (seed) => {
    const { terminal, step, story } = await wanderer(run, seed);
    for (let count = 0; count < STEPS; count++) {
      await step();
      const { keys, prompt } = terminal.controls();
      const shown = [terminal.screen(), prompt, ...keys.map(({ label, help }) => `${label} ${help}`)].join('\n');
      expect(LEAKED_VALUE.exec(shown)?.[0], story()).toBeUndefined();
      expect(optionsWithoutButtons(terminal), story()).toEqual([]);
    }
  });

  test.each(seeds)('has a button for every target that is too small for a finger on walk %i', async (seed) => {
    const { terminal, step, story } = await wanderer(run, seed, OWN_LINES[run], true);
    for (let count = 0; count < STEPS; count++) {
      await step();
      const small = terminal
        .controls()
        .targets.filter(({ key, width, height }) => key === undefined && (width < BUTTON_COLS || height < BUTTON_ROWS));
      expect(
        small.map(({ row, col, width }) => terminal.rows()[row].slice(col, col + width)),
        story(),
      ).toEqual([]);
    }
  });

  test.each(Object.keys(PROPERTIES))('%s', { timeout: WALKS * 60_000 }, async (name) => {
    // The word tools and the history store nothing of their own.
    const least = run in OWN_LINES ? 1 : 0;
    let tested = 0;
    for (const seed of seeds) {
      const walk = await wanderer(run, seed, OWN_LINES[run]);
      // Any change to a screen changes the walk, so it goes on until it has met a case.
      for (let count = 0; count < (tested < least ? STEPS * 3 : STEPS / 2); count++) {
        if (count % 20 === 0 && run === 'play') await sitDown(walk.terminal, [person('North'), person('South')]);
        else if (count % 20 === 0)
          await walk.send(`\x15${OWN_LINES[run]?.findLast((line) => line.startsWith(`/${run}`)) ?? `/${run}`}\r`);
        await walk.step();
        await walk.step(async () => (tested += Number(await PROPERTIES[name](walk))));
      }
    }
    expect(tested).toBeGreaterThanOrEqual(least);
  });
});

test.each(Array.from({ length: 3 * WALKS }, (_, seed) => seed))(
  'round one screen, nothing of a player shows out of their turn on walk %i',
  async (seed) => {
    const { terminal, step, send, any, story } = await wanderer('play', seed, OWN_LINES.play);
    const openTable = () => sitDown(terminal, [person('North'), person('South')], { design: STANDARD_DESIGN });
    let code = await openTable();
    const secrets = ['zqnorth', 'zqsouth'];
    let handOvers = 0;
    for (let count = 0, turn; count < STEPS; count++) {
      const { prompt, program } = terminal.controls();
      const holder = ['North, your word:', 'South, your word:'].indexOf(prompt);
      const next = program === 'play' ? undefined : `\x15/play join ${code}\r`;
      const own =
        holder < 0
          ? next
          : any([undefined, `\x15${secrets[holder]}\r`, `\x15${secrets[holder]}`, '\x15/swap aeiournt\r']);
      await step(own && (() => send(own)));
      const { game, options } = (await terminal.services.call('tables.view', { code })) ?? {};
      // The walk may erase everything.
      if (!options) code = await openTable();
      if (!game || game.result || terminal.controls().program !== 'play') continue;
      handOvers += Number(turn !== undefined && turn !== game.turn);
      turn = game.turn;
      const isFaceDown = terminal.controls().prompt.startsWith('Ready, ');
      const racksShown = terminal.lines().map((row) =>
        sortTiles(
          row
            .replace(/^.*Rack:/, '')
            .replaceAll('blank', '?')
            .match(/(?<![\w?])[A-Z?](?![\w?])/g)
            ?.join('') ?? '',
        ),
      );
      const { allowed = [] } = options.rules.house ?? {};
      for (const { seat, rack } of game.mine.filter((own) => isFaceDown || own.seat !== turn)) {
        expect(racksShown, story()).not.toContain(sortTiles(rack));
        // A house word is for the whole table to see.
        if (allowed.includes(secrets[seat].toUpperCase())) continue;
        expect(terminal.text().toLowerCase(), story()).not.toContain(secrets[seat]);
      }
    }
    expect(handOvers).toBeGreaterThan(0);
  },
);
