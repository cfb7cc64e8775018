import type { ProgramName } from './shell/catalogue.ts';
import type { Program } from './shell/program.ts';

/** Each is imported when chosen, so that a visitor pays only for what they use. */
export const LOADERS: Readonly<Record<ProgramName, () => Promise<Program<unknown>>>> = {
  home: async () => (await import('./home/home.ts')).home,
  pad: async () => (await import('./pad/pad.ts')).pad,
  game: async () => (await import('./game/game.ts')).game,
  play: async () => (await import('./play/play.ts')).play,
  twist: async () => (await import('./twist/twist.ts')).twist,
  bee: async () => (await import('./bee/bee.ts')).bee,
  words: async () => (await import('./words/words.ts')).words,
  design: async () => (await import('./design/design.ts')).designer,
  history: async () => (await import('./history/history.ts')).history,
  review: async () => (await import('./review/review.ts')).review,
  join: async () => (await import('./sharing/join.ts')).join,
  watch: async () => (await import('./sharing/watch.ts')).watch,
  link: async () => (await import('./sharing/link.ts')).link,
};
