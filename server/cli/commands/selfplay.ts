import { Match, type MatchSummary } from '../../engine/computer/match.ts';
import { LEVELS, type Level } from '../../engine/questions.ts';
import { standardDesign } from '../../scrabble/design.ts';
import { loadLexicon } from '../../services/analysis/lexicons.ts';
import type { WordList } from '../../words/catalogue.ts';
import { playableListAndTiles, type CommonOptions } from './options.ts';
import { UsageError } from './outcome.ts';
import { printLine } from './print.ts';
import { Progress } from './progress.ts';

interface SelfplayOptions extends CommonOptions {
  readonly games: number;
  readonly seed: number;
  readonly levels: string;
  readonly paired?: boolean;
  readonly effort: number;
}

function parseLevels(text: string): [Level, Level] {
  const names = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  const levels = names.map((name) => {
    const level = LEVELS.find((each) => each === name);
    if (level) return level;
    throw new UsageError(`there is no level called ${name}. Choose from: ${LEVELS.join(', ')}.`);
  });
  const [first, second] = levels;
  if (first && second && levels.length === 2) return [first, second];
  throw new UsageError('--levels takes two levels, as in club,greedy');
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function describe(summary: MatchSummary, levels: readonly Level[], list: WordList, seed: number): string {
  const { games, meanScores, meanScoreIntervals, winRate, winRateInterval } = summary;
  const rows = levels.map((level, player) => {
    const interval = meanScoreIntervals?.[player]?.map((score) => score.toFixed(1)).join(' to ');
    return `  ${level.padEnd(9)} averages ${meanScores[player]?.toFixed(1)}${interval ? ` (${interval})` : ''}`;
  });
  return [
    `${games.toLocaleString('en')} ${games === 1 ? 'game' : 'games'} in ${list.name} from seed ${seed}, with 95% confidence intervals`,
    ...rows,
    `  ${levels[0]?.padEnd(9)} wins ${percent(winRate)} (${winRateInterval.map(percent).join(' to ')}), a tie counting as half`,
  ].join('\n');
}

/** Plays two levels against each other. */
export function run(options: SelfplayOptions): void {
  const levels = parseLevels(options.levels);
  const { list, language } = playableListAndTiles(options);
  const { seed, paired, effort } = options;
  const match = new Match(
    { levels, list: list.id, seed, design: standardDesign(language), paired, effort },
    loadLexicon,
  );
  const progress = new Progress();
  for (let played = 1; played <= options.games; played++) {
    match.playNext();
    progress.show(() => `Game ${played} of ${options.games}: ${levels[0]} has won ${percent(match.summary().winRate)}`);
  }
  progress.end();
  printLine(options.json ? JSON.stringify(match.summary()) : describe(match.summary(), levels, list, options.seed));
}
