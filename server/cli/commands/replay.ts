import { MAX_FILE_BYTES } from '../../protocol/page.ts';
import { replay, type Game } from '../../scrabble/game.ts';
import { writePortableGcg } from '../../scrabble/gcg/portable/write.ts';
import { describeGcgFault, readGcg, type ReadRecord } from '../../scrabble/gcg/read.ts';
import { writeGcg } from '../../scrabble/gcg/write.ts';
import { describeRow, signed, verdictOf } from '../../scrabble/wording.ts';
import { fit } from '../../terminal/layout.ts';
import { textOf } from '../../terminal/text.ts';
import { clean, textWidth } from '../../terminal/width.ts';
import { decodeText } from '../../text/decode.ts';
import { alphabetOf, type Language } from '../../words/alphabet.ts';
import { localFiles } from '../local-files.ts';
import type { CommonOptions } from './options.ts';
import { UsageError } from './outcome.ts';
import { printLine } from './print.ts';
import { reviewRecord, reviewReport } from './review-report.ts';

interface ReplayOptions extends CommonOptions {
  readonly gcg?: boolean | undefined;
  readonly portable?: boolean | undefined;
  readonly review?: boolean | undefined;
}

async function standardInput(): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    length += chunk.length;
    if (length > MAX_FILE_BYTES) throw new Error('The input is larger than the limit of 1 MB.');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** `-` is standard input. */
async function loadRecord(path: string, language: Language | undefined): Promise<ReadRecord> {
  let bytes: Uint8Array;
  try {
    bytes = path === '-' ? await standardInput() : localFiles.read(path, MAX_FILE_BYTES);
  } catch (fault) {
    throw fault instanceof Error ? new UsageError(fault.message) : fault;
  }
  const record = readGcg(decodeText(bytes), language);
  if ('cause' in record) throw new UsageError(`${path}: ${describeGcgFault(record)}`);
  return record;
}

function report(game: Game, { mismatches, slips, warnings }: ReadRecord): string[] {
  const names = game.setup.players.map(clean);
  const nameWidth = Math.max(...names.map(textWidth)) + 2;
  const rows = game.sheet.map((row) => {
    const name = textOf(fit([{ text: names[row.player] ?? '' }], nameWidth));
    return `${name}${clean(describeRow(row, game)).padEnd(28)}${signed(row.points).padStart(5)}${String(row.total).padStart(6)}`;
  });
  return [
    ...rows,
    '',
    names.map((name, player) => `${name} ${game.scores[player]}`).join(', '),
    ...(game.setup.design.tiles.language ? [`Scored with the ${alphabetOf(game.setup.design.tiles).name} tiles.`] : []),
    game.ended ? clean(verdictOf(game)) : 'The record stops before the end of the game.',
    ...mismatches.map(
      ({ line, recorded, computed }) => `Line ${line}: recorded as ${recorded}, but the play scores ${computed}.`,
    ),
    ...slips.map(
      ({ line, recorded, computed }) =>
        `Line ${line}: the total is recorded as ${recorded}, but adds up to ${computed}.`,
    ),
    ...warnings.map((warning) => clean(describeGcgFault(warning))),
  ];
}

function writeOut(record: ReadRecord, portable: boolean | undefined): void {
  const { text, changes } = portable ? writePortableGcg(record) : { text: writeGcg(record), changes: [] };
  process.stdout.write(text);
  const warnings = record.warnings.map((warning) => `warning: ${describeGcgFault(warning)}`);
  for (const line of [...warnings, ...changes]) console.error(clean(line));
}

/** Scores a game record again from its board. */
export async function run(path: string, options: ReplayOptions): Promise<void> {
  const { json, gcg, portable, review: reviews, list, tiles } = options;
  if (portable && !gcg) throw new UsageError('--portable is a form of --gcg: give both');
  if (gcg && reviews) throw new UsageError('choose either --gcg or --review');
  const record = await loadRecord(path, tiles ?? list?.language);
  const game = replay(record.setup, record.events);
  const review = reviews ? reviewRecord(record, list) : undefined;
  if (gcg) {
    writeOut(record, portable);
  } else if (json) {
    const plays = game.sheet.flatMap(({ play }) => play?.computed.total ?? []);
    const { mismatches, slips: totalMismatches, warnings, setup } = record;
    const fields = {
      plays,
      totals: game.scores,
      mismatches,
      players: setup.players,
      totalMismatches,
      warnings,
      review,
    };
    printLine(JSON.stringify(fields));
  } else {
    printLine(report(game, record).join('\n'));
    if (review) printLine(['', ...reviewReport(record, review)].join('\n'));
  }
}
