import { replay, type Game } from '../../scrabble/game.ts';
import { beyondPortable, writePortableGcg } from '../../scrabble/gcg/portable/write.ts';
import type { GameRecord } from '../../scrabble/gcg/record.ts';
import { beyondGcg, writeGcg } from '../../scrabble/gcg/write.ts';
import { describeHelp } from '../../scrabble/help.ts';
import { describeRow, nameOf } from '../../scrabble/wording.ts';
import { command } from '../../terminal/actions.ts';
import { BLANK_LINE, error, info, muted, type Line } from '../../terminal/text.ts';
import { toCsv } from '../csv.ts';
import { localDate } from '../dates.ts';
import type { Context } from '../shell/environment.ts';
import type { Outcome } from '../shell/program.ts';

function gameCsv(game: Game): string {
  const notes = game.sheet.map(({ event, help }) => [event.note, describeHelp(help)].filter(Boolean).join('; '));
  const hasNotes = notes.some(Boolean);
  return toCsv([
    ['Row', 'Player', 'Type', 'Turn', 'Words', 'Rack', 'Score', 'Total', ...(hasNotes ? ['Note'] : [])],
    ...game.sheet.map((row, index) => {
      const words = row.play?.computed.words.map(({ word }) => word).join(' ') ?? '';
      return [
        index + 1,
        nameOf(game, row.player),
        row.event.type,
        describeRow(row, game),
        words,
        row.rack ?? '',
        row.points,
        row.total,
        ...(hasNotes ? [notes[index] ?? ''] : []),
      ];
    }),
  ]);
}

export const PORTABLE_EXPORT = command(
  '/export portable',
  'For Quackle',
  'Save a GCG file that Quackle and MAGPIE can open',
  { section: 'files' },
);

const OFFER: Line = [...info('For Quackle or MAGPIE: '), { text: PORTABLE_EXPORT.text, action: PORTABLE_EXPORT }];

type Exported = Pick<Outcome<unknown>, 'say' | 'page' | 'download'>;

function portableExport(record: GameRecord, name: string, path: string): Exported {
  const { text, changes } = writePortableGcg(record);
  const download = { name: `${name}-portable.gcg`, mime: 'text/plain', text, path };
  if (changes.length === 0) return { say: [info('Nothing had to change for Quackle and MAGPIE.')], download };
  const lines = [...changes.map(info), muted('Only this file differs. Your game is as it was.')];
  return {
    page: { title: 'Changed for Quackle and MAGPIE', lines: lines.flatMap((line) => [BLANK_LINE, line]).slice(1) },
    download,
  };
}

/**
 * Carries out `/export [gcg|portable|csv] [PATH]`. With no format named, by word or by the path's ending, it is GCG
 * where GCG can hold the game, and CSV where it cannot.
 */
export function exportGame(record: GameRecord, args: string, context: Context): Exported {
  const [, named, path = ''] = /^(?:(?:gcg\s+)?-{0,2}(gcg|portable|csv)(?:\s+|$))?(.*)$/is.exec(args) ?? [];
  const format = (named ?? /\.(gcg|csv)["']?$/i.exec(path)?.[1])?.toLowerCase();
  const name = `scrabble-${localDate(context.nowMs(), context.utcOffsetMinutes)}`;
  const obstacle = format === 'portable' ? beyondPortable(record) : beyondGcg(record);
  if (format === 'portable') {
    if (!obstacle) return portableExport(record, name, path);
    return { say: [error(`Quackle and MAGPIE cannot open a game with ${obstacle}. /export saves it as CSV.`)] };
  }
  const offer = format === 'csv' || beyondPortable(record) ? [] : [OFFER];
  if (format !== 'csv' && !obstacle) {
    return { say: offer, download: { name: `${name}.gcg`, mime: 'text/plain', text: writeGcg(record), path } };
  }
  if (format === 'gcg' && path !== '')
    return { say: [error(`GCG cannot express ${obstacle}. Export this game as CSV.`), ...offer] };
  const say = format === 'csv' ? [] : [info(`GCG cannot express ${obstacle}, so this is a CSV file.`), ...offer];
  return {
    say,
    download: { name: `${name}.csv`, mime: 'text/csv', text: gameCsv(replay(record.setup, record.events)), path },
  };
}
