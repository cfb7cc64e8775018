/** The things a player does that are stored: a word, a reveal, the start of a round. */
import { rearranged } from '../../puzzles/chance.ts';
import { judge, MIN_WORD_LETTERS, type Verdict } from '../../puzzles/puzzle.ts';
import { isOnTime, streakDay, streaksOn } from '../../puzzles/streaks.ts';
import { ROUND_MS } from '../../puzzles/twist.ts';
import { error, prompt } from '../../terminal/text.ts';
import { counted, quoted } from '../../text/prose.ts';
import { DEFAULT_LIST, loadGraph } from '../../words/catalogue.ts';
import { upperCaseLetters } from '../../words/upper-case.ts';
import type { Context } from '../shell/environment.ts';
import type { Outcome } from '../shell/legacy.ts';
import { nextRound } from './deal.ts';
import { extended, type PuzzleEvent } from './document.ts';
import { sceneOf, todayOf, type Game, type Note, type PuzzleState } from './game.ts';
import { factsOf, streakDays } from './records.ts';
import { summaryOf } from './report.ts';
import { wordsOf } from './tally.ts';
import { wordGroups } from './word-list.ts';

function record(game: Game, before: PuzzleState, events: PuzzleEvent[], context: Context): Outcome<PuzzleState> {
  const { id, storedEvents, unstored } = before.sitting;
  const sitting = extended(before.sitting, events);
  const facts = factsOf(game.rules, sitting);
  const records = facts ? new Map(before.records).set(id, facts) : before.records;
  const streak = streaksOn(todayOf(context), streakDays(records)).current;
  const state = { ...before, sitting, records, streak, activeAtMs: context.nowMs() };
  const scene = sceneOf(game, state, context);
  const summary = { ...summaryOf(scene), facts };
  return {
    state,
    append: { id, kind: game.rules.name, after: storedEvents, events: [...unstored, ...events], summary },
    // A screen shows the words in its result; linear text would repeat them at every later question.
    say: scene.phase === 'over' && context.frame.display.reader ? wordGroups(scene, context.frame.cols) : [],
  };
}

function withNote(outcome: Outcome<PuzzleState>, note: Note, { frame }: Context): Outcome<PuzzleState> {
  if (!frame.display.reader) return { ...outcome, state: { ...outcome.state, note } };
  return { ...outcome, say: [(note.good ? prompt : error)(note.text), ...(outcome.say ?? [])] };
}

function reasonFor(verdict: Verdict): string {
  switch (verdict.type) {
    case 'short':
      return `too short (${MIN_WORD_LETTERS} letters or more)`;
    case 'absent':
      return `there is no ${verdict.letter} here`;
    case 'overused':
      return verdict.tiles === 1
        ? `there is only one ${verdict.letter}`
        : `there are only ${verdict.tiles} ${verdict.letter}s`;
    case 'centre':
      return `needs the centre letter, ${verdict.letter}`;
    case 'repeat':
      return 'already found';
    default:
      return 'not in the word list';
  }
}

function refusalNote(subject: string, reason: string): Note {
  return { good: false, text: `${subject}: ${reason}`, brief: reason.charAt(0).toUpperCase() + reason.slice(1) };
}

function praiseFor(word: string): string {
  return ['Good!', 'Nice!', 'Great!'][word.length - MIN_WORD_LETTERS] ?? 'Superb!';
}

export function guess(game: Game, before: PuzzleState, typed: string, context: Context): Outcome<PuzzleState> {
  const state = { ...before, tapped: [] };
  const { sitting } = state;
  const word = upperCaseLetters(typed.normalize('NFKC')).replaceAll(/\s/g, '');
  if (word === '') return { state };
  if (/[^A-Z]/.test(word)) return withNote({ state }, refusalNote(quoted(typed), 'use only letters'), context);

  // A player's own list is the whole dictionary, unless they name a Scrabble list as well.
  const list = context.options.list ?? (sitting.ownList ? undefined : DEFAULT_LIST.id);
  const isExtra = (candidate: string): boolean => list !== undefined && loadGraph(list).has(candidate);
  const verdict = judge(game.rules, word, { puzzle: sitting.round, found: wordsOf(sitting.round), isExtra });
  if (verdict.type !== 'answer' && verdict.type !== 'extra') {
    return withNote({ state }, refusalNote(word, reasonFor(verdict)), context);
  }

  const points = game.rules.points(word, sitting.round.letters);
  const events: PuzzleEvent[] = [{ type: 'word', word, points }];
  if (sitting.date !== undefined && !sitting.streakDay && isOnTime(sitting.date, todayOf(context))) {
    events.push({ type: 'streak', day: streakDay(sitting.date, streakDays(state.records)) });
  }
  const isFull = game.rules.usesAll(word, sitting.round.letters);
  const remark = isFull ? game.cheer : verdict.type === 'extra' ? 'An extra word!' : praiseFor(word);
  const gain = context.frame.display.reader ? `scores ${counted(points, 'point')}.` : `+${points} `;
  const note = { good: true, text: `${word} ${gain} ${remark}`, brief: `${gain} ${remark}` };
  return withNote(record(game, state, events, context), note, context);
}

export function reveal(game: Game, state: PuzzleState, context: Context): Outcome<PuzzleState> {
  return { ...record(game, state, [{ type: 'reveal' }], context), setLine: '' };
}

export function shuffle(game: Game, state: PuzzleState, context: Context): PuzzleState {
  const order = rearranged(state.order, game.fixedLetters, state.sitting.round.answers, () => context.random());
  return { ...state, order, tapped: [] };
}

export function startClock(game: Game, state: PuzzleState, context: Context): Outcome<PuzzleState> {
  return record(game, state, [{ type: 'clock', endsAtMs: context.nowMs() + ROUND_MS }], context);
}

export function startNextRound(game: Game, before: PuzzleState, context: Context): Outcome<PuzzleState> {
  const clock: PuzzleEvent = { type: 'clock', endsAtMs: context.nowMs() + ROUND_MS };
  const outcome = record(game, before, [nextRound(game.rules, before.sitting, context), clock], context);
  const state = { ...outcome.state, order: outcome.state.sitting.round.letters, note: undefined };
  return { ...outcome, state: shuffle(game, state, context) };
}
