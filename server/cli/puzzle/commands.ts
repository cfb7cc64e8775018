import { BLANK_LINE, error, info } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { upperCaseLetters } from '../../words/upper-case.ts';
import type { Context } from '../shell/environment.ts';
import type { Outcome } from '../shell/legacy.ts';
import { hasEarnedRound } from './actions.ts';
import type { PuzzleState, Scene } from './game.ts';
import { reveal, shuffle, startClock, startNextRound } from './moves.ts';
import { grant } from './opening.ts';
import { invitation, recordsPage, sharedResult } from './report.ts';
import { wordsOf } from './tally.ts';
import { parseWish } from './wish.ts';
import { foundPage, meaningPage } from './word-list.ts';

export type Result = Outcome<PuzzleState> | Promise<Outcome<PuzzleState>>;

async function switchTo(
  state: PuzzleState,
  wish: string,
  scene: Scene,
  context: Context,
): Promise<Outcome<PuzzleState>> {
  const granted = await grant(scene.game, parseWish(wish, scene.game, scene.today), state.records, context);
  if ('reason' in granted) return { state, say: [error(granted.reason)] };
  const { sitting } = state;
  const leavesPlay = scene.phase === 'playing' && sitting.storedEvents > 0 && granted.state.sitting.id !== sitting.id;
  const kept = leavesPlay ? [info('The last puzzle is kept in /history.')] : [];
  return { ...granted, say: [...kept, ...(granted.say ?? [])], setLine: '' };
}

function copied(state: PuzzleState, title: string, text: string): Outcome<PuzzleState> {
  // Emoji suit a chat, but overlap in a terminal that gives each one column.
  const shown = text.replaceAll(/[🟨🟩]/gu, '■').replaceAll('⬜', '□');
  const lines = [BLANK_LINE, ...shown.split('\n').map(info)];
  return { state, toPage: [{ type: 'copy', text }], page: { title, lines } };
}

function askToReveal(state: PuzzleState, scene: Scene, context: Context): Outcome<PuzzleState> {
  if (scene.phase === 'over') return { state, page: foundPage(scene) };
  if (scene.phase === 'ready') return { state, say: [error('This round has not begun.')] };
  if (hasEarnedRound(scene)) return reveal(scene.game, state, context);
  const question = `Show the ${counted(scene.tally.missed.length, 'word')} left? That ends this puzzle.`;
  return { state, confirm: { question, yes: 'Yes, show them', no: 'No, keep playing', token: state.sitting.id } };
}

function defineWord(state: PuzzleState, typed: string): Outcome<PuzzleState> {
  const word = upperCaseLetters(typed) || wordsOf(state.sitting.round).at(-1);
  if (word !== undefined && /^[A-Z]+$/.test(word)) return { state, page: meaningPage(word) };
  return { state, say: [error('Give one word, as in /define honey.')] };
}

export function runCommand(state: PuzzleState, name: string, args: string, scene: Scene, context: Context): Result {
  const { game } = scene;
  switch (name) {
    case '/shuffle':
      return { state: shuffle(game, state, context) };
    case '/answers':
    case '/giveup':
      return askToReveal(state, scene, context);
    case '/next':
      if (scene.phase === 'playing') return askToReveal(state, scene, context);
      return (scene.phase === 'ready' ? startClock : startNextRound)(game, state, context);
    case '/new':
    case '/timed':
      return switchTo(state, name.slice(1), scene, context);
    case '/daily':
      return switchTo(state, args || 'daily', scene, context);
    case '/found':
      return { state, page: foundPage(scene) };
    case '/define':
      return defineWord(state, args);
    case '/share':
      return copied(state, 'Your result, to paste anywhere', sharedResult(scene, context.origin));
    case '/invite':
      if (state.sitting.ownList) return { state, say: [error('A puzzle from your own list cannot be shared.')] };
      return copied(state, 'This puzzle, for a friend', invitation(scene, context.origin));
    case '/stats':
      return { state, page: recordsPage(scene) };
    default:
      return game.command?.(state, name, scene) ?? { state };
  }
}
