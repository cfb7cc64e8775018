/** Picks the question for a table's state, and adds what all of them have in common. */
import { clockTickMs } from '../../board/panels.ts';
import { unnamedBlank } from '../../composer/arrangement.ts';
import type { Context } from '../../shell/environment.ts';
import type { PlayQuestion, TableState } from '../state.ts';
import { bestQuestion } from '../turn/advice.ts';
import { blankQuestion } from '../turn/blank.ts';
import { exchangeQuestion } from '../turn/exchange.ts';
import { layQuestion, shopQuestion, specialsQuestion } from '../turn/shop.ts';
import { turnQuestion } from '../turn/turn.ts';
import { handOverQuestion, heldQuestion, proposalQuestion, watchingQuestion } from './between-turns.ts';
import { chatQuestion } from './chat.ts';
import { challengerQuestion } from './consent.ts';
import { autoStartQuestion, levelQuestion, lobbyQuestion, qrQuestion, removeQuestion } from './lobby.ts';
import { finalBoardQuestion, onToRematch, resultQuestion } from './result.ts';
import { awaitsOnlyComputers, handOf, isAwaited, seatsThatMay, sharesScreen, yetToAgree, type Hand } from './seats.ts';
import { catchUp } from './sync.ts';

/** How soon to read a table again after failing to. */
const RETRY_MS = 2000;

function handQuestion(state: TableState, hand: Hand, context: Context): PlayQuestion {
  const { mode } = state;
  if (mode.type === 'exchange') return exchangeQuestion(state, hand, context);
  if (mode.type === 'best') return bestQuestion(state, hand, mode, context);
  if (mode.type === 'shop') return shopQuestion(state, hand, context);
  if (mode.type === 'specials') return specialsQuestion(state, hand);
  if (mode.type === 'lay') return layQuestion(state, hand, mode.kind, context);
  const blank = unnamedBlank(hand.arrangement);
  return blank === undefined ? turnQuestion(state, hand, context) : blankQuestion(state, hand, blank, context);
}

function currentQuestion(state: TableState, context: Context): PlayQuestion {
  const { table, mode, record } = state;
  const { game } = table;
  if (mode.type === 'chat') return chatQuestion(state, mode, context);
  if (mode.type === 'autoStart') return autoStartQuestion(state, context);
  if (mode.type === 'qr') return qrQuestion(state, context);
  if (mode.type === 'level') return levelQuestion(state, context);
  if (mode.type === 'remove') return removeQuestion(state, context);
  if (mode.type === 'challenger') return challengerQuestion(state, context);
  if (!game) return lobbyQuestion(state, context);
  if (game.result && record && mode.type !== 'board') return resultQuestion(state, game, record, context);
  if (game.result) return finalBoardQuestion(state, game, context);
  if (seatsThatMay(table, 'accept').length > 0) return heldQuestion(state, game, context);
  if (yetToAgree(table).length > 0) return proposalQuestion(state, game, context);
  const hand = handOf(state);
  if (hand) return handQuestion(state, hand, context);
  const [next] = seatsThatMay(table, 'move');
  return next ? handOverQuestion(state, game, next.seat, context) : watchingQuestion(state, game, context);
}

/** When the screen will next change with nobody doing anything. */
function tickMs({ table: { game, startFromMs }, stale }: TableState, context: Context): number | undefined {
  if (stale) return RETRY_MS;
  if (game?.result) return undefined;
  const nowMs = context.nowMs();
  const clockMs = game?.clock && clockTickMs(game.clock, context);
  if (clockMs) return clockMs;
  const moments = [startFromMs ?? 0, game?.dueAtMs ?? 0, ...(game?.handOver.map(({ fromMs }) => fromMs) ?? [])];
  const waitsMs = moments.map((atMs) => atMs - nowMs).filter((waitMs) => waitMs > 0);
  return waitsMs.length > 0 ? Math.min(...waitsMs) : undefined;
}

export function tableQuestion(state: TableState, context: Context): PlayQuestion {
  const { table } = state;
  const seat = sharesScreen(table) ? handOf(state)?.own.seat : undefined;
  const question = currentQuestion(state, context);
  // A session that has been woken tells its news next, and reads the question out after that.
  const hasNews = state.heard.rows < (table.game?.sheet.length ?? 0);
  return {
    ...question,
    draw: (menu, frame) => ({ ...question.draw(menu, frame), ...(hasNews && { spoken: [] }) }),
    owner: seat?.toString(),
    title: isAwaited(table) ? 'Your turn' : undefined,
    table: state.code,
    waiting: awaitsOnlyComputers(table),
    keepAwake: table.phase === 'playing' && !table.options.turnDays,
    tickMs: tickMs(state, context),
    tick: () => (state.stale ? catchUp(state, context) : { state }),
    notice: async (topic) =>
      topic === `table:${state.code}` ? onToRematch(await catchUp(state, context), context) : { state },
  };
}
