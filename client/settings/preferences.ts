/** What this browser remembers. Storage may be blocked, full or hold anything, and the page works regardless. */
import { PREFERENCES_COOKIE, PREFERENCES_PATH } from '../../server/protocol/page.ts';

export interface Preferences {
  readonly reader: boolean;
  readonly colourblind: boolean;
  readonly figures: boolean;
  /** The page's own keys, where a screen asks for them. */
  readonly ownKeys: boolean;
  readonly notify: boolean;
  /** One of `TEXT_PERCENTS`. */
  readonly textPercent: number;
}

export const TEXT_PERCENTS: readonly number[] = [80, 90, 100, 115, 130, 150, 175, 200];

const PREFERENCES_KEY = 'scorepad.preferences';
const TAB_KEY = 'scorepad.tab';
const PROGRAM_KEY = 'scorepad.program';
const FORMAT_VERSION = 1;

export function parsePreferences(stored: string | null): Preferences {
  let fields: Record<string, unknown> = {};
  try {
    fields = { ...(JSON.parse(stored ?? '{}') as object) };
  } catch {
    // Damaged preferences are the same as none.
  }
  return {
    reader: fields.reader === true,
    colourblind: fields.colourblind === true,
    figures: fields.figures !== false,
    ownKeys: fields.ownKeys !== false,
    notify: fields.notify === true,
    textPercent: TEXT_PERCENTS.find((percent) => percent === fields.textPercent) ?? 100,
  };
}

/** Safari drops a site's storage after seven days away, but keeps a cookie that the server has set. */
function inCookie(): string | null {
  const cookies = new URLSearchParams(document.cookie.replaceAll('; ', '&'));
  return cookies.get(PREFERENCES_COOKIE);
}

export function loadPreferences(): Preferences {
  try {
    return parsePreferences(localStorage.getItem(PREFERENCES_KEY) ?? inCookie());
  } catch {
    return parsePreferences(null);
  }
}

export function savePreferences(preferences: Preferences): void {
  const json = JSON.stringify({ version: FORMAT_VERSION, ...preferences });
  fetch(`${PREFERENCES_PATH}?${encodeURIComponent(json)}`, { method: 'PUT' }).catch(() => undefined);
  try {
    localStorage.setItem(PREFERENCES_KEY, json);
  } catch {
    // They still hold until the page is closed.
  }
}

/** The program that this tab showed before it was reloaded. */
export function lastProgram(): string {
  try {
    return sessionStorage.getItem(PROGRAM_KEY) ?? '';
  } catch {
    return '';
  }
}

export function noteProgram(program: string): void {
  try {
    sessionStorage.setItem(PROGRAM_KEY, program);
  } catch {
    // A reload then starts with no guess.
  }
}

/** Names this tab to the server, which remembers where each tab is. It survives a reload. */
export function tabId(): string {
  // `crypto.randomUUID` is missing when a phone opens a laptop's server over plain HTTP.
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  const created = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  try {
    const id = sessionStorage.getItem(TAB_KEY) ?? created;
    sessionStorage.setItem(TAB_KEY, id);
    return id;
  } catch {
    return created;
  }
}

type Offer = 'language' | 'notifications';

/** True too where nothing can be remembered, since the offer would then be made at every visit. */
export function wasOffered(offer: Offer): boolean {
  try {
    return localStorage.getItem(`scorepad.${offer}-offered`) !== null;
  } catch {
    return true;
  }
}

export function noteOffered(offer: Offer): void {
  try {
    localStorage.setItem(`scorepad.${offer}-offered`, 'yes');
  } catch {
    // It is made once more.
  }
}
