/** The pages that lead to a new game. Each is a question with its options. */
import { MAX_PLAYERS } from '../../../scrabble/rules.ts';
import type { SeatRequest } from '../../../services/tables/contract.ts';
import { error, info, muted, type Line } from '../../../terminal/text.ts';
import type { Context } from '../../shell/environment.ts';
import { joinByCode, sitAt, startGame } from '../arriving.ts';
import { againstComputer, describeSeat, LEVEL_NOTES, LEVELS, optionsOf, UNNAMED, type Form } from './form.ts';
import type { Option } from '../menu.ts';
import { readCode, readSeats, seatsProblem } from './seating.ts';
import { describeOptions, settingsFor, type Setting } from '../../setup/settings.ts';
import type { Result, SetupState, Step } from '../state.ts';

export interface SetupPage {
  readonly title: string;
  readonly options: readonly Option[];
  /** Shown under the options. */
  readonly notes?: readonly Line[];
  readonly prompt?: string;
  readonly back?: Step;
  /** What Enter alone does, and its button. */
  readonly onEnter?: Pick<Option, 'label' | 'choose'>;
  /** Takes a line that is not an option. */
  readonly read?: (text: string) => Result | Promise<Result> | undefined;
}

/** More would push the menu off a phone; /history has the rest. */
const MAX_UNFINISHED_SHOWN = 3;

function goTo(state: SetupState, step: Step, change: Partial<Form> = {}): Result {
  return { state: { ...state, step, form: { ...state.form, ...change } } };
}

function withSeats(state: SetupState, seats: SeatRequest[], next: Step, change: Partial<Form> = {}): Result {
  const problem = seatsProblem(seats);
  return problem ? { state, say: [error(problem)], keepLine: true } : goTo(state, next, { ...change, seats });
}

function hasComputer({ seats }: Form): boolean {
  return seats.some(({ kind }) => kind === 'computer');
}

function home(state: SetupState, context: Context): SetupPage {
  const { form, designs, unfinished } = state;
  const quick = (): Promise<Result> => startGame(state, againstComputer(form), context);
  const leads = (label: string, button: string | undefined, step: Step, change?: Partial<Form>): Option => ({
    label,
    button,
    choose: () => goTo(state, step, change),
  });
  const options: Option[] = [
    { label: `Play the computer (${form.level})`, button: 'Computer', choose: quick },
    leads('Play friends round this screen', 'Friends here', { type: 'names' }),
    leads('Play friends on their own devices', 'Online', { type: 'host' }),
    leads(
      'Choose the level and rules',
      'Rules',
      { type: 'rules' },
      hasComputer(form) ? {} : { seats: againstComputer(form) },
    ),
    leads("Join a friend's table", undefined, { type: 'code' }),
    ...unfinished.slice(0, MAX_UNFINISHED_SHOWN).map(({ code, title, detail }) => ({
      label: 'Carry on',
      note: `${title} · ${detail}`,
      choose: () => sitAt(state, code, context),
    })),
  ];
  return {
    title: 'Play Scrabble',
    options,
    notes: [info('Press Enter to play the computer now.'), muted(`${describeOptions(optionsOf(form, designs))}.`)],
    prompt: `Enter, or 1-${options.length}:`,
    onEnter: { label: '', choose: quick },
    read: (text) => (readCode(text) ? joinByCode(state, text, context) : undefined),
  };
}

function withSetting(state: SetupState, { key }: Setting, value: Setting['options'][number]['value']): Result {
  const form: Form = { ...state.form, [key]: value };
  const seats = form.seats.map((seat) =>
    key === 'level' && seat.kind === 'computer' ? { ...seat, level: form.level } : seat,
  );
  return goTo(state, { type: 'rules' }, { ...form, seats });
}

function rules(state: SetupState, context: Context): SetupPage {
  const { form } = state;
  const relevant = settingsFor(state.designs).filter(({ key }) => key !== 'level' || hasComputer(form));
  const settings = relevant.map((setting): Option => {
    const current = setting.options.find(({ value }) => value === form[setting.key]);
    const choose = (): Result => goTo(state, { type: 'setting', key: setting.key });
    return { label: setting.name, value: current?.label, note: current?.note, choose };
  });
  const players = form.seats
    .map((seat) => (seat.kind === 'open' ? 'a friend' : describeSeat(seat).replace(` (${form.level})`, '')))
    .join(', ');
  const online = form.seats.some(({ kind }) => kind === 'open');
  return {
    title: 'New game',
    options: [{ label: 'Players', value: players, choose: () => goTo(state, { type: 'players' }) }, ...settings],
    notes: [info(online ? 'Press Enter to get the link for your friends.' : 'Press Enter to start.')],
    prompt: 'Number, or Enter to start:',
    back: { type: 'home' },
    onEnter: { label: online ? 'Open the table' : 'Start', choose: () => startGame(state, form.seats, context) },
  };
}

function oneSetting(state: SetupState, key: string, context: Context): SetupPage {
  const setting = settingsFor(state.designs).find((each) => each.key === key);
  if (!setting) return rules(state, context);
  const options = setting.options.map(({ value, label, note }) => ({
    label,
    current: value === state.form[setting.key],
    note,
    button: label,
    choose: () => withSetting(state, setting, value),
  }));
  const notes = key === 'design' ? [info('/design makes a board and tiles of your own.')] : [];
  return { title: setting.name, options, notes, back: { type: 'rules' } };
}

function players(state: SetupState): SetupPage {
  const { seats, level } = state.form;
  const labels = [...seats.map(describeSeat), ...(seats.length < MAX_PLAYERS ? ['Add a player'] : [])];
  return {
    title: 'Players',
    options: labels.map((label, index) => ({ label, choose: () => goTo(state, { type: 'seat', index }) })),
    notes: [info('Choose a seat to change it, or type all the players, as in: North, South, computer')],
    prompt: 'Number, names, or Enter:',
    back: { type: 'rules' },
    read: (text) => (/^\d+$/.test(text) ? undefined : withSeats(state, readSeats(text, level), { type: 'rules' })),
  };
}

function oneSeat(state: SetupState, index: number): SetupPage {
  const { seats } = state.form;
  const put = (...seat: SeatRequest[]): Result =>
    withSeats(state, seats.toSpliced(index, 1, ...seat), { type: 'players' });
  return {
    title: `Player ${index + 1}`,
    options: [
      { label: describeSeat({ kind: 'open' }), button: 'By link', choose: () => put({ kind: 'open' }) },
      ...LEVELS.map((level) => ({
        label: describeSeat({ kind: 'computer', level }),
        note: LEVEL_NOTES[level],
        choose: () => put({ kind: 'computer', level }),
      })),
      ...(index < seats.length ? [{ label: 'Nobody', button: 'Remove', choose: () => put() }] : []),
    ],
    notes: [info('For someone at this screen, type their name.')],
    prompt: 'Name, or number:',
    back: { type: 'players' },
    read: (name) => (/^\d+$/.test(name) ? undefined : put({ kind: 'person', name })),
  };
}

function question(title: string, note: string, prompt: string, read: SetupPage['read']): SetupPage {
  return { title, options: [], notes: [info(note)], prompt, back: { type: 'home' }, ...(read && { read }) };
}

function host(state: SetupState): SetupPage {
  const seat = (name: string): Result =>
    withSeats(state, [{ kind: 'person', name }, { kind: 'open' }], { type: 'rules' }, { name });
  const { name } = state.form;
  const note = 'You get a link to send. Friends open it and sit down, with no account.';
  const page = question('Play friends on their own devices', note, name ? `Your name (${name}):` : 'Your name:', seat);
  return name && name !== UNNAMED ? { ...page, onEnter: { label: name, choose: () => seat(name) } } : page;
}

export function setupPage(state: SetupState, context: Context): SetupPage {
  const { step, form } = state;
  switch (step.type) {
    case 'home':
      return home(state, context);
    case 'rules':
      return rules(state, context);
    case 'setting':
      return oneSetting(state, step.key, context);
    case 'players':
      return players(state);
    case 'seat':
      return oneSeat(state, step.index);
    case 'host':
      return host(state);
    case 'names':
      return question(
        'Play friends round this screen',
        'Type two to six names, as in: North, South, computer',
        'Names:',
        (text) => withSeats(state, readSeats(text, form.level), { type: 'rules' }),
      );
    case 'code':
      return question(
        "Join a friend's table",
        'Paste their link, or type the code at its end.',
        'Link or code:',
        (text) => joinByCode(state, text, context),
      );
  }
}
