export const DEFAULT_PROGRAM = 'pad';

/** Each is a `/command` at every prompt, a subcommand, and a value of `run=`. */
export const PROGRAMS = [
  { name: 'pad', label: 'Score words', summary: 'Check and score words, with a running total' },
  { name: 'game', label: 'Score a game', summary: 'Keep the score of a whole game on a real board' },
  { name: 'play', label: 'Play Scrabble', summary: 'Play the computer, or friends here or online' },
  { name: 'twist', label: 'Text Twist', summary: 'Find the words in seven letters' },
  { name: 'bee', label: 'Spelling Bee', summary: 'Make words from a honeycomb of letters' },
  { name: 'words', label: 'Word tools', summary: 'Judge a play, look up a word, find anagrams' },
  { name: 'study', label: 'Practice', summary: 'Learn the short words, the bingos and your own misses' },
  { name: 'design', label: 'Design a board', summary: 'Make a board and tiles of your own' },
  { name: 'history', label: 'History', summary: 'List and reopen everything you have saved' },
] as const;

/** Not subcommands: they are reached from another program, from a link, or by a `/command` alone. */
const INNER_PROGRAMS = ['home', 'review', 'join', 'watch', 'link'] as const;

export type ProgramName = (typeof PROGRAMS)[number]['name'] | (typeof INNER_PROGRAMS)[number];

export function programNamed(name: string | undefined): ProgramName | undefined {
  return [...PROGRAMS.map((program) => program.name), ...INNER_PROGRAMS].find((known) => known === name);
}
