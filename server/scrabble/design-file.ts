/**
 * A design as a JSON file, described in docs/players/designs.md. People edit these by hand, so each refusal names its
 * cause.
 */
import { decodeText } from '../text/decode.ts';
import { writtenOut } from '../text/digraphs.ts';
import { numberedLines } from '../text/lines.ts';
import { plainLine, visibleText } from '../text/printable.ts';
import { listed } from '../text/prose.ts';
import { alphabetOf, ALPHABETS, ENGLISH, LANGUAGES, type Alphabet } from '../words/alphabet.ts';
import type { Design } from './design.ts';
import { MAX_DESIGN_NAME_LENGTH, sizeFault, whyUnplayable } from './design-check.ts';
import type { TileSet } from './tiles.ts';

const FORMAT = 'scorepad-design';
const VERSION = 1;
/** The largest design takes under 2 KB, or ten times that in UTF-16 with every value on a line of its own. */
export const MAX_DESIGN_FILE_BYTES = 64 * 1024;

type ReadDesign = { readonly design: Design } | { readonly fault: string };

class Refusal extends Error {}

function shown(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  const text = visibleText(JSON.stringify(value));
  return text.length > 24 ? `${[...text].slice(0, 24).join('')}…` : text;
}

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new Refusal('The file is empty.');
  try {
    // Editors and chat programs turn indentation into no-break spaces.
    return JSON.parse(text.replaceAll('\u00a0', ' '));
  } catch (error) {
    if (!text.trimStart().startsWith('{')) throw new Refusal('A design file is JSON, and begins with {.');
    const position = /position (\d+)/.exec(String(error))?.[1];
    const where = position === undefined ? '' : ` on line ${text.slice(0, Number(position)).split('\n').length}`;
    throw new Refusal(`The JSON is broken${where}. Look for a missing or extra comma, quote or bracket.`);
  }
}

/** `JSON.parse` would silently keep the last of two entries with one key. Keys are alike in any case. */
function refuseRepeatedKeys(json: string): void {
  const open: Set<string>[] = [];
  for (const [token, key, colon] of json.matchAll(/"((?:[^"\\]|\\.)*)"\s*(:)?|[{}]/g)) {
    if (token === '{') open.push(new Set());
    else if (token === '}') open.pop();
    else if (key !== undefined && colon) {
      const plain = key.trim().toLowerCase();
      if (open.at(-1)?.has(plain)) throw new Refusal(`${shown(key)} is given twice.`);
      open.at(-1)?.add(plain);
    }
  }
}

/** An object's values by lower-case key. */
function fieldsOf(value: unknown, what: string): Map<string, unknown> {
  if (value === undefined) throw new Refusal(`${what} is missing.`);
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new Refusal(`${what} must be an object in { }, not ${shown(value)}.`);
  return new Map(Object.entries(value).map(([key, field]) => [key.trim().toLowerCase().normalize('NFC'), field]));
}

function wholeNumber(value: unknown, what: string): number {
  if (value === undefined) throw new Refusal(`${what} is missing.`);
  const number = typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value;
  if (typeof number === 'number' && Number.isSafeInteger(number) && number >= 0) return Math.abs(number);
  throw new Refusal(`${what} must be a whole number from 0, not ${shown(value)}.`);
}

function readName(value: unknown): string {
  const text = typeof value === 'number' ? String(value) : (value ?? '');
  if (typeof text !== 'string') throw new Refusal(`"name" must be text, not ${shown(text)}.`);
  const name = plainLine(text);
  if ([...name].length > MAX_DESIGN_NAME_LENGTH)
    throw new Refusal(`"name" can have ${MAX_DESIGN_NAME_LENGTH} characters at most.`);
  return name;
}

function readBoard(value: unknown): string[] {
  if (value === undefined) throw new Refusal('"board" is missing.');
  if (!Array.isArray(value) || !value.every((row) => typeof row === 'string'))
    throw new Refusal('"board" must be a list of rows, each in quotes.');
  // Word processors turn three full stops into an ellipsis.
  const rows = value.map((row) => row.replaceAll(/\s/g, '').replaceAll('…', '...')).filter((row) => row !== '');
  const fault = sizeFault(rows.length);
  if (fault) throw new Refusal(fault);
  for (const [index, row] of rows.entries()) {
    const stray = /[^.dtDT]/u.exec(row)?.[0];
    if (stray) throw new Refusal(`Row ${index + 1} of the board has ${shown(stray)}. A square is . d t D or T.`);
    if (row.length !== rows.length)
      throw new Refusal(
        `The board must be square: it has ${rows.length} rows, but row ${index + 1} is ${row.length} long.`,
      );
  }
  return rows;
}

function readAlphabet(value: unknown = 'english'): Alphabet {
  const language = LANGUAGES.find((each) => typeof value === 'string' && each === value.trim().toLowerCase());
  if (!language) throw new Refusal(`"language" is ${shown(value)}. It can be ${listed(LANGUAGES, 'or')}.`);
  return ALPHABETS[language];
}

function readTiles(fields: ReadonlyMap<string, unknown>): TileSet {
  const alphabet = readAlphabet(fields.get('language'));
  const names = Array.from(alphabet.letters, writtenOut);
  const letters = fieldsOf(fields.get('letters'), '"letters"');
  const stray = [...letters.keys()].find((key) => !names.some((name) => name.toLowerCase() === key));
  if (stray !== undefined) {
    const kind = alphabet === ENGLISH ? 'letter from A to Z' : `tile of the ${alphabet.name} set`;
    throw new Refusal(`"letters" has ${shown(stray)}, which is not a ${kind}.`);
  }
  const figures = (key: 'points' | 'count'): number[] =>
    names.map((letter) => {
      const entry = letters.get(letter.toLowerCase());
      if (entry === undefined) throw new Refusal(`"letters" has no ${letter}. To leave it out, give it a count of 0.`);
      return wholeNumber(fieldsOf(entry, `Letter ${letter}`).get(key), `"${key}" of ${letter}`);
    });
  return {
    ...(alphabet !== ENGLISH && { language: alphabet.language }),
    points: figures('points'),
    counts: figures('count'),
    blanks: wholeNumber(fields.get('blanks'), '"blanks"'),
  };
}

function parseDesign(bytes: Uint8Array): Design {
  if (bytes.length > MAX_DESIGN_FILE_BYTES)
    throw new Refusal(`A design file is ${MAX_DESIGN_FILE_BYTES / 1024} KB at most.`);
  // A design passed on in a chat may still have its code fence.
  const lines = Array.from(numberedLines(decodeText(bytes)), ({ line }) => line.replace(/^```\w*[ \t]*$/, ''));
  const text = lines.join('\n');
  const fields = fieldsOf(parseJson(text), 'A design');
  refuseRepeatedKeys(text);
  const format = fields.get('format');
  if (typeof format !== 'string' || format.trim().toLowerCase() !== FORMAT)
    throw new Refusal(`It is not a design: it lacks "format": "${FORMAT}".`);
  const version = wholeNumber(fields.get('version'), '"version"');
  if (version !== VERSION) throw new Refusal(`It is version ${version}, and this ScorePAD reads version ${VERSION}.`);
  return { name: readName(fields.get('name')), premiums: readBoard(fields.get('board')), tiles: readTiles(fields) };
}

/** A playable design, whose name is empty if the file gave none; or the reason for refusing it, as a sentence. */
export function readDesign(bytes: Uint8Array): ReadDesign {
  try {
    const design = parseDesign(bytes);
    const fault = whyUnplayable(design);
    return fault === undefined ? { design } : { fault };
  } catch (error) {
    if (error instanceof Refusal) return { fault: error.message };
    throw error;
  }
}

/** A row of the board, and a letter, to each line. */
export function writeDesign({ name, premiums, tiles }: Design): string {
  const rows = premiums.map((row) => `    "${row}"`);
  const letters = Array.from(alphabetOf(tiles).letters, writtenOut).map(
    (letter, index) => `    "${letter}": { "points": ${tiles.points[index]}, "count": ${tiles.counts[index]} }`,
  );
  const fields = [
    `"format": "${FORMAT}"`,
    `"version": ${VERSION}`,
    `"name": ${JSON.stringify(name)}`,
    `"board": [\n${rows.join(',\n')}\n  ]`,
    ...(tiles.language ? [`"language": "${tiles.language}"`] : []),
    `"letters": {\n${letters.join(',\n')}\n  }`,
    `"blanks": ${tiles.blanks}`,
  ];
  return `{\n  ${fields.join(',\n  ')}\n}\n`;
}
