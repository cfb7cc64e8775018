/** Positions that no ordinary game reaches: any layout and tile values, non-words and islands, and a made-up list. */
import fc from 'fast-check';
import { withTiles } from '../../scrabble/board.ts';
import { ENGLISH_TILES } from '../../scrabble/tiles.ts';
import { buildGraph } from '../../words/graph-builder.ts';
import { buildLexicon } from '../lexicon/lexicon.ts';
import type { Position } from '../questions.ts';
import { SeededRandom } from '../random.ts';

const LETTERS = 'AEISTZ';

export function madeUpWords(letters = LETTERS): string[] {
  const random = new SeededRandom(1);
  const word = (length: number) => Array.from({ length }, () => letters[random.below(letters.length)]).join('');
  const countByLength = [0, 2, 18, 60, 120, 150, 150, 200, 200, 200, 100, 50];
  return countByLength.flatMap((count, length) => Array.from({ length: count }, () => word(length)));
}

const WORDS = madeUpWords();
export const MADE_UP = { graph: buildGraph(WORDS), lexicon: buildLexicon(WORDS) };

export function heap(from: string, minLength: number, maxLength: number) {
  return fc.string({ unit: fc.constantFrom(...from), minLength, maxLength, size: 'max' });
}

export function oddPositions({ maxSize = 21, maxRack = 9, letters = LETTERS } = {}): fc.Arbitrary<Position> {
  return fc.tuple(fc.integer({ min: 5, max: maxSize }), fc.constantFrom(7, 9)).chain(([size, rackSize]) => {
    const line = fc.nat(size - 1);
    const tile = fc.constantFrom(...letters, ...letters.slice(0, 2).toLowerCase());
    const most = Math.min(rackSize, maxRack);
    return fc
      .record({
        premiums: fc.array(heap('......dtDT', size, size), { minLength: size, maxLength: size }),
        points: fc.array(fc.nat(12), { minLength: 26, maxLength: 26 }),
        laid: fc.array(fc.record({ row: line, col: line, tile }), { maxLength: 2 * size, size: 'max' }),
        rack: fc.oneof(heap(`${letters}${letters}?`, 1, most), heap(`${letters}${letters}?`, most, most)),
      })
      .map(({ premiums, points, laid, rack }) => ({
        design: { name: 'Odd', premiums, tiles: { ...ENGLISH_TILES, points } },
        rules: { rulebook: 'box', challenge: 'void', rackSize, list: 'sowpods' } as const,
        board: withTiles(Array(size).fill('.'.repeat(size)), laid),
        rack,
      }));
  });
}
