/** The things a player does that are stored: a word, a reveal, the start of a round. */
import { rearranged } from '../../puzzles/chance.ts';
import { judgeWord, MIN_WORD_LETTERS, type WordVerdict } from '../../puzzles/puzzle.ts';
import { isOnTime, streakDay, streaksOn } from '../../puzzles/streaks.ts';
import { ROUND_MS } from '../../puzzles/twist.ts';
import { error, prompt } from '../../terminal/text.ts';
import { counted, quoted } from '../../text/prose.ts';
import { tidied, unaccented, upperCaseLetters } from '../../text/typed.ts';
import { DEFAULT_LIST } from '../../words/catalogue.ts';
import { extendDocument } from '../shell/document.ts';
import { confirmation } from '../shell/overlay.ts';
import type { Outcome } from '../shell/program.ts';
import { kindOf, nextRound } from './deal.ts';
import { wordsOf, type PuzzleEvent } from './document.ts';
import { factsOf, streakDays } from './records.ts';
import { hasEarnedRound, snapshotOf, type Note, type PuzzleState, type Snapshot } from './state.ts';
import { wordGroups } from './word-list.ts';

function record(
  { game, state: before, context, today, nowMs, frame }: Snapshot,
  events: PuzzleEvent[],
): Outcome<PuzzleState> {
  const { document, append } = extendDocument(kindOf(game), before.document, events);
  const facts = factsOf(game.rules, document);
  const records = facts ? new Map(before.records).set(document.id, facts) : before.records;
  const streak = streaksOn(today, streakDays(records)).current;
  const state = { ...before, document, records, streak, tapped: [], activeAtMs: nowMs };
  const snapshot = snapshotOf(game, state, context);
  return {
    state,
    append,
    // A screen shows the words in its result; linear text would repeat them at every later question.
    say: snapshot.phase === 'over' && frame.display.reader ? wordGroups(snapshot, frame.cols) : [],
  };
}

function withNote(outcome: Outcome<PuzzleState>, note: Note, { frame }: Snapshot): Outcome<PuzzleState> {
  if (!frame.display.reader) return { ...outcome, state: { ...outcome.state, note } };
  return { ...outcome, say: [(note.good ? prompt : error)(note.text), ...(outcome.say ?? [])] };
}

function reasonFor(verdict: WordVerdict): string {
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

/** A puzzle has no blanks, so a question mark after a word is only punctuation, like an exclamation mark. */
export function wordIn(typed: string): string {
  return upperCaseLetters(unaccented(tidied(typed))).replaceAll(/ |(?<=[A-Z])[?!]+$/g, '');
}

/** A list that the player names is the only judge. Their own list is the whole dictionary, unless they name one. */
function countsAsExtra(word: string, { document, context: { options, wordData } }: Snapshot): boolean {
  if (options.list !== undefined) return wordData.has(options.list, word);
  return !document.ownList && (wordData.has(DEFAULT_LIST.id, word) || wordData.newer.has(word));
}

export function guess(snapshot: Snapshot, typed: string): Outcome<PuzzleState> {
  const { game, document, context } = snapshot;
  const state = { ...snapshot.state, tapped: [] };
  const word = wordIn(typed);
  if (word === '') return { state };
  if (/[^A-Z]/.test(word)) return withNote({ state }, refusalNote(quoted(typed), 'use only letters'), snapshot);

  const isExtra = (candidate: string): boolean => countsAsExtra(candidate, snapshot);
  const verdict = judgeWord(game.rules, word, { puzzle: document.round, found: wordsOf(document.round), isExtra });
  if (verdict.type !== 'answer' && verdict.type !== 'extra') {
    return withNote({ state }, refusalNote(word, reasonFor(verdict)), snapshot);
  }

  const points = game.rules.points(word, document.round.letters);
  const events: PuzzleEvent[] = [{ type: 'word', word, points }];
  if (document.date !== undefined && !document.streakDay && isOnTime(document.date, snapshot.today)) {
    events.push({ type: 'streak', day: streakDay(document.date, streakDays(state.records)) });
  }
  const isFull = game.rules.usesAll(word, document.round.letters);
  const remark = isFull ? game.cheer : verdict.type === 'extra' ? 'An extra word!' : praiseFor(word);
  const gain = context.frame.display.reader ? `scores ${counted(points, 'point')}.` : `+${points} `;
  const note = { good: true, text: `${word} ${gain} ${remark}`, brief: `${gain} ${remark}` };
  return withNote(record(snapshot, events), note, snapshot);
}

/** Ends the round. Where the next has been earned nothing is given up, so only a tap is asked about. */
export function askToReveal(snapshot: Snapshot): Outcome<PuzzleState> {
  const { state, document, tally } = snapshot;
  const ends = !document.timed ? 'puzzle' : hasEarnedRound(snapshot) ? 'round' : 'run';
  const question = `Show the ${counted(tally.missed.length, 'word')} left? That ends this ${ends}.`;
  const reveal = (): Outcome<PuzzleState> => record(snapshot, [{ type: 'reveal' }]);
  const query = confirmation(question, 'Yes, show them', 'No, keep playing', reveal);
  return { state, askFirst: { ...query, onlyIfTapped: hasEarnedRound(snapshot) } };
}

export function shuffle({ game, context }: Snapshot, state: PuzzleState): PuzzleState {
  const order = rearranged(state.order, game.fixedLetters, state.document.round.answers, () => context.random());
  return { ...state, order, tapped: [] };
}

/** Starts the clock of the round that is ready or, after a round, of the next. */
export function startRound(snapshot: Snapshot): Outcome<PuzzleState> {
  const { game, document, phase, context, nowMs } = snapshot;
  const clock: PuzzleEvent = { type: 'clock', endsAtMs: nowMs + ROUND_MS };
  if (phase === 'ready') return record(snapshot, [clock]);
  const outcome = record(snapshot, [nextRound(game.rules, document, context), clock]);
  const dealt = { ...outcome.state, order: outcome.state.document.round.letters, note: undefined };
  return { ...outcome, state: shuffle(snapshot, dealt) };
}
