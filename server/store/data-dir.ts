import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { errorCode, messageOf } from './errors.ts';

/** Where each platform expects a program to keep a user's data. */
function defaultDataDir(): string {
  const { env, platform } = process;
  if (env.XDG_DATA_HOME) return join(env.XDG_DATA_HOME, 'scorepad');
  if (platform === 'win32') return join(env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'scorepad');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'scorepad');
  return join(homedir(), '.local', 'share', 'scorepad');
}

export function dataDirOf(dataDir: string | undefined): string {
  return resolve(dataDir || defaultDataDir());
}

/** Makes the directory, for its owner's eyes only, and gives its full path. Throws if it can never be used. */
export function prepareDataDir(dataDir: string | undefined): string {
  const directory = dataDirOf(dataDir);
  try {
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    accessSync(directory, constants.W_OK);
  } catch (error) {
    // A full disk may be cleared, and opening the database tries again.
    if (errorCode(error) === 'ENOSPC') return directory;
    throw new Error(`DATA_DIR must be a directory that ScorePAD can write to: ${messageOf(error)}`);
  }
  return directory;
}

/** The name of the host, if it wipes this directory at every restart. */
export function wipingHost(directory: string, env: NodeJS.ProcessEnv = process.env): string | null {
  if (env.DYNO) return 'Heroku';
  if (env.RENDER !== 'true') return null;
  // A Render disk is a file system of its own. The root, the project and the temporary directory are all wiped.
  const deviceOf = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.dev;
  const wiped = ['/', '/tmp', process.cwd()].map(deviceOf);
  return wiped.includes(deviceOf(directory)) ? 'Render' : null;
}
