#!/usr/bin/env node
// The `scorepad` command. Each subcommand is declared here and imported only when it is chosen.
import { Command, CommanderError, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { commandFirst } from './cli/commands/command-first.ts';
import {
  jsonOption,
  listAndTiles,
  listOption,
  numberBetween,
  overridingListOption,
  amountUpTo,
  tilesOption,
  type CommonOptions,
} from './cli/commands/options.ts';
import { EXIT_BAD_INPUT, UsageError } from './cli/commands/outcome.ts';
import { DEFAULT_PROGRAM, PROGRAMS } from './cli/shell/catalogue.ts';
import { LEVELS, MAX_DEALS } from './engine/questions.ts';
import { StartError } from './gateway/config.ts';
import { visibleText } from './text/printable.ts';
import { alphabetOf } from './words/alphabet.ts';

const EPILOGUE = `
Examples:
  scorepad                                  score words in this terminal
  scorepad check qi za --list twl06
  scorepad score 'r2ain*bow3' --times 2 --bingo

Exit status: 0 done, 1 a word is not valid, 2 bad usage or input.`;

function printError(message: string): void {
  console.error(message.trimEnd().split('\n').map(visibleText).join('\n'));
}

/** The action of a subcommand whose `run` takes its arguments and options, and sets any exit status but 0. */
function lazily<Args extends unknown[]>(
  load: () => Promise<{ run: (...args: Args) => Promise<void> | void }>,
): (...args: Args) => Promise<void> {
  return async (...args) => (await load()).run(...args);
}

const scorepad = new Command('scorepad')
  .description('Scrabble ScorePAD: check words, keep score and play.')
  .version(manifest.version)
  .addHelpText('after', EPILOGUE)
  .showHelpAfterError('Add --help to see the usage.')
  .configureOutput({ outputError: printError })
  .exitOverride();

scorepad.commandsGroup('Programs:');

for (const { name, summary } of PROGRAMS) {
  scorepad
    .command(name)
    .description(summary.charAt(0).toLowerCase() + summary.slice(1))
    .addOption(listOption('by default, the program asks or carries on with the one it had'))
    .addOption(tilesOption())
    .option('--words <file>', "a puzzle's words, one a line, in place of a list")
    .option('--new', 'start afresh instead of carrying on')
    .action(async (options: CommonOptions & { words?: string; new?: boolean }) => {
      const { list, language } = listAndTiles(options);
      if (alphabetOf(list).language !== language)
        throw new UsageError("a program's tiles follow its list. Give only one.");
      if (options.words !== undefined) (await import('./cli/commands/solve.ts')).checkWordsFile(name, options.words);
      const { runLocal } = await import('./cli/local.ts');
      await runLocal({
        program: name,
        list: (options.list ?? options.tiles) && list.id,
        words: options.words,
        fresh: options.new,
      });
    });
}

scorepad.commandsGroup('Commands:').helpCommand('help [command]', 'show the usage of a command');

scorepad
  .command('score')
  .description('score one word')
  .argument('<entry...>', 'the word; after a letter, * marks a blank and 2 or 3 a letter square')
  .option('--times <n>', 'the word multiplier: 2, 3 or a product of them')
  .option('--bingo', 'add 50 for playing all seven tiles')
  .addOption(listOption())
  .addOption(tilesOption())
  .addOption(jsonOption())
  .action(lazily(() => import('./cli/commands/score.ts')));

scorepad
  .command('check')
  .description('say whether each word is valid')
  .argument('[word...]', 'read from standard input, one a line, if left out')
  .addOption(listOption())
  .addOption(tilesOption())
  .addOption(jsonOption())
  .action(lazily(() => import('./cli/commands/check.ts')));

scorepad
  .command('replay')
  .description('score a GCG game record again')
  .argument('<file>', 'the record, or - for standard input')
  .option('--gcg', 'write the game out again')
  .option('--portable', 'with --gcg, in the form that Quackle and MAGPIE load; what had to change goes to stderr')
  .option('--review', 'set each turn beside the best alternatives')
  .addOption(overridingListOption('record'))
  .addOption(tilesOption())
  .addOption(jsonOption())
  .action(lazily(() => import('./cli/commands/replay.ts')));

scorepad
  .command('moves')
  .description('count the legal plays in a position, and list the highest-scoring')
  .argument('[cgp...]', 'the position; read from standard input, one a line, if left out')
  .option('--top <n>', 'how many plays to list', numberBetween(0, 1_000_000), 10)
  .addOption(overridingListOption('position'))
  .addOption(tilesOption())
  .addOption(jsonOption())
  .action(lazily(() => import('./cli/commands/moves.ts')));

scorepad
  .command('endgame')
  .description('solve a position whose bag is empty')
  .argument('[cgp...]', 'the position; read from standard input, one a line, if left out')
  .option('--seconds <n>', 'the longest to spend on each', numberBetween(1, 86_400), 30)
  .addOption(overridingListOption('position'))
  .addOption(tilesOption())
  .addOption(jsonOption())
  .action(lazily(() => import('./cli/commands/endgame.ts')));

scorepad
  .command('analyse')
  .alias('analyze')
  .description("rank a position's best plays by their chance of winning")
  .argument('[cgp...]', 'the position; read from standard input, one a line, if left out')
  .option('--seconds <n>', 'the longest to spend on each', amountUpTo(86_400), 2)
  .addOption(
    new Option('--iterations <n>', 'in place of a time, the most deals to try on a play')
      .argParser(numberBetween(0, MAX_DEALS))
      .conflicts('seconds'),
  )
  .option('--seed <n>', 'with --iterations, the same seed gives the same answer', numberBetween(0, 2 ** 32 - 1), 1)
  .addOption(overridingListOption('position'))
  .addOption(tilesOption())
  .addOption(jsonOption())
  .action(lazily(() => import('./cli/commands/analyse.ts')));

scorepad
  .command('selfplay')
  .description('play two levels of the computer against each other')
  .option('--levels <a,b>', `two of ${LEVELS.join(', ')}`, 'club,greedy')
  .option('--games <n>', 'how many games', numberBetween(1, 10_000_000), 100)
  .option('--seed <n>', 'the same seed gives the same games', numberBetween(0, 2 ** 32 - 1), 1)
  .option('--paired', 'play each bag twice, with the seats changed')
  .option('--effort <n>', "multiplies the expert's searching", amountUpTo(1000), 1)
  .addOption(listOption())
  .addOption(tilesOption())
  .addOption(jsonOption())
  .action(lazily(() => import('./cli/commands/selfplay.ts')));

scorepad
  .command('solve')
  .description('list the answers to a Spelling Bee or a Text Twist')
  .argument('<puzzle>', 'bee or twist')
  .argument('<letters...>', 'for bee, the centre letter first')
  .option('--words <file>', 'your own words, one a line, in place of a list')
  .option('--everyday', 'only the everyday words that the games ask for')
  .addOption(listOption())
  // The answers are plain lines with it or without.
  .addOption(jsonOption().hideHelp())
  .action(lazily(() => import('./cli/commands/solve.ts')));

scorepad
  .command('serve')
  .description('serve the site, on PORT or 8000')
  .action(async () => {
    const { thisPlatform, whyCannotServe } = await import('./gateway/platform.ts');
    const why = whyCannotServe(thisPlatform());
    if (why) throw new StartError(why);
    // First, since loading the server would already grow the heap.
    (await import('./gateway/heap.ts')).keepHeapSmall();
    await (await import('./gateway/serve.ts')).serve();
  });

const STORE_HELP = '\nThe store is the one at DATABASE_URL if that is set, and otherwise the one in DATA_DIR.';
const upkeep = (): Promise<typeof import('./cli/commands/upkeep.ts')> => import('./cli/commands/upkeep.ts');

scorepad
  .command('backup')
  .description('copy the whole store to one file, even while it is in use')
  .argument('<file>', 'a new file, or an earlier backup to replace')
  .addOption(jsonOption())
  .addHelpText('after', STORE_HELP)
  .action(lazily(async () => ({ run: (await upkeep()).runBackup })));

scorepad
  .command('restore')
  .description('load a backup into an empty store, SQLite or PostgreSQL')
  .argument('<file>', 'the backup')
  .addOption(jsonOption())
  .addHelpText('after', STORE_HELP)
  .action(lazily(async () => ({ run: (await upkeep()).runRestore })));

scorepad
  .command('stats')
  .description("count the store's visitors, games and bytes by day")
  .option('--days <n>', 'how many days, ending today', numberBetween(1, 3660), 30)
  .addOption(jsonOption())
  .addHelpText('after', STORE_HELP)
  .action(lazily(async () => ({ run: (await upkeep()).runStats })));

// A reader that has seen enough, such as `head`, is not a failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  printError(`error: cannot write the output: ${error.message}`);
  process.exit(EXIT_BAD_INPUT);
});

try {
  await scorepad.parseAsync(commandFirst(process.argv.slice(2), DEFAULT_PROGRAM), { from: 'user' });
} catch (error) {
  // Left uncaught, any of these would end with status 1, which tells a script that its word is not valid.
  if (error instanceof UsageError) printError(`error: ${error.message}`);
  else if (error instanceof StartError) console.error(error.message);
  else if (!(error instanceof CommanderError)) console.error(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
}
