/** Challenges. The going-out play can be challenged even after the ending has been entered, which then no longer holds. */
import type { GameEvent } from '../../scrabble/events.ts';
import type { Game } from '../../scrabble/game.ts';
import { findPlayer } from '../../scrabble/players.ts';
import { costOfWrongChallenge } from '../../scrabble/rules.ts';
import { describeBadWords, nameOf, wordsOf } from '../../scrabble/wording.ts';
import { error, info, type Line } from '../../terminal/text.ts';
import { listed, quoted } from '../../text/prose.ts';
import type { WordData } from '../../words/word-data.ts';
import { ageNotes, describeHouseWords } from '../house/judging.ts';
import type { Context } from '../shell/environment.ts';
import { refuse } from '../shell/program.ts';
import { judgeOf, unended } from './journal.ts';
import { menuUnderScores } from './layout.ts';
import { commit, moveTo, TURN, type GameQuestion, type GameReply, type Keeping, type StageOf } from './state.ts';

export function unlisted(game: Game, words: readonly string[], wordData: WordData): string[] {
  const judge = judgeOf(game, wordData);
  return [...new Set(words)].filter((word) => !judge.has(word));
}

export function describeUnlisted(game: Game, words: readonly string[], wordData: WordData): string {
  const { house, list } = judgeOf(game, wordData);
  return describeBadWords(words, house, list.name);
}

/** What else there is to say of these words: which are house words, and why one may be missing from the list. */
export function wordNotes(game: Game, words: readonly string[], wordData: WordData): Line[] {
  const judge = judgeOf(game, wordData);
  const distinct = [...new Set(words)];
  const houseWords = distinct.filter((word) => judge.rulingOn(word) === 'house');
  return [
    ...(houseWords.length > 0 ? [describeHouseWords(houseWords)] : []),
    ...ageNotes(distinct, judge, wordData),
  ].map(info);
}

function rule(
  state: Keeping,
  challenger: number,
  good: boolean,
  verdict: readonly Line[],
  context: Context,
): GameReply {
  const game = unended(state.journal);
  if (!game.open) return moveTo(state, TURN);
  const { player, points, index } = game.open.row;
  const { challenge } = game.setup.rules;
  const name = nameOf(game, player);
  const change = (from: number, events: GameEvent[], outcome: string): GameReply =>
    commit(state, { type: 'change', from, events }, context, [...verdict, info(outcome)]);

  if (!good && challenge === 'void') {
    return change(
      index,
      state.journal.events.slice(index + 1, game.eventCount),
      `The play is void; ${name} plays again.`,
    );
  }
  if (!good)
    return change(
      game.eventCount,
      [{ type: 'withdrawn', player, challenger }],
      `It comes off; ${name} loses ${points} and the turn.`,
    );
  // Someone playing alone is only looking the words up.
  const { bonus, losesTurn } = costOfWrongChallenge(challenger === player ? 'single' : challenge);
  const cost = losesTurn ? `; ${nameOf(game, challenger)} loses a turn` : bonus > 0 ? `; ${name} gains ${bonus}` : '';
  const ending = state.journal.events.slice(game.eventCount);
  return change(
    game.eventCount,
    [{ type: 'stands', player, challenger, bonus, losesTurn }, ...ending],
    `It stands${cost}.`,
  );
}

function judge(state: Keeping, challenger: number, context: Context): GameReply {
  const game = unended(state.journal);
  const { wordData } = context;
  const words = game.open ? wordsOf(game.open.row, game) : [];
  const rulings = judgeOf(game, wordData);
  if (words.length === 0 || !rulings.checks) return moveTo(state, { type: 'ruling', challenger });
  const bad = unlisted(game, words, wordData);
  const good = words.filter((word) => rulings.rulingOn(word) === 'listed');
  const verdict = [
    ...(bad.length > 0 ? [error(describeUnlisted(game, bad, wordData))] : []),
    ...(bad.length === 0 && good.length > 0
      ? [info(`${listed(good, 'and')} ${good.length === 1 ? 'is' : 'are'} valid in ${rulings.list.name}.`)]
      : []),
    ...wordNotes(game, words, wordData),
  ];
  return rule(state, challenger, bad.length === 0, verdict, context);
}

/** `/challenge [NAME]`. Who challenged is asked only when it could cost them their turn. */
export function challenge(state: Keeping, args: string, context: Context): GameReply {
  const game = unended(state.journal);
  if (!game.open) return { state, say: [error('Only the last play can be challenged, and only once.')] };
  if (args !== '') {
    const challenger = findPlayer(game.setup.players, args);
    if (challenger === undefined) return refuse(state, `${quoted(args)} is not one of the players.`);
    return challenger === game.open.row.player
      ? refuse(state, 'Name who is challenging, not who played.')
      : judge(state, challenger, context);
  }
  const matters = game.setup.rules.challenge === 'double' && game.setup.players.length > 2;
  return matters ? moveTo(state, { type: 'challenger' }) : judge(state, game.turn, context);
}

export function challengerQuestion(state: Keeping, context: Context): GameQuestion {
  const game = unended(state.journal);
  const options = game.setup.players.flatMap((label, player) =>
    player === game.open?.row.player ? [] : [{ label, choose: () => judge(state, player, context) }],
  );
  return menuUnderScores(game, 'Who is challenging?', options);
}

export function rulingQuestion(state: Keeping, { challenger }: StageOf<'ruling'>, context: Context): GameQuestion {
  const { game } = state.journal;
  const why = judgeOf(game, context.wordData).checks
    ? 'That turn has no words to look up.'
    : 'Words are not checked here.';
  return menuUnderScores(game, `${why} What is the ruling?`, [
    { label: 'It stands', choose: () => rule(state, challenger, true, [], context) },
    { label: 'It comes off', choose: () => rule(state, challenger, false, [], context) },
  ]);
}
