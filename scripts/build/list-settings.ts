import { BuildError } from './step.ts';

export type Settings = Readonly<Record<string, string | undefined>>;

/** A list that an owner keeps at an address. */
export interface ListAddress {
  /** The variable that holds the address. Messages name this, since any part of an address may be a secret. */
  readonly variable: string;
  readonly url: URL;
  readonly name: string;
  /** Of the file's bytes, in lower case. */
  readonly sha256: string | undefined;
}

/** The variables of a second list end in _2, and so on. */
const VARIABLE = /^WORD_LIST_(?:URL|NAME|SHA256)(?:_\d)?$/;

/** The variables about lists, in order. A blank value counts as unset. */
export function listSettings(settings: Settings): Map<string, string> {
  return new Map(
    Object.keys(settings)
      .filter((variable) => VARIABLE.test(variable))
      .sort()
      .map((variable): [string, string] => [variable, settings[variable]?.trim() ?? ''])
      .filter(([, value]) => value !== ''),
  );
}

export function readListAddresses(settings: Settings): ListAddress[] {
  const values = listSettings(settings);
  return [...values]
    .filter(([variable]) => variable.includes('URL'))
    .map(([variable, address]) => {
      const nameVariable = variable.replace('URL', 'NAME');
      const sha256Variable = variable.replace('URL', 'SHA256');
      const name = values.get(nameVariable);
      const sha256 = values.get(sha256Variable)?.toLowerCase();
      if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
        throw new BuildError(`${variable} must be an address that begins with https:// or http://.`);
      }
      if (name === undefined || /[:/]/.test(name)) {
        throw new BuildError(`${nameVariable} must be the list's name for the menu, such as CSW24.`);
      }
      if (sha256 !== undefined && !/^[\da-f]{64}$/.test(sha256)) {
        throw new BuildError(`${sha256Variable} must be the 64 hexadecimal digits of a SHA-256 checksum.`);
      }
      return { variable, url: new URL(address), name, sha256 };
    });
}
