import * as v from 'valibot';
import type { Game } from '../../scrabble/game.ts';
import { GAME_KIND } from '../../scrabble/journal.ts';
import { nameOf, writtenRows } from '../../scrabble/wording.ts';
import { orNothing, ServiceFailure } from '../../services/failure.ts';
import type { Append } from '../../services/saves/contract.ts';
import { command } from '../../terminal/actions.ts';
import { info } from '../../terminal/text.ts';
import { boardPage } from '../board/pages.ts';
import { clockTickMs, spokenScores } from '../board/panels.ts';
import { drawResult } from '../board/result.ts';
import { JOURNAL, type Journal } from '../game/journal.ts';
import { clocksOf, drawGame } from '../game/layout.ts';
import { keptSheet, keptUnseen } from '../game/pages.ts';
import { readDocument } from '../shell/document.ts';
import type { Context } from '../shell/environment.ts';
import type { Command, Opening, Outcome, Program, Question } from '../shell/program.ts';

interface Watching {
  readonly code: string;
  /** Absent once the game is no longer shared. */
  readonly journal: Journal | undefined;
}

const BOOKMARK = 'watch-';
const PLACE = v.object({ version: v.literal(1), code: v.string() });

async function read(code: string, { services }: Context): Promise<Watching> {
  const document = await services.call('share.read', { code });
  return { code, journal: document?.kind === GAME_KIND ? readDocument(JOURNAL, code, document.events) : undefined };
}

/** A document that holds nothing but its name, so that `/history` leads back here. */
function bookmark(code: string, { game }: Journal): Append {
  const summary = { title: `Following: ${game.setup.players.join(' v ')}`, detail: 'Kept by someone else' };
  return { id: BOOKMARK + code, kind: 'watch', after: 0, events: [{ type: 'watch', version: 1 }], summary };
}

async function open({ place, args, documentId }: Opening, context: Context): Promise<Outcome<Watching>> {
  const code = documentId?.slice(BOOKMARK.length).split('.')[0] ?? (args || (v.is(PLACE, place) ? place.code : ''));
  if (code === '') throw new ServiceFailure('refused', "Open the scorekeeper's link to follow a game.");
  const state = await read(code, context);
  // It fails if it is there already, and a full store must not keep anyone from following.
  if (args !== '' && state.journal)
    await context.services.call('saves.save', { append: bookmark(code, state.journal) }).catch(orNothing);
  return { state };
}

function pagesOf(game: Game): Command<Watching>[] {
  return [
    {
      action: command('/sheet', 'Sheet', 'Show the whole score sheet', { group: 'key' }),
      run: (state, _, { frame }) => ({ state, page: { ...keptSheet(game, frame, false), renewedBy: '/sheet' } }),
    },
    {
      action: command('/tiles', 'Unseen tiles', 'Show the tiles not yet played', { group: 'key' }),
      run: (state, _, { frame }) => ({ state, page: { ...keptUnseen(game, frame), renewedBy: '/tiles' } }),
    },
    {
      action: command('/board', 'Read the board', 'List the words on the board'),
      run: (state) => ({ state, page: { ...boardPage(game.board), renewedBy: '/board' } }),
    },
  ];
}

function ask(state: Watching, context: Context): Question<Watching> {
  const { code, journal } = state;
  const notice = async (): Promise<Outcome<Watching>> => ({ state: await read(code, context) });
  if (!journal) {
    const body = [info('This game is no longer shared.')];
    return {
      prompt: 'Enter to leave:',
      keypad: 'none',
      draw: () => ({ body }),
      line: () => ({ state, go: { program: 'pad' } }),
      notice,
    };
  }
  const { game, config, clock } = journal;
  const following = {
    // One question throughout, so that a turn coming in does not take a half-typed command with it.
    question: `Following ${code}`,
    keypad: 'none' as const,
    commands: pagesOf(game),
    line: () => ({ state, say: [info('Only the scorekeeper enters turns.')] }),
    notice,
  };
  if (game.ended)
    return { ...following, prompt: 'Game over:', draw: () => ({ body: drawResult(game, context.frame) }) };
  const scene = { game, turn: game.turn, ...clocksOf(clock, context.nowMs()), withBoard: config.board };
  return {
    ...following,
    prompt: `Live: ${nameOf(game, game.turn)} to play`,
    draw: () => ({
      body: drawGame(scene, context.frame),
      spoken: [...writtenRows(game, -1).map(({ text }) => info(text)), spokenScores(game)],
    }),
    keepAwake: true,
    tickMs: clockTickMs(clock, context),
  };
}

/** Follows someone else's scorekeeping, live and read-only. */
export const watch: Program<Watching> = {
  open,
  ask,
  place: ({ code }) => ({ version: 1, code }),
  close: ({ services }) => services.call('share.leave', null),
  help: [info("You are following a game's score. It changes as the scorekeeper enters each turn.")],
};
