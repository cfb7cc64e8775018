/** The questions that lead to a new game. */
import type { ComputerLevel } from '../../../scrabble/computer-levels.ts';
import { readName } from '../../../scrabble/players.ts';
import { MAX_PLAYERS, TOURNAMENT_CLOCK_MINUTES } from '../../../scrabble/rules.ts';
import type { SeatRequest } from '../../../services/tables/contract.ts';
import { MAX_TURN_DAYS } from '../../../services/tables/limits.ts';
import { command } from '../../../terminal/actions.ts';
import { info, muted } from '../../../terminal/text.ts';
import { wholeNumber } from '../../../text/typed.ts';
import { alphabetOf } from '../../../words/alphabet.ts';
import { takeNames } from '../../setup/names.ts';
import {
  CHALLENGES,
  choices,
  clockChoices,
  designChoices,
  languageEntry,
  listChoices,
  MORE_DESIGNS,
  RULEBOOK,
  settingEntry,
  type Choices,
} from '../../setup/settings.ts';
import type { Context } from '../../shell/environment.ts';
import type { MenuEntry } from '../../shell/menu.ts';
import { refuse, type Option } from '../../shell/program.ts';
import { menuQuestion, type MenuPage } from '../../shell/question.ts';
import { languagePage } from '../../words/list-choice.ts';
import { joinByCode, sitAt, startGame } from '../arriving.ts';
import type { PlayQuestion, PlayReply, PlayState, SetupState, SetupStep } from '../state.ts';
import {
  againstComputer,
  describeOptions,
  describeSeat,
  designOf,
  isOnline,
  LEVEL,
  optionsOf,
  UNNAMED,
  withDesign,
  type Form,
} from './form.ts';
import { describeStanding } from './games.ts';
import { isLevelOf, readCode, seatNamed, seatsProblem } from './seating.ts';

/** More would push the menu off a phone. */
const MAX_UNFINISHED_SHOWN = 3;

const RACK = choices('Rack', [
  [7, 'Normal', '7 tiles each'],
  [9, 'Quick', '9 tiles each, for a faster game'],
]);
const STYLE = choices<Form['style']>('Style', [
  ['casual', 'Casual', 'Places for your word light up'],
  ['classic', 'Classic', 'You find the place yourself'],
]);
const SPECIAL_TILES = choices('Special tiles', [
  [false, 'Off', 'Plain Scrabble'],
  [true, 'On', 'Spend points on hidden traps'],
]);
const CLOCK = clockChoices([5, 10, 15, TOURNAMENT_CLOCK_MINUTES, 45]);

const PACE = choices('Pace', [
  [0, 'Live', 'At one sitting'],
  [1, '1 day a turn', 'Play when you can'],
  [3, '3 days a turn', 'A game of weeks'],
  [MAX_TURN_DAYS, `${MAX_TURN_DAYS} days a turn`, 'No hurry at all'],
]);

interface Setting {
  readonly key: keyof Form;
  readonly entry: MenuEntry;
  readonly options: readonly Option<PlayState>[];
}

function goTo(state: SetupState, step: SetupStep, change: Partial<Form> = {}): PlayReply {
  return { state: { ...state, step, form: { ...state.form, ...change } } };
}

function withSeats(state: SetupState, seats: SeatRequest[], next: SetupStep, change: Partial<Form> = {}): PlayReply {
  const problem = seatsProblem(seats);
  return problem ? refuse(state, problem) : goTo(state, next, { ...change, seats });
}

function withNames(state: SetupState, line: string): PlayReply {
  const seat = (names: string[]): PlayReply =>
    withSeats(
      state,
      names.map((name) => seatNamed(name, state.form.level)),
      { type: 'rules' },
    );
  return takeNames(state, line, seat, isLevelOf);
}

function hasComputer({ seats }: Form): boolean {
  return seats.some(({ kind }) => kind === 'computer');
}

/** What Enter alone does, with a button for it. */
function onEnter(label: string, run: () => PlayReply): Pick<PlayQuestion, 'enter' | 'commands'> {
  return { enter: run, commands: [{ action: command('/ok', label, label, { group: 'key', shortcut: 'enter' }), run }] };
}

function home(state: SetupState, context: Context): PlayQuestion {
  const { form, designs, unfinished } = state;
  const quick = (): PlayReply => startGame(state, againstComputer(form), context);
  const seats = hasComputer(form) ? form.seats : againstComputer(form);
  const options: Option<PlayState>[] = [
    { label: `Play the computer (${form.level})`, button: 'Computer', choose: quick },
    { label: 'Play friends round this screen', button: 'Friends here', choose: () => goTo(state, { type: 'names' }) },
    { label: 'Play friends on their own devices', button: 'Online', choose: () => goTo(state, { type: 'host' }) },
    { label: 'Choose the level and rules', button: 'Rules', choose: () => goTo(state, { type: 'rules' }, { seats }) },
    { label: "Join a friend's table", group: 'more', choose: () => goTo(state, { type: 'code' }) },
    ...unfinished.slice(0, MAX_UNFINISHED_SHOWN).map((table): Option<PlayState> => ({
      label: 'Carry on',
      note: `${table.title} · ${describeStanding(table, context)}`,
      group: 'more',
      choose: () => sitAt(state, table.code, context),
    })),
  ];
  if (unfinished.length > MAX_UNFINISHED_SHOWN) {
    options.push({
      label: `All ${unfinished.length} games`,
      group: 'more',
      choose: () => goTo(state, { type: 'games' }),
    });
  }
  const notes = [
    info('Press Enter to play the computer now.'),
    muted(`${describeOptions(optionsOf({ ...form, seats }, designs, context), context.wordData)}.`),
  ];
  return {
    ...menuQuestion({ title: 'Play Scrabble', options, notes }),
    prompt: `Enter, or 1-${options.length}:`,
    enter: quick,
    line: (text) => (readCode(text) ? joinByCode(state, text, context) : undefined),
    keypad: 'none',
  };
}

function games(state: SetupState, context: Context): PlayQuestion {
  const options = state.unfinished.map((table): Option<PlayState> => ({
    label: table.title,
    note: describeStanding(table, context),
    current: table.waitingOnMe,
    group: 'more',
    choose: () => sitAt(state, table.code, context),
  }));
  const notes = [muted(options.length > 0 ? 'Finished games are in /history.' : 'You have no game under way.')];
  return menuQuestion({ title: 'Your games', options, notes, back: () => goTo(state, { type: 'home' }) });
}

function settingsOf(state: SetupState, context: Context): Setting[] {
  const { form, designs } = state;
  const { wordData } = context;
  const setting = <Value>(
    key: keyof Form,
    from: Choices<Value>,
    now: Value,
    into: (value: Value) => Partial<Form>,
  ): Setting => ({
    key,
    entry: settingEntry(from, now),
    options: from.values.map((value) => ({
      label: from.label(value),
      note: from.note(value),
      current: from.label(value) === from.label(now),
      choose: () => goTo(state, { type: 'rules' }, into(value)),
    })),
  });
  const atLevel = (level: ComputerLevel): Partial<Form> => ({
    level,
    seats: form.seats.map((seat) => (seat.kind === 'computer' ? { ...seat, level } : seat)),
  });
  return [
    ...(hasComputer(form) ? [setting('level', LEVEL, form.level, atLevel)] : []),
    setting('rackSize', RACK, form.rackSize, (rackSize) => ({ rackSize })),
    setting('style', STYLE, form.style, (style) => ({ style })),
    setting('list', listChoices(wordData, alphabetOf(wordData.nearest(form.list)).language), form.list, (list) => ({
      list,
    })),
    setting('rulebook', RULEBOOK, form.rulebook, (rulebook) => ({ rulebook })),
    setting('challenge', CHALLENGES, form.challenge, (challenge) => ({ challenge })),
    setting('specials', SPECIAL_TILES, form.specials, (specials) => ({ specials })),
    setting('design', designChoices(designs), designOf(form, designs), (choice) => withDesign(form, choice, wordData)),
    // A game has a clock or days for a turn, so choosing either takes the other away.
    setting('clockMinutes', CLOCK, form.clockMinutes, (clockMinutes) => ({
      clockMinutes,
      ...(clockMinutes > 0 && { turnDays: 0 }),
    })),
    ...(isOnline(form)
      ? [
          setting('turnDays', PACE, form.turnDays ?? 0, (turnDays) => ({
            turnDays,
            ...(turnDays > 0 && { clockMinutes: 0 }),
          })),
        ]
      : []),
  ];
}

function rules(state: SetupState, context: Context): PlayQuestion {
  const { form } = state;
  const names = form.seats.map((seat) =>
    seat.kind === 'open' ? 'a friend' : describeSeat(seat).replace(` (${form.level})`, ''),
  );
  const online = isOnline(form);
  const list = context.wordData.nearest(form.list);
  return {
    ...menuQuestion({
      title: 'New game',
      options: [
        { label: 'Players', value: names.join(', '), group: 'more', choose: () => goTo(state, { type: 'players' }) },
        ...settingsOf(state, context).map(({ key, entry }) => ({
          ...entry,
          choose: () => goTo(state, { type: 'setting', key }),
        })),
        {
          ...languageEntry(list, context.wordData),
          choose: () => ({ state, page: languagePage(alphabetOf(list).language, context.wordData) }),
        },
      ],
      notes: [info(online ? 'Press Enter to get the link for your friends.' : 'Press Enter to start.')],
      back: () => goTo(state, { type: 'home' }),
    }),
    prompt: 'Number, or Enter to start:',
    ...onEnter(online ? 'Open the table' : 'Start', () => startGame(state, form.seats, context)),
  };
}

function oneSetting(state: SetupState, { key, entry, options }: Setting): PlayQuestion {
  const notes = key === 'design' ? [MORE_DESIGNS] : [];
  const page = menuQuestion({ title: entry.label, options, notes, back: () => goTo(state, { type: 'rules' }) });
  return { ...page, prompt: undefined };
}

/** A question that is answered by typing, as well as by any options. */
function typed(page: MenuPage<PlayState>, prompt: string, read: (text: string) => PlayReply): PlayQuestion {
  const line = (text: string): PlayReply | undefined =>
    page.options && wholeNumber(text) !== undefined ? undefined : read(text);
  return { ...menuQuestion(page), prompt, verbatim: true, line };
}

function players(state: SetupState): PlayQuestion {
  const { seats } = state.form;
  const labels = [...seats.map(describeSeat), ...(seats.length < MAX_PLAYERS ? ['Add a player'] : [])];
  const page: MenuPage<PlayState> = {
    title: 'Players',
    options: labels.map((label, index) => ({
      label,
      group: 'more',
      choose: () => goTo(state, { type: 'seat', index }),
    })),
    notes: [info('Choose a seat to change it, or type all the players, as in: North, South, computer')],
    back: () => goTo(state, { type: 'rules' }),
  };
  return typed(page, 'Number, names, or Enter:', (text) => withNames(state, text));
}

function oneSeat(state: SetupState, index: number): PlayQuestion {
  const { seats, level: usual } = state.form;
  const put = (...seat: SeatRequest[]): PlayReply =>
    withSeats(state, seats.toSpliced(index, 1, ...seat), { type: 'players' });
  const page: MenuPage<PlayState> = {
    title: `Player ${index + 1}`,
    options: [
      { label: describeSeat({ kind: 'open' }), button: 'By link', choose: () => put({ kind: 'open' }) },
      ...LEVEL.values.map((level): Option<PlayState> => ({
        label: describeSeat({ kind: 'computer', level }),
        note: LEVEL.note(level),
        group: 'more',
        choose: () => put({ kind: 'computer', level }),
      })),
      ...(index < seats.length ? [{ label: 'Nobody', button: 'Remove', choose: () => put() }] : []),
    ],
    notes: [info('For someone at this screen, type their name.')],
    back: () => goTo(state, { type: 'players' }),
  };
  return typed(page, 'Name, or number:', (name) => put(seatNamed(readName(name), usual)));
}

export function setupQuestion(state: SetupState, context: Context): PlayQuestion {
  const { step, form } = state;
  const page = (title: string, note: string): MenuPage<PlayState> => ({
    title,
    notes: [info(note)],
    back: () => goTo(state, { type: 'home' }),
  });
  switch (step.type) {
    case 'home':
      return home(state, context);
    case 'games':
      return games(state, context);
    case 'rules':
      return rules(state, context);
    case 'setting': {
      const setting = settingsOf(state, context).find(({ key }) => key === step.key);
      return setting ? oneSetting(state, setting) : rules(state, context);
    }
    case 'players':
      return players(state);
    case 'seat':
      return oneSeat(state, step.index);
    case 'host': {
      const host = (name: string): PlayReply =>
        withSeats(state, [{ kind: 'person', name }, { kind: 'open' }], { type: 'rules' }, { name });
      const note = 'You get a link to send. Friends open it and sit down, with no account.';
      const prompt = form.name ? `Your name (${form.name}):` : 'Your name:';
      return {
        ...typed(page('Play friends on their own devices', note), prompt, (text) => host(readName(text))),
        ...(form.name && form.name !== UNNAMED && onEnter(form.name, () => host(form.name))),
      };
    }
    case 'names': {
      const note = 'Type two to six names, as in: North, South, computer';
      return typed(page('Play friends round this screen', note), 'Names:', (text) => withNames(state, text));
    }
    case 'code': {
      const note = 'Paste their link, or type the code at its end.';
      return typed(page("Join a friend's table", note), 'Link or code:', (text) => joinByCode(state, text, context));
    }
  }
}
