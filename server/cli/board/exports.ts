import { replay, type Game } from '../../scrabble/game.ts';
import type { GameRecord } from '../../scrabble/gcg/record.ts';
import { beyondGcg, writeGcg } from '../../scrabble/gcg/write.ts';
import { describeRow, nameOf } from '../../scrabble/wording.ts';
import { error, info, type Line } from '../../terminal/text.ts';
import { toCsv } from '../csv.ts';
import { localDate } from '../dates.ts';
import type { Context } from '../shell/environment.ts';
import type { Download } from '../shell/program.ts';

function gameCsv(game: Game): string {
  return toCsv([
    ['Row', 'Player', 'Type', 'Turn', 'Words', 'Rack', 'Score', 'Total'],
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
      ];
    }),
  ]);
}

/**
 * Carries out `/export [gcg|csv] [PATH]`. With no format named, by word or by the path's ending, it is GCG where GCG
 * can hold the game, and CSV where it cannot.
 */
export function exportGame(record: GameRecord, args: string, context: Context): { say: Line[]; download?: Download } {
  const [, named, path = ''] = /^(?:(gcg|csv)(?:\s+|$))?(.*)$/is.exec(args) ?? [];
  const format = (named ?? /\.(gcg|csv)["']?$/i.exec(path)?.[1])?.toLowerCase();
  const name = `scrabble-${localDate(context.nowMs(), context.utcOffsetMinutes)}`;
  const obstacle = beyondGcg(record);
  if (format !== 'csv' && !obstacle) {
    return { say: [], download: { name: `${name}.gcg`, mime: 'text/plain', text: writeGcg(record), path } };
  }
  if (format === 'gcg' && path !== '')
    return { say: [error(`GCG cannot express ${obstacle}. Export this game as CSV.`)] };
  const say = format === 'csv' ? [] : [info(`GCG cannot express ${obstacle}, so this is a CSV file.`)];
  return {
    say,
    download: { name: `${name}.csv`, mime: 'text/csv', text: gameCsv(replay(record.setup, record.events)), path },
  };
}
