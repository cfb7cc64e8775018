import { MAX_FILE_BYTES } from '../../protocol/page.ts';
import type { Effects, ScreenEvent } from '../../terminal/screen.ts';
import { error, info } from '../../terminal/text.ts';
import type { Files } from './environment.ts';
import type { Download } from './program.ts';

function unquoted(path: string): string {
  return path.trim().replace(/^(["'])(.*)\1$/, '$2');
}

function refusal(fault: unknown): Effects {
  if (!(fault instanceof Error)) throw fault;
  return { say: [error(fault.message)], keepLine: true };
}

/** A download in the browser, a file in a real terminal. */
export function deliver({ name, mime, text, path }: Download, files: Files | undefined): Effects {
  if (!files) return { say: [info(`Downloading ${name}`)], toPage: [{ type: 'download', name, mime, text }] };
  try {
    return { say: [info(`Saved ${files.write(name, text, path ? unquoted(path) : undefined)}`)] };
  } catch (fault) {
    return refusal(fault);
  }
}

/** The file itself in a real terminal; in the browser, the picker that will send it. */
export function fetchFile(path: string, files: Files | undefined): Extract<ScreenEvent, { type: 'file' }> | Effects {
  if (!files) return { say: [info('Choose a file, or drop one on the page.')], toPage: [{ type: 'pick' }] };
  const name = unquoted(path);
  if (name === '') return { say: [error("Type the file's path after the command.")] };
  try {
    return { type: 'file', name, bytes: files.read(name, MAX_FILE_BYTES) };
  } catch (fault) {
    return refusal(fault);
  }
}
