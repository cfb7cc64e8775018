/** Finds the visitor's finished games, and reads the misses in one. */
import type { TurnReview } from '../../engine/questions.ts';
import { replay, type Game } from '../../scrabble/game.ts';
import { readJournal } from '../../scrabble/journal.ts';
import type { ReviewedGame } from '../../services/analysis/contract.ts';
import type { Services } from '../../services/contract.ts';
import { NEEDS_SERVER, ServiceFailure } from '../../services/failure.ts';
import type { ListedDocument } from '../../services/saves/contract.ts';
import type { ListedTable } from '../../services/tables/contract.ts';
import { missedBingos, mistakenWords } from '../../study/misses.ts';
import { MAX_GAMES, type GatheredGame, type Miss } from '../../study/progress.ts';
import { alphabetOf } from '../../words/alphabet.ts';
import { finishesIn } from '../game/records.ts';
import type { Environment } from '../shell/environment.ts';
import { loadRefusals } from './refusals.ts';

/** Some three rounds' worth from one game. */
const MAX_MISSES = 24;

type Surroundings = Pick<Environment, 'services' | 'wordData'>;
type Findings = Pick<GatheredGame, 'language' | 'names' | 'seats' | 'imported' | 'misses'>;

export interface FinishedGame extends Pick<GatheredGame, 'id' | 'changedAtMs' | 'playedAtMs'> {
  /** Rejects with a `ServiceFailure` if it cannot all be read just now. */
  read(surroundings: Surroundings): Promise<Findings>;
}

/** Of the bingos that a turn missed, the one that its review shows first: after an easy game, an everyday word. */
function asCoached(turn: TurnReview, at: number, { coaching }: ReviewedGame): TurnReview {
  const others = coaching?.turns.find((coached) => coached.at === at)?.weighing.others;
  const shown = others?.find(({ bingo, rare }) => bingo && !rare);
  return turn.missedBingo && shown?.type === 'play' ? { ...turn, missedBingo: shown } : turn;
}

/** None in a game that can never be reviewed, such as one whose design the engine cannot play. */
async function bingosIn(reviewing: Promise<ReviewedGame>): Promise<Miss[]> {
  const reviewed = await reviewing.catch((failure: unknown) => {
    if (failure instanceof ServiceFailure && failure.code === 'refused' && failure.message !== NEEDS_SERVER)
      return null;
    throw failure;
  });
  if (!reviewed) return [];
  if (!reviewed.review.complete) throw new ServiceFailure('busy', 'The review ran out of time.');
  const turns = reviewed.review.turns.map((turn, at) => asCoached(turn, at, reviewed));
  return missedBingos(turns.filter(({ index }) => !reviewed.coaching?.byComputer.includes(index)));
}

function findingsIn(
  game: Game,
  seats: readonly number[],
  others: readonly Miss[],
  { wordData }: Surroundings,
): Pick<Findings, 'language' | 'seats' | 'misses'> {
  const { rules, design } = game.setup;
  const { language } = alphabetOf(design.tiles);
  const isEnglish = language === 'english';
  // A table that checks no words still has a list to learn.
  const judge = wordData.judge(wordData.nearest(rules.list, language), { ...rules.house, unchecked: false });
  const mistaken = mistakenWords(game, {
    isGood: (word) => judge.has(word),
    isEveryday: (word) => isEnglish && wordData.everyday.has(word),
  });
  const misses = [...(judge.checks ? mistaken : []), ...others]
    .filter(({ seat }) => seats.includes(seat))
    .slice(0, MAX_MISSES)
    .map((miss) => ({ ...miss, meaning: isEnglish ? wordData.gloss(miss.word) : undefined }));
  return { language, seats: [...seats], misses };
}

function keptGame({ id, createdAtMs, updatedAtMs }: ListedDocument): FinishedGame {
  return {
    id: `game ${id}`,
    // It may be corrected, or given its racks, long afterwards.
    changedAtMs: updatedAtMs,
    playedAtMs: createdAtMs,
    async read(surroundings) {
      const { services } = surroundings;
      const journal = readJournal((await services.call('saves.read', { id }))?.events ?? []);
      if (!journal) throw new ServiceFailure('refused', 'That game cannot be read.');
      const game = replay(journal.config.setup, journal.events);
      const names = [...game.setup.players];
      const hasRacks = game.sheet.some(({ rack }) => rack);
      const bingos = hasRacks ? await bingosIn(services.call('analysis.review', { id, coach: {} })) : [];
      return { ...findingsIn(game, [...names.keys()], bingos, surroundings), names, imported: journal.imported };
    },
  };
}

function playedGame({ code, players, createdAtMs, updatedAtMs }: ListedTable): FinishedGame {
  return {
    id: `table ${code}`,
    // Only its chat changes once it is over.
    changedAtMs: createdAtMs,
    playedAtMs: updatedAtMs,
    async read(surroundings) {
      const { services } = surroundings;
      const { setup, events } = await services.call('tables.record', { code });
      const refused = (await loadRefusals(services))
        .filter((refusal) => refusal.code === code)
        .map(({ word, seat }): Miss => ({ type: 'refused', word, seat }));
      const bingos = await bingosIn(services.call('tables.review', { code, coach: {} }));
      const seats = players.flatMap(({ mine, computer }, seat) => (mine && !computer ? seat : []));
      const names = players.map(({ name, mine, computer }) => (mine || computer ? name : ''));
      return {
        ...findingsIn(replay(setup, events), seats, [...bingos, ...refused], surroundings),
        names,
        imported: false,
      };
    },
  };
}

/** The latest first. */
export async function finishedGames(services: Services): Promise<FinishedGame[]> {
  const documents = await services.call('saves.list', { kind: 'game' });
  const tables = await services.call('tables.list', null);
  const games = [
    ...documents.filter((document) => finishesIn([document]).length > 0).map(keptGame),
    ...tables.filter(({ phase }) => phase === 'over').map(playedGame),
  ];
  return games.sort((a, b) => b.playedAtMs - a.playedAtMs).slice(0, MAX_GAMES);
}
