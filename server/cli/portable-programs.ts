/** The programs that need nothing of the server but its saves, so that a page can run them too. */
import type { Program } from './shell/program.ts';

/** Each is imported when chosen, so that a visitor pays only for what they use. */
export const PORTABLE_LOADERS = {
  home: async (): Promise<Program<unknown>> => (await import('./home/home.ts')).home,
  pad: async (): Promise<Program<unknown>> => (await import('./pad/pad.ts')).pad,
  game: async (): Promise<Program<unknown>> => (await import('./game/game.ts')).game,
  twist: async (): Promise<Program<unknown>> => (await import('./twist/twist.ts')).twist,
  bee: async (): Promise<Program<unknown>> => (await import('./bee/bee.ts')).bee,
  words: async (): Promise<Program<unknown>> => (await import('./words/words.ts')).words,
  study: async (): Promise<Program<unknown>> => (await import('./study/study.ts')).study,
  design: async (): Promise<Program<unknown>> => (await import('./design/design.ts')).designer,
  history: async (): Promise<Program<unknown>> => (await import('./history/history.ts')).history,
};

export async function loadPortable(name: string | undefined): Promise<Program<unknown> | undefined> {
  return Object.entries(PORTABLE_LOADERS).find(([known]) => known === name)?.[1]();
}
