import { closeSync, openSync, readSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { extname, join, resolve } from 'node:path';
import type { Files } from './shell/environment.ts';

/** Exports made on one day, before asking for a name. */
const MAX_NUMBERED_COPIES = 999;

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission was denied',
  EISDIR: 'it is a folder',
  EEXIST: 'it already exists; choose another name',
  ENOSPC: 'the disk is full',
};

function codeOf(fault: unknown): string {
  return fault instanceof Error && 'code' in fault ? String(fault.code) : '';
}

function explained(verb: string, path: string, cause: unknown): Error {
  return new Error(`Cannot ${verb} ${path}: ${REASONS[codeOf(cause)] ?? codeOf(cause)}.`, { cause });
}

function expanded(path: string): string {
  return resolve(path.replace(/^~(?=$|[\\/])/, homedir()));
}

/** Reads one byte past the limit and no further, whatever the file claims to be. */
function readAtMost(path: string, maxBytes: number): Uint8Array {
  const buffer = Buffer.allocUnsafe(maxBytes + 1);
  const descriptor = openSync(path, 'r');
  try {
    let length = 0;
    for (let read = 1; read > 0 && length < buffer.length; length += read) {
      read = readSync(descriptor, buffer, length, buffer.length - length, null);
    }
    return buffer.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

function writeNumbered(folder: string, name: string, text: string): string {
  const ending = extname(name);
  for (let copy = 1; ; copy++) {
    const path = join(folder, copy === 1 ? name : `${name.slice(0, name.length - ending.length)}-${copy}${ending}`);
    try {
      writeFileSync(path, text, { flag: 'wx' });
      return path;
    } catch (fault) {
      if (codeOf(fault) !== 'EEXIST' || copy === MAX_NUMBERED_COPIES) throw fault;
    }
  }
}

export const localFiles: Files = {
  read(path, maxBytes) {
    let bytes: Uint8Array;
    try {
      bytes = readAtMost(expanded(path), maxBytes);
    } catch (fault) {
      throw explained('read', path, fault);
    }
    if (bytes.length > maxBytes) throw new Error(`${path} is larger than the limit of ${maxBytes / 1024 / 1024} MB.`);
    return bytes;
  },

  write(name, text, path) {
    const target = expanded(path ?? '.');
    try {
      if (statSync(target, { throwIfNoEntry: false })?.isDirectory()) return writeNumbered(target, name, text);
      writeFileSync(target, text, { flag: 'wx' });
      return target;
    } catch (fault) {
      throw explained('write', target, fault);
    }
  },
};
