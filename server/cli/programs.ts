import type { Program } from './shell/program.ts';

export interface ProgramEntry {
  readonly name: string;
  /** For a button. */
  readonly label: string;
  readonly summary: string;
  /** Imported when chosen, so that a visitor pays only for what they use. */
  readonly load: () => Promise<Program<unknown>>;
}

export const DEFAULT_PROGRAM = 'pad';

/** Each is a `/command` at every prompt, a subcommand, and a value of `run=`. */
export const PROGRAMS: readonly ProgramEntry[] = [
  {
    name: 'pad',
    label: 'Score words',
    summary: 'Check and score words, with a running total',
    load: async () => (await import('./pad/pad.ts')).pad,
  },
  {
    name: 'game',
    label: 'Score a game',
    summary: 'Keep the score of a whole game on a real board',
    load: async () => (await import('./game/game.ts')).game,
  },
  {
    name: 'play',
    label: 'Play Scrabble',
    summary: 'Play the computer, or friends here or online',
    load: async () => (await import('./play/play.ts')).play,
  },
  {
    name: 'twist',
    label: 'Text Twist',
    summary: 'Find the words in seven letters',
    load: async () => (await import('./twist/twist.ts')).twist,
  },
  {
    name: 'bee',
    label: 'Spelling Bee',
    summary: 'Make words from a honeycomb of letters',
    load: async () => (await import('./bee/bee.ts')).bee,
  },
  {
    name: 'words',
    label: 'Word tools',
    summary: 'Judge a play, look up a word, find anagrams',
    load: async () => (await import('./words/words.ts')).words,
  },
  {
    name: 'design',
    label: 'Design a board',
    summary: 'Make a board and tiles of your own',
    load: async () => (await import('./design/design.ts')).designer,
  },
  {
    name: 'history',
    label: 'History',
    summary: 'List and reopen everything you have saved',
    load: async () => (await import('./history/history.ts')).history,
  },
];

/** Programs that are reached from another, from a link or, for `link`, by a command that only a browser has use for. */
const INNER_PROGRAMS: readonly Pick<ProgramEntry, 'name' | 'load'>[] = [
  { name: 'review', load: async () => (await import('./review/review.ts')).review },
  { name: 'join', load: async () => (await import('./sharing/join.ts')).join },
  { name: 'watch', load: async () => (await import('./sharing/watch.ts')).watch },
  { name: 'link', load: async () => (await import('./sharing/link.ts')).link },
];

export function findProgram(name: string): Pick<ProgramEntry, 'name' | 'load'> | undefined {
  return [...PROGRAMS, ...INNER_PROGRAMS].find((entry) => entry.name === name);
}
