/** How a game comes to be, from names and settings or from a file, and how those are changed during it. */
import { STANDARD_DESIGN, standardDesign } from '../../scrabble/design.ts';
import { describeGcgFault, readGcg } from '../../scrabble/gcg/read.ts';
import type { GameRecord } from '../../scrabble/gcg/record.ts';
import { GAME_KIND, type Config, type Events } from '../../scrabble/journal.ts';
import { namesProblem, readNames } from '../../scrabble/players.ts';
import { MAX_PLAYERS, TOURNAMENT_CLOCK_MINUTES, type Rules, type Setup } from '../../scrabble/rules.ts';
import { orNothing } from '../../services/failure.ts';
import { choice } from '../../terminal/actions.ts';
import { usesFingers, type Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, error, heading, info, menu } from '../../terminal/text.ts';
import { decodeText } from '../../text/decode.ts';
import { counted, listed } from '../../text/prose.ts';
import { wholeNumber } from '../../text/typed.ts';
import { alphabetOf } from '../../words/alphabet.ts';
import { DEFAULT_LIST, hasWords, type WordList } from '../../words/catalogue.ts';
import { copyForGame } from '../house/judging.ts';
import { takeNames } from '../setup/names.ts';
import {
  CHALLENGES,
  choices,
  clockChoices,
  designChoices,
  designFor,
  languageEntry,
  listChoices,
  listFor,
  MORE_DESIGNS,
  playableDesigns,
  RULEBOOK,
  settingEntry,
  type Choices,
} from '../setup/settings.ts';
import { beginDocument, extendDocument } from '../shell/document.ts';
import type { Context } from '../shell/environment.ts';
import type { MenuEntry } from '../shell/menu.ts';
import { refuse, type Option, type Outcome } from '../shell/program.ts';
import { languagePage } from '../words/list-choice.ts';
import { JOURNAL, listOf, stamped } from './journal.ts';
import { fingerButtons } from './layout.ts';
import { playersIn } from './records.ts';
import {
  commit,
  commitHere,
  moveTo,
  TURN,
  type GameQuestion,
  type GameReply,
  type GameState,
  type Keeping,
  type Preparing,
} from './state.ts';

/** Enough to show that there is a problem; stepping through shows each one. */
const MAX_MISMATCHES_NAMED = 2;

export const UNNAMED = ['Player 1', 'Player 2'];

const SCORING = choices('Scoring', [
  [true, 'On the board', 'Every play is worked out for you'],
  [false, 'Words or numbers', 'Type each score, or its words'],
]);
const VERDICTS = choices('Verdicts', [
  [false, 'Shown at once', 'A bad word is marked as you type'],
  [true, 'Only on a challenge', 'The screen gives nothing away'],
]);
export const CLOCK = clockChoices([TOURNAMENT_CLOCK_MINUTES, 20, 15, 10, 5, 30, 45]);

export function defaultConfig(): Config {
  const rules: Rules = { rulebook: 'box', challenge: 'single', rackSize: 7, list: DEFAULT_LIST.id };
  const setup = { players: UNNAMED, first: 0, rules, design: STANDARD_DESIGN };
  return { setup, board: true, hideVerdicts: false, clockMinutes: 0 };
}

export function withSetup(config: Config, change: Partial<Setup>): Config {
  return { ...config, setup: { ...config.setup, ...change } };
}

export function withRules(config: Config, change: Partial<Rules>): Config {
  return withSetup(config, { rules: { ...config.setup.rules, ...change } });
}

export function withList(config: Config, list: WordList): Config {
  return withSetup(withRules(config, { list: list.id }), { design: designFor(list, config.setup.design) });
}

/** With the visitor's house rules as they now are. */
export function withHouse(config: Config, context: Context): Config {
  return withRules(config, { house: copyForGame(listOf(config, context.wordData), context) });
}

/** The next game starts out like this one, with the word list that the visitor used last. */
export async function preparing(config: Config, context: Context): Promise<Preparing> {
  const { frame, services, wordData } = context;
  const list = wordData.find(context.list ?? '') ?? listOf(config, wordData);
  const games = usesFingers(frame) && (await services.call('saves.list', { kind: GAME_KIND }).catch(orNothing));
  const regulars = playersIn(games || []).filter((name) => !UNNAMED.includes(name));
  return { config: withSetup(withList(withRules(config, { house: undefined }), list), { first: 0 }), regulars };
}

/** Choosing a setting moves it on to its next value. */
function settingOptions(
  config: Config,
  { wordData }: Context,
  change: (config: Config) => Outcome<GameState>,
): Option<GameState>[] {
  const { rulebook, challenge } = config.setup.rules;
  const cycling = <Value>(setting: Choices<Value>, now: Value, into: (value: Value) => Config): Option<GameState> => {
    const next = setting.values[(setting.values.indexOf(now) + 1) % setting.values.length] ?? now;
    const say = [info(`${setting.label(next)}: ${setting.note(next).replace(/^./, (first) => first.toLowerCase())}.`)];
    return { ...settingEntry(setting, now), choose: () => ({ ...change(into(next)), say }) };
  };
  return [
    cycling(SCORING, config.board, (board) => ({ ...config, board })),
    cycling(
      listChoices(wordData, alphabetOf(config.setup.design.tiles).language),
      listOf(config, wordData).id,
      (list) => withRules(config, { list }),
    ),
    cycling(RULEBOOK, rulebook, (value) => withRules(config, { rulebook: value })),
    cycling(CHALLENGES, challenge, (value) => withRules(config, { challenge: value })),
    cycling(VERDICTS, config.hideVerdicts, (hideVerdicts) => ({ ...config, hideVerdicts })),
    cycling(CLOCK, config.clockMinutes, (clockMinutes) => ({ ...config, clockMinutes })),
  ];
}

async function nextDesign(state: Preparing, context: Context): Promise<Outcome<GameState>> {
  const { config } = state;
  const designs = await playableDesigns(context);
  const at = designs.findIndex(({ design }) => design.name === config.setup.design.name);
  const list = listOf(config, context.wordData);
  const design = designs[Math.max(0, at) + 1]?.design ?? standardDesign(list.language);
  const changed = withList(withSetup(config, { design }), listFor(design, list, context.wordData));
  return { state: { ...state, config: changed }, say: designs.length > 1 ? [] : [MORE_DESIGNS] };
}

function form(title: string, guide: string): GameQuestion['draw'] {
  return (options) => ({
    body: [heading(title), info(guide), BLANK_LINE, menu('To change a setting, tap it or type its number'), ...options],
  });
}

export function begin(config: Config, context: Context): Outcome<Keeping> {
  return openJournal(withHouse(config, context), context);
}

function openJournal(
  config: Config,
  context: Context,
  events: Events = [],
  headers: GameRecord['headers'] = {},
): Outcome<Keeping> {
  const first = stamped(undefined, { type: 'game', version: 1, config, headers, events: [...events] }, context.nowMs());
  const { document, append } = extendDocument(JOURNAL, beginDocument(JOURNAL, context.newId(), [first]), []);
  return { state: { journal: document, stage: TURN }, append };
}

export function beginWith(state: Preparing, line: string, context: Context): GameReply {
  return takeNames<GameState>(state, line, (players) => {
    const isCountWrong = players.length === 0 || players.length > MAX_PLAYERS;
    const problem = isCountWrong ? `Give 1 to ${MAX_PLAYERS} names, with commas between them.` : namesProblem(players);
    return problem ? refuse(state, problem) : begin(withSetup(state.config, { players }), context);
  });
}

/** Before a game begins, its design and its language can be chosen too. */
export function openingSettings(state: Preparing, context: Context): Option<GameState>[] {
  const { design } = state.config.setup;
  const { wordData } = context;
  return [
    ...settingOptions(state.config, context, (config) => ({ state: { ...state, config } })),
    { ...settingEntry(designChoices([]), { design }), also: ['design'], choose: () => nextDesign(state, context) },
    {
      ...languageEntry(listOf(state.config, wordData), wordData),
      choose: () => ({ state, page: languagePage(alphabetOf(design.tiles).language, wordData) }),
    },
  ];
}

/** For a finger, a button a setting. Quick taps on one all count, to run through its values. */
export function settingsForm(options: readonly Option<GameState>[], frame: Frame): GameQuestion['draw'] {
  if (!usesFingers(frame)) return form('Settings', 'Enter alone goes back.');
  const buttons = options.map(({ label, value }, index) => ({
    action: { ...choice(index + 1, label), repeats: true },
    detail: value,
  }));
  return () => ({
    body: [heading('Settings'), info('Tap one to change it.'), ...fingerButtons(frame, 'settings', buttons)],
  });
}

export function setupQuestion(state: Preparing, context: Context): GameQuestion {
  const { config } = state;
  const { players } = config.setup;
  return {
    prompt: 'Names:',
    question: 'names',
    verbatim: true,
    buttons: [choice('', 'Start')],
    options: openingSettings(state, context),
    enter: () => begin(config, context),
    line: (text) => (wholeNumber(text) === undefined ? beginWith(state, text, context) : undefined),
    draw: form(
      'Keep the score of a game',
      `Type the names in playing order, with commas between. Enter alone starts with ${players.join(', ')}.`,
    ),
  };
}

function rename(state: Keeping, line: string, context: Context): GameReply {
  const { length } = state.journal.config.setup.players;
  const players = readNames(line).find((names) => names.length === length);
  if (!players) return refuse(state, `This game has ${counted(length, 'player')}. Give a name for each.`);
  const problem = namesProblem(players);
  const say = [info(`Now ${listed(players)}. /undo takes that back.`)];
  return problem ? refuse(state, problem) : commit(state, { type: 'rename', players }, context, say);
}

/** The design is fixed once the game has begun. */
export function settingsQuestion(state: Keeping, context: Context): GameQuestion {
  const { config } = state.journal;
  const change = (changed: Config): Outcome<GameState> =>
    commitHere(state, { type: 'config', config: changed }, context);
  const renaming: MenuEntry = { label: 'Names', value: config.setup.players.join(', '), group: 'more' };
  const options = [
    ...settingOptions(config, context, change),
    { ...renaming, choose: () => moveTo(state, { type: 'renaming' }) },
  ];
  return {
    prompt: 'Number (Enter goes back):',
    keypad: 'none',
    ownsBar: true,
    verbatim: true,
    back: { label: 'Done', run: () => moveTo(state, TURN) },
    options,
    // Only commas make a line plainly a list of names, and not a play typed at the wrong screen.
    line: (text) => (text.includes(',') ? rename(state, text, context) : undefined),
    draw: settingsForm(options, context.frame),
  };
}

export function renamingQuestion(state: Keeping, context: Context): GameQuestion {
  const guide = `Type new names for ${listed(state.journal.config.setup.players)}, in that order.`;
  return {
    prompt: 'Names:',
    verbatim: true,
    back: { label: 'Cancel', run: () => moveTo(state, { type: 'settings' }) },
    line: (text) => rename(state, text, context),
    draw: () => ({ body: [heading('Rename the players'), info(guide)] }),
  };
}

/** A record becomes a game of its own, so a file can never harm the one that is open. */
export function importGame(state: GameState, bytes: Uint8Array, context: Context): GameReply {
  const record = readGcg(decodeText(bytes));
  if ('cause' in record) return { state, say: [error(`Not imported. ${describeGcgFault(record)}`)] };
  const { setup, events, headers, mismatches, slips, warnings } = record;
  const config = { setup, board: true, hideVerdicts: false, clockMinutes: 0 };
  const faults = [
    ...mismatches.map(({ line, recorded, computed }) => `Line ${line}: recorded as ${recorded}, scores ${computed}.`),
    ...slips.map(({ line, recorded, computed }) => `Line ${line}: total ${recorded} adds up to ${computed}.`),
    ...warnings.map(describeGcgFault),
  ];
  const more = faults.length - MAX_MISMATCHES_NAMED;
  const list = listOf(config, context.wordData);
  const { language, name } = alphabetOf(setup.design.tiles);
  const say = [
    info(`Imported${language === 'english' ? '' : `, with ${name} tiles`}. /replay steps through it.`),
    ...(context.wordData.find(setup.rules.list) || !hasWords(list)
      ? []
      : [info(`${list.name} stands in for ${headers.lexicon}.`)]),
    ...faults.slice(0, MAX_MISMATCHES_NAMED).map(error),
    ...(more > 0 ? [error(`And ${more} more like that.`)] : []),
  ];
  return { ...openJournal(config, context, events, headers), say };
}
