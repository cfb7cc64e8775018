import { PORTABLE_LOADERS } from './portable-programs.ts';
import type { ProgramName } from './shell/catalogue.ts';
import type { Program } from './shell/program.ts';

const LOADERS: Readonly<Record<ProgramName, () => Promise<Program<unknown>>>> = {
  ...PORTABLE_LOADERS,
  play: async () => (await import('./play/play.ts')).play,
  review: async () => (await import('./review/review.ts')).review,
  join: async () => (await import('./sharing/join.ts')).join,
  watch: async () => (await import('./sharing/watch.ts')).watch,
  link: async () => (await import('./sharing/link.ts')).link,
};

export function loadProgram(name: ProgramName): Promise<Program<unknown>> {
  return LOADERS[name]();
}
