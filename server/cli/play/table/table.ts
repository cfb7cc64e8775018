/** Picks the screen for a table's state, and answers what all of those screens have in common. */
import type { Action } from '../../../terminal/actions.ts';
import type { View } from '../../../terminal/screen.ts';
import { clockTickMs } from '../../board/panels.ts';
import type { Context } from '../../shell/environment.ts';
import type { ProgramEvent } from '../../shell/legacy.ts';
import { openSetup } from '../arriving.ts';
import { blankScene } from '../turn/blank.ts';
import { chatScene, openChat, say } from './chat.ts';
import { gameActions, runConfirmed, runGameCommand } from './commands.ts';
import { challengerScene } from './consent.ts';
import { cleared, unnamedBlank } from '../../composer/pieces.ts';
import { finalBoardScene, resultScene } from './result.ts';
import { exchangeScene } from '../turn/exchange.ts';
import { catchUp } from './sync.ts';
import { copyLink } from './invitation.ts';
import { levelScene, lobbyScene, qrScene, removeScene } from './lobby.ts';
import { placesScene } from '../places-list.ts';
import { curtainScene, heldScene, proposalScene, watchingScene } from './between-turns.ts';
import { report } from './reports.ts';
import {
  awaitsOnlyComputers,
  handOf,
  isAwaited,
  seatName,
  seatsThatMay,
  withDesk,
  yetToAgree,
  type Hand,
} from './seats.ts';
import { layScene, shopScene } from '../turn/shop.ts';
import { USUAL, type Mode, type Result, type Scene, type TableState } from '../state.ts';
import { turnScene } from '../turn/turn.ts';

/** How soon to read a table again after failing to. */
const RETRY_MS = 2000;

const DETOUR_COMMANDS: ReadonlySet<string> = new Set(['/ok', '/all', '/back']);

const OWN_SCENES: Partial<Record<Mode['type'], Scene>> = {
  qr: qrScene,
  level: levelScene,
  remove: removeScene,
  challenger: challengerScene,
};

/** A step aside from a turn. The game's commands can still be typed, and each first backs out of it. */
function detour(scene: Scene, { desk }: Hand): Scene {
  return {
    view(state, context) {
      const view = scene.view(state, context);
      const others = gameActions(state, context, true).map((action): Action => ({ ...action, group: 'hidden' }));
      return { ...view, actions: [...view.actions, ...others] };
    },
    update(state, event, context) {
      if (event.type !== 'command' || DETOUR_COMMANDS.has(event.name)) return scene.update(state, event, context);
      return runCommand(event.name, event.args, { ...withDesk(state, cleared(desk)), mode: USUAL }, context);
    },
  };
}

function handScene(mode: Mode, hand: Hand): Scene {
  if (mode.type === 'exchange') return detour(exchangeScene(hand), hand);
  if (mode.type === 'shop') return detour(shopScene(hand), hand);
  if (mode.type === 'lay') return detour(layScene(hand, mode.kind), hand);
  if (mode.type === 'places') return detour(placesScene(hand, mode.word), hand);
  const blank = unnamedBlank(hand.desk);
  return blank === undefined ? turnScene(hand) : blankScene(hand, blank);
}

function sceneOf(state: TableState): Scene {
  const { table, mode, record } = state;
  const { game } = table;
  const own = mode.type === 'chat' ? chatScene(mode.parked) : OWN_SCENES[mode.type];
  if (own) return own;
  if (!game) return lobbyScene;
  if (game.result) return record && mode.type !== 'board' ? resultScene(game, record) : finalBoardScene(game);
  if (seatsThatMay(table, 'accept').length > 0) return heldScene(game);
  if (game.endProposal && yetToAgree(table).length > 0)
    return proposalScene(game, seatName(table, game.endProposal.by));
  const hand = handOf(state);
  if (hand) return handScene(mode, hand);
  const [next] = seatsThatMay(table, 'move');
  return next ? curtainScene(game, next.seat) : watchingScene(game);
}

/** When the screen will next change with nobody doing anything. */
function tickMs({ table: { game }, stale }: TableState, context: Context): number | undefined {
  if (stale) return RETRY_MS;
  if (!game || game.result) return undefined;
  const nowMs = context.nowMs();
  const clockMs = game.clock && clockTickMs(game.clock, context);
  if (clockMs) return clockMs;
  const waitsMs = game.handOver.map(({ fromMs }) => fromMs - nowMs).filter((waitMs) => waitMs > 0);
  return waitsMs.length > 0 && game.mine.length > 0 ? Math.min(...waitsMs) : undefined;
}

export function tableView(state: TableState, context: Context): View {
  const { table } = state;
  return {
    ...sceneOf(state).view(state, context),
    title: isAwaited(table) ? 'Your turn' : undefined,
    waiting: awaitsOnlyComputers(table),
    keepAwake: table.phase === 'playing',
    tickMs: tickMs(state, context),
  };
}

async function runCommand(name: string, args: string, state: TableState, context: Context): Promise<Result> {
  const { game, options } = state.table;
  if (name === '/new') return { state: await openSetup(state.form, context), setLine: '' };
  if (name === '/copy') return copyLink(state, context);
  if (name === '/chat' && args === '') return openChat(state, context);
  if (name === '/say' || name === '/chat') return say(state, args, context);
  if (name === '/lookup' || name === '/twos') {
    const { runWordTool } = await import('../../words/tools.ts');
    return { state, ...runWordTool(name, args, options.rules.list, context.frame) };
  }
  const page = game && report(name, state, game, context);
  return page ? { state, page } : runGameCommand(name, args, state, context);
}

export function updateTable(state: TableState, event: ProgramEvent, context: Context): Result | Promise<Result> {
  if (event.type === 'notice') return event.topic === `table:${state.code}` ? catchUp(state, context) : { state };
  if (event.type === 'tick') return state.stale ? catchUp(state, context) : { state };
  if (event.type === 'confirmed') return runConfirmed(event.token, state, context);
  const answered = sceneOf(state).update(state, event, context);
  return answered ?? (event.type === 'command' ? runCommand(event.name, event.args, state, context) : { state });
}
