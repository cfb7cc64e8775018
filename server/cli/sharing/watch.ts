import * as v from 'valibot';
import { timesLeft } from '../../scrabble/clock.ts';
import { GAME_KIND } from '../../scrabble/journal.ts';
import { nameOf, writtenRows } from '../../scrabble/wording.ts';
import { ServiceFailure } from '../../services/failure.ts';
import { command } from '../../terminal/actions.ts';
import type { View } from '../../terminal/screen.ts';
import { info } from '../../terminal/text.ts';
import { boardPage } from '../board/pages.ts';
import { clockTickMs, spokenScores } from '../board/panels.ts';
import { resultLines } from '../board/result.ts';
import { readJournal, type Journal } from '../game/journal.ts';
import { keptSheet, keptUnseen } from '../game/pages.ts';
import { drawScene } from '../game/layout.ts';
import type { Context } from '../shell/environment.ts';
import type { Opening, Outcome, Program, ProgramEvent } from '../shell/legacy.ts';

interface Watching {
  readonly code: string;
  /** Absent once the game is no longer shared. */
  readonly journal: Journal | undefined;
}

const PLACE = v.object({ version: v.literal(1), code: v.string() });

const ACTIONS = [
  command('/sheet', 'Sheet', 'Show the whole score sheet', { group: 'key' }),
  command('/tiles', 'Unseen tiles', 'Show the tiles not yet played', { group: 'key' }),
  command('/board', 'Read the board', 'List the words on the board'),
];

async function read(code: string, { services }: Context): Promise<Watching> {
  const document = await services.call('share.read', { code });
  return { code, journal: document?.kind === GAME_KIND ? readJournal(code, document.events) : undefined };
}

async function open({ place, args }: Opening, context: Context): Promise<Outcome<Watching>> {
  const code = args || (v.is(PLACE, place) ? place.code : '');
  if (code === '') throw new ServiceFailure('refused', "Open the scorekeeper's link to follow a game.");
  return { state: await read(code, context) };
}

async function update(state: Watching, event: ProgramEvent, context: Context): Promise<Outcome<Watching>> {
  if (event.type === 'notice') return { state: await read(state.code, context) };
  const game = state.journal?.game;
  if (event.type === 'line')
    return game ? { state, say: [info('Only the scorekeeper enters turns.')] } : { state, go: { program: 'pad' } };
  if (event.type !== 'command' || !game) return { state };
  if (event.name === '/sheet') return { state, page: keptSheet(game, context.frame, false) };
  return { state, page: event.name === '/tiles' ? keptUnseen(game, context.frame) : boardPage(game.board) };
}

function view({ journal }: Watching, context: Context): View {
  if (!journal)
    return { layout: 'full', body: [info('This game is no longer shared.')], prompt: 'Enter to leave:', actions: [] };
  const { game, config } = journal;
  const common = { layout: 'full', actions: ACTIONS } as const;
  if (game.ended) return { ...common, body: resultLines(game, context.frame), prompt: 'Game over:' };
  const scene = { game, turn: game.turn, clocks: timesLeft(journal.clock, context.nowMs()), withBoard: config.board };
  return {
    ...common,
    body: drawScene(scene, context.frame),
    spoken: [...writtenRows(game, -1).map(({ text }) => info(text)), spokenScores(game)],
    prompt: `Live: ${nameOf(game, game.turn)} to play`,
    keepAwake: true,
    tickMs: clockTickMs(journal.clock, context),
  };
}

/** Follows someone else's scorekeeping, live and read-only. */
export const watch: Program<Watching> = {
  open,
  update,
  view,
  place: ({ code }) => ({ version: 1, code }),
  close: ({ services }) => services.call('share.leave', null),
  help: () => [info("You are following a game's score. It changes as the scorekeeper enters each turn.")],
};
