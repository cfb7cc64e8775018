/** The numbered settings, before a game and during it. Choosing one moves it on to its next value. */
import { STANDARD_DESIGN, type Design } from '../../scrabble/design.ts';
import type { Config } from '../../scrabble/journal.ts';
import {
  CHALLENGE_RULES,
  RULEBOOKS,
  TOURNAMENT_CLOCK_MINUTES,
  type ChallengeRule,
  type Rules,
} from '../../scrabble/rules.ts';
import { choice, type Action } from '../../terminal/actions.ts';
import { fit, spaces } from '../../terminal/layout.ts';
import { menu, strong, type Line } from '../../terminal/text.ts';
import { DEFAULT_LIST, wordLists } from '../../words/catalogue.ts';
import { listDesigns } from '../design/library.ts';
import type { Context } from '../shell/environment.ts';
import { listOf } from './tally.ts';

interface Setting {
  readonly label: string;
  value(config: Config): string;
  next(config: Config, context: Context): Config | Promise<Config>;
}

const CLOCK_MINUTES = [0, TOURNAMENT_CLOCK_MINUTES, 20, 15, 10, 5, 30, 45];

const CHALLENGE_NAMES: Readonly<Record<ChallengeRule, string>> = {
  single: 'single (no penalty)',
  double: 'double (lose a turn)',
  five: '5-point penalty',
  ten: '10-point penalty',
  void: 'void (play again)',
};

export function defaultConfig(): Config {
  const rules: Rules = { rulebook: 'box', challenge: 'single', rackSize: 7, list: DEFAULT_LIST.id };
  const setup = { players: ['Player 1', 'Player 2'], first: 0, rules, design: STANDARD_DESIGN };
  return { setup, board: true, hideVerdicts: false, clockMinutes: 0 };
}

function after<Value>(values: readonly Value[], current: Value): Value {
  return values[(values.indexOf(current) + 1) % values.length] ?? current;
}

export function withRules(config: Config, change: Partial<Rules>): Config {
  return { ...config, setup: { ...config.setup, rules: { ...config.setup.rules, ...change } } };
}

async function nextDesign(config: Config, context: Context): Promise<Config> {
  const designs = await listDesigns(context);
  const current = designs.find(({ name }) => name === config.setup.design.name) ?? config.setup.design;
  const design: Design = after(designs, current);
  return { ...config, setup: { ...config.setup, design } };
}

const SETTINGS: readonly Setting[] = [
  {
    label: 'Scoring',
    value: ({ board }) => (board ? 'on the board' : 'words or numbers'),
    next: (config) => ({ ...config, board: !config.board }),
  },
  {
    label: 'Word list',
    value: (config) => listOf(config).name,
    next: (config) =>
      withRules(config, {
        list: after(
          wordLists().map(({ id }) => id),
          listOf(config).id,
        ),
      }),
  },
  {
    label: 'Rules',
    value: ({ setup }) => setup.rules.rulebook,
    next: (config) => withRules(config, { rulebook: after(RULEBOOKS, config.setup.rules.rulebook) }),
  },
  {
    label: 'Challenge',
    value: ({ setup }) => CHALLENGE_NAMES[setup.rules.challenge],
    next: (config) => withRules(config, { challenge: after(CHALLENGE_RULES, config.setup.rules.challenge) }),
  },
  {
    label: 'Verdicts',
    value: ({ hideVerdicts }) => (hideVerdicts ? 'only on a challenge' : 'shown at once'),
    next: (config) => ({ ...config, hideVerdicts: !config.hideVerdicts }),
  },
  {
    label: 'Clock',
    value: ({ clockMinutes }) => (clockMinutes === 0 ? 'none' : `${clockMinutes} minutes each`),
    next: (config) => ({ ...config, clockMinutes: after(CLOCK_MINUTES, config.clockMinutes) }),
  },
  { label: 'Design', value: ({ setup }) => setup.design.name, next: nextDesign },
];

/** The design comes last, and is fixed once the game has begun. */
export function settingsFor(begun: boolean): readonly Setting[] {
  return begun ? SETTINGS.slice(0, -1) : SETTINGS;
}

export function settingsForm(config: Config, begun: boolean): { lines: Line[]; actions: Action[] } {
  const rows = settingsFor(begun).map((setting, index) => {
    const action = choice(index + 1, setting.label);
    const text = [...fit(menu(`${index + 1} - ${setting.label}:`), 15), ...strong(setting.value(config))];
    return { action, line: [...spaces(2), ...text.map((span) => ({ ...span, action }))] };
  });
  return { lines: rows.map(({ line }) => line), actions: rows.map(({ action }) => action) };
}
