/**
 * Finds the best plays without finding them all. It takes the spans from the highest ceiling down and, for each part of
 * the rack that could still pass the floor there, looks up the words that its letters and the board's would spell. A span
 * that is too long for that is left to the generator.
 */
import { countBits, lowestBit } from '../../words/graph.ts';
import { bucketOf, LETTER_KEYS, MAX_ANAGRAM_LETTERS, maySpell, maySpellWithBlank } from '../lexicon/anagrams.ts';
import { childOf, ENDS_WORD } from '../lexicon/gaddag.ts';
import { BLANK_CODE, LETTER_BITS } from '../tile-codes.ts';
import type { MoveGenerator } from './generator.ts';
import { LINE_COUNT } from './grid.ts';
import type { PlaySink } from './plays.ts';
import { GROUP_SHIFT, RackCeilings } from './rack-ceilings.ts';
import type { RackTable } from './rack-table.ts';
import {
  END,
  EXTRA,
  EXTRA_TIMES,
  FIRST,
  FIRST_NEED,
  FIXED,
  GROUP,
  KEY,
  LAST_NEED,
  NO_SPAN,
  Spans,
  TIMES,
} from './spans.ts';

/** With more, trying every letter for each takes longer than walking the GADDAG. */
const MAX_LOOKED_UP_BLANKS = 2;
/** Trying a span's parts takes about as long as this many of the generator's steps. */
const STEPS_PER_SPAN = 4;

export class BestSearch {
  readonly generator: MoveGenerator;
  readonly #ceilings = new RackCeilings();
  readonly #spans = new Spans();
  readonly #filters: Int32Array;
  /** The span that is being tried. */
  #first = 0;
  #end = 0;
  /** Most spans have no word to score. */
  #isScorerSet = false;

  constructor(generator: MoveGenerator) {
    this.generator = generator;
    this.#filters = generator.grid.lexicon.anagrams.cells;
  }

  /** Offers the sink every play above its floor; with `lines`, only in the lines that are marked 1 there. */
  search(rack: RackTable, sink: PlaySink, lines?: Uint8Array): void {
    const { generator } = this;
    const { grid } = generator;
    const spans = this.#spans;
    generator.use(rack, sink);
    this.#ceilings.measure(rack, grid.lexicon.anagrams);
    spans.clear();
    for (let line = 0; line < LINE_COUNT; line++) {
      if (grid.anchors[line] !== 0 && lines?.[line] !== 0) spans.survey(grid, line, rack, this.#ceilings, sink.floor);
    }
    generator.spend(spans.count >> 1);
    const walks = countBits(rack.holders[BLANK_CODE]!) > MAX_LOOKED_UP_BLANKS;
    for (let span = spans.take(sink.floor); span !== NO_SPAN; span = spans.take(sink.floor)) {
      if (generator.spend(STEPS_PER_SPAN)) return;
      this.#first = spans.fields[span + FIRST]!;
      this.#end = spans.fields[span + END]!;
      this.#isScorerSet = false;
      if (walks || this.#end - this.#first > MAX_ANAGRAM_LETTERS) generator.searchSpan(this.#first, this.#end);
      else this.#tryParts(span, rack, sink);
    }
  }

  #tryParts(span: number, rack: RackTable, sink: PlaySink): void {
    const { whole, letters, points, dearest, worth, keys, holders, bingoPoints } = rack;
    const { fields } = this.#spans;
    const { parts, sizes } = this.#ceilings;
    const filters = this.#filters;
    const group = fields[span + GROUP]!;
    const times = fields[span + TIMES]!;
    const boardKey = fields[span + KEY]!;
    const blanks = holders[BLANK_CODE]!;
    const start = group << GROUP_SHIFT;
    const fixed = fields[span + FIXED]! + (parts[start] === whole ? bingoPoints : 0);
    const extraTimes = fields[span + EXTRA_TIMES]!;
    const extra = fields[span + EXTRA]!;
    const firstNeed = fields[span + FIRST_NEED]!;
    const lastNeed = fields[span + LAST_NEED]!;
    let { floor } = sink;
    for (let at = start + sizes[group]! - 1; at >= start; at--) {
      const played = parts[at]!;
      const most = fixed + points[played]! * times + Math.min(extra, extraTimes * dearest[played]!);
      if (most + worth[whole ^ played]! <= floor) continue;
      if ((letters[played]! & firstNeed) === 0 || (letters[played]! & lastNeed) === 0) continue;
      const key = (boardKey + keys[played]!) | 0;
      const blanksPlayed = played & blanks;
      if (blanksPlayed === 0) {
        if (!maySpell(filters, key)) continue;
        this.#tryWords(key, played, 0);
      } else {
        if ((blanksPlayed & (blanksPlayed - 1)) === 0 && !maySpellWithBlank(filters, key)) continue;
        this.#tryBlanks(key, played, most);
      }
      ({ floor } = sink);
    }
  }

  /** Tries each letter for the part's one or two blanks, until the `most` that it could score is no longer wanted. */
  #tryBlanks(key: number, played: number, most: number): void {
    const { grid, scorer } = this.generator;
    const { whole, letters, holders, worth } = scorer.rack;
    const filters = this.#filters;
    const blanks = played & holders[BLANK_CODE]!;
    const own = letters[played ^ blanks]!;
    const hasTwo = (blanks & (blanks - 1)) !== 0;
    // A square that none of the other tiles fits has to take a blank.
    let anywhere = 0;
    let forced = -1;
    let forcedCount = 0;
    for (let cell = this.#first; cell < this.#end; cell++) {
      const fits = grid.fits[cell]!;
      anywhere |= fits;
      if (fits === 0 || fits & own) continue;
      forced = fits;
      forcedCount++;
    }
    if (forcedCount > (hasTwo ? 2 : 1)) return;
    this.generator.spend(hasTwo ? 32 : 2);

    let others = anywhere;
    for (let rest = anywhere & forced; rest !== 0; rest &= rest - 1) {
      if (most + worth[whole ^ played]! <= scorer.sink.floor) return;
      const bit = rest & -rest;
      const withOne = (key + LETTER_KEYS[lowestBit(bit)]!) | 0;
      if (!hasTwo) {
        if (maySpell(filters, withOne)) this.#tryWords(withOne, played, bit);
        continue;
      }
      if (maySpellWithBlank(filters, withOne)) {
        for (let seconds = others; seconds !== 0; seconds &= seconds - 1) {
          const withBoth = (withOne + LETTER_KEYS[lowestBit(seconds)]!) | 0;
          if (maySpell(filters, withBoth)) this.#tryWords(withBoth, played, bit | (seconds & -seconds));
        }
      }
      others ^= bit;
    }
  }

  /** Offers the words with this key that fit the span. `lacking` has the letters that the part's blanks stand for. */
  #tryWords(key: number, played: number, lacking: number): void {
    const { grid, scorer } = this.generator;
    const { tiles, fits } = grid;
    const { cells, letters } = grid.lexicon.anagrams;
    const first = this.#first;
    const end = this.#end;
    const bucket = bucketOf(key);
    for (let word = cells[bucket]!; word < cells[bucket + 1]!; word += 1 + letters[word]!) {
      if (letters[word] !== end - first) continue;
      let sum = 0;
      let cell = first;
      for (; cell < end; cell++) {
        const letter = letters[word + 1 + cell - first]!;
        if (((fits[cell]! >> letter) & 1) === 0 && (tiles[cell]! & LETTER_BITS) !== letter) break;
        scorer.laid[cell] = letter;
        sum = (sum + LETTER_KEYS[letter]!) | 0;
      }
      if (cell === end && sum === key) this.#offer(played, lacking);
    }
  }

  #offer(played: number, lacking: number): void {
    const { grid, scorer } = this.generator;
    const { rack, sink, laid } = scorer;
    const kept = rack.whole ^ played;
    if (!this.#isScorerSet) scorer.setSpan(this.#first, this.#end);
    this.#isScorerSet = true;
    const score = scorer.score() + (kept === 0 ? rack.bingoPoints : 0);
    if (score - scorer.leastLost(lacking) + rack.worth[kept]! <= sink.floor) return;
    // Banned words are cut out of the GADDAG alone.
    const { cells, root } = grid.lexicon.gaddag;
    let node = root;
    for (let cell = this.#end - 1; cell >= this.#first; cell--) node = childOf(cells, node, laid[cell]!);
    if (node & ENDS_WORD) scorer.offerWithBlanks(score, played, kept, lacking, 0);
  }
}
